//! The list of moves, and looking back through it during a game.

use wuzi_book::Orientation;
use wuzi_record::{NodeId, Record};

use crate::documents::main_line;
use crate::event::Event;
use crate::play::event::PlayEvent;
use crate::texts::bundle::Texts;
use crate::view::action::{Action, Icon};
use crate::view::board::BoardView;
use crate::view::parts::{MoveEntry, Part};
use crate::view::scoreboard::Phase;
use crate::view::screen::{Steering, View};

/// The moves that branch from a node, if there is a choice or they are all variations.
pub(crate) fn branches(record: &Record, node: NodeId) -> Vec<NodeId> {
    let mut children: Vec<NodeId> = record.children(node).collect();
    if children.len() < 2 {
        return Vec::new();
    }
    children.retain(|&child| !main_line::is_end_mark(record, child));
    children
}

pub(crate) fn move_list(
    record: &Record,
    line: impl Iterator<Item = NodeId>,
    current: NodeId,
    way: Orientation,
    go_to: impl Fn(NodeId) -> Event,
    texts: &Texts,
) -> Part {
    let mut number = 0;
    let entry = |node| {
        let action = way.action(record.action(node)?);
        let turn = record.turn(node).map(|(color, mv)| (color, way.mv(mv)));
        let sign = record.notes(node).judgement().map_or("", |judgement| judgement.sign());
        let label = match turn {
            Some((_, mv)) => {
                number += 1;
                format!("{number}. {}{sign}", texts.mv(mv))
            }
            None => texts.action(action),
        };
        Some(MoveEntry {
            action: Action::new(label, go_to(node)).selected(node == current),
            turn: turn.map(|(color, mv)| (number, color, mv)),
            sign,
            has_alternatives: branches(record, record.parent(node)?)
                .iter()
                .any(|&other| other != node),
            has_comment: !record.notes(node).comment.is_empty(),
        })
    };
    Part::Moves(line.filter_map(entry).collect())
}

/// Adds a game's moves to its screen. At an `earlier` one the board shows that position, and the
/// way back to the game is the main action.
pub(crate) fn add_game_moves(
    view: &mut View,
    record: &Record,
    earlier: Option<NodeId>,
    texts: &Texts,
) {
    let head = main_line::head(record);
    let earlier = earlier.filter(|&node| node != head && main_line::holds(record, node));
    let look = |node| PlayEvent::LookAt(Some(node).filter(|&node| node != head)).into();
    view.add(move_list(
        record,
        record.line_from(NodeId::ROOT),
        earlier.unwrap_or(head),
        Orientation::upright(record.rules().size()),
        look,
        texts,
    ));
    if let (Some(node), Some(board)) = (earlier, &mut view.board) {
        board.view = BoardView::at(record, node, &record.game_at(node));
        board.steering = Steering::None;
        if let Some(scoreboard) = view.scoreboard.as_mut().filter(|it| it.phase != Phase::Over) {
            scoreboard.detail = texts.get("status-looking-back");
        }
        view.set_main(texts.offer("action-back-to-game", PlayEvent::LookAt(None)).main(Icon::Last));
    }
}
