use crate::User;

#[test]
fn an_opening_rule_is_asked_step_by_step_and_kept_with_the_game() {
    let user = User::new();
    let args = [
        "play",
        "--black=human:Ada",
        "--white=human:Bo",
        "--opening=rif",
        "--rule=renju",
        "--clock=5+3",
    ];
    let run = user.pipe(&args, "h8\nh9\nh12\nh10\n2\nh7\ng8\ni8\ng9\nundo\nsave 1\nquit\n");
    for asked in [
        "must go within the central 5×5",
        "2. Take Black",
        "Ada (O) vs Bo (X)",
        "i8 is symmetric to g8",
        "Keep one of the fifth moves: g8, g9",
        "Ada (X) 5:00",
    ] {
        assert!(run.out.contains(asked), "{asked} in {}", run.out);
    }
    let run = user.pipe(&["play"], "4\nj9\nj9\ndraw\ny\n0\n");
    assert!(
        run.out.contains("Offer fifth move 2 of 2") && run.out.contains("Draw · By agreement"),
        "{}",
        run.out
    );
    let sgf = user.run(&["library", "export", "-"]).out;
    assert!(
        ["PB[Bo]", "XO[rif]XC[5+3]", "XD[swap]", "XD[offer g8]", "FA[gh]"]
            .iter()
            .all(|part| sgf.contains(part)),
        "{sgf}"
    );
    let verdicts: Vec<_> = user
        .pipe(&["review", "-", "--json"], sgf)
        .json()
        .iter()
        .map(|remark| remark["verdict"].clone())
        .collect();
    assert_eq!(verdicts, ["forced", "good", "good", "good", "good"]);
}

#[test]
fn a_game_starts_from_a_named_or_a_balanced_opening() {
    let first_board =
        |opening| User::new().pipe(&["play", "--black=human", "--seed=1", opening], "quit\n");
    assert!(first_board("--opening=浦月").out.contains("Move 3: i7"));
    assert!(first_board("--opening=balanced").out.contains("Move "));
    let unsuited = User::new().run(&["play", "--black=human", "--opening=swap2", "--size=7"]);
    assert!(unsuited.status == 1 && unsuited.err.contains("at least 9×9"));
}

#[test]
fn a_match_under_swap2_credits_the_player_and_not_the_colour() {
    let run = User::new().run(&[
        "match",
        "level:7",
        "level:1",
        "--opening=swap2",
        "--games=6",
        "--time=20",
        "--json",
    ]);
    assert_eq!(run.json()[0]["wins"], 6);
}
