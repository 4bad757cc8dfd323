//! What stands beside a board, or makes up a screen without one.

use std::ops::RangeInclusive;

use wuzi_look::Portrait;
use wuzi_rules::{Color, Move, Point};

use crate::view::action::Action;
use crate::view::board::BoardView;
use crate::view::explorer::Explorer;
use crate::view::field::{Field, Handler, Input};
use crate::view::tree::Tree;

pub enum Part {
    Text(Tone, String),
    /// Actions that belong with the parts around them.
    Actions(Vec<Action>),
    Tabs(Vec<Action>),
    Field(Field),
    Card(Card),
    List(ListStyle, Vec<Item>),
    Moves(Vec<MoveEntry>),
    Tree(Tree),
    Explorer(Explorer),
    Graph(Graph),
    /// A name, and a share from 0 to 1.
    Progress(String, f32),
    /// To be passed on; with a name for it, as a QR code too.
    Link {
        url: String,
        qr_name: Option<String>,
    },
    /// Lines of chat, newest last.
    Chat(Vec<String>),
    /// Terms, and what each means.
    Table(Vec<[String; 2]>),
    /// Names, and a few figures for each.
    Scores(Vec<[String; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Quiet,
    Heading,
    Accent,
    Warning,
}

pub struct Card {
    /// Empty if it has none.
    pub title: String,
    /// Whether only its title shows until the player opens it.
    pub is_folded: bool,
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListStyle {
    /// One below the other, each a large target.
    Rows,
    /// Side by side where there is room.
    Tiles,
    /// One line each. A second action is a small button at its end.
    Lines,
    /// Small, and all in one row.
    Choices,
    /// Pictures with captions.
    Diagrams,
    /// Stops along a winding path. The selected one is where the player stands.
    Trail,
}

#[derive(Default)]
pub struct Item {
    pub title: String,
    pub lines: Vec<String>,
    pub picture: Option<BoardView>,
    pub portrait: Option<Portrait>,
    /// Stands in for a picture.
    pub number: Option<usize>,
    /// Out of three.
    pub stars: Option<u8>,
    /// From 0 to 1.
    pub progress: Option<f32>,
    /// The candidate on the board whose line shows while this is pointed at.
    pub point: Option<Point>,
    /// The first is what choosing the item does.
    pub actions: Vec<Action>,
    /// Short cuts that only a right click offers.
    pub menu: Vec<Action>,
}

pub(crate) fn star_signs(stars: u8) -> String {
    (1..=3).map(|star| if star <= stars { '★' } else { '☆' }).collect()
}

impl Item {
    /// Such as `★★☆`.
    pub fn star_signs(&self) -> Option<String> {
        self.stars.map(star_signs)
    }
}

/// A move, or a step of an opening rule.
pub struct MoveEntry {
    /// Its label is the number and the move, and it is selected if it is the last on the board.
    pub action: Action,
    /// A move's number, from 1, and who made it.
    pub turn: Option<(usize, Color, Move)>,
    /// Such as `!?`.
    pub sign: &'static str,
    pub has_alternatives: bool,
    pub has_comment: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphKind {
    /// Black's, with White's above the line.
    Chances,
    Trend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Latest,
    Inaccuracy,
    Mistake,
    Blunder,
}

pub struct Graph {
    pub name: String,
    pub kind: GraphKind,
    pub values: Vec<f64>,
    pub range: RangeInclusive<f64>,
    /// Heights to rule, each with a label.
    pub guides: Vec<(f64, String)>,
    /// These three go by a value's index.
    pub marks: Vec<(usize, Mark)>,
    pub current: Option<usize>,
    pub choose: Option<Handler<usize>>,
}

impl Part {
    pub(crate) fn card(title: String, parts: Vec<Self>) -> Self {
        Self::Card(Card { title, is_folded: false, parts })
    }

    pub(crate) fn folded(title: String, parts: Vec<Self>) -> Self {
        Self::Card(Card { title, is_folded: true, parts })
    }

    /// This part, or those within it if it is a card.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Card(card) => card.parts.iter().flat_map(Self::leaves).collect(),
            other => vec![other],
        }
    }

    pub fn actions(&self) -> Vec<&Action> {
        match self {
            Self::Actions(actions) | Self::Tabs(actions) => actions.iter().collect(),
            Self::Field(field) => match &field.input {
                Input::Choice(_, options) => options.iter().collect(),
                Input::Switch(action) => vec![action],
                Input::Text(text) => text.submit.iter().collect(),
            },
            Self::Card(card) => card.parts.iter().flat_map(Self::actions).collect(),
            Self::List(_, items) => items.iter().flat_map(|item| &item.actions).collect(),
            Self::Moves(moves) => moves.iter().map(|entry| &entry.action).collect(),
            Self::Explorer(explorer) => explorer.actions().collect(),
            _ => Vec::new(),
        }
    }
}

impl From<Field> for Part {
    fn from(field: Field) -> Self {
        Self::Field(field)
    }
}
