mod common;

use common::*;
use wuzi_record::*;
use wuzi_rules::{Color, Ending, Move, Outcome, Rule, Rules};

#[test]
fn every_sgf_property_comes_through() {
    let root =
        ["RE[Void]", "RU[Japanese]", "KM[6.5]", "XO[theirs]", "GC[one][two]", "FG[259:a\\:b]"];
    let node = [
        "BL[295.5]",
        "TE[1]",
        "V[-3]",
        "AR[aa:bb][cc:dd]",
        "TR[aa:cc]",
        "N[a\\]b]",
        "HO[2]",
        "ZZ[]",
        "LB[aa:x][zz:off]",
        "XT[soon]",
        "PB[Late]",
    ];
    let record = only(format!("(;{};B[hh]{})", root.concat(), node.concat()));
    let written = sgf(&record);
    assert!(root.iter().chain(&node).all(|property| written.contains(property)), "{written}");
    assert_eq!(sgf(&only(&written)), written);
    assert_eq!((record.name(record.end()), record.labels(record.end()).len()), ("a]b".into(), 9));
    assert!(sgf(&only(case("sgf-properties-a.sgf"))).contains("RE[W+Forfeit]"));
}

#[test]
fn a_files_own_wording_gives_way_to_a_change() {
    let text = "(;RE[Void]RU[Japanese];B[hh])";
    let mut record = only(text);
    record.header.result = Some(Outcome::win(Color::White, Ending::Timeout));
    assert!(sgf(&record).contains("RE[W+T]"));
    let mut options = ReadOptions::default();
    options.rule = Some(Rule::Renju);
    assert!(sgf(&read(text.as_bytes(), &options).unwrap().records[0]).contains("RU[renju]"));
}

#[test]
fn a_second_value_never_takes_the_place_of_the_first() {
    for root in ["RE[]RE[0]", "XK[5][4]", "PB[ ]PB[Late]", "XF[][W]", "GC[][two]"] {
        let record = only(format!("(;{root};B[hh])"));
        let back = only(sgf(&record));
        assert_eq!((back.rules(), &back.header), (record.rules(), &record.header), "{root}");
        assert_eq!(sgf(&back), sgf(&record));
    }
}

#[test]
fn set_up_stones_are_written_once_in_a_node() {
    let written = sgf(&only(case("sgf-repeated-setup-a.sgf")));
    assert!(written.contains("AB[fj][hi][hh]AW[gj][ii][gh]PL[B]"), "{written}");
}

#[test]
fn a_file_that_ends_inside_a_bad_branch_keeps_its_other_games() {
    let reading = reading("(;B[aa])(;B[hh](;W[ii])(;W[zz](;B[bb](;W[cc]");
    assert_eq!(Vec::from_iter(reading.records.iter().map(moves)), ["a15"]);
    assert_eq!(reading.warnings.len(), 2);
}

#[test]
fn a_game_over_a_limit_does_not_hide_the_next() {
    let values = format!("ZZ{}", "[(]".repeat(100_001));
    for bad in [";B[]".repeat(6_000), "(;B[]".repeat(6_000) + &")".repeat(6_000), values] {
        let reading = reading(format!("(;B[aa])(;{bad})(;B[bb])(;B[cc])"));
        assert_eq!(Vec::from_iter(reading.records.iter().map(moves)), ["a15", "b14", "c13"]);
        assert_eq!(reading.warnings.len(), 1);
    }
}

#[test]
fn what_is_left_unread_is_a_warning() {
    let early_end = reading(b"\x78\x40\x69\x00\x6a\x40");
    assert_eq!(warnings(&early_end), ["byte 2: the last 4 bytes were left unread"]);
    let lost_sibling = reading(b"\x78\x00\x69\xc0");
    assert_eq!(warnings(&lost_sibling), ["byte 4: the file ends too soon"]);
    assert!(warnings(&reading("(;B[hh]);W[ii])"))[0].contains("a bracket may be missing"));
    let database = case("yixin-plain-a.db");
    let longer = reading([&database[..], b"more"].concat());
    assert_eq!(warnings(&longer), ["byte 116: the last 4 bytes were left unread"]);
    assert_eq!(warnings(&reading(&database[..100])), ["byte 94: the file ends too soon"]);
    assert!(error(&case("yixin-a.db")[..60]).contains("compressed data is damaged"));
}

#[test]
fn rectangles_cost_no_more_than_their_text() {
    let marks = format!("(;SZ[26]{})", format!(";TR{}", "[aa:zz]".repeat(9)).repeat(1_000));
    assert!(sgf(&only(&marks)).len() < marks.len() + 200);
    let stones = format!("(;SZ[26]{})", ";AB[aa:zz]".repeat(1_000));
    assert!(error(stones).contains("far more stones"));
}

#[test]
fn what_could_not_be_read_is_not_written() {
    let mut record = Record::new(Rules::default());
    let pass = |node, _| record.add(node, Some((Color::Black, Move::Pass)));
    (0..=MAX_LINE_NODES).fold(NodeId::ROOT, pass);
    let record = [record];
    assert_eq!(write(&record, Format::Sgf).unwrap_err(), WriteError::TooDeep);
    let cut = write(&record, Format::RenLib).unwrap();
    assert!(cut.omitted.contains(&Omission::LaterMoves));
    assert_eq!(only(cut.bytes).moves().count(), MAX_LINE_NODES - 1);

    let on_a_stone = reading(b"\x78\x00\x78\x40").records.remove(0);
    assert_eq!(reading(sgf(&on_a_stone)).records, [on_a_stone]);
}

/// A database of these positions, each with Black's stones and then White's, and a comment.
fn database(positions: &[(&[u8], &str)]) -> Vec<u8> {
    let mut bytes = (positions.len() as u32).to_le_bytes().to_vec();
    for (stones, text) in positions {
        for part in [[&[0, 15, 15], *stones].concat(), [&[0; 5], text.as_bytes()].concat()] {
            bytes.extend((part.len() as u16).to_le_bytes().into_iter().chain(part));
        }
    }
    bytes
}

#[test]
fn every_position_of_a_database_is_in_its_tree_once() {
    let record = only(database(&[
        (&[1, 2], "b3"),
        (&[5, 6], "f7"),
        (&[1, 2, 0, 0], "b3 a1"),
        (&[6, 5, 0, 0], "@BTXT@A0x\u{8}f7 a1, mirrored"),
        (&[1, 2, 5, 6, 0, 0], "both ways"),
        (&[3, 4, 9, 9, 0xff, 0xff], "no parent"),
    ]));
    let written = sgf(&record);
    assert_eq!(written.matches("]C[").count(), 6, "{written}");
    assert!(written.contains("W[ao]LB[ae:x]C[f7 a1, mirrored];B[bm])"), "{written}");
    assert!(written.contains("(;B[dk];W[];B[jf]C[no parent])"), "{written}");
}
