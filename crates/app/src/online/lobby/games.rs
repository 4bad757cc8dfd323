//! A server's games as the items of lists.

use wuzi_online::{Ask, GameSummary, Lobby};

use crate::context::Context;
use crate::event::Event;
use crate::online::event::{LobbyEvent, OnlineEvent};
use crate::online::link::connection::Visited;
use crate::texts::bundle::Texts;
use crate::texts::phrases::joined;
use crate::view::action::{Action, Icon};
use crate::view::board::BoardView;
use crate::view::parts::{Item, ListStyle, Part};

/// `None` if there is nothing in it.
pub(super) fn card(title: String, items: Vec<Item>) -> Option<Part> {
    (!items.is_empty()).then(|| Part::card(title, vec![Part::List(ListStyle::Rows, items)]))
}

pub(super) fn row(title: String, lines: Vec<String>, event: impl Into<Event>, icon: Icon) -> Item {
    let actions = vec![Action::new(title.clone(), event).icon(icon)];
    Item { title, lines, actions, ..Item::default() }
}

fn picture(game: &GameSummary) -> Option<BoardView> {
    let mut played = wuzi_rules::Game::new(game.conditions.referee().ok()?.game().rules());
    for mv in game.moves.split_whitespace() {
        played.play(mv.parse().ok()?).ok()?;
    }
    Some(BoardView::of(played.position()))
}

fn item(game: &GameSummary, title: String, line: String, texts: &Texts) -> Item {
    let lines = vec![line, texts.online_conditions(&game.conditions, game.rated)];
    let event = OnlineEvent::Enter(game.code.clone());
    Item { picture: picture(game), ..row(title, lines, event, Icon::Stones) }
}

fn versus(game: &GameSummary, texts: &Texts) -> String {
    let [first, second] = game.players.each_ref().map(|player| texts.profile_name(player));
    texts.with("versus", &[("first", &first), ("second", &second)])
}

fn own_place(game: &GameSummary, lobby: &Lobby) -> usize {
    usize::from(game.players[1].id == lobby.you.id)
}

fn own_game(game: &GameSummary, lobby: &Lobby, texts: &Texts) -> Item {
    let left =
        game.hours.map(|hours| texts.with("online-left", &[("time", &texts.hours(hours + 1))]));
    let status = match game.turn {
        None => return item(game, texts.get("online-waiting"), String::new(), texts),
        Some(player) if player == own_place(game, lobby) => texts.get("status-your-turn"),
        Some(player) => texts
            .with("status-turn", &[("name", &texts.profile_name(&game.players[player.min(1)]))]),
    };
    item(game, versus(game, texts), joined([status].into_iter().chain(left)), texts)
}

/// Those in which it is the player's turn come first, and of those the most pressing.
fn by_urgency(lobby: &Lobby) -> impl Iterator<Item = &GameSummary> {
    let mut games = Vec::from_iter(&lobby.games);
    games.sort_by_key(|game| (game.turn != Some(own_place(game, lobby)), game.hours));
    games.into_iter()
}

pub(super) fn own(lobby: &Lobby, texts: &Texts) -> Option<Part> {
    let items = by_urgency(lobby).map(|game| own_game(game, lobby, texts));
    card(texts.get("lobby-your-games"), items.collect())
}

/// For Home.
pub(crate) fn awaiting_a_move(visited: &Visited, cx: &Context) -> Option<Part> {
    let lobby = &visited.lobby;
    let games = by_urgency(lobby).filter(|game| game.turn == Some(own_place(game, lobby)));
    card(cx.texts.get("home-your-turn"), games.map(|it| own_game(it, lobby, &cx.texts)).collect())
}

pub(super) fn finished(visited: &Visited, most: usize, texts: &Texts) -> Option<Part> {
    let lobby = &visited.lobby;
    let game = |(game, date): (&GameSummary, &String)| {
        let key = match game.points.unwrap_or_default()[own_place(game, lobby)] {
            1.0 => "lobby-won",
            0.0 => "lobby-lost",
            _ => "result-draw",
        };
        item(game, versus(game, texts), joined([texts.get(key), texts.date(date)]), texts)
    };
    let games = lobby.finished.iter().zip(&visited.dates).take(most);
    card(texts.get("lobby-finished"), games.map(game).collect())
}

pub(super) fn to_watch(lobby: &Lobby, texts: &Texts) -> Option<Part> {
    let game = |game: &GameSummary| {
        let moves = texts.move_count(game.moves.split_whitespace().count());
        item(game, versus(game, texts), moves, texts)
    };
    card(texts.get("lobby-watch"), lobby.watch.iter().map(game).collect())
}

pub(super) fn challenges(lobby: &Lobby, texts: &Texts) -> Option<Part> {
    let challenge = |game: &GameSummary| {
        let [player, _] = &game.players;
        let event: Event = match game.code.is_empty() {
            true => {
                let conditions = Box::new(game.conditions.clone());
                LobbyEvent::Ask(Ask::Seek { conditions, against: player.id }).into()
            }
            false => OnlineEvent::Enter(game.code.clone()).into(),
        };
        let title = format!("{} ({})", texts.profile_name(player), texts.online_rating(player));
        row(title, vec![texts.online_conditions(&game.conditions, game.rated)], event, Icon::Play)
    };
    card(texts.get("lobby-challenges"), lobby.challenges.iter().map(challenge).collect())
}
