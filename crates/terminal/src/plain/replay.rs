use wuzi_app::{Replay, ReplayEvent, Texts};
use wuzi_record::{narrow, printable};

use super::console::{Console, Halt, Talk};

fn picture(replay: &Replay, texts: &Texts) -> String {
    let last = replay.last_move().map(|(number, _, mv)| texts.last_move(number, mv));
    let lines = last
        .into_iter()
        .chain([texts.standing(replay.game())])
        .chain(replay.comment().lines().map(printable));
    format!("\n{}\n{}", replay.board(), lines.collect::<Vec<_>>().join("\n"))
}

/// Steps through the session's replay from its start, until the player goes past its end or leaves.
pub(super) fn run(console: &mut Console) -> Talk {
    console.send(ReplayEvent::Step(isize::MIN))?;
    console.say_key("plain-replay-how")?;
    while let Some(replay) = console.app().replay() {
        console.say(picture(replay, console.texts()))?;
        if replay.is_auto_playing() {
            console.wait()?;
            continue;
        }
        let (at_end, prompt) =
            (replay.place() + 1 == replay.line().len(), console.texts().get("action-replay"));
        let place = replay.place() as isize;
        match narrow(&console.ask(&prompt)?).trim().to_lowercase().as_str() {
            "" | "n" | "next" if at_end => break,
            "" | "n" | "next" => console.send(ReplayEvent::Step(1))?,
            "b" | "back" => console.send(ReplayEvent::Step(-1))?,
            "a" | "auto" => console.send(ReplayEvent::AutoPlay(true))?,
            "m" | "menu" => break,
            "q" | "quit" => return Err(Halt::Quit),
            other => match other.parse::<u16>() {
                Ok(number) => console.send(ReplayEvent::Step(number as isize - place))?,
                Err(_) => console.say_key("plain-replay-how")?,
            },
        }
    }
    Ok(())
}
