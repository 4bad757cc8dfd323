//! The first screen under Online: a server's lobby, or without one, hosting and joining.

use wuzi_library::Mode;
use wuzi_online::{Ask, Conditions, Invitation};
use wuzi_rules::{Game, OpeningRule, Rule};

use crate::context::Context;
use crate::online::event::{LobbyEvent, OnlineEvent};
use crate::online::link::connection::Visited;
use crate::online::lobby::games::{self, card, row};
use crate::online::lobby::state::{Lobby, Seek, is_without_lobby};
use crate::online::lobby::{forms, players_view, tournament_view};
use crate::opponent::Opponent;
use crate::play::event::NewGame;
use crate::route::{OnlinePage, Route};
use crate::settings::event::SettingsChange;
use crate::settings::fields::choice;
use crate::settings::online::{Format, QUICK_CLOCKS};
use crate::settings::setup::Setup;
use crate::settings::setup_view;
use crate::settings::start::Start;
use crate::view::action::{Action, Icon};
use crate::view::field::ChoiceStyle::Buttons;
use crate::view::field::{Field, Input, TextInput};
use crate::view::parts::{Item, ListStyle, Part, Tone};
use crate::view::scoreboard::portrait;
use crate::view::screen::{Dialog, View};

const LONGEST_INVITATION: usize = 1_000;
const SHOWN_FINISHED: usize = 2;
/// Few, so that players find each other.
const QUICK_RULES: [(Rule, OpeningRule); 3] = [
    (Rule::Freestyle, OpeningRule::Free),
    (Rule::Renju, OpeningRule::Free),
    (Rule::Standard, OpeningRule::Swap2),
];

pub(crate) fn view(lobby: &Lobby, cx: &Context) -> View {
    let texts = &cx.texts;
    let mut view = View::titled(texts.get("action-online"));
    match (lobby.server(cx), lobby.visited(cx)) {
        (_, Some(visited)) => add_lobby(&mut view, lobby, visited, cx),
        (Some(_), None) => {
            view.parts.extend(connection(lobby, cx));
            if lobby.trouble.as_ref().is_some_and(is_without_lobby) {
                let invite = texts.offer("action-invite", Route::Online(OnlinePage::Invite));
                view.set_main(invite.main_without_enter(Icon::Friends));
            }
            view.add(joining(lobby, Vec::new(), cx));
            view.parts.extend(ways_out(lobby, cx));
        }
        (None, None) => {
            let name = setup_view::name(
                texts.get("setup-name"),
                texts.get("name-you"),
                |s| &mut s.setups.online.names[0],
                cx,
            );
            view.add(joining(lobby, vec![name], cx));
            forms::add_hosting(&mut view, cx);
        }
    }
    view.dialog = lobby.offered_secret.clone().map(|secret| {
        let server = lobby.server(cx).unwrap_or_default();
        let words = texts.with("question-identity", &[("server", &host_name(&server))]);
        Dialog::new(words, vec![texts.offer("action-adopt", LobbyEvent::Adopt(secret))], texts)
    });
    view
}

/// Any screen under the first.
pub(crate) fn page(page: &OnlinePage, lobby: &Lobby, cx: &Context) -> View {
    let visited = lobby.visited(cx);
    let mut view = match page {
        OnlinePage::Name => return forms::name(cx),
        OnlinePage::Invite => {
            return forms::invitation(visited.is_some(), lobby.server(cx).is_some(), cx);
        }
        OnlinePage::NewTournament => forms::tournament(cx),
        OnlinePage::Tournament(code) => tournament_view::view(code, visited, cx),
        OnlinePage::Leaders => players_view::leaders(visited, cx),
        OnlinePage::Profile => players_view::profile(visited, lobby.shows_code, cx),
    };
    if lobby.trouble.is_some() || visited.is_none() {
        view.parts.splice(..0, connection(lobby, cx));
    }
    view
}

fn host_name(address: &str) -> &str {
    Invitation::origin(address).rsplit('/').next().unwrap_or_default()
}

/// How the connection stands, while it is not good.
fn connection(lobby: &Lobby, cx: &Context) -> Vec<Part> {
    let texts = &cx.texts;
    match &lobby.trouble {
        None if lobby.server(cx).is_none() => {
            vec![Part::Text(Tone::Plain, texts.get("lobby-none"))]
        }
        None => vec![Part::Text(Tone::Quiet, texts.get("online-connecting"))],
        Some(trouble) if is_without_lobby(trouble) => {
            vec![Part::Text(Tone::Plain, texts.get("online-old-server"))]
        }
        Some(trouble) => {
            let next = match lobby.has_given_up {
                true => Part::Actions(vec![texts.offer("action-try-now", LobbyEvent::Retry)]),
                false => Part::Text(Tone::Quiet, texts.get("online-reconnecting")),
            };
            vec![Part::Text(Tone::Warning, texts.trouble(trouble)), next]
        }
    }
}

/// From a server that does not answer.
fn ways_out(lobby: &Lobby, cx: &Context) -> Option<Part> {
    lobby.trouble.as_ref()?;
    let texts = &cx.texts;
    if cx.settings.online.server.is_empty() {
        return Some(Part::Text(Tone::Quiet, texts.get("lobby-none")));
    }
    let forget = SettingsChange::new(|settings| settings.online.forget_server());
    let host = texts.offer("action-host", Route::Online(OnlinePage::Invite));
    let mut actions = vec![texts.offer("action-forget-server", forget)];
    actions.extend(cx.platform.page.is_none().then_some(host));
    Some(Part::Actions(actions))
}

fn joining(lobby: &Lobby, mut parts: Vec<Part>, cx: &Context) -> Part {
    let texts = &cx.texts;
    let input = TextInput {
        placeholder: texts.get("online-paste"),
        longest: LONGEST_INVITATION,
        submit: Some(texts.offer("action-join", OnlineEvent::JoinTyped)),
        ..TextInput::new(&lobby.typed, OnlineEvent::TypeInvitation)
    };
    parts.push(Field::new(texts.get("online-invitation"), Input::Text(input)).into());
    let listed = lobby.visited(cx).map_or(&[][..], |visited| &visited.lobby.games);
    if lobby.last_seat.as_ref().is_some_and(|code| listed.iter().all(|game| game.code != *code)) {
        parts.push(Part::Actions(vec![texts.offer("action-rejoin", OnlineEvent::Rejoin)]));
    }
    Part::card(String::new(), parts)
}

/// What others change comes last, so that it moves nothing that is about to be pressed.
fn add_lobby(view: &mut View, lobby: &Lobby, visited: &Visited, cx: &Context) {
    let (texts, known) = (&cx.texts, &visited.lobby);
    view.subtitle = match &lobby.trouble {
        Some(_) => texts.get("online-reconnecting"),
        None => {
            let server = host_name(&visited.address);
            texts.with("lobby-online", &[("server", &server), ("number", &known.online)])
        }
    };
    if let Some(seek) = &lobby.seek {
        add_seek(view, seek, cx);
    } else {
        view.parts.extend(games::own(known, texts));
        add_quick_game(view, cx);
    }
    let way = |key, about: String, page, icon| {
        row(texts.get(key), vec![about], Route::Online(page), icon)
    };
    let rating = texts.online_rating(&known.you);
    let ways = vec![
        way("action-invite", texts.get("invite-about"), OnlinePage::Invite, Icon::Friends),
        way("evening", texts.get("evening-about"), OnlinePage::NewTournament, Icon::Calendar),
        way(
            "leaders",
            texts.with("leaders-about", &[("rating", &rating)]),
            OnlinePage::Leaders,
            Icon::Star,
        ),
    ];
    view.add(Part::List(ListStyle::Choices, ways));
    let (title, page) = match cx.settings.online_name() {
        "" => (texts.get("action-add-name"), OnlinePage::Name),
        name => (wuzi_record::printable(name), OnlinePage::Profile),
    };
    let mut own =
        vec![row(title, vec![texts.get("profile-about")], Route::Online(page), Icon::Edit)];
    own.extend(known.tournaments.iter().map(|it| tournament_view::item(it, texts)));
    if cx.settings.online_name().is_empty() {
        own[0].lines = vec![texts.with("name-about", &[("name", &texts.profile_name(&known.you))])];
        own[0]
            .actions
            .push(texts.offer("profile", Route::Online(OnlinePage::Profile)).icon(Icon::Settings));
    }
    view.add(Part::List(ListStyle::Rows, own));
    view.add(joining(lobby, Vec::new(), cx));
    let nobody = || {
        Part::card(
            texts.get("lobby-challenges"),
            vec![Part::Text(Tone::Quiet, texts.get("lobby-no-challenges"))],
        )
    };
    view.add(games::challenges(known, texts).unwrap_or_else(nobody));
    view.parts.extend(games::to_watch(known, texts));
    view.parts.extend(games::finished(visited, SHOWN_FINISHED, texts));
}

fn add_quick_game(view: &mut View, cx: &Context) {
    let (texts, quick) = (&cx.texts, cx.settings.online.quick);
    let rule = |(rule, opening)| {
        let label = if opening == OpeningRule::Free {
            texts.rule(rule)
        } else {
            texts.opening_rule(opening)
        };
        let change = SettingsChange::new(move |settings| {
            settings.online.quick = Format { rule, opening, ..settings.online.quick }
        });
        Action::new(label, change).selected((quick.rule, quick.opening) == (rule, opening))
    };
    let clocks = QUICK_CLOCKS.map(|clock| (clock, clock.to_string()));
    let fields = [
        Field::new(texts.get("setup-rule"), Input::Choice(Buttons, QUICK_RULES.map(rule).into())),
        choice(texts.get("setup-clock"), Buttons, |s| &mut s.online.quick.clock, clocks, cx)
            .hint(texts.online_conditions(&quick.conditions(), true)),
    ];
    view.add(Part::card(texts.get("lobby-quick"), fields.map(Part::from).into()));
    let seek = LobbyEvent::Ask(Ask::Seek { conditions: Box::new(quick.conditions()), against: 0 });
    view.set_main(texts.offer("action-seek", seek).main_without_enter(Icon::Online));
}

fn add_seek(view: &mut View, seek: &Seek, cx: &Context) {
    let texts = &cx.texts;
    let conditions = texts.online_conditions(&seek.conditions, true);
    // A challenge may have been taken far down the page.
    view.page = 1;
    view.add(Part::card(texts.get("lobby-seeking"), vec![Part::Text(Tone::Plain, conditions)]));
    if seek.timer.is_none() {
        view.parts.extend(card(texts.get("lobby-nobody"), vec![bot(&seek.conditions, cx)]));
    }
    let stop = texts.offer("action-stop-seeking", LobbyEvent::Ask(Ask::StopSeeking));
    view.set_main(stop.main_without_enter(Icon::Close));
}

/// The game is played on this device, like any other against the computer.
fn bot(conditions: &Conditions, cx: &Context) -> Item {
    let bot = cx.progress.next_bot();
    let mut setup = Setup {
        rule: conditions.rule,
        opening: Start::Rule(conditions.opening),
        clocks: conditions.clocks,
        names: cx.settings.setups.online.names.clone(),
        ..Setup::default()
    };
    setup.opponents[1] = Opponent::Bot(bot);
    let record = setup.record(Mode::Computer, &Game::new(setup.rules().unwrap_or_default()));
    let title = cx.texts.with("lobby-bot", &[("name", &cx.texts.bot_name(bot.number()))]);
    let event = NewGame::From(Box::new(record));
    let mut item = row(title, vec![cx.texts.get("lobby-bot-about")], event, Icon::Play);
    item.portrait = Some(portrait(&Opponent::Bot(bot).player()));
    item
}
