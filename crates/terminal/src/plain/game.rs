use wuzi_app::{Play, PlayEvent, SlotEvent, Texts};
use wuzi_library::SLOTS;
use wuzi_record::printable;
use wuzi_rules::Color;

use super::command::Command;
use super::console::{Console, Halt, Talk};

fn side(play: &Play, color: Color, texts: &Texts) -> String {
    format!("{} ({})", play.name(color, texts), ["X", "O"][color as usize])
}

/// The board and what led to it, without a hint, which a note gives.
fn picture(play: &Play, texts: &Texts) -> String {
    let moves = play.moves();
    let last = moves.last().map(|&(_, mv)| format!("\n{}", texts.last_move(moves.len(), mv)));
    format!(
        "\n{}{}",
        wuzi_app::BoardView { hint: None, ..play.board().clone() },
        last.unwrap_or_default()
    )
}

/// Plays the session's game until it ends or the player leaves it.
pub(super) fn run(console: &mut Console) -> Talk {
    let (mut heading_shown, mut picture_shown) = (String::new(), String::new());
    console.report()?;
    while let Some(play) = console.app().play() {
        let texts = console.texts();
        let [first, second] = Color::ALL.map(|color| side(play, color, texts));
        let heading = format!(
            "\n{}\n{}",
            texts.rules(play.game().rules()),
            texts.with("versus", &[("first", &first), ("second", &second)])
        );
        if heading != heading_shown {
            console.say(&heading)?;
            (play.mode() != wuzi_app::Mode::Watch)
                .then(|| console.say_key("plain-how"))
                .transpose()?;
            heading_shown = heading;
        }
        let picture = picture(play, texts);
        if picture != picture_shown {
            console.say(&picture)?;
            picture_shown = picture;
        }

        if let Some(outcome) = play.game().outcome() {
            return console.say(format_args!(
                "{} · {}",
                play.status(texts),
                texts.ending(outcome, play.game().rules())
            ));
        } else if let Some(warning) = play.warning() {
            console.say(texts.remark(warning))?;
            let options = ["action-take-back", "action-insist"].map(|key| texts.get(key));
            let chosen = console.choose("status-coach", &options, None, 1)?;
            console.send(if chosen == 1 { PlayEvent::Undo } else { PlayEvent::Insist })?;
        } else if !play.is_persons_turn() || play.is_thinking() {
            console.wait()?;
        } else {
            let (prompt, mode) = (side(play, play.game().to_move(), texts), play.mode());
            let line = console.ask(&prompt)?;
            match Command::parse(&line) {
                Command::Play(event) => console.send(event)?,
                Command::Save(slot) => console.send(SlotEvent::Save(slot))?,
                Command::Load(slot) => console.send(SlotEvent::Load(mode, slot))?,
                Command::Menu => break,
                Command::Quit => return Err(Halt::Quit),
                other => explain(console, &other, &line)?,
            }
        }
    }
    Ok(())
}

fn explain(console: &Console, command: &Command, line: &str) -> Talk {
    let (texts, typed) = (console.texts(), printable(&line.chars().take(24).collect::<String>()));
    match command {
        Command::Help => console.say_key("plain-help"),
        Command::FarOff => console.say(texts.with("refusal-off-board", &[("point", &typed)])),
        Command::BadSlot => console.say(texts.with("plain-bad-slot", &[("most", &SLOTS)])),
        Command::Nonsense => console.say(texts.with("plain-nonsense", &[("text", &typed)])),
        _ => Ok(()),
    }
}
