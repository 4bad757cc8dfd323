use egui::{Align2, Area, Id, Key, Label, Rect, RichText, Ui, Vec2, vec2};
use wuzi_app::{Event, Mode, Play, PlayEvent, Settings, SlotEvent};
use wuzi_rules::{Move, Outcome, Rule};

use super::menus;
use super::table::Table;
use crate::board::{Board, Steering};
use crate::scene::{Scene, keys};
use crate::theme::{HEADING, UNIT};
use crate::widgets::{self, Action, weak};

const CARD: Vec2 = vec2(46.0 * UNIT, 21.0 * UNIT);

pub(super) fn show(
    ui: &mut Ui,
    stage: Rect,
    scene: &mut Scene,
    play: &Play,
    board: &mut Board,
) -> Rect {
    let table = Table::new(stage, play.board().size);
    let steerable =
        play.game().outcome().is_none() && play.warning().is_none() && play.mode() != Mode::Watch;
    let steering = if steerable { Steering::All } else { Steering::None };
    if let Some(point) = board.show(ui, table.board, scene, play.board(), steering) {
        scene.send(PlayEvent::Move(Move::Place(point)));
    }
    let standing = |ui: &mut Ui, scene: &mut Scene| standing(ui, scene, play, table.stacks_seats());
    table.panel(ui, scene, standing, |ui, scene| controls(ui, scene, play));
    if let Some(outcome) = play.game().outcome() {
        result_card(ui, &table, scene, play, outcome);
    }
    if play.can_pause() && scene.pressed(ui, Key::Space) {
        scene.send(PlayEvent::Pause(!play.is_paused()));
    }
    for (keys, event) in [
        (keys::REDO_TOO, PlayEvent::Redo.into()),
        (keys::QUICK_SAVE, SlotEvent::Save(None).into()),
        (keys::HELP, Event::OpenHelp),
    ] {
        if scene.shortcut(ui, keys) {
            scene.send(event);
        }
    }
    table.board.rect
}

/// Who plays, whose turn it is, and under what rule.
fn standing(ui: &mut Ui, scene: &mut Scene, play: &Play, tall: bool) {
    let texts = scene.texts;
    // Room for the result, which covers this part where the board has no place for it.
    ui.set_min_height(if play.game().outcome().is_some() { CARD.y - 2.0 * UNIT } else { 0.0 });
    super::bout::show(ui, scene, &play.bout(texts), tall);
    if let Some(warning) = play.warning() {
        ui.label(RichText::new(texts.remark(warning)).color(scene.palette.warning));
        ui.columns_const(|[left, right]| {
            let take_back =
                widgets::primary(left, scene, texts.get("action-take-back")).on_hover_text("Enter");
            if take_back.clicked() || scene.pressed(left, Key::Enter) {
                scene.send(PlayEvent::Undo);
            }
            widgets::actions(right, scene, [Action::new("action-insist", PlayEvent::Insist)]);
        });
    }
}

fn controls(ui: &mut Ui, scene: &mut Scene, play: &Play) {
    let undo =
        Action::new("action-undo", PlayEvent::Undo).shortcut(keys::UNDO).enabled(play.can_undo());
    let redo =
        Action::new("action-redo", PlayEvent::Redo).shortcut(keys::REDO).enabled(play.can_redo());
    let numbers = menus::numbers(scene);
    if play.mode() == Mode::Watch {
        watching(ui, scene, play);
        widgets::actions(ui, scene, [undo, redo, numbers]);
    } else {
        let hint = Action::new("action-hint", PlayEvent::Hint)
            .shortcut(keys::HINT)
            .enabled(play.is_persons_turn());
        widgets::actions(ui, scene, [undo, redo, hint]);
        let pass = Action::new("action-pass", PlayEvent::Move(Move::Pass))
            .shortcut(keys::PASS)
            .enabled(play.can_pass());
        let resign = Action::new("action-resign", PlayEvent::Resign).enabled(play.can_resign());
        let pass = (play.game().rules().rule() == Rule::Renju).then_some(pass);
        let toggled = Box::new(Settings { coach: !scene.settings.coach, ..scene.settings.clone() });
        let coach = Action::new("action-coach", Event::ChangeSettings(toggled))
            .shortcut(keys::COACH)
            .selected(scene.settings.coach);
        let coach = (play.mode() == Mode::Computer).then_some(coach);
        let draw = Action::new("action-draw", PlayEvent::OfferDraw).enabled(play.can_offer_draw());
        let pause = play.has_clocks().then(|| pause(play));
        widgets::actions(ui, scene, [numbers].into_iter().chain(coach).chain(pause));
        widgets::actions(ui, scene, [resign, draw].into_iter().chain(pass));
    }
    let has_slots = play.mode() != Mode::Watch;
    let own = [
        Action::new("help-key-quick-save", SlotEvent::Save(None))
            .shortcut(keys::QUICK_SAVE)
            .enabled(has_slots),
        Action::new("action-replay", Event::OpenReplay),
        Action::new("action-editor", Event::OpenEditor),
    ];
    let ways_out = [
        Action::new("action-home", Event::Back).shortcut(keys::BACK),
        Action::new("action-slots", SlotEvent::Show(play.mode())).enabled(has_slots),
        menus::more(scene, own),
    ];
    widgets::actions(ui, scene, ways_out);
}

fn watching(ui: &mut Ui, scene: &mut Scene, play: &Play) {
    let mut millis = scene.settings.pace_ms;
    widgets::pace(ui, scene, &mut millis, Settings::PACE_MS);
    scene.settings.pace_ms = millis;
    let step = Action::new("action-step", PlayEvent::Step).shortcut(keys::STEP);
    widgets::actions(ui, scene, [pause(play), step.enabled(play.can_pause())]);
}

fn pause(play: &Play) -> Action {
    Action::new(
        if play.is_paused() { "action-resume" } else { "action-pause" },
        PlayEvent::Pause(!play.is_paused()),
    )
    .enabled(play.can_pause())
}

/// Where the card hides no winning stone and the fewest others; on a small board, over the panel.
fn card_place(table: &Table, play: &Play) -> Rect {
    let (board, view) = (table.board, play.board());
    let size = CARD.min(board.rect.size());
    let places = [
        Align2::CENTER_BOTTOM,
        Align2::CENTER_TOP,
        Align2::LEFT_BOTTOM,
        Align2::RIGHT_BOTTOM,
        Align2::LEFT_TOP,
        Align2::RIGHT_TOP,
    ];
    let hidden = |card: Rect| {
        let covered = card.expand(board.stone_radius());
        view.stones.iter().filter(move |stone| covered.contains(board.center(stone.point)))
    };
    let cards =
        places.map(|place| place.align_size_within_rect(size, board.rect.shrink(board.rim + UNIT)));
    let clear =
        cards.into_iter().filter(|&card| !hidden(card).any(|stone| view.is_winning(stone.point)));
    let over_panel = Rect::from_min_size(table.panel.min, vec2(table.panel.width(), CARD.y));
    clear.min_by_key(|&card| hidden(card).count()).unwrap_or(over_panel)
}

fn result_card(ui: &Ui, table: &Table, scene: &mut Scene, play: &Play, outcome: Outcome) {
    let (texts, place) = (scene.texts, card_place(table, play));
    Area::new(Id::unique("result")).fixed_pos(place.min).show(ui.ctx(), |ui| {
        let frame = widgets::card(scene)
            .fill(scene.palette.card.gamma_multiply(0.92))
            .inner_margin(1.5 * UNIT);
        frame.show(ui, |ui| {
            ui.set_width(place.width() - 3.0 * UNIT - 2.0);
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add(Label::new(RichText::new(play.status(texts)).size(HEADING)).truncate());
                ui.label(weak(texts.ending(outcome, play.game().rules())));
            });
            ui.columns_const(|[left, right]| {
                let rematch = widgets::primary(left, scene, texts.get("action-rematch"))
                    .on_hover_text("Enter");
                if rematch.clicked() || scene.pressed(left, Key::Enter) {
                    scene.send(PlayEvent::Rematch { swap_sides: false });
                }
                widgets::actions(
                    right,
                    scene,
                    [Action::new("action-swap", PlayEvent::Rematch { swap_sides: true })],
                );
            });
            let others = [
                Action::new("action-review", Event::OpenReview),
                Action::new("action-replay", Event::OpenReplay),
                Action::new("action-home", Event::Back),
            ];
            widgets::actions(ui, scene, others);
        });
    });
}
