use wuzi_app::{Input, Part, ReplayPlace, StudyEvent, Tone, View};
use wuzi_record::{narrow, printable};

use super::console::{Console, Halt, Step};

/// The board, the last move, how the game stands, and the comment.
fn picture(view: &View, console: &Console) -> String {
    let mut lines = Vec::from_iter(view.board.iter().map(|board| format!("\n{}", board.view)));
    let mut standing = Vec::new();
    for part in view.leaves() {
        match part {
            Part::Text(Tone::Accent, text) => standing.push(text.clone()),
            Part::Moves(entries) => {
                let played = entries
                    .iter()
                    .position(|entry| entry.action.is_selected)
                    .map_or(0, |index| index + 1);
                let last = entries[..played].iter().rev().find_map(|entry| entry.turn);
                lines.extend(last.map(|(number, _, mv)| console.texts().last_move(number, mv)));
            }
            Part::Field(field) if let Input::Text(comment) = &field.input => {
                standing.extend(comment.value.lines().map(printable));
            }
            _ => {}
        }
    }
    [lines, standing].concat().join("\n")
}

/// Steps through the session's replay from its start, until the player goes past its end or leaves.
pub(super) fn run(console: &mut Console) -> Step {
    console.send(StudyEvent::Step(isize::MIN))?;
    console.say_key("plain-replay-how")?;
    while let Some(ReplayPlace { place, last, is_auto_playing }) = console.app().replay_place() {
        console.say(picture(console.view(), console))?;
        if is_auto_playing {
            console.wait()?;
            continue;
        }
        let prompt = console.texts().get("action-replay");
        match narrow(&console.ask(&prompt)?).trim().to_lowercase().as_str() {
            "" | "n" | "next" if place == last => break,
            "" | "n" | "next" => console.send(StudyEvent::Step(1))?,
            "b" | "back" => console.send(StudyEvent::Step(-1))?,
            "a" | "auto" => console.send(StudyEvent::AutoPlay(true))?,
            "m" | "menu" => break,
            "q" | "quit" => return Err(Halt::Quit),
            other => match other.parse::<u16>() {
                Ok(number) => console.send(StudyEvent::Step(number as isize - place as isize))?,
                Err(_) => console.say_key("plain-replay-how")?,
            },
        }
    }
    Ok(())
}
