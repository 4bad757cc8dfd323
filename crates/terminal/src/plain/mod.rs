//! The game in plain lines, for pipes, screen readers and any console.

mod command;
mod console;
mod game;
mod menu;
mod online;
mod replay;

use std::io;

use wuzi_app::{Event, Route, Session};
use wuzi_rules::Rules;

use console::{Console, Halt};

/// Plays or replays what the session already shows, or else offers the menu. With `rules`, the menu
/// does not ask which game to play.
pub fn run_plain(mut session: Session, rules: Option<Rules>) -> io::Result<()> {
    session.set_terminal();
    session.platform_mut().has_files = false;
    let mut console = Console::new(session);
    let ended = match console.app().route() {
        Route::Game(_) => game::run(&mut console),
        Route::Study(..) => replay::run(&mut console),
        Route::Room => online::run(&mut console),
        _ => menu::run(&mut console, rules),
    };
    console.session.send(Event::QuitAnyway);
    match ended {
        Ok(()) | Err(Halt::Quit) => Ok(()),
        Err(Halt::Failed(error)) => Err(error),
    }
}
