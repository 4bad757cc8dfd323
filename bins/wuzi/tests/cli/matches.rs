use serde_json::Value;

use crate::User;

fn play(user: &User, more: &str) -> crate::Run {
    user.run(&format!("match level:4 level:3 --json {more}").split_whitespace().collect::<Vec<_>>())
}

fn tally(run: &crate::Run) -> [Value; 3] {
    ["wins", "losses", "draws"].map(|field| run.json()[0][field].clone())
}

fn games(user: &User, file: &str) -> Vec<Value> {
    user.run(&["show", file, "--json"]).json()
}

#[test]
fn a_match_that_is_resumed_or_sharded_equals_one_played_in_one_go() {
    let user = User::new();
    let whole = play(&user, "--games 6 --out whole.sgf");
    let bytes = std::fs::read(user.home.path().join("whole.sgf")).unwrap();
    std::fs::write(user.home.path().join("killed.sgf"), &bytes[..bytes.len() / 2]).unwrap();
    assert_eq!(tally(&play(&user, "--games 6 --out killed.sgf")), tally(&whole));
    assert_eq!(games(&user, "killed.sgf"), games(&user, "whole.sgf"));

    play(&user, "--games 6 --shard 1/2 --out 1.sgf --concurrency 2");
    play(&user, "--games 6 --shard 2/2 --out 2.sgf");
    let merged = user.run(&["merge", "1.sgf", "2.sgf", "2.sgf", "--out", "all.sgf", "--json"]);
    assert_eq!(tally(&merged), tally(&whole));
    assert_eq!(["1.sgf", "2.sgf", "all.sgf"].map(|file| games(&user, file).len()), [4, 2, 6]);
}

#[test]
fn a_file_that_holds_something_else_is_left_alone() {
    let user = User::new();
    play(&user, "--games 2 --out other.sgf --seed 7");
    std::fs::write(user.home.path().join("notes.txt"), "my notes").unwrap();
    for (file, cause) in [("other.sgf", "another match"), ("notes.txt", "something other")] {
        let read = || std::fs::read(user.home.path().join(file)).unwrap();
        let (before, run) = (read(), play(&user, &format!("--out {file}")));
        assert!(run.status == 1 && run.err.contains(cause) && read() == before, "{}", run.err);
    }
}

#[test]
fn openings_in_either_notation_are_played_with_both_colours() {
    let user = User::new();
    let write = |text| std::fs::write(user.home.path().join("openings.txt"), text).unwrap();
    write("\u{feff}My openings\r\nH8 I9\r\n\r\n0,0, 1,-2\r\n");
    play(&user, "--games 4 --openings openings.txt --out games.sgf");
    let seconds: Vec<_> =
        games(&user, "games.sgf").iter().map(|game| game["moves"][1].clone()).collect();
    assert_eq!(seconds, ["i9", "i9", "i10", "i10"]);
    let sgf = std::fs::read_to_string(user.home.path().join("games.sgf")).unwrap();
    assert_eq!(["XB[level:4]", "XW[level:4]"].map(|seat| sgf.matches(seat).count()), [2, 2]);
    write("n/a,0, 1,1\nh8\n");
    assert!(play(&user, "--openings openings.txt").err.contains("openings.txt: line 1: "));
    write("0,0, −1,1\n0,0, 0,0\n");
    assert!(
        play(&user, "--openings openings.txt").err.contains("openings.txt: line 2: h8 is occupied")
    );
}

#[test]
fn a_decided_test_ends_the_match() {
    let run =
        User::new().run(&["match", "level:4", "level:1", "--games=500", "--sprt=0,50", "--json"]);
    let report = &run.json()[0];
    assert!(report["sprt"] == "passed" && report["wins"].as_u64().unwrap() < 30, "{report}");
}

#[test]
fn games_that_repeat_are_pointed_out() {
    let user = User::new();
    std::fs::write(user.home.path().join("one.txt"), "h8i9").unwrap();
    let run = user.run(&[
        "match",
        "level:10",
        "level:10",
        "--nodes=300,100",
        "--games=6",
        "--openings=one.txt",
    ]);
    assert!(run.out.contains("repeat another move for move: 4."), "{}", run.out);
}
