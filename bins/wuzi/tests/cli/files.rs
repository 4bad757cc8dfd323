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

#[test]
fn a_file_that_was_read_in_part_is_not_written_over() {
    let user = User::new();
    let one_bad = "(;GM[4];B[hh];W[ii])(;GM[4]C[my notes];B[hh];W[hh])(;GM[4];B[aa])";
    for (name, content, args) in [
        ("x.sgf", one_bad, &["convert", "x.sgf", "./x.sgf"][..]),
        ("x.sgf", one_bad, &["review", "x.sgf", "--out", "x.sgf"]),
        ("x.txt", "h8i9\nh8h9\n", &["convert", "x.txt", "x.txt"]),
        ("x.txt", "[Black \"Ada\"]\n1. h8", &["convert", "x.txt", "x.txt"]),
    ] {
        user.write(name, content);
        let run = user.run(args);
        assert!(run.status == 1 && run.err.contains("choose another name"), "{}", run.err);
        assert_eq!(fs::read_to_string(user.home.path().join(name)).unwrap(), content);
    }
    let warned = user.run(&["convert", "x.sgf", "y.sgf"]).err;
    assert!(warned.contains("occupied point, so game 2 is left out"), "{warned}");
    user.write("whole.sgf", "(;B[hh])(;B[aa])");
    assert_eq!(user.run(&["convert", "whole.sgf", "whole.sgf"]).status, 0);
    assert_eq!(user.run(&["convert", "h8", "x.sgf"]).status, 0);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let user = User::new();
    user.write("kept.sgf", "precious");
    let path = user.home.path().join("kept.sgf");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let run = user.run(&["convert", "h8", "kept.sgf"]);
    assert_eq!((run.status, &*run.err), (1, "wuzi: Cannot write kept.sgf: it is read-only\n"));
    assert_eq!(fs::read_to_string(path).unwrap(), "precious");
}

#[test]
fn a_stored_game_that_cannot_be_read_is_named_and_skipped() {
    let user = User::new();
    let marks = "[aa:zz]".repeat(9);
    user.write("in.sgf", format!("(;SZ[26]TR{marks};B[hh])(;C[spoil me];B[aa])(;B[bb]BL[7])"));
    assert_eq!(user.run(&["library", "import", "in.sgf"]).status, 0);
    let path = user.home.path().join("library.sqlite3");
    let mut bytes = fs::read(&path).unwrap();
    let at = bytes.windows(10).position(|text| text == b"C[spoil me").unwrap();
    bytes[at + 1] = b'?';
    fs::write(path, bytes).unwrap();
    let export = user.run(&["library", "export", "-"]);
    assert!(export.err.starts_with("wuzi: Game 2 is left out: "), "{}", export.err);
    assert!(export.status == 0 && export.out.contains(&marks) && export.out.contains("BL[7]"));
    assert_eq!(user.stored().len(), 2);
}

#[test]
fn a_backup_carries_the_library_to_another_home_once() {
    let (old, new) = (User::new(), User::new());
    std::fs::write(old.home.path().join("games.txt"), "h8i9j8\nh8h9\n").unwrap();
    old.run(&["library", "import", "games.txt"]);
    let backup = old.home.path().join("all.json").display().to_string();
    assert_eq!(old.run(&["library", "backup", &backup]).status, 0);
    for _ in 0..2 {
        assert_eq!(new.run(&["library", "import", &backup]).status, 0);
    }
    let list = |user: &User| user.run(&["library", "list", "--json"]).json();
    assert_eq!((list(&new).len(), list(&new)), (2, list(&old)));
}
