use std::fs;

use crate::User;

impl User {
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn stored(&self) -> Vec<serde_json::Value> {
        self.run(&["library", "list", "--json"]).json()
    }
}

#[test]
fn a_game_survives_a_chain_of_conversions() {
    let user = User::new();
    for (from, to) in
        [("h8i9a15", "a.SGF"), ("a.SGF", "b.psq"), ("b.psq", "c.lib"), ("c.lib", "d.txt")]
    {
        assert_eq!(user.run(&["convert", from, to]).status, 0);
    }
    assert_eq!(fs::read_to_string(user.home.path().join("d.txt")).unwrap(), "h8i9a15\n");
    let lossy = user.run(&["convert", "(;PB[A]C[x];B[hh])", "e.psq"]);
    assert!(lossy.status == 0 && lossy.err.contains("leaves out comments, names"), "{}", lossy.err);
}

#[test]
fn a_failed_conversion_names_the_cause_and_leaves_the_output_alone() {
    let user = User::new();
    user.write("bad.sgf", "(;B[hh]\n;W[zz])");
    user.write("out.sgf", "precious");
    for (args, message) in [
        (
            ["convert", "bad.sgf", "out.sgf"],
            "Cannot read bad.sgf: line 2: [zz] is off the 15×15 board",
        ),
        (["convert", "missing.sgf", "out.sgf"], "Cannot read missing.sgf: "),
        (["convert", "h8", "out.doc"], "must end in .sgf"),
        (["convert", "h8", "nowhere/out.sgf"], "Cannot write nowhere/out.sgf"),
    ] {
        let run = user.run(&args);
        assert!(run.status == 1 && run.err.contains(message), "{}", run.err);
    }
    assert_eq!(fs::read_to_string(user.home.path().join("out.sgf")).unwrap(), "precious");
}

#[test]
fn a_folder_is_imported_once_exported_and_deleted() {
    let user = User::new();
    user.write("games/deep/two.sgf", "(;PB[\u{1b}[2Jevil];B[hh])(;SZ[99])(;RU[renju];B[aa])");
    user.write("games/broken.psq", "Piskvorky");
    user.write("games/picture.jpg", "not looked at");
    for summary in ["2 new, 0 already", "0 new, 2 already"] {
        let run = user.run(&["library", "import", "games"]);
        assert!(
            run.status == 0 && run.out.contains(summary) && run.err.lines().count() == 2,
            "{}",
            run.err
        );
    }
    assert_eq!(user.run(&["library", "import", "games/broken.psq"]).status, 1);
    assert!(user.run(&["library", "list"]).out.contains("?[2Jevil"));
    assert_eq!(user.run(&["library", "list", "--position", "o1", "--json"]).json()[0]["id"], 2);

    assert_eq!(user.run(&["library", "export", "all.sgf"]).status, 0);
    assert!(user.run(&["library", "import", "all.sgf"]).out.contains("0 new"));
    assert_eq!(user.run(&["library", "delete", "1", "7"]).err, "wuzi: There is no game 7\n");
    user.run(&["library", "delete", "1"]);
    assert_eq!(user.stored().len(), 1);
    user.run(&["library", "restore", "1"]);
    assert_eq!(user.stored()[1]["black"], "\u{1b}[2Jevil");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let user = User::new();
    user.write("many.sgf", "(;B[hh])".repeat(2_000));
    let mut child = user.command(&["show", "many.sgf"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
