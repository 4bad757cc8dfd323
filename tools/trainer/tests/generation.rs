//! The trainer, from outside.

use std::fs;
use std::path::Path;
use std::process::Command;

use wuzi_engine::Network;

fn run(folder: &Path, command: &str) -> Result<String, String> {
    let mut trainer = Command::new(env!("CARGO_BIN_EXE_wuzi-trainer"));
    let output = trainer.current_dir(folder).args(command.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn self_play_that_was_killed_goes_on_to_the_same_games() {
    let folder = tempfile::tempdir().unwrap();
    let play = |name: &str, seed: u32| {
        run(folder.path(), &format!("selfplay {name} --games 3 --nodes 100 --seed {seed}"))
            .unwrap();
        fs::read_to_string(folder.path().join(name)).unwrap()
    };
    let whole = play("whole.txt", 1);
    assert_eq!(whole.lines().count(), 3);
    fs::write(folder.path().join("killed.txt"), &whole[..whole.find('\n').unwrap() + 10]).unwrap();
    assert_eq!(play("killed.txt", 1), whole);
    assert!(play("other.txt", 2).lines().all(|game| !whole.contains(game)));
}

#[test]
fn a_generation_learns_and_makes_a_network_that_the_engine_reads() {
    let folder = tempfile::tempdir().unwrap();
    let command = "generation 1 --weights tables --seed 1 --games 20 --nodes 100 --steps 15 --batch 32 --rate 0.02 --gate-games 2";
    let report = run(folder.path(), command).unwrap();
    let held_out = report.lines().filter(|line| line.starts_with("step"));
    let losses: Vec<f32> =
        held_out.map(|line| line.rsplit(' ').next().unwrap().parse().unwrap()).collect();
    assert!(losses[losses.len() - 1] < losses[0] - 0.1, "{report}");
    assert!(report.contains("Elo in 2 games"), "{report}");
    Network::read(fs::File::open(folder.path().join("1/network.bin")).unwrap()).unwrap();
}

#[test]
fn a_bad_file_of_games_is_named_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bad.txt"), "15x15 1 h8 i9:400\n15x15 renju 1 h8 i9:NaN\n")
        .unwrap();
    let complaint = run(folder.path(), "train bad.txt --out network.bin").unwrap_err();
    assert!(
        complaint.contains("bad.txt, line 2") && complaint.contains("NaN is not"),
        "{complaint}"
    );
}
