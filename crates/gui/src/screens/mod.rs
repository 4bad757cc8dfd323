mod bout;
mod editor;
mod help;
mod home;
mod library;
mod menus;
mod online;
mod play;
mod replay;
mod settings;
mod setup;
mod slots;
mod study;
mod table;
mod terms;
mod training;

use egui::{Rect, Ui};
use wuzi_app::Screen;

use crate::board::Board;
use crate::scene::Scene;

/// What the screens remember between frames, none of which matters to the game.
#[derive(Default)]
pub(crate) struct Screens {
    board: Board,
    setup: setup::Form,
    move_list: replay::MoveList,
    drafts: online::Drafts,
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
            Screen::Library(shelf) => library::show(ui, stage, scene, shelf),
            Screen::Slots(slots) => slots::show(ui, stage, scene, slots),
            Screen::Editor(editor) => {
                return editor::show(ui, stage, scene, editor, &mut self.board);
            }
            Screen::Replay(replay) => {
                return replay::show(
                    ui,
                    stage,
                    scene,
                    replay,
                    &mut self.board,
                    &mut self.move_list,
                );
            }
            Screen::Puzzles => training::puzzles(ui, stage, scene),
            Screen::Rating => training::rating(ui, stage, scene),
            Screen::Exercise(exercise) => {
                return training::exercise(ui, stage, scene, exercise, &mut self.board);
            }
            Screen::Lobby => online::lobby(ui, stage, scene, &mut self.setup, &mut self.drafts),
            Screen::Online => {
                return scene.app.online().map_or(stage, |game| {
                    online::game(ui, stage, scene, game, &mut self.board, &mut self.drafts)
                });
            }
            Screen::Help => help::show(ui, stage, scene),
            Screen::Play(play) => return play::show(ui, stage, scene, play, &mut self.board),
        }
        stage
    }
}
