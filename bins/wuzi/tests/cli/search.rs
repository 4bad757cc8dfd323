use crate::User;

const DOUBLE_THREE: &str = "f8a1g8a4h9o1h10o4";

#[test]
fn analyze_gives_distinct_lines_best_first_and_the_same_for_the_same_nodes() {
    let analyze = |moves: &str| {
        User::new().run(&["analyze", moves, "--nodes=20000", "--lines=3", "--json"]).json()
    };
    let lines = analyze("h8i9");
    assert_eq!(lines, analyze("h8i9"));
    assert!(
        lines.len() == 3
            && lines.iter().all(|line| line["move"] == line["line"][0] && line["win_in"].is_null())
    );
    assert!(lines.windows(2).all(|two| two[0]["move"] != two[1]["move"]));
    assert!(lines.is_sorted_by_key(|line| -line["win_chance"].as_f64().unwrap()));
    assert_eq!(analyze(DOUBLE_THREE)[0]["win_in"], 5);
    assert_eq!(analyze(&format!("{DOUBLE_THREE}h8"))[0]["loss_in"], 4);
}

#[test]
fn solve_tells_its_three_results_apart() {
    let solve =
        |option| User::new().run(&["solve", DOUBLE_THREE, option, "--json"]).json().remove(0);
    let results =
        ["--time=60000", "--fours-only", "--nodes=1"].map(|option| solve(option)["result"].clone());
    assert_eq!(results, ["win", "no_threat_win", "unknown"]);
    assert!(
        User::new().run(&["solve", DOUBLE_THREE]).out.starts_with("Black wins by threats in 3.\n")
    );
}

#[test]
fn a_finished_game_is_not_searched() {
    for command in ["analyze", "solve"] {
        let run = User::new().run(&[command, "a1b1a2b2a3b3a4b4a5"]);
        assert!(run.status == 1 && run.err.contains("The game is over"), "{}", run.err);
    }
}

#[test]
fn review_judges_every_move_and_writes_a_commented_game() {
    let (user, moves) = (User::new(), "h8h9g9i9i7i10a1j11b1g8a3k12");
    let remarks =
        user.run(&["review", moves, "--json", "--lang", "zh", "--out", "game.sgf"]).json();
    assert_eq!(remarks.len(), 12);
    assert_eq!((&remarks[6]["number"], &remarks[6]["verdict"]), (&7.into(), &"missed_win".into()));
    assert_eq!(remarks[5]["reason"], "leaves the open three g9–i7 unblocked");
    assert!(
        std::fs::read_to_string(user.home.path().join("game.sgf"))
            .unwrap()
            .contains("C[漏杀：a1 错过了")
    );
    let main_line = |input| user.run(&["show", input, "--json"]).json().remove(0)["moves"].take();
    assert_eq!(main_line("game.sgf"), main_line(moves));
}

#[test]
fn the_coach_asks_in_plain_lines_too() {
    let user = User::new();
    std::fs::write(user.home.path().join("settings.toml"), "coach = true").unwrap();
    let run = user
        .pipe(&["play", "h8h9g6i9l5j9", "--black", "human", "--white", "level:5"], "a1\n1\nquit\n");
    let (_, afterwards) = run.out.split_once("leaves the open three h9–j9 unblocked").unwrap();
    assert!(afterwards.contains("Move 6: j9") && !run.out.contains("Move 8"), "{}", run.out);
}

#[test]
fn reviewing_a_file_into_itself_keeps_its_other_games() {
    let user = User::new();
    std::fs::write(user.home.path().join("two.sgf"), "(;GM[4];B[hh])(;GM[4];B[aa])").unwrap();
    assert!(user.run(&["review", "two.sgf", "--out", "two.sgf"]).err.contains("first of 2 games"));
    assert_eq!(user.run(&["show", "two.sgf", "--json"]).json().len(), 2);
}

#[test]
fn any_game_of_a_match_is_reviewed_and_nobody_is_blamed_for_its_opening() {
    let user = User::new();
    user.write("openings.txt", "h8a1o1\n");
    user.run(&[
        "match",
        "level:6",
        "level:1",
        "--games=2",
        "--openings=openings.txt",
        "--out=m.sgf",
    ]);
    let remarks = user.run(&["review", "m.sgf", "--game=2", "--json"]).json();
    let is_spared = |number: usize| remarks[number - 1]["reason"].to_string().contains("opening");
    assert_eq!([1, 2, 3, 4].map(is_spared), [true, true, true, false]);
    // Level 6 has White in the second game, and makes the last move.
    assert_eq!(remarks.len() % 2, 0);
    assert!(user.run(&["review", "m.sgf", "--game=3"]).err.contains("no game 3: the last is 2"));
}

#[test]
fn analyze_takes_a_network_and_refuses_a_damaged_or_unsuited_one() {
    let user = User::new();
    let mut bytes = include_bytes!("../../../../crates/engine/weights/network.bin").to_vec();
    std::fs::write(user.home.path().join("whole.bin"), &bytes).unwrap();
    bytes[1000] ^= 1;
    std::fs::write(user.home.path().join("damaged.bin"), &bytes).unwrap();
    let analyze =
        |more: &[&str]| user.run(&[&["analyze", "c3d4", "--nodes=2000", "--json"], more].concat());
    assert_eq!(analyze(&["--network=whole.bin"]).json(), analyze(&[]).json());
    for (arguments, complaint) in [
        (["--network=damaged.bin", "--connect=5"], "damaged.bin as the network: it is damaged"),
        (["--network=damaged.bin", "--lang=zh"], "damaged.bin 用作神经网络：文件已损坏"),
        (["--network=absent.bin", "--connect=5"], "cannot use absent.bin"),
        (["--network=whole.bin", "--connect=6"], "was not made for"),
    ] {
        let run = analyze(&arguments);
        assert!(run.status == 1 && run.err.contains(complaint), "{}", run.err);
    }
}
