//! SGF that the released program wrote, with every property of Wuzi's own.

use wuzi_record::{NodeId, Notes, PlayerKind, ReadOptions, Record, read};
use wuzi_rules::Color::{Black, White};
use wuzi_rules::{Decision, Ending, OpeningRule, Outcome, Rule, Rules, Size, TimeControl};

const SGF: &str = include_str!("data/released-1.sgf");

fn records() -> Vec<Record> {
    let reading = read(SGF.as_bytes(), &ReadOptions::default()).unwrap();
    assert!(reading.warnings.is_empty(), "{:?}", reading.warnings);
    reading.records
}

fn moves(record: &Record) -> String {
    record.moves().map(|(_, mv)| mv.to_string()).collect::<Vec<_>>().join(" ")
}

fn along_main_line<T>(record: &Record, value: impl Fn(&Notes) -> Option<T>) -> Vec<T> {
    record.line_from(NodeId::ROOT).filter_map(|node| value(record.notes(node))).collect()
}

#[test]
fn a_released_game_keeps_its_players_times_and_review() {
    let record = &records()[0];
    let header = &record.header;
    assert_eq!(moves(record), "h8 h9 g9 i9 i7 i10 a1 j11 b1 g8 a3 k12");
    assert_eq!([&header.players[Black].name, &header.players[White].name], ["Ada", "小明"]);
    assert_eq!(header.players[Black].kind, PlayerKind::Human);
    assert_eq!(header.players[White].kind, PlayerKind::Level(5));
    assert_eq!(header.result, Some(Outcome::win(White, Ending::Row)));
    assert_eq!(header.date, "2026-12-25 14:30:00");
    assert_eq!(header.details["XA"], "1");
    assert_eq!(along_main_line(record, |notes| notes.millis), [900, 1500]);

    let review = SGF.split_once("XR[").unwrap().1.split_once("]C[").unwrap().0;
    assert_eq!(header.details["XR"], review.replace("\\]", "]"));
    let comment = &record.notes(NodeId::ROOT).comment;
    assert_eq!(comment, "Accuracy: Black 59%, White 75%\nTurning point: 9. b1");
    assert_eq!(record.nodes().count(), 34, "the proofs are variations");
}

#[test]
fn a_released_unfinished_game_keeps_its_rules_and_clocks() {
    let record = &records()[1];
    let header = &record.header;
    let rules = Rules::new(Size::new(15, 10).unwrap(), 6, Rule::Standard, White).unwrap();
    let clocks =
        [TimeControl::Game { base: 300_000, increment: 3000 }, TimeControl::PerMove(30_000)];
    let engine = PlayerKind::Engine(r"C:\Engines\pbrain-rapfi.exe".to_owned());
    assert_eq!(record.rules(), rules);
    assert_eq!(moves(record), "h6 i7");
    assert_eq!(header.terms.clocks.0, clocks.map(Some));
    assert_eq!(header.players[Black].kind, engine);
    assert_eq!(header.details["XP"], "4200");
    assert_eq!(header.result, None);
}

#[test]
fn released_openings_keep_their_decisions() {
    let records = records();
    let decisions = |record| along_main_line(record, |notes| notes.decision);

    let swap2 = &records[2];
    assert_eq!(swap2.header.terms.opening, OpeningRule::Swap2);
    assert_eq!(decisions(swap2), [Decision::Extend, Decision::Swap]);
    assert_eq!(along_main_line(swap2, |notes| notes.millis), [4000, 2500]);

    let renju = &records[3];
    let [g9, j9] = ["g9", "j9"].map(|point| point.parse().unwrap());
    assert_eq!(renju.rules().rule(), Rule::Renju);
    assert_eq!(renju.header.terms.opening, OpeningRule::Yamaguchi);
    assert_eq!(
        decisions(renju),
        [Decision::Declare(2), Decision::Keep, Decision::Offer(g9), Decision::Offer(j9)]
    );
    assert_eq!(renju.notes(renju.end()).offered, [j9]);
}

#[test]
fn every_released_ending_reads_back() {
    let results: Vec<_> = records()[4..].iter().map(|record| record.header.result).collect();
    let released = [
        Outcome::win(Black, Ending::Row),
        Outcome::draw(Ending::FullBoard),
        Outcome::draw(Ending::Passes),
        Outcome::draw(Ending::Agreement),
        Outcome::win(White, Ending::Resignation),
        Outcome::win(White, Ending::Foul),
        Outcome::win(Black, Ending::Timeout),
        Outcome::win(Black, Ending::IllegalMove),
        Outcome::win(White, Ending::Crash),
        Outcome::win(Black, Ending::Unstated),
    ];
    assert_eq!(results, released.map(Some));
}
