//! What the screen of a game remembers. The game itself is in its document.

use wuzi_coach::{Hint, Remark};
use wuzi_record::NodeId;
use wuzi_rules::{Action, Point};

use crate::documents::id::DocumentId;
use crate::ticket::Ticket;

/// What the engine is working on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Idle,
    Hint(Ticket),
    /// The coach looks at the person's move before the computer answers it.
    Check(Ticket),
    Draw(Ticket),
    /// The action is taken when it is found and the `pace` has passed, whichever is later.
    Move {
        search: Ticket,
        pace: Option<Ticket>,
        found: Option<Action>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HintStep {
    Idea,
    Area,
    Move,
}

/// What has been said about the position on the board.
#[derive(Default)]
pub(super) struct Advice {
    pub hint: Option<(Hint, HintStep)>,
    pub point: Option<Point>,
    pub area: Option<[Point; 2]>,
    pub shows_threats: bool,
    /// The computer waits until it is answered.
    pub warning: Option<Remark>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    Resign,
    Draw,
}

pub(crate) struct PlayScreen {
    pub document: DocumentId,
    pub(super) task: Task,
    pub(super) advice: Advice,
    pub(super) question: Option<Question>,
    pub looking_at: Option<NodeId>,
    /// Whether the engine has crashed on the present move.
    pub(super) engine_has_failed: bool,
    /// Whether the rating's latest change is from this game.
    pub(super) has_just_counted: bool,
}

impl PlayScreen {
    pub fn new(document: DocumentId) -> Self {
        Self {
            document,
            task: Task::Idle,
            advice: Advice::default(),
            question: None,
            looking_at: None,
            engine_has_failed: false,
            has_just_counted: false,
        }
    }

    pub fn close_dialog(&mut self) {
        self.question = None;
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.task != Task::Idle
    }
}
