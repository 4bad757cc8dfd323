//! Stones, real and imagined. Their gradients, and X and O, are in `site/index.html`.

use dioxus::prelude::*;
use wuzi_app::{BoardView, Stone};

use crate::draw::board::geometry::Geometry;

const RADIUS: f32 = 18.5;

pub fn show(view: &BoardView, has_numbers: bool) -> Element {
    // One path for all, which is painted much sooner than a gradient for each.
    let shadow = |stone: &Stone| {
        let (x, y) = Geometry(view.size).at(stone.point);
        format!("M{} {}h.1", x + 1, y + 2)
    };
    let shadows = String::from_iter(view.stones.iter().map(shadow));
    rsx! {
        path { class: "shade wide", d: shadows.clone() }
        path { class: "shade", d: shadows }
        for stone in &view.stones {
            Placed {
                key: "{view.size.index(stone.point)}",
                stone: Stone { number: stone.number.filter(|_| has_numbers), ..*stone },
                geometry: Geometry(view.size),
                is_last: view.last == Some(stone.point),
            }
        }
    }
}

/// A component, so that a stone which has not changed is not made again.
#[component]
fn Placed(stone: Stone, geometry: Geometry, is_last: bool) -> Element {
    let (x, y) = geometry.at(stone.point);
    rsx! {
        g { class: "stone {stone.color}", class: if is_last { "last" },
            circle { class: "body", cx: x, cy: y, r: RADIUS }
            if let Some(number) = stone.number {
                text { x, y, "{number}" }
            } else if is_last {
                circle { class: "dot", cx: x, cy: y, r: 5.5 }
            }
        }
    }
}

/// Stones that are not there. A line that is `played_out` appears one stone after another.
pub fn ghosts(ghosts: &[Stone], geometry: Geometry, is_played_out: bool) -> Element {
    let ghost = |(place, stone): (usize, &Stone)| {
        let (x, y) = geometry.at(stone.point);
        rsx! {
            g {
                key: "{place} {stone.point}",
                class: "ghost {stone.color}",
                class: if is_played_out { "played-out" },
                style: "--place: {place}",
                circle { class: "body", cx: x, cy: y, r: 16.5 }
                if let Some(number) = stone.number { text { x, y, "{number}" } }
            }
        }
    };
    rsx! { {ghosts.iter().enumerate().map(ghost)} }
}
