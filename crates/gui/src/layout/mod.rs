//! Laying a view out: the places, and then a board with its cards or a page.

mod column;
mod game;
mod page;
mod places;
mod study;
mod table;

use egui::{Rect, Ui};
use wuzi_app::Ticket;

use crate::board::Board;
use crate::scene::Scene;
use crate::widgets::within;

/// What is remembered between frames, none of which matters to the game.
#[derive(Default)]
pub(crate) struct Layout {
    board: Board,
    /// The screen that the board was last shown on.
    board_screen: Option<Ticket>,
}

impl Layout {
    /// Returns where messages and dialogs belong, which is never over a board.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) -> Rect {
        let (view, whole) = (scene.view, ui.ctx().content_rect());
        let (own, stage) = places::divide(whole, view.board.is_some());
        let screen = &mut within(ui, stage, view.id);
        let for_messages = match &view.board {
            None => page::show(screen, stage, scene),
            Some(board) => {
                if std::mem::replace(&mut self.board_screen, view.id) != view.id {
                    self.board = Board::default();
                }
                table::show(screen, stage, scene, board, &mut self.board)
            }
        };
        places::show(ui, own, scene);
        for_messages
    }

    /// What a screen reader is told whenever it changes.
    pub fn announcement(&self, scene: &Scene) -> String {
        let board = scene.view.board.as_ref();
        let cursor = board.and_then(|board| self.board.describe_cursor(&board.view, scene.texts));
        cursor.unwrap_or_else(|| scene.view.announcement(scene.texts))
    }
}
