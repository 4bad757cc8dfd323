use wuzi_app::{BoardView, Bout, PlayEvent, SeatView, SlotEvent, Texts};
use wuzi_library::SLOTS;
use wuzi_record::printable;

use super::command::Command;
use super::console::{Console, Halt, Talk};

fn side(seat: &SeatView) -> String {
    format!("{} ({})", seat.name, ["X", "O"][seat.color as usize])
}

/// The player to act, with the clock.
pub(super) fn prompt(bout: &Bout) -> String {
    let Some(seat) = bout.seats.iter().find(|seat| seat.is_to_act) else { return String::new() };
    let clock = seat
        .clock
        .as_ref()
        .map(|clock| format!(" {clock}{}", if seat.is_low_on_time { "!" } else { "" }));
    side(seat) + &clock.unwrap_or_default()
}

/// Prints each part of a game when it has changed.
#[derive(Default)]
pub(super) struct Printer([String; 3]);

impl Printer {
    pub fn print(
        &mut self,
        console: &Console,
        bout: &Bout,
        board: &BoardView,
        is_over: bool,
    ) -> Talk {
        let texts: &Texts = console.texts();
        let heading = format!(
            "\n{}\n{}",
            bout.heading,
            texts.with(
                "versus",
                &[("first", &side(&bout.seats[0])), ("second", &side(&bout.seats[1]))]
            )
        );
        // A hint is given by a note.
        let picture = format!("\n{}\n{}", BoardView { hint: None, ..board.clone() }, bout.detail);
        let choices = bout
            .choices
            .iter()
            .zip(1..)
            .map(|((words, _), number)| format!("\n{number:>3}. {words}"));
        let demand = bout
            .demand
            .clone()
            .map(|demand| if is_over { format!("{} · {demand}", bout.status) } else { demand });
        for (shown, part) in
            self.0.iter_mut().zip([heading, picture, demand.into_iter().chain(choices).collect()])
        {
            if *shown != part && !part.is_empty() {
                console.say(part.trim_end())?;
            }
            *shown = part;
        }
        Ok(())
    }
}

/// Plays the session's game until it ends or the player leaves it.
pub(super) fn run(console: &mut Console) -> Talk {
    let (mut printer, mut is_explained) = (Printer::default(), false);
    console.report()?;
    while let Some(play) = console.app().play() {
        let (texts, mode, is_over) =
            (console.texts(), play.mode(), play.game().outcome().is_some());
        let bout = play.bout(texts);
        printer.print(console, &bout, play.board(), is_over)?;
        if is_over {
            break;
        } else if let Some(warning) = play.warning() {
            console.say(texts.remark(warning))?;
            let options = ["action-take-back", "action-insist"].map(|key| texts.get(key));
            let chosen = console.choose("status-coach", &options, None, 1)?;
            console.send(if chosen == 1 { PlayEvent::Undo } else { PlayEvent::Insist })?;
        } else if play.is_paused() {
            console.ask(&texts.get("plain-paused"))?;
            console.send(PlayEvent::Pause(false))?;
        } else if !play.is_persons_turn() || play.is_thinking() {
            console.wait()?;
        } else {
            if !std::mem::replace(&mut is_explained, true) {
                console.say_key("plain-how")?;
            }
            let is_over = |console: &Console| {
                console.app().play().is_none_or(|play| play.game().outcome().is_some())
            };
            let Some(line) = console.ask_unless(&prompt(&bout), is_over)? else { continue };
            match Command::parse(&line) {
                Command::Save(slot) => console.send(SlotEvent::Save(slot))?,
                Command::Load(slot) => console.send(SlotEvent::Load(mode, slot))?,
                Command::Menu => break,
                other => obey(console, other, &line, &bout)?,
            }
        }
    }
    Ok(())
}

/// The commands that local and online games share.
pub(super) fn obey(console: &mut Console, command: Command, line: &str, bout: &Bout) -> Talk {
    let (texts, typed) = (console.texts(), printable(&line.chars().take(24).collect::<String>()));
    match command {
        Command::Play(event) => console.send(event),
        Command::Choice(number) if number <= bout.choices.len() => {
            console.send(PlayEvent::Decide(bout.choices[number - 1].1))
        }
        Command::Quit | Command::Menu => Err(Halt::Quit),
        Command::Nothing => Ok(()),
        Command::Help => console.say_key(if console.app().online().is_some() {
            "plain-online-help"
        } else {
            "plain-help"
        }),
        Command::FarOff => console.say(texts.with("refusal-off-board", &[("point", &typed)])),
        Command::BadSlot => console.say(texts.with("plain-bad-slot", &[("most", &SLOTS)])),
        _ => console.say(texts.with("plain-nonsense", &[("text", &typed)])),
    }
}
