//! The position at the cursor as the screen has it: turned, labelled, and with the ways on from it.

use wuzi_book::{Evaluation, Place};
use wuzi_engine::Score;
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Action, Game, Point};

use crate::documents::document::Document;
use crate::documents::main_line;
use crate::searching::score_of;
use crate::study::cursor::Cursor;
use crate::study::event::StudyEvent;
use crate::view::board::{BoardView, point_of};
use crate::view::moves::branches;

/// One of the moves that branch from a position.
pub(super) struct Way {
    /// `None` for a node that only has notes.
    pub action: Option<Action>,
    pub node: NodeId,
    pub event: StudyEvent,
    /// What stands on its point.
    pub label: String,
    /// As remembered, for its player.
    pub score: Option<Score>,
}

pub(super) struct Shown {
    /// The moves that lead here.
    pub line: Record,
    /// The last node of `line` but for an end mark.
    node: NodeId,
    pub game: Game,
}

impl Shown {
    pub fn at(Place { node, orientation }: Place, record: &Record) -> Self {
        let line = wuzi_book::line(record, main_line::with_end_mark(record, node), orientation);
        let own =
            line.line_from(NodeId::ROOT).nth(record.path(node).len() - 1).unwrap_or(NodeId::ROOT);
        Self { game: line.game_at(line.end()), node: own, line }
    }

    /// A resignation ends the game but leaves a position to study.
    pub fn open_game(&self) -> Option<Game> {
        Some(Game::from_position(self.game.position().clone()))
            .filter(|game| game.outcome().is_none())
    }

    /// The stones, with their numbers as the cursor has them.
    pub fn bare_board(&self, cursor: &Cursor) -> BoardView {
        let mut board = BoardView::at(&self.line, self.node, &self.game);
        board.labels.clear();
        board.placing = board.winning_rows.is_empty().then(|| self.game.to_move());
        if cursor.unnumbered > 0 {
            board.has_numbers = Some(true);
            for stone in &mut board.stones {
                stone.number =
                    stone.number.and_then(|number| number.checked_sub(cursor.unnumbered));
                stone.number.take_if(|number| *number == 0);
            }
        }
        board
    }

    /// With all that the record says of the position, and the moves that branch from it.
    pub fn board(&self, cursor: &Cursor, document: &Document) -> (BoardView, Vec<Way>) {
        let (mut board, notes) = (self.bare_board(cursor), self.line.notes(self.node));
        if notes.decision.is_some() {
            let placing = board.placing;
            board.mark_opening(&self.line.referee_at(self.node), false);
            board.barred.clear();
            board.placing = placing;
        }
        let record = document.record();
        let of_twins = twins(cursor, document).into_iter().flat_map(|twin| {
            record
                .labels(twin.node)
                .into_iter()
                .map(move |(at, text)| (twin.orientation.point(at), text))
        });
        let turned_down =
            notes.offered.iter().filter(|&&point| self.game.position().stone(point).is_none());
        let judged = board
            .last
            .zip(notes.judgement())
            .map(|(point, judgement)| (point, judgement.sign().to_owned()));
        let own = self.line.labels(self.node).into_iter();
        for label in own
            .chain(of_twins)
            .chain(turned_down.map(|&point| (point, "5?".to_owned())))
            .chain(judged)
        {
            if board.labels.iter().all(|known| known.0 != label.0) {
                board.labels.push(label);
            }
        }
        let mut ways = ways(cursor, document);
        ways.iter_mut()
            .for_each(|way| way.label = label(&mut board.labels, way.action.and_then(point_of)));
        (board, ways)
    }
}

/// The point's own label, or else the first letter that is free, which it then gets.
fn label(labels: &mut Vec<(Point, String)>, point: Option<Point>) -> String {
    let Some(point) = point else { return String::new() };
    if let Some((_, own)) = labels.iter().find(|label| label.0 == point) {
        return own.clone();
    }
    let letter =
        first_free(('A'..='Z').map(String::from), labels).unwrap_or_else(|| "+".to_owned());
    labels.push((point, letter.clone()));
    letter
}

pub(super) fn first_free(
    mut texts: impl Iterator<Item = String>,
    labels: &[(Point, String)],
) -> Option<String> {
    texts.find(|text| labels.iter().all(|label| !label.1.eq_ignore_ascii_case(text)))
}

/// A book's other nodes with the position at the cursor.
pub(super) fn twins(cursor: &Cursor, document: &Document) -> Vec<Place> {
    document.index().map(|index| index.twins(document.record(), cursor.place())).unwrap_or_default()
}

/// In a book every move, and in a game only where there is a choice.
fn ways(cursor: &Cursor, document: &Document) -> Vec<Way> {
    let record = document.record();
    let way = |action, node, event| {
        let score =
            Evaluation::of(record.notes(node)).map(|known| score_of(known.value.before_move()));
        Way {
            action,
            node,
            event,
            label: String::new(),
            score: score.filter(|_| record.turn(node).is_some()),
        }
    };
    let child = |node| {
        way(
            record.action(node).map(|own| cursor.orientation.action(own)),
            node,
            StudyEvent::GoTo(node),
        )
    };
    let mut children = branches(record, cursor.node);
    let Some(index) = document.index() else { return children.into_iter().map(child).collect() };
    children.retain(|&node| record.turn(node).is_none());
    let moves =
        index.continuations(record, cursor.place()).into_iter().map(|next| match next.is_own {
            true => child(next.place.node),
            false => way(Some(Action::Move(next.mv)), next.place.node, StudyEvent::Move(next.mv)),
        });
    moves.chain(children.into_iter().map(child)).collect()
}
