//! Lays a record's variations out on a grid: a column for each step, and a row for each line.

use std::collections::HashSet;

use wuzi_record::{NodeId, Record};

use crate::documents::main_line;
use crate::study::event::StudyEvent;
use crate::view::field::Handler;
use crate::view::tree::{Tree, TreeNode};

/// Of a larger tree, only the line on the screen and the first move of each fork are shown.
const MOST_NODES: usize = 600;
const MOST_FORKS: usize = 8;

fn is_small(record: &Record) -> bool {
    let mut waiting = vec![NodeId::ROOT];
    let mut all =
        std::iter::from_fn(|| waiting.pop().map(|node| waiting.extend(record.children(node))));
    all.nth(MOST_NODES).is_none()
}

/// `line` leads from the root through the `current` node to a leaf.
pub(super) fn lay_out(record: &Record, line: &[NodeId], current: NodeId) -> Tree {
    let on_line: HashSet<NodeId> = line.iter().copied().collect();
    let is_whole = is_small(record);
    let children = |node| {
        let is_wanted =
            |child: &NodeId| on_line.contains(child) || !main_line::is_end_mark(record, *child);
        record.children(node).filter(is_wanted)
    };
    let shown_children = |node| {
        let is_shown = |(place, child): &(usize, NodeId)| {
            is_whole || on_line.contains(child) || (on_line.contains(&node) && *place < MOST_FORKS)
        };
        Vec::from_iter(children(node).enumerate().filter(is_shown).map(|(_, child)| child))
    };

    let (mut ids, mut nodes) = (Vec::new(), Vec::<TreeNode>::new());
    // For each column, the first row that no node and no edge has taken.
    let mut free_rows: Vec<usize> = Vec::new();
    // Later forks are placed first, so that an earlier one passes beneath them and crosses nothing.
    let mut forks: Vec<(NodeId, Option<usize>, usize)> = vec![(NodeId::ROOT, None, 0)];
    while let Some((first, mut parent, mut moves)) = forks.pop() {
        let run = Vec::from_iter(std::iter::successors(Some(first), |&node| {
            shown_children(node).first().copied()
        }));
        let start = parent.map_or(0, |parent| nodes[parent].column + 1);
        let columns = start..start + run.len();
        free_rows.resize(free_rows.len().max(columns.end), 0);
        let row = free_rows[columns.clone()].iter().copied().max().unwrap_or(0);
        let row = parent.map_or(row, |parent| row.max(nodes[parent].row + 1));
        free_rows[columns.clone()].fill(row + 1);
        if let Some(edge) = start.checked_sub(1) {
            free_rows[edge] = free_rows[edge].max(row);
        }
        for (node, column) in run.into_iter().zip(columns) {
            let (turn, shown) = (record.turn(node), shown_children(node));
            moves += usize::from(turn.is_some());
            nodes.push(TreeNode {
                column,
                row,
                parent: parent.replace(ids.len()),
                turn: turn.map(|(color, _)| (moves, color)),
                is_on_line: on_line.contains(&node),
                has_comment: !record.notes(node).comment.is_empty(),
                goes_on: shown.is_empty() && children(node).next().is_some(),
            });
            ids.push(node);
            forks.extend(shown.into_iter().skip(1).rev().map(|child| (child, parent, moves)));
        }
    }
    Tree {
        nodes,
        current: ids.iter().position(|&node| node == current).unwrap_or(0),
        choose: Handler::new(move |index: usize| StudyEvent::GoTo(ids[index])),
    }
}

#[cfg(test)]
mod tests {
    use wuzi_rules::{Color, Move};

    use super::*;

    fn random_record(nodes: usize, rng: &mut fastrand::Rng) -> (Record, Vec<NodeId>) {
        let mut record = Record::new(Default::default());
        let mut all = vec![NodeId::ROOT];
        for _ in 0..nodes {
            let parent = all[rng.usize(all.len().saturating_sub(6)..all.len())];
            all.push(record.add(parent, Some((Color::Black, Move::Pass))));
        }
        (record, all)
    }

    #[test]
    fn no_node_shares_its_place_with_another_or_with_an_edge() {
        let mut rng = fastrand::Rng::with_seed(1);
        for size in [0, 1, 5, 40, 300, 2_000] {
            let (record, all) = random_record(size, &mut rng);
            let current = *all.last().unwrap();
            let tree = lay_out(&record, &record.path(current), current);
            let taken: HashSet<_> = tree.nodes.iter().map(|node| (node.column, node.row)).collect();
            assert_eq!(taken.len(), tree.nodes.len());
            assert_eq!(tree.nodes.len() == all.len(), size < MOST_NODES, "{size}");
            assert_eq!(tree.nodes[tree.current].column + 1, record.path(current).len());
            for node in &tree.nodes[1..] {
                let parent = tree.nodes[node.parent.unwrap()];
                assert!(node.column == parent.column + 1 && node.row >= parent.row);
                assert!(
                    (parent.row + 1..node.row).all(|row| !taken.contains(&(parent.column, row)))
                );
            }
        }
    }
}
