use egui::{Rect, RichText, Ui};
use wuzi_app::{Editor, EditorEvent, Event};
use wuzi_rules::Color;

use super::menus;
use super::table::Table;
use crate::board::{Board, Steering};
use crate::scene::Scene;
use crate::theme::LARGE;
use crate::widgets::{self, Action, choice, weak};

pub(super) fn show(
    ui: &mut Ui,
    stage: Rect,
    scene: &mut Scene,
    editor: &Editor,
    board: &mut Board,
) -> Rect {
    let (table, texts) = (Table::new(stage, editor.position().size()), scene.texts);
    if let Some(point) = board.show(ui, table.board, scene, &editor.board(), Steering::All) {
        scene.send(EditorEvent::Touch(point));
    }
    let tools = |ui: &mut Ui, scene: &mut Scene| {
        ui.label(weak(texts.rules(editor.position().rules())));
        ui.label(RichText::new(texts.get("action-editor")).size(LARGE));
        let (mut tool, mut to_move) = (editor.tool(), editor.position().to_move());
        ui.label(weak(texts.get("editor-tool")));
        let stones = Color::ALL.map(|color| (Some(color), texts.get(&format!("stone-{color}"))));
        choice(ui, &mut tool, stones.into_iter().chain([(None, texts.get("editor-erase"))]));
        choice(
            ui,
            &mut to_move,
            Color::ALL
                .map(|color| (color, texts.with("status-turn", &[("name", &texts.color(color))]))),
        );
        if tool != editor.tool() {
            scene.send(EditorEvent::Tool(tool));
        }
        if to_move != editor.position().to_move() {
            scene.send(EditorEvent::ToMove(to_move));
        }
    };
    table.panel(ui, scene, tools, |ui, scene| {
        widgets::actions(
            ui,
            scene,
            [Action::new("action-study", Event::OpenReplay), menus::play_on()],
        );
        widgets::actions(
            ui,
            scene,
            [
                menus::back(),
                Action::new("action-clear", EditorEvent::Clear),
                menus::more(scene, []),
            ],
        );
    });
    table.board.rect
}
