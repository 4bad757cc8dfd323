//! Everything that one screen shows and offers.

use wuzi_rules::Point;

use crate::event::Event;
use crate::study::event::StudyEvent;
use crate::texts::bundle::Texts;
use crate::ticket::Ticket;
use crate::view::action::{Action, Rank};
use crate::view::board::BoardView;
use crate::view::field::Handler;
use crate::view::keys::{self, Shortcut};
use crate::view::note::Note;
use crate::view::overview::Overview;
use crate::view::parts::Part;
use crate::view::scoreboard::Scoreboard;

#[derive(Default)]
pub struct View {
    /// The same for as long as the player stays on a screen, or comes back to it.
    pub id: Option<Ticket>,
    /// Of a list that has pages. Another page is to be read from its top.
    pub page: usize,
    pub title: String,
    pub subtitle: String,
    /// The five places, with the one that the screen belongs to selected.
    pub places: Vec<Action>,
    /// Only Home has none.
    pub back: Option<Action>,
    pub board: Option<Board>,
    pub scoreboard: Option<Scoreboard>,
    pub overview: Option<Overview>,
    pub parts: Vec<Part>,
    /// The screen's own, of every rank.
    pub actions: Vec<Action>,
    /// While there is one, nothing else may be chosen.
    pub dialog: Option<Dialog>,
    /// A message that stays until its action dismisses it.
    pub alert: Option<(String, Action)>,
    pub note: Option<Note>,
}

pub struct Board {
    pub view: BoardView,
    pub choose: Handler<Point>,
    pub steering: Steering,
}

/// Which keys move the cursor on a board. They and Enter then come before any shortcut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steering {
    None,
    /// WASD only, since the arrows step through the moves. Enter places once one has been used.
    Letters,
    All,
}

pub struct Dialog {
    pub text: String,
    pub answers: Vec<Action>,
    pub cancel: Action,
}

impl Dialog {
    /// Enter gives a single answer, and several are numbered.
    pub(crate) fn new(text: String, answers: Vec<Action>, texts: &Texts) -> Self {
        let is_single = answers.len() == 1;
        let with_key = |(index, answer): (usize, Action)| match is_single {
            true => Action { rank: Rank::Main, ..answer.keys(keys::ENTER).keys(keys::ACCEPT) },
            false => answer.keys(&keys::numbered(index)),
        };
        let cancel = texts.offer("action-cancel", Event::Cancel);
        Self {
            text,
            answers: answers.into_iter().enumerate().map(with_key).collect(),
            cancel: cancel.keys(keys::BACK).keys(&[keys::letter('n')]),
        }
    }
}

impl View {
    pub(crate) fn titled(title: String) -> Self {
        Self { title, ..Self::default() }
    }

    pub(crate) fn add(&mut self, part: impl Into<Part>) {
        self.parts.push(part.into());
    }

    /// In place of any other.
    pub(crate) fn set_main(&mut self, action: Action) {
        self.actions.retain(|other| other.rank != Rank::Main);
        self.actions.insert(0, action);
    }

    pub fn ranked(&self, rank: Rank) -> impl Iterator<Item = &Action> {
        self.actions.iter().filter(move |action| action.rank == rank)
    }

    /// Those of the screen's actions that are about the move on the board, for its own menu.
    pub fn move_menu(&self) -> Vec<&Action> {
        use StudyEvent::{DeleteBranch, MakeMainLine};
        let is_about_it = |action: &&Action| {
            matches!(action.event, Event::Position(_) | Event::Study(MakeMainLine | DeleteBranch))
        };
        self.actions.iter().filter(is_about_it).collect()
    }

    /// Every part, with the cards opened.
    pub fn leaves(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().flat_map(Part::leaves)
    }

    /// Every action that is within reach, those that are off included.
    pub fn all_actions(&self) -> Vec<&Action> {
        if let Some(dialog) = &self.dialog {
            return dialog.answers.iter().chain([&dialog.cancel]).collect();
        }
        let choices = self.scoreboard.iter().flat_map(|scoreboard| &scoreboard.choices);
        let frame = self.back.iter().chain(&self.places).chain(self.alert.iter().map(|(_, ok)| ok));
        let explorer = self.overview.iter().flat_map(|overview| &overview.explorer);
        choices
            .chain(&self.actions)
            .chain(self.parts.iter().flat_map(Part::actions))
            .chain(explorer.flat_map(|explorer| explorer.actions()))
            .chain(frame)
            .collect()
    }

    /// What a key does now.
    pub fn shortcut(&self, pressed: Shortcut) -> Option<Event> {
        let actions = self.all_actions().into_iter();
        actions.filter(|action| action.shortcuts.contains(&pressed)).find_map(Action::take)
    }
}
