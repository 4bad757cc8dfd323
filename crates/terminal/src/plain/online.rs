use std::io::{IsTerminal, stdin};

use wuzi_app::{Phase, Room, RoomEvent};

use super::command::Command;
use super::console::{Console, Step};
use super::game::{self, Printer};

/// What is worth a line of its own whenever it appears.
fn notices(room: &Room, console: &Console) -> Vec<String> {
    let texts = console.texts();
    let mut notices = Vec::new();
    if let Some([play, watch]) = room.invitations().filter(|_| room.awaits_opponent()) {
        notices.push(texts.with("plain-invitation", &[("link", &play)]));
        notices.push(texts.with("plain-watch-link", &[("link", &watch)]));
        notices.extend(room.lacks_page().then(|| texts.get("online-no-page")));
    }
    notices.extend(room.chat(console.app().settings(), texts));
    notices.extend(console.app().absence());
    let waiting =
        console.view().scoreboard.as_ref().filter(|scoreboard| scoreboard.phase == Phase::Other);
    notices.extend(waiting.map(|scoreboard| scoreboard.status.clone()));
    if let Some((words, ours)) = room.proposal(texts) {
        notices.push(if ours.is_some() { format!("{words} (y/n)") } else { words });
    }
    notices
}

/// All that is printed, so that a question is asked again when any of it changes.
fn summary(console: &Console) -> Option<impl PartialEq + use<>> {
    let view = console.view();
    Some((
        notices(console.app().room()?, console),
        view.board.as_ref().map(|board| board.view.clone()),
        view.scoreboard
            .as_ref()
            .map(|scoreboard| (scoreboard.demand.clone(), scoreboard.detail.clone())),
        view.note.clone(),
    ))
}

/// Follows the online game until the player leaves it.
pub(super) fn run(console: &mut Console) -> Step {
    let mut printer = Printer::default();
    let mut said = Vec::new();
    while let Some(room) = console.app().room() {
        let Some(scoreboard) = &console.view().scoreboard else {
            console.wait()?;
            continue;
        };
        if !room.awaits_opponent() {
            printer.print(console)?;
        }
        let notices = notices(room, console);
        notices
            .iter()
            .filter(|notice| !said.contains(*notice))
            .try_for_each(|notice| console.say(notice))?;
        said = notices;
        // A script's lines wait until something is asked of it; a person may speak at any time.
        let proposal = room.proposal(console.texts()).map(|(_, ours)| ours);
        let is_asked = proposal.map_or(scoreboard.phase != Phase::Other, |ours| ours.is_some());
        if !(stdin().is_terminal() || (is_asked && room.is_settled())) {
            console.wait()?;
            continue;
        }
        let prompt = if scoreboard.phase == Phase::Person {
            game::prompt(scoreboard)
        } else {
            String::new()
        };
        let before = summary(console);
        let Some(line) = console.ask_unless(&prompt, |console| summary(console) != before)? else {
            continue;
        };
        match Command::parse(&line) {
            Command::Answer(accept) => match proposal.flatten() {
                Some(what) => console.send(RoomEvent::Answer(what, accept))?,
                None => console.say_key("refused-not-proposed")?,
            },
            Command::Say(text) => {
                console.send(RoomEvent::TypeChat(text))?;
                console.send(RoomEvent::SendChat)?;
            }
            Command::Name(name) => {
                console.session.change_settings(|settings| settings.setups.online.names[0] = name)
            }
            Command::Abort => console.send(RoomEvent::Abort)?,
            Command::Claim => console.send(RoomEvent::Claim)?,
            other => game::carry_out(console, other, &line)?,
        }
    }
    console
        .view()
        .alert
        .as_ref()
        .map_or(Ok(()), |(why, _)| Err(std::io::Error::other(why.clone()).into()))
}
