//! Yixin-Board's menus, with the lines that it really sends and reads.

use std::io::{BufRead, BufReader, Write};

/// The input stays open until all is answered, since its end would hurry a search.
fn talk(script: &str) -> Vec<String> {
    let mut engine = crate::spawn();
    let script = format!("INFO max_node 20000|{script}|ABOUT|").replace('|', "\n");
    engine.stdin.as_ref().unwrap().write_all(script.as_bytes()).unwrap();
    let lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let answers = lines.take_while(|line| !line.starts_with("name=")).collect();
    assert!(engine.wait().unwrap().success());
    answers
}

/// The answers, without the OK of the start or the search's progress.
fn answers(script: &str) -> Vec<String> {
    let mut answers = talk(&format!("start 15 15|{script}"));
    answers.retain(|line| line != "OK" && !line.starts_with("MESSAGE line"));
    answers
}

/// With the points and numbers that follow each message's words.
fn messages(script: &str) -> (String, Vec<Vec<u32>>) {
    let all = answers(script);
    let words = all.iter().map(|line| {
        Vec::from_iter(line.split(' ').skip(1).filter(|it| it.parse::<u32>().is_err())).join(" ")
    });
    let numbers = all.iter().map(|line| line.split(' ').filter_map(|it| it.parse().ok()).collect());
    (Vec::from_iter(words).join("|"), numbers.collect())
}

#[test]
fn on_a_board_that_is_not_square_the_row_comes_first() {
    let four = "board|2,14,1|0,0,2|2,15,1|0,2,2|2,16,1|2,13,2|2,17,1|5,5,2|done";
    assert_eq!(
        talk(&format!("start 20 10|begin|start 20 10|{four}")),
        ["OK", "5,10", "OK", "2,18"]
    );
}

#[test]
fn swap2_is_played_in_its_three_steps() {
    assert_eq!(messages("yxswap2step1").0, "SWAP2 MOVE1|SWAP2 MOVE2|SWAP2 MOVE3");
    let step = |stones, step| messages(&format!("yxboard|{stones}|done|yxswap2step{step}")).0;
    assert_eq!(step("7,7,2|0,0,1|8,7,2", 2), "SWAP2 SWAP1 YES");
    assert_eq!(step("0,0,2|7,7,1|14,14,2", 2), "SWAP2 SWAP1 NO");
    assert_eq!(step("7,7,2|0,0,1|8,7,2|14,0,1|8,8,2", 3), "SWAP2 SWAP2 YES");
    assert_eq!(step("0,0,2|7,7,1|14,14,2|8,7,1|0,14,2", 3), "SWAP2 SWAP2 NO");
    assert!(answers("yxboard|7,7,2|done|yxswap2step2")[0].starts_with("ERROR"));
}

#[test]
fn soosorv_is_played_in_its_six_steps() {
    let step = |step: &str, stones: &str| {
        messages(&format!("INFO rule 2|yxsoosorvstep{step}|{stones}|done"))
    };
    let (words, points) = step("1", "");
    assert_eq!(
        (words.as_str(), &points[0]),
        ("SOOSORV MOVE1|SOOSORV MOVE2|SOOSORV MOVE3", &vec![7, 7])
    );
    // Kagetsu, which Black wins.
    let three = "7,7|6,7|6,8";
    assert_eq!(step("2", three).0, "SOOSORV SWAP1 YES");
    let (words, numbers) = step("3", three);
    assert!(words == "SOOSORV MOVE4" && (1..=8).contains(&numbers[0][2]));
    let four = "7,7|6,7|6,8|0,0";
    assert_eq!(step("4 1", four).0, "SOOSORV SWAP2 NO");
    let (words, offers) = step("5 3", four);
    assert_eq!(words.replace("SOOSORV ", ""), "MOVE5 REFRESH|MOVE5|MOVE5|MOVE5|MOVE5 DONE");
    assert_eq!(std::collections::BTreeSet::from_iter(&offers[1..4]).len(), 3);
    assert_eq!(
        step("6", &format!("{four}|7,8|14,14")),
        ("SOOSORV MOVE5C".to_owned(), vec![vec![14, 14]])
    );
    assert!(answers("yxsoosorvstep4 9|7,7|done")[0].starts_with("ERROR"));
}

/// The engine has the open three 5,7 6,7 7,7, and the move.
const THREE: &str = "yxboard|5,7,1|0,0,2|6,7,1|0,14,2|7,7,1|14,0,2|done";
/// The same three is the opponent's.
const THREATENED: &str = "yxboard|5,7,2|0,0,1|6,7,2|0,14,1|7,7,2|done";

#[test]
fn a_blocked_point_or_path_is_not_played_until_it_is_freed() {
    let best = |blocks: &str| answers(&format!("{blocks}|start 15 15|{THREE}|yxnbest 1")).concat();
    let (left, right) = ("yxblock|4,7|done", "yxblock|8,7|done");
    assert_eq!([best(left), best(right)], ["8,7", "4,7"]);
    assert!(!["4,7", "8,7"].contains(&best(&format!("{left}|{right}")).as_str()));
    assert_eq!(best(&format!("{left}|{right}|yxblockundo|4,7|done")), "4,7");
    assert_eq!(best(&format!("{left}|yxblockreset|{right}")), "4,7");
    let path = |command| format!("{command}|5,7|0,0|6,7|0,14|7,7|14,0|4,7|done");
    assert_eq!(best(&path("yxblockpath")), "8,7");
    assert_eq!(
        best(&[path("yxblockpath"), path("yxblockpathundo"), right.to_owned()].join("|")),
        "4,7"
    );
    assert_eq!(best(&format!("{}|yxblockpathreset|{right}", path("yxblockpath"))), "4,7");
}

#[test]
fn a_blocked_path_holds_inside_the_search() {
    // A four at 2,2 wins if the opponent may not answer it.
    let stones = "3,3|7,7|4,4|6,6|5,5|12,3";
    let board = "yxboard|3,3,1|7,7,2|4,4,1|6,6,2|5,5,1|12,3,2|done|yxnbest 1";
    let wins = |blocks: &str| {
        talk(&format!("start 15 15|{blocks}|{board}")).iter().any(|it| it.contains("+M3: 2,2"))
    };
    assert_eq!([wins(""), wins(&format!("yxblockpath|{stones}|2,2|1,1|done"))], [false, true]);
}

#[test]
fn searching_for_defences_scores_each_of_them() {
    let lines =
        talk(&format!("info show_detail 1|yxshowinfo|start 15 15|{THREATENED}|yxsearchdefend"));
    for defence in [": 4,7", ": 8,7"] {
        assert!(lines.iter().any(|line| line.contains("depth 3") && line.contains(defence)));
    }
    assert!(["4,7", "8,7"].contains(&lines.last().unwrap().as_str()));
}

#[test]
fn balancing_gives_moves_that_leave_about_the_score_asked_for() {
    let stones = "7,7,1|8,6,2|9,9,1|5,6,2";
    let score_after = |command: &str| {
        let moves =
            answers(&format!("INFO max_node 600000|yxboard|{stones}|done|{command}")).concat();
        let [own, reply] = Vec::from_iter(moves.split(' '))[..] else { panic!("{moves}") };
        let lines = talk(&format!("start 15 15|yxboard|{stones}|{own},1|{reply},2|done|yxnbest 1"));
        let last = lines.iter().rev().find_map(|line| line.split_once("score ")?.1.split_once(':'));
        last.unwrap().0.parse::<i32>().unwrap()
    };
    let [behind, even, ahead] =
        ["-250", "0", "250"].map(|score| score_after(&format!("yxbalancetwo {score}")));
    assert!(behind < -100 && even.abs() < 120 && ahead > 100, "{behind} {even} {ahead}");
    assert_eq!(answers(&format!("yxboard|{stones}|done|yxbalanceone 0"))[0].split(',').count(), 2);
}
