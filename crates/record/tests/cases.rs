//! A small file of each kind that players have.

mod common;

use common::*;
use wuzi_record::*;
use wuzi_rules::{Color, Ending, Outcome, Rule};

#[test]
fn every_case_reads_as_expected() {
    let expected = String::from_utf8(case("expected.tsv")).unwrap();
    assert!(expected.lines().count() > 30);
    for row in expected.lines().skip(1) {
        let [name, games, size, all_moves, black, white] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        if games == "0" {
            assert!(error(case(name)).contains("the link holds no moves"));
            continue;
        }
        let reading = read(&case(name), &ReadOptions::default()).expect(name);
        let record = &reading.records[0];
        let found = [
            reading.records.len().to_string(),
            record.rules().size().width().to_string(),
            moves(record).replace(' ', ""),
        ];
        assert_eq!(found, [games, size, all_moves], "{name}");
        let is_doubtful = ["sgf-gb2312-a.sgf", "psq-illegal-last-a.psq"].contains(&name);
        assert_eq!(reading.warnings.len(), usize::from(is_doubtful), "{name}");
        let names = Color::ALL.map(|color| record.header.players[color].name.as_str());
        assert!(names == [black, white] || name == "sgf-gb2312-a.sgf", "{name}: {names:?}");
        assert_eq!(only(sgf(record)), *record, "{name}");
    }
}

#[test]
fn comments_come_out_in_their_own_script() {
    for (name, number, comment) in [
        ("sgf-big5-a.sgf", 4, "防守成功"),
        ("sgf-shift-jis-a.sgf", 4, "ﾌｸﾐ も可能"),
        ("sgf-euc-kr-a.sgf", 4, "좋은 수"),
        ("sgf-1251-a.sgf", 4, "Хороший ход"),
        ("lib-big5-a.lib", 3, "黑棋先在這裡做一個活二"),
        ("lib-shift-jis-a.lib", 3, "黒はここで連を作ります"),
        ("lib-euc-kr-a.lib", 3, "흑은 여기에서 공격을 시작합니다"),
        ("lib-1251-a.lib", 3, "Чёрные начинают атаку отсюда"),
        ("yixin-a.db", 3, "黑棋稍好"),
        ("yixin-plain-a.db", 3, "白棋要小心"),
    ] {
        let record = only(case(name));
        let node = record.line_from(NodeId::ROOT).nth(number).unwrap();
        assert_eq!(record.notes(node).comment, comment, "{name}");
    }
}

#[test]
fn results_name_the_colour_that_won() {
    for (name, winner, ending) in [
        ("playok-a.txt", Color::Black, Ending::Row),
        ("playok-swapped-a.txt", Color::Black, Ending::Row),
        ("playok-five-stones-a.txt", Color::White, Ending::Unstated),
        ("numbered-result-a.txt", Color::Black, Ending::Row),
        ("ccgc-a.txt", Color::Black, Ending::Row),
        ("rendb-a.bdt", Color::Black, Ending::Row),
        ("sgf-resign-a.sgf", Color::Black, Ending::Resignation),
        ("psq-illegal-last-a.psq", Color::Black, Ending::IllegalMove),
    ] {
        let result = reading(case(name)).records[0].header.result;
        assert_eq!(result, Some(Outcome::win(winner, ending)), "{name}");
    }
}

#[test]
fn details_are_kept() {
    for (name, parts) in [
        (
            "playok-swapped-a.txt",
            &["RU[standard]XO[swap2]", "DT[2024-03-04 10:00:00]", "XD[swap]", "BR[1200]"][..],
        ),
        ("ccgc-a.txt", &["DT[2024-03-01 14:00]EV[2024 CCGC]PC[某地]", "B[kg]TE[1]"]),
        ("rendb-a.bdt", &["RU[renju]", "EV[2024,Club evening]"]),
        ("yixin-plain-a.db", &["LB[fi:+27]V[20]XV[exact 12]", "V[27]"]),
    ] {
        let text = sgf(&reading(case(name)).records[0]);
        assert!(parts.iter().all(|part| text.contains(part)), "{text}");
    }
}

#[test]
fn a_playok_game_keeps_a_move_after_its_five() {
    let played = "1. a1 a9 2. b1 b9 3. c1 c9 4. d1 -- 5. e1 d9 1-0";
    let record = only(format!("[Site \"PlayOK\"]\n\n{played}"));
    assert_eq!(record.header.result.unwrap().winner, Some(Color::Black));
    assert_eq!(record.turn(record.end()), Some((Color::White, "d9".parse().unwrap())));
}

#[test]
fn a_playok_opening_is_one_that_the_referee_follows() {
    for name in ["playok-a.txt", "playok-swapped-a.txt", "playok-five-stones-a.txt"] {
        let record = &reading(case(name)).records[0];
        let after_opening = record.line_from(NodeId::ROOT).nth(9).unwrap();
        assert_eq!(record.referee_at(after_opening).terms(), record.header.terms, "{name}");
        assert_eq!(record.seats()[0].name, "playerone", "{name}");
    }
}

#[test]
fn links_are_read_among_words_and_refused_without_moves() {
    for link in [
        "看这局 https://www.playok.com/p/?g=gm%2Bh8i9#1。",
        "PLAYOK.COM/p/?g=gm+h8i9",
        "playok.com/p/?g=gm.MS4gaDggaTk%3D",
        "(https://renju-note.com/#g%3AH8I9%2Cc%3A1)",
        "renjuportal.com/board?lang=ja&mvs=7786",
    ] {
        assert_eq!(moves(&only(link)), "h8 i9", "{link}");
    }
    for link in [
        "https://www.playok.com/p/?g=gm123456",
        "https://renju-note.com/#gid:1234",
        "https://renjuportal.com/board/a1",
        "http://renju.net/media/games.php?gameid=1234",
    ] {
        assert!(error(link).contains("download the game's record"), "{link}");
    }
    assert!(error("renjuportal.com/board?mvs=778").contains("two hexadecimal digits"));
    let problem = only("https://renju-note.com/#b:H8,w:A1,o:i,g:I9,p:B2,l:A1B2");
    assert!(
        sgf(&problem).contains("AB[hh]AW[ao]PL[W]\n;W[ig]MA[bn]LN[ao:bn]"),
        "{}",
        sgf(&problem)
    );
    assert_eq!(problem.rules().rule(), Rule::Renju);
}

#[test]
fn move_text_is_cut_into_its_games() {
    for (text, games) in [
        ("1. h8 i9 2.\nj8 1-0", &["h8 i9 j8"][..]),
        ("1. h8 i9\n2. j8\n0-1\n\nGame two\n1. a1 b2", &["h8 i9 j8", "a1 b2"]),
        ("1. h8 i9\n2. j8\n1. h8 h9", &["h8 i9 j8", "h8 h9"]),
        ("1. h8 i9 j8\n2. h8 h9 j8", &["h8 i9 j8", "h8 h9 j8"]),
        ("1. h8 i9 2. -- j8", &["h8 i9 pass j8"]),
        ("h8 -- i9 -- j8", &["h8 i9 j8"]),
        ("h8 i9\nj8 k7", &["h8 i9 j8 k7"]),
        ("第1局：h8 i9 黑胜\n第2局：g7 h8 和棋", &["h8 i9", "g7 h8"]),
        ("a1 b2 c3 d4\nb2 c3 d4 e5", &["a1 b2 c3 d4", "b2 c3 d4 e5"]),
        ("h8 i9 h11 1/2-1/2", &["h8 i9 h11"]),
    ] {
        let reading = reading(text);
        assert_eq!(Vec::from_iter(reading.records.iter().map(moves)), games, "{text}");
        assert_eq!(reading.warnings, [], "{text}");
    }
}

#[test]
fn a_line_that_holds_moves_is_never_taken_for_a_title() {
    for (text, message) in [
        ("1. h8 i9 2. oops\nj10 k11", "line 1: \"oops\" is not a move such as h8"),
        ("1. h8 ?\nj10 k11", "line 1: \"?\" is not a move such as h8"),
        ("黑h8 白i9\nj10 k11", "line 1: \"黑h8 白i9\" is not a move such as h8"),
        ("h8 i9 j8\nk7 i9 l6", "line 2: i9 is played on an occupied point"),
        ("h8 black i9", "line 1: \"black\" is not a move such as h8"),
    ] {
        assert_eq!(error(text), message);
    }
    let one_bad = reading("h8 i9 j8\nh8 oops j9\nh8 h9 h10");
    assert_eq!((one_bad.records.len(), one_bad.warnings[0].place), (2, Place::Line(2)));
}
