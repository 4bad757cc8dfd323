//! A review of version 1, as the released program stored it.

use wuzi_coach::{Reason, Review};
use wuzi_engine::Means;
use wuzi_record::{ReadOptions, Record, read};

fn record() -> Record {
    read(include_bytes!("data/review-1.sgf"), &ReadOptions::default()).unwrap().records.remove(0)
}

fn words(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_released_review_is_accepted_with_its_chances_and_best_moves() {
    let review = Review::kept_in(&record()).unwrap();
    let thousandths = |chance: f64| (chance * 1000.0).round() as u32;
    let remarks = review.remarks();
    let before: Vec<_> = remarks.iter().map(|remark| thousandths(remark.before)).collect();
    let after: Vec<_> = remarks.iter().map(|remark| thousandths(remark.after)).collect();
    let best: Vec<_> = remarks.iter().map(|remark| remark.best).collect();
    assert_eq!(before, [823, 177, 933, 67, 998, 8, 1000, 980, 1000, 1000, 0, 1000]);
    assert_eq!(after, [823, 126, 933, 2, 992, 0, 20, 0, 0, 1000, 0, 1000]);
    assert_eq!(words(&best), "h8 g9 g9 f10 i7 f10 j6 f10 j6 g8 a3 f7");
}

#[test]
fn a_released_review_keeps_its_proofs() {
    let review = Review::kept_in(&record()).unwrap();
    let reason = &review.remarks()[6].reason;
    let Reason::MissedWin(win) = reason else { panic!("{reason:?}") };
    assert_eq!(words(&win.line), "j6 k5 f10");
    assert_eq!((win.moves, win.means()), (2, Some(Means::Fours)));
    assert_eq!(words(review.remarks()[7].punishment()), "j6 k5 f10");
}
