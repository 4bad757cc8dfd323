//! The full-screen game.

mod board;
mod errand;
mod gesture;
mod menu;
mod rows;
mod screen;
mod table;
#[cfg(test)]
mod tests;
mod words;

use std::io::{self, stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, KeyCode};
use ratatui::crossterm::execute;
use wuzi_app::{Event, Session};

use board::Look;
use gesture::Gesture;
use screen::Screen;

/// How long the computer's move may wait while the keyboard is watched.
const POLL: Duration = Duration::from_millis(25);

/// How long a signal leaves for ending tidily.
const GRACE: Duration = Duration::from_secs(2);

pub fn run_full_screen(mut session: Session) -> io::Result<()> {
    session.set_terminal();
    let variable = |name| std::env::var(name).unwrap_or_default();
    let locale =
        ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|value| !value.is_empty());
    let east_asian =
        locale.is_some_and(|locale| ["zh", "ja", "ko"].iter().any(|code| locale.starts_with(code)));
    let look = match () {
        () if !variable("NO_COLOR").is_empty() => Look::Plain,
        () if east_asian => Look::Letters,
        () => Look::Discs,
    };
    let terminated = Arc::new(AtomicBool::new(false));
    let on_signal = terminated.clone();
    // Without the handler a signal still ends the program, only less tidily.
    let _ = ctrlc::set_handler(move || {
        on_signal.store(true, Relaxed);
        // Once the terminal has hung up, crossterm never returns from reading it. The game is stored already.
        std::thread::sleep(GRACE);
        std::process::exit(1);
    });

    let mut screen = Screen::new(look);
    let ended = with_terminal(|terminal| {
        let mut changed = true;
        while !session.app().has_quit() && !terminated.load(Relaxed) {
            if changed {
                terminal.draw(|frame| screen.draw(frame, &session))?;
            }
            changed = session.poll();
            if event::poll(if changed { Duration::ZERO } else { POLL })? {
                match Gesture::of(&event::read()?) {
                    Some(Gesture::Control('c')) => break,
                    // Nobody types so fast: the line break is within something pasted.
                    Some(Gesture::Key(KeyCode::Enter))
                        if screen.takes_paste() && event::poll(POLL)? =>
                    {
                        screen.act(Gesture::Key(KeyCode::Char('\n')), &mut session)
                    }
                    Some(gesture) => screen.act(gesture, &mut session),
                    None => {}
                }
                if let Some(text) = screen.to_copy.take() {
                    // The text is shown as well, for the terminals that cannot.
                    let _ = execute!(stdout(), CopyToClipboard::to_clipboard_from(text));
                }
                changed = true;
            }
        }
        Ok(())
    });
    session.send(Event::QuitAnyway);
    ended
}

/// Takes over the terminal, and gives it back however `work` ends.
fn with_terminal(work: impl FnOnce(&mut DefaultTerminal) -> io::Result<()>) -> io::Result<()> {
    let mut terminal = ratatui::try_init()?;
    // ratatui's own hook restores all but the mouse.
    let restore_the_rest = std::panic::take_hook();
    let drawing_thread = std::thread::current().id();
    std::panic::set_hook(Box::new(move |panic| {
        // The game outlives a panic in the engine's thread, and says so itself.
        if std::thread::current().id() != drawing_thread {
            return tracing::error!("{panic}");
        }
        let _ = execute!(stdout(), DisableMouseCapture);
        restore_the_rest(panic);
    }));
    let worked = execute!(stdout(), EnableMouseCapture).and_then(|()| work(&mut terminal));
    let restored = execute!(stdout(), DisableMouseCapture).and(ratatui::try_restore());
    worked.and(restored)
}
