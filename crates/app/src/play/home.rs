//! The first screen: the games to go on with, and the three modes.

use wuzi_coach::Set;
use wuzi_library::{Filter, Listing, Mode, Scope};
use wuzi_rules::Position;

use crate::context::Context;
use crate::documents::id::GameId;
use crate::documents::open::Documents;
use crate::opponent::Opponent;
use crate::play::event::{NewGame, Variant};
use crate::route::{LearnTab, Route, Tab};
use crate::settings::presets::QUICK_CLOCK;
use crate::storage::request::Request;
use crate::texts::phrases::joined;
use crate::ticket::Ticket;
use crate::view::action::{Action, Icon};
use crate::view::board::BoardView;
use crate::view::parts::{Item, ListStyle, Part};
use crate::view::scoreboard::portrait;
use crate::view::screen::View;

/// The rest are one step away, in the library.
const SHOWN_GAMES: usize = 4;

#[derive(Default)]
pub(crate) struct HomeScreen {
    asked: Option<Ticket>,
    unfinished: Listing,
}

fn game_item(versus: String, position: &Position, facts: [String; 2], action: Action) -> Item {
    let action = action.clone().named(format!("{}: {versus}", action.label));
    Item {
        title: action.label.clone(),
        lines: vec![versus, joined(facts)],
        picture: Some(BoardView::of(position)),
        actions: vec![action],
        ..Item::default()
    }
}

impl HomeScreen {
    pub fn refresh(&mut self, cx: &mut Context) {
        let filter = Box::new(Filter { scope: Scope::InPlay, ..Filter::default() });
        self.asked = Some(cx.ask_library(Request::List(filter, 0..SHOWN_GAMES)));
    }

    pub fn take_listing(&mut self, ticket: Ticket, listing: Listing) {
        if self.asked == Some(ticket) {
            self.unfinished = listing;
        }
    }

    pub fn view(&self, documents: &Documents, cx: &Context) -> View {
        let texts = &cx.texts;
        let mut games = self.games(documents, cx).into_iter();
        let mut items = Vec::from_iter(games.next());
        items.extend(Mode::ALL.map(|mode| mode_item(mode, cx)));
        items[0].actions[0] = items[0].actions[0].clone().main(Icon::Play);
        let mut view = View { subtitle: texts.get("tagline"), ..View::titled(texts.get("title")) };
        view.add(Part::List(ListStyle::Rows, items));
        view.add(Part::List(ListStyle::Choices, learning(cx)));
        view.add(Part::List(ListStyle::Choices, variants(cx)));
        let others: Vec<Item> = games.collect();
        if !others.is_empty() {
            view.add(Part::card(
                texts.get("home-unfinished"),
                vec![Part::List(ListStyle::Rows, others)],
            ));
        }
        if self.unfinished.total > SHOWN_GAMES {
            let label = texts.with("home-all-unfinished", &[("count", &self.unfinished.total)]);
            view.add(Part::Actions(vec![Action::new(label, Route::Library(Scope::InPlay))]));
        }
        view.actions.push(texts.offer("action-how-to-play", Route::Help).bar(Icon::Help));
        view.actions
            .push(texts.offer("action-slots", Route::Slots(Mode::Computer)).bar(Icon::Open));
        view
    }

    /// Games that could not be stored come first, since only this screen has them as they stand.
    fn games(&self, documents: &Documents, cx: &Context) -> Vec<Item> {
        let texts = &cx.texts;
        let mut items = Vec::new();
        for id in documents.unstored().rev() {
            let record = documents[id].record();
            let action = match documents[id].live().filter(|game| !game.is_over()) {
                Some(_) => texts.offer("action-continue", Route::Game(GameId::Open(id))),
                None => texts.offer("action-replay", Route::Study(GameId::Open(id), Tab::Moves)),
            };
            let facts = [texts.move_count(record.moves().count()), texts.get("home-unstored")];
            let game = record.game_at(record.end());
            items.push(game_item(
                texts.versus(&record.header.players),
                game.position(),
                facts,
                action,
            ));
        }
        for entry in &self.unfinished.entries {
            if documents.unstored().all(|id| documents[id].library_id() != Some(entry.id)) {
                let action = texts.offer("action-continue", Route::Game(GameId::Stored(entry.id)));
                let game =
                    joined([texts.rules(entry.position.rules()), texts.move_count(entry.moves)]);
                let facts = [game, texts.date(&entry.date)];
                items.push(game_item(texts.versus(&entry.players), &entry.position, facts, action));
            }
        }
        items
    }
}

fn learning(cx: &Context) -> Vec<Item> {
    let Context { texts, progress, .. } = cx;
    let next = texts.bot_name(progress.next_bot().number());
    let lessons = texts.with("home-lessons", &[("count", &progress.lessons_done())]);
    let all = [
        (
            "tab-opponents",
            texts.with("opponents-next", &[("name", &next)]),
            Route::Learn(LearnTab::Opponents),
            Icon::Star,
        ),
        ("tab-course", lessons, Route::Learn(LearnTab::Course), Icon::Learn),
        (
            "set-daily",
            texts.streak(progress, cx.today()),
            Route::Puzzle(Set::Daily),
            Icon::Calendar,
        ),
    ];
    all.map(|(key, line, route, icon)| choice(line, texts.offer(key, route).icon(icon))).into()
}

fn choice(line: String, action: Action) -> Item {
    Item {
        title: action.label.clone(),
        lines: vec![line],
        actions: vec![action],
        ..Item::default()
    }
}

fn variants(cx: &Context) -> Vec<Item> {
    let texts = &cx.texts;
    let all = [
        (Variant::Renju, "rule-renju", texts.get("variant-renju"), Icon::Shield),
        (Variant::Timed, "variant-timed", texts.time_control(Some(QUICK_CLOCK)), Icon::Clock),
        (Variant::TicTacToe, "preset-tic-tac-toe", "3×3".to_owned(), Icon::Grid),
    ];
    let item = |(variant, key, line, icon)| {
        choice(line, texts.offer(key, NewGame::Variant(variant)).icon(icon))
    };
    all.map(item).into()
}

fn mode_item(mode: Mode, cx: &Context) -> Item {
    let texts = &cx.texts;
    let setup = cx.settings.setups.of(mode);
    let seats = setup.seats(mode);
    let [first, second] = [0, 1].map(|seat| texts.seat_name(&seats[seat], mode, seat));
    let players = match (mode, &setup.opponents) {
        (Mode::Computer, [_, Opponent::Level(level)]) => texts.with("levels", &[("levels", level)]),
        (Mode::Computer, _) => second,
        (Mode::Watch, [Opponent::Level(first), Opponent::Level(second)]) => {
            texts.with("levels", &[("levels", &format!("{first} : {second}"))])
        }
        _ => texts.with("versus", &[("first", &first), ("second", &second)]),
    };
    let conditions = setup.rules().map(|rules| texts.conditions(rules, setup.terms()));
    let icon = match mode {
        Mode::Computer => Icon::Play,
        Mode::TwoPlayers => Icon::Friends,
        Mode::Watch => Icon::Coach,
    };
    let set_up = texts.offer("action-setup", Route::Setup(mode));
    Item {
        title: texts.mode(mode),
        lines: vec![players, conditions.unwrap_or_default()],
        portrait: (mode == Mode::Computer).then(|| portrait(&seats[1])),
        actions: vec![
            Action::new(texts.mode(mode), NewGame::Start(mode)).icon(icon),
            set_up
                .icon(Icon::Settings)
                .named(texts.with("setup-for", &[("mode", &texts.mode(mode))])),
        ],
        ..Item::default()
    }
}
