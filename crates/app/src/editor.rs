//! Setting up a position stone by stone.

use wuzi_rules::{Color, Point, Position};

use crate::BoardView;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorEvent {
    /// The colour to put down, or `None` to take stones off.
    Tool(Option<Color>),
    /// Applies the tool; on a stone of its own colour, takes that off.
    Touch(Point),
    ToMove(Color),
    Clear,
}

pub struct Editor {
    position: Position,
    tool: Option<Color>,
}

impl Editor {
    pub(crate) fn new(position: Position) -> Self {
        Self { position, tool: Some(Color::Black) }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn tool(&self) -> Option<Color> {
        self.tool
    }

    pub fn board(&self) -> BoardView {
        BoardView { placing: self.tool, ..BoardView::of(&self.position) }
    }

    pub(crate) fn handle(&mut self, event: EditorEvent) {
        match event {
            EditorEvent::Tool(tool) => self.tool = tool,
            EditorEvent::Touch(point) if self.position.size().contains(point) => {
                self.position.set_stone(
                    point,
                    self.tool.filter(|_| self.position.stone(point) != self.tool),
                );
            }
            EditorEvent::Touch(_) => {}
            EditorEvent::ToMove(color) => self.position.set_to_move(color),
            EditorEvent::Clear => self.position = Position::new(self.position.rules()),
        }
    }
}
