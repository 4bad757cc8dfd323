//! Laying a view out: the places, and then a board with its panel or a page.

mod page;
mod places;
mod table;

use egui::{Rect, Ui, UiBuilder};
use wuzi_app::{Ticket, View};

use crate::board::Board;
use crate::scene::Scene;

/// What is remembered between frames, none of which matters to the game.
#[derive(Default)]
pub(crate) struct Layout {
    board: Board,
    /// The screen that the board was last shown on.
    board_screen: Option<Ticket>,
}

impl Layout {
    /// Shows the view within `stage`, and returns where its notes belong.
    pub fn show(&mut self, ui: &mut Ui, stage: Rect, scene: &mut Scene, view: &View) -> Rect {
        let stage = places::show(ui, stage, scene, view);
        let mut ui = ui.new_child(UiBuilder::new().max_rect(stage).id_salt(view.id));
        let Some(board) = &view.board else {
            page::show(&mut ui, stage, scene, view);
            return stage;
        };
        if std::mem::replace(&mut self.board_screen, view.id) != view.id {
            self.board = Board::default();
        }
        table::show(&mut ui, stage, scene, view, board, &mut self.board)
    }
}
