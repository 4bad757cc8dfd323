//! `explore`, and pictures from `convert`.

use serde_json::json;

use crate::User;

#[test]
fn explore_counts_games_and_books_in_the_orientation_that_is_asked() {
    let user = User::new();
    let stored = "(;PB[Ada]PW[Bo]RE[B+R];B[hh];W[hg];B[ig];W[jh])(;PB[Bo]PW[Ada]RE[0];B[hh];W[gh];B[gg];W[hf])\
        (;GN[Mine];B[hh];W[hg];B[ig](;W[jh]XQ[chance 600 9 0])(;W[aa]))";
    user.pipe(&["library", "import", "-"], stored);
    assert_eq!(
        user.run(&["explore", "h8h7g7", "--json"]).json(),
        [
            json!({"move": "f8", "games": 2, "black_wins": 1, "white_wins": 0, "draws": 1, "books": 1, "book_ids": [3], "win_chance": 0.4}),
            json!({"move": "o1", "games": 0, "black_wins": 0, "white_wins": 0, "draws": 0, "books": 1, "book_ids": [3], "win_chance": null}),
        ]
    );
    assert_eq!(
        user.run(&["explore", "h8h7g7", "--player=bo", "--color=white"]).out,
        "White to move · Kagetsu (D4)\nf8  1 game · 0 won, 1 lost, 0 drawn\n"
    );
    assert_eq!(user.run(&["explore", "h8h7g7", "--rule=renju", "--json"]).json().len(), 0);
}

#[test]
#[ignore = "reads ../shared"]
fn a_position_in_a_variation_of_a_shared_book_is_found() {
    let user = User::new();
    user.run(&[
        "library",
        "import",
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/records/D4.lib"),
    ]);
    assert!(user.run(&["library", "list", "--position", "h8h9i9j8"]).out.contains("D4 · Book"));
}

#[test]
fn convert_draws_the_move_that_is_asked_for_or_says_why_not() {
    let user = User::new();
    let picture = |arguments: &[&str]| {
        assert_eq!(user.run(&[&["convert"], arguments, &["a.png"]].concat()).status, 0);
        std::fs::read(user.home.path().join("a.png")).unwrap()
    };
    assert!(picture(&["h8i9j8", "--move=2"]) == picture(&["h8i9"]));
    assert!(picture(&["h8i9j8"]) != picture(&["h8i9"]));
    for (arguments, cause) in
        [(["a.gif", "--move=4"], "only 3 moves"), (["a.sgf", "--move=2"], "are for .png")]
    {
        let run = user.run(&[&["convert", "h8i9j8"], &arguments[..]].concat());
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
    }
}
