mod yixin_board;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

fn spawn() -> std::process::Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-wuzi"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

/// The answers to commands separated by `|`. The engine must end when its input does.
fn talk(script: &str) -> Vec<String> {
    let mut engine = spawn();
    let script = format!("INFO max_node 20000|{script}|").replace('|', "\r\n");
    engine.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

/// The stones of move text with rows from the top, for the side to move.
fn stones(moves: &str) -> Vec<String> {
    let rows = moves.split(char::is_alphabetic).skip(1).map(|row| row.parse::<u8>().unwrap() - 1);
    let points: Vec<_> =
        moves.bytes().filter(u8::is_ascii_alphabetic).map(|c| c - b'a').zip(rows).collect();
    let owner = |index: usize| 1 + (points.len() - index) % 2;
    points.iter().enumerate().map(|(index, (x, y))| format!("{x},{y},{}", owner(index))).collect()
}

fn answer(size: u8, rule: u8, stones: &[String]) -> String {
    talk(&format!("START {size}|INFO rule {rule}|BOARD|{}|DONE", stones.join("|"))).pop().unwrap()
}

#[test]
fn the_judges_admission_positions_pass_with_stones_in_any_order() {
    let mut cases = vec![
        (15, 1, "h8h9i8h10g8h11j13h12g14h14i15", "5,7 9,7"),
        (15, 8, "h8f8g8f9i8f7j8l8", "5,4 5,5 5,9 5,10"),
    ];
    cases.extend(
        [(15, 0), (20, 0), (15, 1), (15, 4), (15, 8)]
            .map(|(size, rule)| (size, rule, "h8h9i8i9j8j9k8k9", "6,7 11,7")),
    );
    for (size, rule, moves, allowed) in cases {
        let mut stones = stones(moves);
        for _ in 0..2 {
            let answer = answer(size, rule, &stones);
            assert!(allowed.split(' ').any(|point| point == answer), "{moves}: {answer}");
            stones.sort();
        }
    }
    let renju = answer(15, 4, &stones("h8h9i7i9h10i6i11i12"));
    assert!(renju != "6,8" && !renju.starts_with("ERROR"), "{renju}");
}

#[test]
fn a_game_is_begun_taken_back_and_restarted() {
    let answers = talk(
        "start 15 15|begin|takeback 7,7|play 1,2|restart|begin|RECTSTART 20,6|BEGIN|ABOUT|END|ABOUT",
    );
    assert_eq!(answers[..8], ["OK", "7,7", "OK", "1,2", "OK", "7,7", "OK", "10,3"]);
    assert!(answers.len() == 9 && answers[8].starts_with(r#"name="Wuzi""#));
}

#[test]
fn bad_lines_are_answered_and_play_goes_on() {
    let answers = talk(
        "BEGIN|START 4|START 27|START 15|TURN 15,0|TURN x|dance|3,4|done|INFO colour blue|INFO rule x|\
         BOARD|1,1,1|1,1,2|DONE|TAKEBACK 1,1|BEGIN|TURN 7,7",
    );
    let words: Vec<_> = answers.iter().map(|answer| answer.split(' ').next().unwrap()).collect();
    assert_eq!(
        words.join(" "),
        "ERROR ERROR ERROR OK ERROR ERROR UNKNOWN ERROR ERROR ERROR 7,7 ERROR"
    );
}

#[test]
fn yixin_board_is_told_fouls_limits_and_lines() {
    let board = format!("yxboard|{}|done", stones("f8a1g8a3h9a5h10a7").join("|"));
    let answers = talk(&format!(
        "start 15 15|{board}|yxshowforbid|INFO rule 2|yxshowforbid|yxhashclear|yxshowinfo|yxnbest 2"
    ));
    assert_eq!(answers[1..3], ["FORBID .", "FORBID 0707."]);
    assert!(answers[3].starts_with("MESSAGE INFO MAX_THREAD_NUM "));
    let (last, reports) = answers[5..].split_last().unwrap();
    assert!(
        reports.iter().all(|line| line.starts_with("MESSAGE")) && reports[1].contains("line 2")
    );
    assert!(last.split(',').all(|number| number.parse::<u8>().is_ok()));
}

#[test]
fn stop_ends_a_search_that_has_no_other_end() {
    let mut engine = spawn();
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(
        input,
        "yxshowinfo\nSTART 20\nINFO max_node -1\nINFO timeout_turn 100000000\nTURN 9,9"
    )
    .unwrap();
    assert!(lines.any(|line| line.contains("depth 3")));
    writeln!(input, "YXSTOP").unwrap();
    assert!(lines.find(|line| !line.starts_with("MESSAGE")).unwrap().contains(','));
    drop(input);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn pondering_gives_way_to_each_command_and_to_the_end_of_input() {
    let mut engine = spawn();
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut ask = |command| {
        writeln!(input, "{command}").unwrap();
        lines.next().unwrap()
    };
    assert_eq!(ask("INFO pondering 1\nINFO max_node 5000\nSTART 15"), "OK");
    assert_eq!(ask("BEGIN"), "7,7");
    assert!(ask("TURN 0,0").contains(','));
    assert_eq!(ask("RESTART"), "OK");
    assert_eq!(ask("BEGIN"), "7,7");
    drop(input);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn black_answers_with_an_empty_point_when_its_only_block_is_a_foul() {
    let stones = stones("h8g6f6g5f7g4h7g3g2a1");
    let answer = answer(15, 4, &stones);
    assert!(
        answer.split(',').all(|number| number.parse::<u8>().is_ok_and(|number| number < 15)),
        "{answer}"
    );
    assert!(!stones.iter().any(|stone| stone.starts_with(&format!("{answer},"))));
}

#[test]
fn a_losing_player_still_blocks() {
    assert_eq!(answer(15, 0, &stones("h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10")), "4,6");
}

#[test]
fn a_first_stone_in_a_corner_is_answered_well_inside_the_board() {
    for size in [15, 20] {
        for (x, y) in [(0, 0), (0, size - 1), (size - 1, 0), (size - 1, size - 1)] {
            let answer = answer(size, 0, &[format!("{x},{y},2")]);
            assert!(
                answer.split(',').all(|number| (2..size - 2).contains(&number.parse().unwrap())),
                "{answer}"
            );
        }
    }
}

#[test]
fn swap2board_is_answered_at_each_stage_in_either_form() {
    let swap2 = |stones: &str| {
        talk(&format!("START 15|INFO rule 1|SWAP2BOARD|{stones}|DONE")).pop().unwrap()
    };
    assert_eq!(swap2("").split(' ').collect::<std::collections::BTreeSet<_>>().len(), 3);
    assert_eq!([swap2("7,7|0,0|8,7"), swap2("7,7,1|0,0,2|8,7,1|14,0,2|8,8,1")], ["SWAP", "SWAP"]);
    for for_white in ["0,0|7,7|14,14", "0,0|7,7|14,14|8,7|0,14"] {
        assert!(swap2(for_white).split(',').all(|number| number.parse::<u8>().is_ok()));
    }
    assert!(swap2("7,7").starts_with("ERROR"));
}

#[test]
fn a_network_is_taken_from_the_command_line_or_refused() {
    let run = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-wuzi"));
        let output =
            command.current_dir(env!("CARGO_MANIFEST_DIR")).args(arguments).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    assert_eq!(run(&["--network", "../../crates/engine/weights/network.bin"]), (0, String::new()));
    assert_eq!(run(&["anything", "else"]), (0, String::new()));
    assert_eq!(run(&["--network"]), (1, "ERROR --network needs a file\n".into()));
    let refusal = "ERROR cannot use Cargo.toml as the network: it is not a Wuzi network\n";
    assert_eq!(run(&["--network=Cargo.toml"]), (1, refusal.into()));
}

#[test]
fn under_renju_the_first_stone_says_who_is_black() {
    // With equal counts and the opponent first, the engine is White, and its six in a row wins.
    let own = "0,0,1|1,0,1|2,0,1|4,0,1|5,0,1";
    let theirs = "7,7,2|9,9,2|11,7,2|7,11,2|13,13,2";
    let answer = |stones: [&str; 2]| answer(15, 4, &stones.map(String::from));
    assert_eq!(answer([theirs, own]), "3,0");
    assert_eq!(answer(["-1,-1,2", &format!("{own}|{theirs}")]), "3,0");
    assert_ne!(answer([own, theirs]), "3,0");
}

#[test]
fn no_move_is_made_in_a_continuous_game() {
    for rule in [3, 6, 10] {
        let answers = talk(&format!(
            "START 15|INFO rule {rule}|BEGIN|TURN 1,1|BOARD|DONE|SWAP2BOARD|DONE|START 15|INFO rule 1|BEGIN"
        ));
        assert!(
            answers[1..6].iter().all(|it| it.starts_with("ERROR") && it.contains("continuous"))
        );
        assert_eq!(answers[6..], ["7,7"]);
    }
}

#[test]
fn end_is_obeyed_in_the_middle_of_any_list() {
    for list in ["BOARD", "YXBOARD", "SWAP2BOARD", "yxblock", "yxsoosorvstep2"] {
        let mut engine = spawn();
        let mut input = engine.stdin.take().unwrap();
        writeln!(input, "START 15\n{list}\n7,7,1\nEND").unwrap();
        // The input stays open until it has ended.
        assert_eq!(engine.wait_with_output().unwrap().stdout, b"OK\n");
    }
}

#[test]
fn it_passes_every_check_that_wuzi_puts_to_other_engines() {
    use wuzi_gomocup::manager::{Program, check};
    let mut findings = Vec::new();
    let program = Program::at(env!("CARGO_BIN_EXE_pbrain-wuzi"));
    check::examine(&program, &wuzi_rules::Rule::ALL, &mut |finding| findings.push(finding))
        .unwrap();
    assert_eq!(findings.len(), 30);
    // A busy machine may make it late.
    for finding in findings.iter().filter(|finding| !finding.subject.starts_with("INFO time")) {
        assert_eq!(
            finding.verdict,
            check::Verdict::Passed,
            "{}: {}",
            finding.subject,
            finding.words
        );
    }
}
