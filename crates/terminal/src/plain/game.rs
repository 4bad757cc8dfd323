use std::io::{IsTerminal, stdin};

use wuzi_app::{
    BoardView, Event, Mode, Part, Phase, PlayEvent, PlayerBar, Route, Scoreboard, SlotEvent, Tone,
    View,
};
use wuzi_library::SLOTS;
use wuzi_record::printable;
use wuzi_rules::{Color, Seat};

use super::command::Command;
use super::console::{Console, Halt, Step};

fn side(player: &PlayerBar) -> String {
    format!("{} ({})", player.name, ["X", "O"][player.color as usize])
}

/// The player to act, with the clock.
pub(super) fn prompt(scoreboard: &Scoreboard) -> String {
    let Some(player) = scoreboard.players.iter().find(|player| player.is_to_act) else {
        return String::new();
    };
    let warning = if player.is_low_on_time { "!" } else { "" };
    side(player)
        + &player.clock.as_ref().map(|clock| format!(" {clock}{warning}")).unwrap_or_default()
}

fn texts_in(view: &View, tone: Tone) -> impl Iterator<Item = &str> {
    view.leaves().filter_map(move |part| match part {
        Part::Text(own, text) if *own == tone => Some(text.as_str()),
        _ => None,
    })
}

/// Prints each part of a game when it has changed.
#[derive(Default)]
pub(super) struct Printer([String; 4]);

impl Printer {
    pub fn print(&mut self, console: &Console) -> Step {
        let view = console.view();
        let Some((scoreboard, board)) = view.scoreboard.as_ref().zip(view.board.as_ref()) else {
            return Ok(());
        };
        let [first, second] = scoreboard.players.each_ref().map(side);
        let versus = console.texts().with("versus", &[("first", &first), ("second", &second)]);
        let heading = format!("\n{}\n{versus}", view.title);
        // A hint is given by a note.
        let picture =
            format!("\n{}\n{}", BoardView { hint: None, ..board.view.clone() }, scoreboard.detail);
        let rating = texts_in(view, Tone::Quiet).collect();
        let choices = scoreboard
            .choices
            .iter()
            .zip(1..)
            .map(|(choice, number)| format!("\n{number:>3}. {}", choice.label));
        let demand = scoreboard.demand.as_ref().map(|demand| match scoreboard.phase {
            Phase::Over => format!("{} · {demand}", scoreboard.status),
            _ => demand.clone(),
        });
        let parts = [heading, picture, rating, demand.into_iter().chain(choices).collect()];
        for (shown, part) in self.0.iter_mut().zip(parts) {
            if *shown != part && !part.is_empty() {
                console.say(part.trim_end())?;
            }
            *shown = part;
        }
        Ok(())
    }
}

fn phase(console: &Console) -> Option<Phase> {
    let scoreboard = console.view().scoreboard.as_ref();
    scoreboard
        .filter(|_| matches!(console.app().route(), Route::Game(_)))
        .map(|scoreboard| scoreboard.phase)
}

/// Plays the session's game until it ends or the player leaves it.
pub(super) fn run(console: &mut Console) -> Step {
    let mut printer = Printer::default();
    let mut is_explained = false;
    console.report()?;
    while let Some(now) = phase(console) {
        printer.print(console)?;
        match now {
            Phase::Over => break,
            Phase::Other => console.wait()?,
            Phase::Warning => answer_warning(console)?,
            Phase::Paused => {
                console.ask(&console.texts().get("plain-paused"))?;
                console.send(PlayEvent::Pause(false))?;
            }
            Phase::Person => {
                if !std::mem::replace(&mut is_explained, true) {
                    console.say_key("plain-how")?;
                }
                let prompt = console.view().scoreboard.as_ref().map(prompt).unwrap_or_default();
                let is_over =
                    |console: &Console| phase(console).is_none_or(|now| now == Phase::Over);
                let Some(line) = console.ask_unless(&prompt, is_over)? else { continue };
                let mode = console
                    .app()
                    .record()
                    .map_or(Mode::Watch, |record| Mode::of(&record.header.players));
                match Command::parse(&line) {
                    Command::Save(slot) => console.send(SlotEvent::Save(slot))?,
                    Command::Load(slot) => console.send(SlotEvent::Load(mode, slot))?,
                    Command::Resign(color) => resign(console, color)?,
                    Command::Menu => break,
                    other => carry_out(console, other, &line)?,
                }
            }
        }
    }
    Ok(())
}

fn answer_warning(console: &mut Console) -> Step {
    texts_in(console.view(), Tone::Warning).try_for_each(|warning| console.say(warning))?;
    let options = ["action-take-back", "action-insist"].map(|key| console.texts().get(key));
    let chosen = console.choose("status-coach", &options, None, 1)?;
    console.send(if chosen == 1 { PlayEvent::Undo } else { PlayEvent::Insist })
}

/// A person is asked to be sure. A script is not, and resigns for the side to move.
fn resign(console: &mut Console, color: Option<Color>) -> Step {
    let Some(scoreboard) = &console.view().scoreboard else { return Ok(()) };
    let is_meant = |&seat: &Seat| {
        let player = &scoreboard.players[seat as usize];
        color.map_or(player.is_to_act && !stdin().is_terminal(), |color| player.color == color)
    };
    let event =
        Seat::ALL.into_iter().find(is_meant).map_or(PlayEvent::Resign, PlayEvent::ResignFor);
    console.send(event)
}

/// The commands that local and online games share.
pub(super) fn carry_out(console: &mut Console, command: Command, line: &str) -> Step {
    let texts = console.texts();
    let typed = printable(&line.chars().take(24).collect::<String>());
    let choice = |number: usize| -> Option<Event> {
        console.view().scoreboard.as_ref()?.choices.get(number - 1)?.take()
    };
    match command {
        Command::Play(event) => console.send(event),
        Command::Resign(_) => console.send(PlayEvent::Resign),
        Command::Choice(number) if let Some(event) = choice(number) => console.send(event),
        Command::Quit | Command::Menu => Err(Halt::Quit),
        Command::Nothing => Ok(()),
        Command::Help if console.app().room().is_some() => console.say_key("plain-online-help"),
        Command::Help => console.say_key("plain-help"),
        Command::FarOff => console.say(texts.with("refusal-off-board", &[("point", &typed)])),
        Command::BadSlot => console.say(texts.with("plain-bad-slot", &[("most", &SLOTS)])),
        _ => console.say(texts.with("plain-nonsense", &[("text", &typed)])),
    }
}
