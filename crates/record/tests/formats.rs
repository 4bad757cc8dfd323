mod common;

use common::*;
use wuzi_record::*;
use wuzi_rules::{Color, Ending, Outcome, Rule};

const SAME_GAME: [&str; 17] = [
    "h8i9a15",
    "H8 I9 A15",
    "h8,i9,\na15",
    "1. h8 i9 2. a15",
    "１．Ｈ８，ｉ９　２、ａ１５",
    "棋谱：h8 i9 a15",
    "https://www.gomocalc.com/#/h8i9a15",
    "( ;SiZe[15];B[hh]\n;W[ig];B[aa];)",
    "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7\n1,1,5\n-1",
    "15\n15\n3\n7 7\n6 8\n0 0",
    "8 8 9 7 1 1 ",
    "[Site \"PlayOK\"]\n[Black \"甲\"]\n\n1. h8 i9 2.\na15 1-0",
    "{[C5][甲队][乙队][先手胜];B(H,8);\nW(I,9);B(A,15)}",
    "比赛=[甲,乙,+,88991F,?,-,]",
    "https://renju-note.com/#g:H8I9A15",
    "https://renjuportal.com/board?mvs=778600",
    "<database><game><move>h8 i9 a15</move></game></database>",
];

#[test]
fn every_text_format_reads_however_it_was_saved() {
    for text in SAME_GAME {
        for text in [text.to_owned(), format!("我的对局\n\n{}\n\n", text.replace('\n', "\n\n"))]
        {
            for text in ["\n", "\r\n", "\r"].map(|end| text.replace('\n', end)) {
                let marked = format!("\u{feff}{text}");
                let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
                let gbk = encoding_rs::GBK.encode(&text).0.into_owned();
                for bytes in [text.clone().into_bytes(), marked.into_bytes(), little, big, gbk] {
                    assert_eq!(moves(&only(bytes)), "h8 i9 a15", "{text:?}");
                }
            }
        }
    }
}

#[test]
fn the_small_formats_read() {
    assert_eq!(moves(&only(b"\x03\x70\xf0\xd2")), "h8 pass a1");
    assert_eq!(moves(&only(b"\x78\x00\x69\x40")), "h8 i9");
    let rec = only("one\ntwo\n0,19,7\n10,10,0\n");
    assert_eq!(
        (moves(&rec).as_str(), rec.header.players[Color::White].name.as_str()),
        ("a1 k10", "two")
    );
    assert_eq!(
        reading("h8h9\nh8i9\n").records.iter().map(moves).collect::<Vec<_>>(),
        ["h8 h9", "h8 i9"]
    );

    let mut slots = [[0i32; 225]; 3];
    (slots[0][0], slots[2][0], slots[2][224]) = (77, -1, 1);
    let record =
        only(slots.as_flattened().iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>());
    let game = record.game_at(record.end());
    let stones: Vec<_> =
        game.position().stones().map(|(point, color)| format!("{color} {point}")).collect();
    assert_eq!((stones.join(", ").as_str(), game.to_move()), ("white o1, black a15", Color::White));
}

#[test]
fn a_psq_trailer_gives_names_and_results() {
    let timeout = only("Piskvorky 20x20, 1:1, 1\n1,1,0\nslot0\nslot1\n15\n").header;
    assert_eq!(timeout.players[Color::Black].name, "slot1");
    assert_eq!(timeout.result, Some(Outcome::win(Color::Black, Ending::Timeout)));
    let mut options = ReadOptions::default();
    options.name = "0_1_2_2.psq".to_owned();
    let judged = read(b"Piskvorky 15x15, 11:11, 0\n1,1,0\nA\nB\n-1\n1,Renju\n", &options)
        .unwrap()
        .records
        .remove(0);
    assert_eq!(
        (judged.rules().rule(), judged.header.result.unwrap().winner),
        (Rule::Renju, Some(Color::White))
    );
}

#[test]
fn the_renju_net_database_joins_its_tables() {
    let Reading { records, warnings, .. } = reading(include_bytes!("data/database.rif"));
    assert_eq!(
        warnings.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["line 8: h8 is played on an occupied point"]
    );
    let sgf = String::from_utf8(write(&records, Format::Sgf).unwrap().bytes).unwrap();
    for part in [
        "RU[renju]PB[First Example]PW[A & B]RE[W+]",
        "DT[2020-05-01]EV[Example Cup]",
        "B[ig]FA[ih]",
        "RU[standard]RE[0]",
    ] {
        assert!(sgf.contains(part), "{part} in {sgf}");
    }
}

#[test]
fn one_bad_game_or_branch_does_not_stop_the_rest() {
    let text = "(;GM[4];B[hh](;W[aa])\n(;W[zz](;B[cc])(;B[dd]))(;W[bb]))\n(;SZ[99];B[aa](;W[bb]))\n(;GM[4];B[aa]\n(;GM[4];B[oo])";
    let Reading { records, warnings, .. } = reading(text);
    assert_eq!(records.iter().map(|record| record.nodes().count()).collect::<Vec<_>>(), [4, 2]);
    assert_eq!(
        warnings.iter().map(|warning| warning.place).collect::<Vec<_>>(),
        [2, 3, 5].map(Place::Line)
    );
}

#[test]
fn errors_name_the_place_and_the_cause() {
    assert_eq!(error("(;B[hh]\n;W[hh])"), "line 2: h8 is played on an occupied point");
    assert_eq!(error("(;B[hh]\n;W[h"), "line 2: the file ends too soon");
    assert_eq!(error("Piskvorky 15x15, 0:0, 0\n16,1,0\n"), "line 2: 16,1 is off the 15×15 board");
    assert_eq!(
        error("Piskvorky 15x15, 0:0, 0\n1,1,0\n2,x\n3,3,0"),
        "line 3: expected a move such as 8,8,0, found \"2,x\""
    );
    assert_eq!(error("h8 i9 oops\nj10"), "line 1: \"oops\" is not a move such as h8");
    assert_eq!(
        error(b"\xffRenLib\xff\x03\x04__________\x78\x08no end"),
        "byte 28: the file ends too soon"
    );
    assert_eq!(
        error(b"\x89PNG\r\n\x1a\n\0\0\0\r"),
        "this is not a game record in any known format"
    );
}

#[test]
fn endless_nesting_is_refused() {
    for bytes in [
        "(;".repeat(100_000).into_bytes(),
        format!("(;{})", ";B[]".repeat(100_000)).into_bytes(),
        [0x78, 0x10].repeat(100_000),
    ] {
        assert!(error(bytes).contains("limit of 5000 nodes"));
    }
}

#[test]
fn writing_says_what_is_left_out() {
    let record = [only("(;RU[renju]PB[<b>&]AB[aa][bb]AW[cc]PL[W]C[hello](;W[hh])(;W[ii]))")];
    let written = write(&record, Format::MoveText).unwrap();
    assert_eq!(written.bytes, b"b14c13a15h8\n");
    use Omission::*;
    assert_eq!(written.omitted, [Variations, Comments, Details, Rule, Setup].into());
    let svg = String::from_utf8(write(&record, Format::Svg).unwrap().bytes).unwrap();
    assert!(svg.contains("<title>&lt;b&gt;&amp;") && svg.contains(">1</text>"));
    assert!(write(&record, Format::Png).unwrap().bytes.starts_with(b"\x89PNG"));
}
