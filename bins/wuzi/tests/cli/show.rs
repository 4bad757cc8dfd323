use serde_json::json;

use crate::User;

#[test]
fn a_position_is_drawn_with_its_result() {
    let run = User::new().run(&["show", "a1a2b2a3c3", "--size", "3", "--connect", "3"]);
    let expected = "Freestyle · 3×3 · 3 in a row
    A  B  C
 3  O  . (X) 3
 2  O [X] .  2
 1 [X] .  .  1
    1  2  3
Black wins · 3 in a row
";
    assert_eq!(run.out, expected);
}

#[test]
fn json_has_the_agreed_fields() {
    let run = User::new()
        .pipe(&["show", "-", "--rule", "renju", "--json"], "1. F8 a1 2. g8,a3\r\nｈ９ a5 h10a7");
    let expected = json!({
        "width": 15, "height": 15, "connect": 5, "rule": "renju", "black": null, "white": null,
        "moves": ["f8", "a1", "g8", "a3", "h9", "a5", "h10", "a7"],
        "to_move": "black", "winner": null, "ending": null, "forbidden": ["h8"],
    });
    assert_eq!(run.json(), [expected]);
    assert_eq!(
        User::new().run(&["show", "", "--first", "white", "--json"]).json()[0]["to_move"],
        "white"
    );
    assert_eq!(
        User::new().run(&["show", "f8a1g8a3h9a5h10a7h8", "--rule", "renju", "--json"]).json()[0]["winner"],
        "white"
    );
}

#[test]
fn bad_input_gets_one_line_and_status_one() {
    for (args, cause) in [
        (&["show", "h8h8"][..], "h8 is played on an occupied point"),
        (&["show", "h8p1"], "p1 is off the 15×15 board"),
        (&["show", "h8 oops"], "\"oops\" is not a move"),
        (&["show", "a1b1a2b2a3b3a4b4a5b5"], "b5 is played after the game has ended"),
        (&["show", "", "--rule", "renju", "--connect", "4"], "Renju is played with five"),
    ] {
        let run = User::new().run(args);
        assert!(
            run.status == 1 && run.err.lines().count() == 1 && run.err.contains(cause),
            "{}",
            run.err
        );
    }
    assert_eq!(User::new().run(&["show", "", "--rule", "chess"]).status, 2);
}
