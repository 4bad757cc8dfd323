use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::workspace::{joined_files, path, run};

/// Latin, Vietnamese, Cyrillic, punctuation, arrows, shapes, CJK punctuation, kana and full-width forms.
const RANGES: &str = "20-B6,B8-17F,1A0-1B0,1EA0-1EF9,400-45F,2010-2025,2116,2190-2193,25A0-25CF,\
    3000-3011,3041-30FF,FF01-FF5E";
/// What authors write on a board, besides ASCII.
const IN_LABELS: &str = "△▲▽▼□■○●◎◇◆☆★×√±＝！？①②③④⑤⑥⑦⑧⑨⑩一二三四五六七八九十甲乙丙丁\
    黑白胜勝负負败敗和必优優劣平衡杀殺禁手打点點强強弱防攻先后後好坏壞正解唯妙最大小活眠冲衝连連局变變";
/// All of GB2312, Big5's common characters and EUC-KR's syllables, for what players write.
const PRINT_COMMON: &str = "import sys; sys.stdout.buffer.write(''.join(\
    bytes([a, b]).decode(code, 'ignore') for code, rows in \
    [('gb2312', range(0xA1, 0xF8)), ('big5', range(0xA4, 0xC7)), ('euc-kr', range(0xB0, 0xC9))] \
    for a in rows for b in range(0x40, 0xFF)).encode())";
/// The places of the fonts in Noto's collection.
const JAPANESE: u8 = 0;
const SIMPLIFIED: u8 = 2;
const TRADITIONAL: u8 = 3;

fn subset(collection: &Path, font: u8, [ranges, text]: [&str; 2], out: &str) -> Result<()> {
    let list = tempfile::NamedTempFile::new()?.into_temp_path();
    fs::write(&list, text)?;
    run(Command::new("pyftsubset")
        .arg(collection)
        .args(["--no-hinting", "--layout-features=kern", "--notdef-outline"])
        .arg(format!("--font-number={font}"))
        .arg(format!("--unicodes={ranges}"))
        .arg(format!("--text-file={}", list.display()))
        .arg(format!("--output-file={}", path(out).display())))?;
    Ok(())
}

fn words(code: &str) -> Result<String> {
    Ok(String::from_utf8(joined_files(&path("crates/app/locales").join(code))?)?)
}

pub fn cut(folder: &Path) -> Result<()> {
    let common = String::from_utf8(run(Command::new("python3").args(["-c", PRINT_COMMON]))?)?;
    // Every language is listed by its own name.
    let mut common = common + "繁體語";
    for code in ["zh", "ko", "ru", "vi"] {
        common += &words(code)?;
    }
    let wide = |text: String| text.replace(|c| c < '\u{3000}', "");
    let cuts = [
        // This font has these two wide and raised, which is wrong in English. egui's own has them too.
        ("SC", SIMPLIFIED, RANGES, common.replace(['…', '·'], "")),
        ("TC", TRADITIONAL, "3001", wide(words("zh-Hant")?)),
        ("JP", JAPANESE, "3001", wide(words("ja")?)),
    ];
    let collection = |weight| folder.join(format!("NotoSansCJK-{weight}.ttc"));
    for (name, font, ranges, text) in cuts {
        for (weight, suffix) in [("Regular", ""), ("Bold", "-bold")] {
            let out = format!("crates/gui/assets/NotoSans{name}{suffix}-subset.otf");
            subset(&collection(weight), font, [ranges, &text], &out)?;
        }
    }
    let labels = "crates/record/assets/NotoSansSC-labels.otf";
    subset(&collection("Regular"), SIMPLIFIED, ["20-7E", IN_LABELS], labels)
}
