//! Surveys of defences and fifth moves, and the review of an opening rule's steps.

use wuzi_coach::*;
use wuzi_engine::{Score, Unobserved};
use wuzi_record::Record;
use wuzi_rules::{Game, OpeningRule, Referee, Rule, Rules, Size, Terms};

fn renju() -> Rules {
    Rules::five_in_a_row(Size::default(), Rule::Renju).unwrap()
}

fn game(moves: &str) -> Game {
    let mut game = Game::new(renju());
    moves.split(' ').for_each(|mv| game.play(mv.parse().unwrap()).map(drop).unwrap());
    game
}

#[test]
fn every_move_gets_a_verdict_and_only_the_ends_of_a_three_hold() {
    let game = game("h8 h9 i8 i9 c3 j9");
    let survey = Coach::new(&mut Unobserved).defences(&game, |_| {});
    assert_eq!(
        survey.candidates.len() + survey.losing.len(),
        game.position().legal_points().count()
    );
    let holding = survey.candidates.iter().filter(|one| !matches!(one.score, Score::LossIn(_)));
    let holding = Vec::from_iter(holding.map(|one| one.line[0].to_string()));
    assert!(
        !holding.is_empty() && holding.iter().all(|point| ["g9", "k9"].contains(&point.as_str())),
        "{holding:?}"
    );
}

#[test]
fn without_a_threat_there_is_nothing_to_defend() {
    let survey = Coach::new(&mut Unobserved).defences(&game("h8 h9"), |_| {});
    assert!(survey.candidates.is_empty() && survey.losing.is_empty());
}

#[test]
fn of_two_symmetric_fifth_moves_one_is_left_out() {
    let survey = Coach::new(&mut Unobserved).fifth_moves(&game("h8 h9 h10 h7"), |_| {});
    let count = |pair: [&str; 2]| {
        survey
            .candidates
            .iter()
            .filter(|one| pair.contains(&one.line[0].to_string().as_str()))
            .count()
    };
    assert_eq!([["g9", "i9"], ["f8", "j8"], ["h6", "h11"]].map(count), [1, 1, 2]);
}

#[test]
fn a_review_judges_offers_and_the_pick_and_calls_no_free_stone_forced() {
    let terms = Terms { opening: OpeningRule::Soosorv8, ..Terms::default() };
    let (mut referee, mut record) = (Referee::new(Game::new(renju()), terms), Record::new(renju()));
    record.header.terms = terms;
    for action in
        ["h8", "h9", "i9", "keep", "g7", "declare 2", "keep", "offer j8", "offer a1", "j8", "i7"]
    {
        let action = action.parse().unwrap();
        record.add_action(record.end(), &referee, action);
        referee.act(action, 0).unwrap();
    }
    let review = Coach::new(&mut Unobserved).review(&Turn::all(&record), |_, _| {}).unwrap();
    assert_eq!(
        [0, 3].map(|index| review.remarks()[index].verdict),
        [Verdict::Forced, Verdict::Good]
    );
    let [kept, _, _, good_offer, bad_offer, pick] = review.choices() else {
        panic!("{:?}", review.choices())
    };
    assert_eq!(
        [good_offer, bad_offer, pick].map(|choice| choice.verdict.is_error()),
        [false, true, true]
    );
    assert!(kept.after > 0.3, "White may still ask for eight fifth moves: {kept:?}");
    assert_eq!(pick.best.to_string(), "a1");
    review.keep_in(&mut record);
    assert_eq!(Review::kept_in(&record).unwrap().choices(), review.choices());
}
