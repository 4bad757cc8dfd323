//! A club evening: who is in, the standings, and each round's games.

use wuzi_online::{Ask, Lobby, Pairing, Standing, Tournament};
use wuzi_record::printable;

use crate::context::Context;
use crate::library::event::FileEvent;
use crate::online::event::{LobbyEvent, OnlineEvent};
use crate::online::link::connection::Visited;
use crate::online::lobby::games::row;
use crate::online::servers;
use crate::route::{OnlinePage, Route};
use crate::texts::bundle::Texts;
use crate::texts::phrases::joined;
use crate::view::action::{Action, Icon};
use crate::view::menus;
use crate::view::parts::{Item, ListStyle, Part, Tone};
use crate::view::screen::View;

fn title(tournament: &Tournament, texts: &Texts) -> String {
    match tournament.plan.title.as_str() {
        "" => texts.get("evening"),
        title => printable(title),
    }
}

fn stage(it: &Tournament, texts: &Texts) -> String {
    let key = match () {
        () if it.over && it.round == 0 => "evening-called-off",
        () if it.over => "evening-over",
        () if it.resting => "evening-resting",
        () if it.round > 0 => "evening-round-of",
        () => "evening-not-started",
    };
    texts.with(key, &[("round", &it.round), ("rounds", &it.rounds)])
}

fn route(code: &str) -> Route {
    Route::Online(OnlinePage::Tournament(code.to_owned()))
}

pub(super) fn item(tournament: &Tournament, texts: &Texts) -> Item {
    let lines = vec![stage(tournament, texts)];
    row(title(tournament, texts), lines, route(&tournament.code), Icon::Calendar)
}

pub(super) fn view(code: &str, visited: Option<&Visited>, cx: &Context) -> View {
    let texts = &cx.texts;
    let found = visited.and_then(|it| it.lobby.tournament.as_ref()).filter(|it| it.code == code);
    let Some((Visited { lobby, address, .. }, tournament)) = visited.zip(found) else {
        return View::titled(texts.get("evening"));
    };
    let plan = &tournament.plan;
    let mut view = View::titled(title(tournament, texts));
    let terms =
        joined([texts.system(plan.rounds), texts.online_conditions(&plan.conditions, plan.rated)]);
    let url = servers::link(address, &route(code).to_string(), lobby.page);
    let key = match (tournament.over, cx.platform.can_share) {
        (true, true) => "action-share-results",
        (true, false) => "action-copy-results",
        (false, true) => "action-share-invitation",
        (false, false) => "action-copy-invitation",
    };
    let mut actions = menus::with_files([texts.offer(key, FileEvent::Share(url.clone()))], cx);
    if cx.settings.online_name().is_empty() && !tournament.over {
        actions.push(texts.offer("action-add-name", Route::Online(OnlinePage::Name)));
    }
    if tournament.entered && !tournament.over {
        actions.push(texts.offer("action-withdraw", LobbyEvent::Ask(Ask::Withdraw)));
    }
    let mut status = vec![Part::Text(Tone::Quiet, terms)];
    status.extend(advice(tournament, lobby, texts).map(|words| Part::Text(Tone::Accent, words)));
    status.push(Part::Actions(actions));
    view.add(Part::card(stage(tournament, texts), status));
    view.add(standings(tournament, lobby, texts));
    if tournament.round == 0 && !tournament.over {
        view.add(Part::Link { url, qr_name: lobby.page.then(|| texts.get("online-qr")) });
    }
    for (index, round) in tournament.pairings.iter().enumerate().rev() {
        let title = texts.with("evening-round", &[("round", &(index + 1))]);
        let games = round.iter().map(|pairing| game(pairing, tournament, lobby, texts));
        let parts = vec![Part::List(ListStyle::Rows, games.collect())];
        let is_latest = index + 1 == tournament.pairings.len();
        view.add(if is_latest { Part::card(title, parts) } else { Part::folded(title, parts) });
    }
    if let Some(main) = main_action(tournament, lobby, texts) {
        view.set_main(main.main_without_enter(Icon::Play));
    }
    view
}

fn is_listed(tournament: &Tournament, lobby: &Lobby) -> bool {
    tournament.standings.iter().any(|standing| standing.player.id == lobby.you.id)
}

fn advice(it: &Tournament, lobby: &Lobby, texts: &Texts) -> Option<String> {
    let key = match () {
        () if it.over => {
            let best = it.standings.first().filter(|_| it.round > 0)?;
            let is_level =
                |other: &&Standing| (other.points, other.tiebreak) == (best.points, best.tiebreak);
            let winners =
                it.standings.iter().filter(is_level).map(|it| texts.profile_name(&it.player));
            return Some(
                texts.with("evening-winner", &[("name", &Vec::from_iter(winners).join(" · "))]),
            );
        }
        () if it.round == 0 && it.organiser == lobby.you.id => "evening-advice-organiser",
        () if it.entered => "evening-advice-entered",
        () if is_listed(it, lobby) => "evening-advice-withdrawn",
        () => return None,
    };
    Some(texts.get(key))
}

/// The code of the player's seat in a pairing that is still being played.
fn own_room(pairing: &Pairing, lobby: &Lobby) -> Option<String> {
    let is_it = |game: &&wuzi_online::GameSummary| {
        game.players.each_ref().map(|it| it.id) == pairing.players
    };
    lobby
        .games
        .iter()
        .rfind(is_it)
        .filter(|_| pairing.points.is_none())
        .map(|game| game.code.clone())
}

fn main_action(it: &Tournament, lobby: &Lobby, texts: &Texts) -> Option<Action> {
    let own = it.pairings.last().into_iter().flatten().find_map(|pairing| own_room(pairing, lobby));
    let can_enter = it.round == 0 || it.plan.rounds > 0 || is_listed(it, lobby);
    Some(match own {
        Some(code) => texts.offer("action-to-game", OnlineEvent::Enter(code)),
        None if it.over => return None,
        None if it.round == 0
            && it.organiser == lobby.you.id
            && (it.entered || it.standings.len() > 1) =>
        {
            let start = texts.offer("action-start-evening", LobbyEvent::Ask(Ask::Start));
            start.off_if(it.standings.len() < 2, texts, "refused-too-few-entrants")
        }
        None if !it.entered && can_enter => {
            texts.offer("action-enter", LobbyEvent::Ask(Ask::Enter))
        }
        None => return None,
    })
}

fn standings(tournament: &Tournament, lobby: &Lobby, texts: &Texts) -> Part {
    let line = |(place, standing): (usize, &Standing)| {
        let score = match tournament.round {
            0 => texts.online_rating(&standing.player),
            _ => format!("{} ({})", standing.points, standing.tiebreak),
        };
        let withdrawn = standing.withdrawn.then(|| texts.get("evening-withdrawn"));
        [
            texts.ranked(place, &standing.player, lobby.you.id),
            joined([score].into_iter().chain(withdrawn)),
        ]
    };
    let mut parts = vec![Part::Scores(tournament.standings.iter().enumerate().map(line).collect())];
    parts.extend(
        (tournament.round > 0).then(|| Part::Text(Tone::Quiet, texts.get("evening-points"))),
    );
    let key = if tournament.round == 0 { "evening-players" } else { "evening-standings" };
    Part::card(texts.get(key), parts)
}

fn game(pairing: &Pairing, tournament: &Tournament, lobby: &Lobby, texts: &Texts) -> Item {
    let [first, second] = pairing.players.map(|id| {
        let standing = tournament.standings.iter().find(|standing| standing.player.id == id);
        standing.map(|standing| texts.profile_name(&standing.player)).unwrap_or_default()
    });
    if pairing.players[1] == 0 {
        return Item { title: first, lines: vec![texts.get("evening-bye")], ..Item::default() };
    }
    let title = texts.with("versus", &[("first", &first), ("second", &second)]);
    let result = pairing.points.map(|[first, second]| format!("{first} : {second}"));
    let result = result.unwrap_or_else(|| texts.get("evening-playing"));
    match own_room(pairing, lobby).unwrap_or_else(|| pairing.code.clone()) {
        code if code.is_empty() => Item {
            title,
            lines: vec![joined([result, texts.get("evening-unplayed")])],
            ..Item::default()
        },
        code => row(title, vec![result], OnlineEvent::Enter(code), Icon::Stones),
    }
}
