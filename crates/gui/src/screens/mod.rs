mod help;
mod home;
mod play;
mod settings;
mod setup;
mod table;

use egui::{Rect, Ui};
use wuzi_app::Screen;

use crate::board::Board;
use crate::scene::Scene;

/// What the screens remember between frames, none of which matters to the game.
#[derive(Default)]
pub(crate) struct Screens {
    board: Board,
    setup: setup::Form,
}

impl Screens {
    /// Shows the current screen within `stage`, and returns where its notes belong.
    pub fn show(&mut self, ui: &mut Ui, stage: Rect, scene: &mut Scene) -> Rect {
        match scene.app.screen() {
            Screen::Home => {
                self.board = Board::default();
                home::show(ui, stage, scene);
            }
            Screen::Setup(mode) => self.setup.show(ui, stage, scene, *mode),
            Screen::Settings => settings::show(ui, stage, scene),
            Screen::Help => help::show(ui, stage, scene),
            Screen::Play(play) => return play::show(ui, stage, scene, play, &mut self.board),
        }
        stage
    }
}
