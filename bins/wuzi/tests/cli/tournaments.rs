//! What an engine's author needs of a manager.

use std::fs;

use serde_json::{Value, json};

use crate::{Run, User};

impl User {
    fn type_in(&self, line: &str) -> Run {
        self.run(&Vec::from_iter(line.split_whitespace()))
    }

    fn text_of(&self, file: &str) -> String {
        fs::read_to_string(self.home.path().join(file)).unwrap()
    }
}

fn column(run: &Run, field: &str) -> Value {
    run.json().iter().map(|line| line[field].clone()).collect()
}

#[test]
fn a_round_robin_that_is_resumed_or_sharded_equals_one_played_in_one_go() {
    let user = User::new();
    let play =
        |more: &str| user.type_in(&format!("tournament level:1 level:4 level:3 --json {more}"));
    let results = |run: Run| {
        ["name", "games", "score", "elo", "elo_error", "against"].map(|it| column(&run, it))
    };
    let whole = results(play("--games 5"));
    assert_eq!((&whole[0][2], &whole[1]), (&json!("level:1"), &json!([10, 10, 10])));
    play("--games 2 --out resumed.sgf");
    assert_eq!(results(play("--games 5 --out resumed.sgf")), whole);
    for share in [1, 2] {
        play(&format!("--games 5 --shard {share}/2 --out {share}.sgf --concurrency 2"));
    }
    assert!(user.type_in("merge 2.sgf").err.contains("pairs of games left out: 4"));
    assert_eq!(results(user.type_in("merge 2.sgf 1.sgf --json")), whole);
    assert!(play("--gauntlet --out resumed.sgf").err.contains("another match"));
}

#[test]
fn a_gauntlet_has_a_cross_table_and_standings_on_the_way() {
    let run =
        User::new().type_in("tournament level:4 level:1 level:1 --gauntlet --games 2 --every 2");
    let cross = "              1      2      3\n\
                 1  level:4        ·  2-0-0  2-0-0\n\
                 2  level:1#2  0-2-0      ·      ·\n";
    assert!(run.out.contains(cross.trim_start()), "{}", run.out);
    assert_eq!(run.err.matches("Forfeits").count(), 2, "{}", run.err);
}

#[test]
fn engines_of_one_name_cannot_change_places_or_change_in_a_resumed_run() {
    let user = User::new();
    for folder in ["old", "new"] {
        fs::create_dir(user.home.path().join(folder)).unwrap();
        fs::copy(
            concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fake-engine.sh"),
            user.home.path().join(folder).join("mine"),
        )
        .unwrap();
    }
    let play =
        |players: &str, more: &str| user.type_in(&format!("match {players} --games 4 {more}"));
    let (players, exchanged) =
        ("engine:new/mine engine:old/mine", "engine:old/mine engine:new/mine");
    assert!(play(players, "--shard 1/2 --out 1.sgf").err.contains("mine#2 loses"));
    let before = user.text_of("1.sgf");
    assert!(play(exchanged, "--out 1.sgf").err.contains("whose player 1 is"));
    assert!(play(players, "--out 1.sgf --set 2:info.style=1").err.contains("another match"));
    play(exchanged, "--shard 2/2 --out 2.sgf");
    assert!(user.type_in("merge 1.sgf 2.sgf").err.contains("whose player"));
    fs::write(user.home.path().join("new/mine"), user.text_of("new/mine") + "# rebuilt\n").unwrap();
    assert!(play(players, "--out 1.sgf").err.contains("new/mine has changed"));
    assert_eq!(user.text_of("1.sgf"), before);
    play(players, "--shard 2/2 --out 3.sgf");
    let merged = user.type_in("merge 1.sgf 3.sgf");
    assert!(merged.status == 0 && merged.err.contains("not the same file"), "{}", merged.err);
}

#[test]
fn a_released_match_is_resumed() {
    let user = User::new();
    fs::write(user.home.path().join("old.sgf"), include_str!("released/match.sgf")).unwrap();
    let report = &user.type_in("match level:4 level:1 --games 4 --out old.sgf --json").json()[0];
    assert_eq!(report["pairs"], json!([0, 0, 0, 0, 2]));
    assert_eq!(user.text_of("old.sgf").matches("XN[").count(), 2);
}

#[test]
fn a_forfeit_shows_its_last_lines_and_the_log_has_them_all() {
    let user = User::new();
    let engine = user.install("crashes");
    let run = user.type_in(&format!(
        "match {engine} level:1 --games 1 --time 60000 --log lines.txt --out games.sgf --json"
    ));
    assert_eq!(run.json()[0]["forfeits"], json!([1, 0]));
    for text in [&run.err, &user.text_of("lines.txt"), &user.text_of("games.sgf")] {
        assert!(
            ["> DONE", "! panic: out of ideas", "exit status: 3"]
                .iter()
                .all(|it| text.contains(it)),
            "{text}"
        );
    }
    let log = user.text_of("lines.txt");
    assert!(log.contains(" game 1 crashes > START 15\n") && log.contains(" game 1 crashes < OK\n"));
    let times = Vec::from_iter(log.lines().map(|line| line[..10].trim().parse::<f64>().unwrap()));
    assert!(times.is_sorted());
    assert!(
        user.type_in("match level:1 level:1 --out a.sgf --log ./a.sgf").err.contains("of its own")
    );
}

#[test]
fn an_overrun_is_counted_when_it_is_tolerated_and_loses_when_it_is_not() {
    let user = User::new();
    let engine = user.install("dawdles");
    fs::write(user.home.path().join("openings.txt"), "h8i9").unwrap();
    let play = |more: &str| {
        user.type_in(&format!(
            "match {engine} level:1 --games 1 --openings openings.txt --draw-after 6 {more}"
        ))
    };
    let report = &play("--time 100 --tolerance 60000 --json").json()[0];
    assert_eq!(
        [&report["overruns"], &report["forfeits"], &report["draws"]],
        [&json!([2, 0]), &json!([0, 0]), &json!(1)]
    );
    assert!(report["worst_overrun_ms"][0].as_u64() >= Some(200));
    for limit in ["--time 100", "--clock 0.008"] {
        let run = play(&format!("{limit} --tolerance 50"));
        assert!(run.out.contains("dawdles: games forfeited 1, moves over time 1"), "{}", run.out);
    }
}

#[test]
fn each_moves_time_depth_and_score_are_kept() {
    let user = User::new();
    let engine = user.install("plain");
    fs::write(user.home.path().join("openings.txt"), "h8i9").unwrap();
    let run = user.type_in(&format!(
        "match {engine} level:10 --depth 0,4 --clock 10+60,none --games 1 --openings openings.txt --draw-after 5 --out games.sgf --json"
    ));
    assert_eq!(run.json()[0]["mean_depth"], json!([7.0, 4.0]));
    let game = &run.json()[0]["records"][0];
    assert_eq!(game, &user.type_in("merge games.sgf --json").json()[0]["records"][0]);
    assert_eq!(
        [&game["depths"], &game["ending"]],
        [&json!([null, null, 7, 4, 7]), &json!("adjudication")]
    );
    assert!(game["scores"][2] == -40 && game["scores"][3].is_i64());
    let left = 660_000 - game["ms"][2].as_u64().unwrap();
    let info = user.text_of("plain.info").replace('\r', "");
    assert!(
        info.contains("timeout_match 600000\ntime_increment 60000\n")
            && info.ends_with(&format!("time_left {left}\n")),
        "{info}"
    );
}

const CONFIG: &str = r#"
games = 2
draw_after = 8
time = 50000
json = true
seed = 7

[[player]]
engine = "plain"
name = "新版"
args = ["--fast", "two words"]
folder = "data"
threads = 2
memory = 64
info = { style = "bold", pondering = false }

[[player]]
level = 1
"#;

#[test]
fn a_config_gives_players_and_options_which_the_command_line_outranks() {
    let user = User::new();
    fs::create_dir_all(user.home.path().join("run/data")).unwrap();
    user.install("run/plain");
    let play = |config: &str, more: &str| {
        fs::write(user.home.path().join("run/it.toml"), config).unwrap();
        user.type_in(&format!("--seed 9 tournament --config run/it.toml {more}"))
    };
    let run = play(
        &format!("\u{feff}{}", CONFIG.replace('\n', "\r\n")),
        "bot:fox --games 1 --set 1:threads=3 --out games.sgf",
    );
    assert_eq!(column(&run, "games"), json!([2, 2, 2]));
    assert!(run.out.contains("新版") && user.text_of("games.sgf").contains("seed 9"));
    assert!(user.text_of("run/plain.run").ends_with("/run/data --fast two words\n"));
    let info = user.text_of("run/plain.info");
    for line in
        ["timeout_turn 50000", "thread_num 3", "max_memory 67108864", "style bold", "pondering 0"]
    {
        assert!(info.contains(line), "{info}");
    }
    for (right, wrong, cause) in [
        ("games = 2", "games = 0", "--games"),
        ("games = 2", "gmaes = 2", "--gmaes"),
        ("games = 2", "games = two", "line 2"),
        ("threads = 2", "treads = 2", "player 1: a player has no treads"),
        ("\"data\"", "\"absent\"", "there is no folder"),
        ("level = 1", "", "player 2: it needs one,"),
    ] {
        let run = play(&CONFIG.replace(right, wrong), "");
        assert!(
            run.status == 1 && run.err.contains("it.toml") && run.err.contains(cause),
            "{}",
            run.err
        );
    }
}

#[test]
fn wrong_usage_says_what_is_wrong() {
    for (line, cause) in [
        ("match level:1", "two players"),
        ("match level:1 level:2 level:3", "wuzi tournament"),
        ("tournament level:1 level:2 level:3 --time 1,2", "one value, or 3"),
        ("match level:1 level:2 --threads 0", "from 1 to 256"),
        ("match level:1 level:2 --set 3:name=x", "there are 2"),
        ("match level:1 level:2 --set 1:arg=x", "outside engine"),
    ] {
        let run = User::new().type_in(line);
        assert!(run.status == 2 && run.err.contains(cause), "{line}: {}", run.err);
    }
}

#[test]
fn check_engine_says_in_words_what_an_engine_gets_wrong() {
    let user = User::new();
    user.install("cheats");
    let run = user.type_in("check-engine ./cheats --rule renju --json");
    let findings =
        Vec::from_iter(run.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let about = |check: &str| findings.iter().find(|it| it["check"] == check).unwrap();
    let results =
        ["START 20", "ABOUT", "TURN", "File name"].map(|check| about(check)["result"].clone());
    assert_eq!((run.status, json!(results)), (1, json!(["ok", "warning", "failed", "warning"])));
    let admission = about("Admission, renju 15: make five");
    assert!(admission["detail"].as_str().unwrap().contains("99,99, which is off the board"));
    assert!(user.type_in("check-engine ./absent").err.contains("cannot be started"));
}
