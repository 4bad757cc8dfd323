//! The ways in which a game begins. Each opens its document and goes to it.

use wuzi_coach::course;
use wuzi_engine::Bot;
use wuzi_library::{Mode, Slot};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{ByColor, Game, Rule};

use crate::context::Context;
use crate::documents::document::Document;
use crate::documents::id::{DocumentId, GameId};
use crate::documents::open::Documents;
use crate::documents::series::Series;
use crate::opponent::Opponent;
use crate::play::event::{NewGame, Variant};
use crate::play::opening::first_stones;
use crate::route::Route;
use crate::settings::presets::{QUICK_CLOCK, TIC_TAC_TOE};
use crate::settings::setup::Setup;
use crate::settings::start::Start;

fn show(document: Document, documents: &mut Documents, cx: &mut Context) {
    cx.raise(Route::Game(GameId::Open(documents.add(document))));
}

pub(crate) fn from_record(
    mut record: Record,
    series: Series,
    documents: &mut Documents,
    cx: &mut Context,
) {
    record.header.date.clone_from(&cx.now);
    let has_moves = record.moves().next().is_some();
    let mut document = Document::to_play(record, series);
    if let Some(mut game) = document.refereeing().filter(|_| has_moves) {
        game.unrate();
    }
    show(document, documents, cx);
}

/// `asked` is what has led here, which may have to wait for an opening.
fn from_setup(
    setup: &Setup,
    mode: Mode,
    asked: NewGame,
    documents: &mut Documents,
    cx: &mut Context,
) {
    match first_stones(setup, asked.into(), cx) {
        Some(Ok(game)) => {
            let series = Series::new(setup.second_seat_starts, game.moves().len());
            from_record(setup.record(mode, &game), series, documents, cx);
        }
        Some(Err(why)) => {
            cx.raise(Route::Setup(mode));
            cx.tell(why);
        }
        None => {}
    }
}

pub(crate) fn usual(mode: Mode, documents: &mut Documents, cx: &mut Context) {
    let setup = cx.settings.setups.of(mode).clone();
    from_setup(&setup, mode, NewGame::Start(mode), documents, cx);
}

pub(crate) fn variant(variant: Variant, documents: &mut Documents, cx: &mut Context) {
    let Setup { names, opponents, think_ms, .. } = cx.settings.setups.computer.clone();
    let mut setup = Setup { names, opponents, think_ms, ..Setup::default() };
    match variant {
        Variant::Renju => setup.rule = Rule::Renju,
        Variant::Timed => setup.clocks.0.fill(Some(QUICK_CLOCK)),
        Variant::TicTacToe => setup.choose(TIC_TAC_TOE),
    }
    from_setup(&setup, Mode::Computer, NewGame::Variant(variant), documents, cx);
}

/// The usual game against the computer, changed just enough to count. The set-up stays as it is.
pub(crate) fn rated(documents: &mut Documents, cx: &mut Context) {
    let mut setup = cx.settings.setups.computer.clone();
    setup.opponents[1] = Opponent::Bot(cx.progress.next_bot());
    if !matches!(setup.opening, Start::Rule(_)) {
        setup.opening = Start::default();
    }
    let counts = |rules| wuzi_coach::is_rated(&setup.record(Mode::Computer, &Game::new(rules)));
    if !setup.checked_rules(&cx.texts).is_ok_and(counts) {
        setup.adopt(Default::default());
    }
    cx.change_settings(|settings| settings.coach = false);
    from_setup(&setup, Mode::Computer, NewGame::Rated, documents, cx);
}

pub(crate) fn against(bot: Bot, documents: &mut Documents, cx: &mut Context) {
    cx.change_settings(|settings| settings.setups.computer.opponents[1] = Opponent::Bot(bot));
    let mut setup = cx.settings.setups.computer.clone();
    // A bot is itself only at five in a row.
    if setup.connect != 5 {
        setup.adopt(Default::default());
    }
    from_setup(&setup, Mode::Computer, NewGame::Against(bot), documents, cx);
}

pub(crate) fn closing_game(chapter: usize, documents: &mut Documents, cx: &mut Context) {
    let Some(game) = course::chapters().get(chapter.wrapping_sub(1)).map(|it| &it.game) else {
        return;
    };
    let mut setup = Setup {
        names: cx.settings.setups.computer.names.clone(),
        rule: game.rule.parse().unwrap_or_default(),
        opening: game.opening.parse().unwrap_or_default(),
        clocks: game.clock.parse().unwrap_or_default(),
        ..Setup::default()
    };
    setup.opponents[1] = game.opponent.parse().unwrap_or(Opponent::Bot(Bot::FIRST));
    from_setup(&setup, Mode::Computer, NewGame::Chapter(chapter), documents, cx);
}

/// From the end of a `line`. Against the computer, the person takes the side to move.
pub(crate) fn play_on(mut line: Record, mode: Mode, documents: &mut Documents, cx: &mut Context) {
    if line.header.result.is_some() {
        return cx.tell_key("refusal-game-over");
    }
    let setup = cx.settings.setups.of(mode);
    let mover = line.game_at(line.end()).to_move();
    let seats = setup.seats(mode);
    let is_exchanged = mover != line.rules().first();
    line.header.players = ByColor::from_fn(|color| seats[usize::from(color != mover)].clone());
    line.header.terms.clocks = setup.clocks.exchanged(is_exchanged);
    from_record(line, Series::new(is_exchanged, 0), documents, cx);
}

pub(crate) fn from_slot(slot: Slot, documents: &mut Documents, cx: &mut Context) {
    let mut document = Document::from_slot(slot.record, slot.depth);
    if let Some(mut game) = document.refereeing() {
        game.unrate();
    }
    show(document, documents, cx);
}

/// From the same stones, and the same opening if the game was given one.
pub(crate) fn rematch(
    last: DocumentId,
    swap_sides: bool,
    documents: &mut Documents,
    cx: &mut Context,
) {
    let Some(game) = documents[last].live().filter(|game| game.is_over()) else { return };
    let played = documents[last].record();
    let series = game.series().exchanged(swap_sides);
    let mut seats = game.seats().clone();
    seats.rotate_left(swap_sides.into());
    let start = played.line_from(NodeId::ROOT).nth(series.given_moves).unwrap_or(NodeId::ROOT);
    let mut record = played.line_to(start);
    record.header.terms = played.header.terms;
    record.header.terms.clocks = played.header.terms.clocks.exchanged(swap_sides);
    record.set_seats(&seats);
    from_record(record, series, documents, cx);
}
