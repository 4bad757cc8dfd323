//! The host under the real application, when the disk or the engine lets it down.

use std::time::Duration;

use tempfile::TempDir;
use wuzi_app::*;
use wuzi_engine::{Engine, Observer};

use crate::engine_thread::RunJob;
use crate::{Home, Launch};

fn start(home: &TempDir, run_job: RunJob) -> Session {
    let launch = Launch { language: Some(Language::English), ..Launch::new(Home::at(home.path())) };
    launch.start_with(run_job)
}

fn place(session: &mut Session, point: &str) {
    session.send(PlayEvent::Move(point.parse().unwrap()));
}

fn stones(session: &Session) -> usize {
    session.view().board.as_ref().unwrap().view.stones.len()
}

fn phase(session: &Session) -> Phase {
    session.view().scoreboard.as_ref().unwrap().phase
}

fn take_alert(session: &mut Session) -> String {
    let alert = session.view().alert.as_ref().map(|alert| alert.0.clone());
    session.send(Event::DismissAlert);
    alert.unwrap_or_default()
}

fn wait_until(session: &mut Session, is_done: impl Fn(&Session) -> bool) {
    for _ in 0..30_000 {
        if is_done(session) {
            return;
        } else if !session.poll() {
            std::thread::sleep(Duration::from_millis(2));
        }
    }
    panic!("it never happened");
}

fn stored_moves(home: &TempDir) -> usize {
    Home::at(home.path()).library().game(1).unwrap().record.moves().count()
}

#[test]
fn a_move_is_on_the_disk_before_it_can_be_drawn() {
    let home = tempfile::tempdir().unwrap();
    let mut session = start(&home, Job::run);
    session.send(NewGame::Start(Mode::TwoPlayers));
    for (moves, point) in [(1, "h8"), (2, "i9")] {
        place(&mut session, point);
        assert_eq!(stored_moves(&home), moves);
    }
}

#[test]
fn a_panic_in_the_engines_thread_gives_a_message_and_the_game_goes_on() {
    fn panic_at_level_9(
        job: &Job,
        engine: &mut Engine,
        observer: &mut dyn Observer,
        post: &mut dyn FnMut(EngineReply),
    ) {
        assert!(!format!("{job:?}").contains("Level(9)"), "out of {}", "range");
        job.run(engine, observer, post);
    }
    let home = tempfile::tempdir().unwrap();
    let mut session = start(&home, panic_at_level_9);
    session.change_settings(|settings| {
        settings.setups.computer.opponents[1] = "level:9".parse().unwrap()
    });
    session.send(NewGame::Start(Mode::Computer));
    for (moves, point) in [(2, "a1"), (4, "o15")] {
        place(&mut session, point);
        wait_until(&mut session, |session| phase(session) != Phase::Other);
        assert!(take_alert(&mut session).starts_with("The engine failed (out of range)"));
        assert_eq!((stones(&session), phase(&session)), (moves, Phase::Person));
    }
}

#[test]
fn an_engine_that_always_panics_pauses_the_game() {
    let home = tempfile::tempdir().unwrap();
    let mut session = start(&home, |_, _, _, _| panic!("always"));
    session.send(NewGame::Start(Mode::Watch));
    wait_until(&mut session, |session| phase(session) == Phase::Paused);
    assert!(take_alert(&mut session).contains("(always)"));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn an_outside_engine_that_dies_in_mid_game_loses_and_the_record_says_why() {
        let home = tempfile::tempdir().unwrap();
        let program = home.path().join("pbrain-frail");
        let script = "while read -r line; do case $line in\nSTART*) echo OK;;\nABOUT*) echo name=frail;;\n\
            TURN*|DONE*) [ -z \"$moved\" ] || kill -9 $$; moved=1; echo 0,0;;\nesac; done\n";
        std::fs::write(&program, format!("#!/bin/sh\n{script}")).unwrap();
        std::fs::set_permissions(&program, PermissionsExt::from_mode(0o755)).unwrap();
        let mut session = start(&home, Job::run);
        session.send(FileEvent::Picked(FilePurpose::Engine(Mode::Computer, 1), vec![program]));
        session.send(NewGame::Start(Mode::Computer));
        for point in ["h8", "i9"] {
            place(&mut session, point);
            wait_until(&mut session, |session| phase(session) != Phase::Other);
        }
        let why = "frail loses: it exited without an answer.";
        assert_eq!((stones(&session), take_alert(&mut session).as_str()), (3, why));
        let record = Home::at(home.path()).library().game(1).unwrap().record;
        assert_eq!(record.notes(record.end()).comment, why);
    }

    /// A limit on the size of files holds for a whole process, so the test runs itself again.
    #[test]
    fn a_full_disk_gives_one_message_and_everything_is_stored_when_there_is_room() {
        const IS_ALONE: &str = "WUZI_TEST_FULL_DISK";
        if std::env::var_os(IS_ALONE).is_none() {
            let mut again = std::process::Command::new("sh");
            // Unless its signal is ignored, a write beyond the limit kills.
            again
                .args(["-c", r#"trap '' XFSZ; exec "$0" a_full_disk"#])
                .arg(std::env::current_exe().unwrap());
            let output = again.env(IS_ALONE, "1").output().unwrap();
            let report = String::from_utf8_lossy(&output.stdout);
            return assert!(report.contains("ok. 1 passed"), "{report}");
        }
        let (usual, most) = rlimit::Resource::FSIZE.get().unwrap();
        let home = tempfile::tempdir().unwrap();
        let mut session = start(&home, Job::run);
        session.change_settings(|settings| settings.volume = 10);
        session.send(NewGame::Start(Mode::TwoPlayers));
        place(&mut session, "h8");

        rlimit::Resource::FSIZE.set(0, most).unwrap();
        place(&mut session, "i9");
        assert!(take_alert(&mut session).starts_with("Games cannot be stored"));
        place(&mut session, "j10");
        place(&mut session, "k11");
        assert_eq!((stones(&session), take_alert(&mut session)), (4, String::new()));
        session.change_settings(|settings| settings.volume = 20);
        assert!(take_alert(&mut session).starts_with("The settings could not be saved"));
        let file = home.path().join("game.sgf");
        std::fs::File::create(&file).unwrap();
        session.send(FileEvent::Picked(FilePurpose::SaveAs, vec![file]));
        assert!(take_alert(&mut session).starts_with("Cannot write"));

        rlimit::Resource::FSIZE.set(usual, most).unwrap();
        assert_eq!(stored_moves(&home), 1);
        session.send(Event::QuitAnyway);
        assert_eq!((stored_moves(&home), start(&home, Job::run).app().settings().volume), (4, 10));
    }
}
