//! The manager's end, against shell scripts that each speak the protocol in their own way.
#![cfg(unix)]

use std::sync::{Arc, Mutex};
use std::time::Duration;

use wuzi_gomocup::manager::{Allowance, Failure, Outside, Program, Transcript};
use wuzi_rules::{Action, Decision, Game, OpeningRule, Referee, Rules, Terms};

/// `cases` are arms of a `case` on each line. The second value gathers what is sent, but for INFO.
fn engine(cases: &str) -> (Outside, Arc<Mutex<Vec<String>>>) {
    let script = format!(
        "while read -r line; do case ${{line%?}} in START*) echo OK;; END) exit;; {cases} esac; done"
    );
    let program = Program { arguments: vec!["-c".to_owned(), script], ..Program::at("sh") };
    let sent = Arc::<Mutex<Vec<String>>>::default();
    let kept = sent.clone();
    let transcript = Transcript::heard_by(move |line| {
        let line = line.strip_prefix("> ").filter(|line| !line.starts_with("INFO"));
        kept.lock().unwrap().extend(line.map(str::to_owned));
    });
    let allowance = Allowance { time: Some(Duration::from_secs(60)), ..Allowance::default() };
    (
        Outside::start(&program, Rules::default(), allowance, transcript.into(), &|| false)
            .unwrap(),
        sent,
    )
}

fn game(moves: &str) -> Game {
    let mut game = Game::new(Rules::default());
    moves.split(' ').for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

#[test]
fn after_an_undo_the_board_is_emptied_first_or_the_engine_launched_again() {
    for (restart, expected) in [
        ("RESTART) echo OK;;", "RESTART"),
        ("RESTART) echo UNKNOWN;;", "RESTART|END|ABOUT|START 15"),
        ("", "RESTART|END|ABOUT|START 15"),
    ] {
        let (mut engine, sent) = engine(&format!("DONE) echo 0,0;; TURN*) echo 1,0;; {restart}"));
        for moves in ["h8", "h8 a15 i8", "j8"] {
            engine.choose(&game(moves), None, &|| false).unwrap();
        }
        let expected =
            format!("ABOUT|START 15|BOARD|7,7,2|DONE|TURN 8,7|{expected}|BOARD|9,7,2|DONE");
        assert_eq!(sent.lock().unwrap().join("|"), expected);
    }
}

#[test]
fn swap2_is_played_by_engines_that_want_two_fields_and_by_those_that_want_three() {
    let terms = Terms { opening: OpeningRule::Swap2, ..Terms::default() };
    let mut referee = Referee::new(Game::new(Rules::default()), terms);
    for point in ["h8", "i9", "j8"] {
        referee.act(point.parse().unwrap(), 0).unwrap();
    }
    let wants_two = "*,*,*) bad=1; echo ERROR;; DONE) [ $bad ] || echo SWAP;;";
    let wants_three =
        "*,*,*) ;; ?,?) bad=1; echo ERROR;; DONE) [ $bad ] && echo 1,1 2,2 3,3 || echo SWAP;;";
    let says_it_is_rapfi = format!("ABOUT) echo 'name=\"Rapfi\"';; {wants_three}");
    for (cases, launches) in [(wants_two, 1), (wants_three, 2), (&says_it_is_rapfi, 1)] {
        let (mut engine, sent) = engine(cases);
        let answer = engine.swap2(&referee, None, &|| false).unwrap();
        assert_eq!(answer.value, [Action::Decide(Decision::Swap)]);
        assert_eq!(
            sent.lock().unwrap().iter().filter(|line| *line == "START 15").count(),
            launches
        );
    }
}

#[test]
fn a_clock_that_is_overdrawn_by_the_whole_tolerance_waits_no_longer() {
    let (mut engine, _) = engine("");
    let failure = engine.choose(&game("h8"), Some(-1_000), &|| false).err();
    assert_eq!(failure, Some(Failure::TimedOut));
}
