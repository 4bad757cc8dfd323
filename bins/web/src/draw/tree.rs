//! The tree of variations: a stone for each move, and a row for each line. It repeats what the
//! list of moves and the buttons offer, so screen readers are told only its name.

use dioxus::prelude::*;
use wuzi_app::{Tree, TreeNode};

use crate::draw::scene::Scene;
use crate::driver;

/// In pixels, from one node to the next.
const STEP: usize = 40;

fn center(node: &TreeNode) -> (usize, usize) {
    (STEP * node.column + STEP / 2, STEP * node.row + STEP / 2)
}

fn edges(tree: &Tree, is_on_line: bool) -> String {
    let mut path = String::new();
    for node in &tree.nodes {
        let (x, y) = center(node);
        if let Some((left, top)) = node
            .parent
            .filter(|_| node.is_on_line == is_on_line)
            .map(|parent| center(&tree.nodes[parent]))
        {
            path += &format!("M{left} {top}V{}L{x} {y}", top.max(y.saturating_sub(STEP)));
        }
        if node.goes_on && !is_on_line {
            path += &format!("M{x} {y}h{}", STEP / 2);
        }
    }
    path
}

pub fn show(scene: &Scene, tree: &Tree) -> Element {
    let extent =
        |of: fn(&TreeNode) -> usize| STEP * (1 + tree.nodes.iter().map(of).max().unwrap_or(0));
    let stone = |(index, node): (usize, &TreeNode)| {
        let ((x, y), choose) = (center(node), tree.choose.clone());
        rsx! {
            g {
                class: node.turn.map_or("blank", |(_, color)| color.name()),
                transform: "translate({x} {y})",
                "data-current": (index == tree.current).then_some(true),
                onclick: move |_| driver::send(choose.event(index)),
                circle { r: if node.turn.is_some() { 14 } else { 6 } }
                text { {node.turn.map(|(number, _)| number.to_string())} if node.has_comment { "*" } }
            }
        }
    };
    rsx! {
        div { class: "tree", tabindex: 0, role: "img", aria_label: scene.texts.get("move-tree"),
            svg { width: "{extent(|node| node.column)}", height: "{extent(|node| node.row)}",
                path { d: edges(tree, false) }
                path { class: "line", d: edges(tree, true) }
                {tree.nodes.iter().enumerate().map(stone)}
            }
        }
    }
}
