//! Setting up a position stone by stone. It outlasts its screen, and the program.

use wuzi_record::{NodeId, Record};
use wuzi_rules::{Color, Position};

use crate::context::Context;
use crate::storage::request::Request;
use crate::study::event::{EditorEvent, PositionEvent};
use crate::view::action::{Action, Icon};
use crate::view::board::BoardView;
use crate::view::field::{ChoiceStyle, Field, Handler, Input};
use crate::view::screen::{Board, Steering, View};
use crate::view::{keys, menus};

pub(crate) struct Editor {
    position: Position,
    tool: Option<Color>,
    /// For undo, oldest first.
    earlier: Vec<Position>,
    /// Whether the stored position has been read.
    is_loaded: bool,
}

impl Default for Editor {
    fn default() -> Self {
        let position = Position::new(Default::default());
        Self { position, tool: Some(Color::Black), earlier: Vec::new(), is_loaded: false }
    }
}

impl Editor {
    /// The position as a record, with the result if its stones have one.
    pub fn line(&self) -> Record {
        Record::from_position(self.position()).line_to(NodeId::ROOT)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// An empty board takes the usual size and rule.
    pub fn refresh(&mut self, cx: &mut Context) {
        if !self.is_loaded {
            cx.ask_library(Request::EditorPosition);
        }
        let rules = cx.settings.setups.usual_rules();
        if self.position.stones().next().is_none() && self.position.rules() != rules {
            self.position = Position::new(rules);
        }
    }

    /// If the player was quicker than the library, undo leads to the stored position.
    pub fn take_stored(&mut self, stored: Option<Box<Record>>, cx: &mut Context) {
        if std::mem::replace(&mut self.is_loaded, true) {
            return;
        }
        let stored = stored.map(|record| record.game_at(record.end()).position().clone());
        if let Some(position) = stored.filter(|position| position.stones().next().is_some()) {
            *self.earlier.first_mut().unwrap_or(&mut self.position) = position;
            // A change that was undone meanwhile has been written over it.
            self.store(cx);
        }
    }

    pub fn set(&mut self, position: Position, cx: &mut Context) {
        if !self.is_loaded {
            cx.ask_library(Request::EditorPosition);
        }
        if position != self.position {
            self.earlier.push(std::mem::replace(&mut self.position, position));
            self.store(cx);
        }
    }

    fn store(&self, cx: &mut Context) {
        cx.ask_library(Request::SaveEditorPosition(Box::new(Record::from_position(
            &self.position,
        ))));
    }

    pub fn handle(&mut self, event: EditorEvent, cx: &mut Context) {
        let mut position = self.position.clone();
        match event {
            EditorEvent::Tool(tool) => self.tool = tool,
            EditorEvent::Touch(point) if position.size().contains(point) => {
                position.set_stone(point, self.tool.filter(|_| position.stone(point) != self.tool));
            }
            EditorEvent::Touch(_) => {}
            EditorEvent::ToMove(color) => position.set_to_move(color),
            EditorEvent::Clear => position = Position::new(cx.settings.setups.usual_rules()),
            EditorEvent::Undo => {
                if let Some(earlier) = self.earlier.pop() {
                    self.position = earlier;
                    self.store(cx);
                }
                return;
            }
        }
        self.set(position, cx);
    }

    pub fn view(&self, cx: &Context) -> View {
        let texts = &cx.texts;
        let mut view = View::titled(texts.get("action-editor"));
        view.subtitle = texts.rules(self.position.rules());
        view.board = Some(Board {
            view: BoardView { placing: self.tool, ..BoardView::of(&self.position) },
            choose: Handler::new(EditorEvent::Touch),
            steering: Steering::All,
        });
        let tools = [
            ("stone-black", Some(Color::Black)),
            ("stone-white", Some(Color::White)),
            ("editor-erase", None),
        ];
        let tools = tools.map(|(key, tool)| {
            texts.offer(key, EditorEvent::Tool(tool)).selected(tool == self.tool)
        });
        let turns = Color::ALL.map(|color| {
            let label = texts.with("status-turn", &[("name", &texts.color(color))]);
            Action::new(label, EditorEvent::ToMove(color))
                .selected(color == self.position.to_move())
        });
        view.add(Field::new(
            texts.get("editor-tool"),
            Input::Choice(ChoiceStyle::Buttons, tools.into()),
        ));
        view.add(Field::new(
            texts.get("editor-turn"),
            Input::Choice(ChoiceStyle::Buttons, turns.into()),
        ));
        let undo = texts.offer("action-undo", EditorEvent::Undo).bar(Icon::Undo).keys(keys::UNDO);
        view.actions = vec![
            texts
                .offer("action-study", PositionEvent::Study)
                .main_without_enter(Icon::Review)
                .keys(keys::MOVES),
            undo.off_if(self.earlier.is_empty(), texts, "note-no-undo"),
            texts.offer("action-clear", EditorEvent::Clear).bar(Icon::Delete),
        ];
        view.actions.extend(menus::play_on(self.line().header.result.is_some(), cx));
        view.actions.extend(menus::position(cx));
        view.actions.extend(menus::settings_and_help(cx));
        view
    }
}
