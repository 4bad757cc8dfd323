//! The leaderboard, and the player's own page.

use wuzi_online::{Ask, Profile};

use crate::context::Context;
use crate::library::event::FileEvent;
use crate::online::event::LobbyEvent;
use crate::online::link::connection::Visited;
use crate::online::lobby::games::{self, card, row};
use crate::online::servers::{self, IDENTITY_MARK};
use crate::route::{OnlinePage, Route};
use crate::settings::event::SettingsChange;
use crate::texts::bundle::Texts;
use crate::texts::phrases::joined;
use crate::view::action::Icon;
use crate::view::menus;
use crate::view::parts::{Item, ListStyle, Part, Tone};
use crate::view::screen::View;

fn record(player: &Profile, texts: &Texts) -> String {
    joined([texts.online_rating(player), texts.with("profile-games", &[("count", &player.games)])])
}

pub(super) fn leaders(visited: Option<&Visited>, cx: &Context) -> View {
    let texts = &cx.texts;
    let mut view = View::titled(texts.get("leaders"));
    let Some(Visited { lobby, .. }) = visited else { return view };
    view.subtitle = joined([texts.get("name-you"), record(&lobby.you, texts)]);
    let line = |(place, player): (usize, &Profile)| {
        [texts.ranked(place, player, lobby.you.id), record(player, texts)]
    };
    let rows = Vec::from_iter(lobby.leaders.iter().enumerate().map(line));
    view.add(match rows.is_empty() {
        true => Part::Text(Tone::Plain, texts.get("leaders-none")),
        false => Part::card(String::new(), vec![Part::Scores(rows)]),
    });
    view.add(Part::Text(Tone::Quiet, texts.get("leaders-how")));
    view
}

pub(super) fn profile(visited: Option<&Visited>, shows_code: bool, cx: &Context) -> View {
    let texts = &cx.texts;
    let mut view = View::titled(texts.get("profile"));
    let Some(visited) = visited else { return view };
    let lobby = &visited.lobby;
    view.subtitle = record(&lobby.you, texts);
    let name = vec![texts.profile_name(&lobby.you)];
    let naming = row(texts.get("setup-name"), name, Route::Online(OnlinePage::Name), Icon::Edit);
    view.add(Part::List(ListStyle::Rows, vec![naming]));
    view.add(Part::card(texts.get("identity"), identity(visited, shows_code, cx)));
    view.parts.extend(games::finished(visited, usize::MAX, texts));
    let blocked = |player: &Profile| {
        let name = texts.profile_name(player);
        let unblock =
            texts.offer("action-unblock", LobbyEvent::Ask(Ask::Unblock { player: player.id }));
        let actions = vec![unblock.clone().named(format!("{}: {name}", unblock.label))];
        Item { title: name, actions, ..Item::default() }
    };
    view.parts
        .extend(card(texts.get("profile-blocked"), lobby.blocked.iter().map(blocked).collect()));
    if !cx.settings.online.server.is_empty() {
        let forget = SettingsChange::new(|settings| settings.online.forget_server());
        view.add(Part::Actions(vec![texts.offer("action-forget-server", forget)]));
    }
    view
}

/// The code is hidden until it is asked for, since whoever sees it can be the player.
fn identity(visited: &Visited, shows_code: bool, cx: &Context) -> Vec<Part> {
    let texts = &cx.texts;
    let key = if shows_code { "action-hide-code" } else { "action-show-code" };
    let mut actions = vec![texts.offer(key, LobbyEvent::ShowCode(!shows_code))];
    let mut code = Vec::new();
    if shows_code {
        let has_page = visited.lobby.page;
        let url = servers::link(
            &visited.address,
            &format!("{IDENTITY_MARK}{}", visited.secret),
            has_page,
        );
        actions.extend(menus::with_files(
            [texts.offer("action-copy-code", FileEvent::Copy(url.clone()))],
            cx,
        ));
        code.push(Part::Text(Tone::Warning, texts.get("identity-warning")));
        code.push(Part::Link { url, qr_name: has_page.then(|| texts.get("identity-qr")) });
    } else if let Some(secret) = visited.former_secret.clone() {
        actions.push(texts.offer("action-former-identity", LobbyEvent::Adopt(secret)));
    }
    let about = Part::Text(Tone::Quiet, texts.get("identity-about"));
    [about, Part::Actions(actions)].into_iter().chain(code).collect()
}
