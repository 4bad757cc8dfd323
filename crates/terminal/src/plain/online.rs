use std::io::{IsTerminal, stdin};

use wuzi_app::{Online, OnlineEvent, Texts};

use super::command::Command;
use super::console::{Console, Talk};
use super::game::{self, Printer};

/// What is worth a line of its own whenever it appears.
fn notices(online: &Online, texts: &Texts) -> Vec<String> {
    let invitations = online.invitations().filter(|_| online.awaits_opponent());
    let links = invitations.map(|[play, watch]| {
        [
            texts.with("plain-invitation", &[("link", &play)]),
            texts.with("plain-watch-link", &[("link", &watch)]),
        ]
    });
    let proposal = online.proposal(texts).map(|(words, is_ours_to_answer)| {
        if is_ours_to_answer { format!("{words} (y/n)") } else { words }
    });
    let status = online
        .bout(texts)
        .filter(|_| !online.is_over() && !online.may_act())
        .map(|bout| bout.status);
    links.into_iter().flatten().chain(online.chat(texts)).chain(status).chain(proposal).collect()
}

/// All that is printed, so that a question is asked again when any of it changes.
fn summary(console: &Console) -> Option<impl PartialEq + use<>> {
    let online = console.app().online()?;
    let note = console.app().note().map(|note| note.id);
    Some((
        notices(online, console.texts()),
        online.board().cloned(),
        online.bout(console.texts()).map(|bout| (bout.demand, bout.detail)),
        note,
    ))
}

/// Follows the online game until the player leaves it.
pub(super) fn run(console: &mut Console) -> Talk {
    let (mut printer, mut said) = (Printer::default(), Vec::new());
    while let Some(online) = console.app().online() {
        let texts = console.texts();
        let Some((bout, board)) = online.bout(texts).zip(online.board()) else {
            console.wait()?;
            continue;
        };
        if !online.awaits_opponent() {
            printer.print(console, &bout, board, online.is_over())?;
        }
        let notices = notices(online, texts);
        notices
            .iter()
            .filter(|notice| !said.contains(*notice))
            .try_for_each(|notice| console.say(notice))?;
        said = notices;
        // A script's lines wait until something is asked of it; a person may speak at any time.
        let is_asked = match online.proposal(texts) {
            Some((_, is_ours_to_answer)) => is_ours_to_answer,
            None => online.may_act() || online.is_over(),
        };
        if !(stdin().is_terminal() || (is_asked && online.is_settled())) {
            console.wait()?;
            continue;
        }
        let (prompt, before) =
            (if online.may_act() { game::prompt(&bout) } else { String::new() }, summary(console));
        let Some(line) = console.ask_unless(&prompt, |console| summary(console) != before)? else {
            continue;
        };
        match Command::parse(&line) {
            Command::Answer(accept) => console.send(OnlineEvent::Answer(accept))?,
            Command::Say(text) => console.send(OnlineEvent::Chat(text))?,
            other => game::obey(console, other, &line, &bout)?,
        }
    }
    console.app().alert().map_or(Ok(()), |why| Err(std::io::Error::other(why).into()))
}
