mod common;

use common::*;
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use wuzi_record::*;

fn comment(record: &Record) -> &str {
    &record.notes(NodeId::ROOT).comment
}

#[test]
fn a_declared_character_set_is_believed() {
    for (name, encoding, text) in [
        ("big5", BIG5, "成功"),
        ("CP950", BIG5, "成功"),
        ("SJIS", SHIFT_JIS, "表"),
        ("euc-kr", EUC_KR, "수"),
        ("cp1251", WINDOWS_1251, "ход"),
        ("ISO-8859-1", WINDOWS_1252, "Müller é"),
    ] {
        let file = format!("(;C[{text}]CA[{name}];B[hh])");
        let record = only(encoding.encode(&file).0);
        assert_eq!((comment(&record), moves(&record).as_str()), (text, "h8"));
    }
}

#[test]
fn short_undeclared_gbk_is_read_rightly() {
    // In GBK the second bytes of the first two are `\` and `]`.
    let texts = "誠誡 天元 黑 白 胜 好 必胜 黑胜 白胜 张三 李四 王小明 花月 浦月 黑方 白方 妙手 唯一防 平衡 终局 五子棋 黑棋必胜";
    for text in texts.split(' ') {
        for header in ["", "CA[UTF-8]"] {
            let bytes = GBK.encode(&format!("(;{header}C[{text}];B[hh])")).0.into_owned();
            // A few are UTF-8 by chance, and nothing tells them from it.
            if str::from_utf8(&bytes).is_err() {
                assert_eq!(comment(&only(bytes)), text);
            }
        }
    }
}

#[test]
fn doubts_are_warnings_that_naming_the_character_set_ends() {
    let (ambiguous, broken) = (case("sgf-gb2312-a.sgf"), b"(;CA[Big5]C[\xa4 ];B[hh])");
    let undeclared = BIG5.encode("(;PB[林書玄]PW[林皇羽])").0;
    for bytes in [&ambiguous[..], broken, &undeclared] {
        assert!(warnings(&reading(bytes))[0].contains("--encoding"));
    }
    let mut options = ReadOptions::default();
    options.encoding = "gbk".parse().ok();
    let named = read(&ambiguous, &options).unwrap();
    assert!(named.warnings.is_empty() && sgf(&named.records[0]).contains("PB[小猫]PW[小鹿]"));
    assert_eq!(comment(&only("\u{feff}(;CA[gb2312]C[小猫])")), "小猫");
    assert_eq!(reading("(;CA[gb2312]C[(];B[hh])(;C[小猫])").warnings, []);
}
