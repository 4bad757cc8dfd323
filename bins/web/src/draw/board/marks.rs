//! What any game draws besides its stones: fouls, the win, and where the player aims.

use dioxus::prelude::*;
use wuzi_app::{BoardView, Stone};
use wuzi_rules::Point;

use crate::draw::board::geometry::{Geometry, STEP};
use crate::draw::board::stones;
use crate::draw::scene::Scene;

/// Each with its place and its radius.
const SPARKS: [[i32; 3]; 7] =
    [[42, 0, 3], [24, 31, 4], [-9, 41, 2], [-35, 17, 3], [-38, -18, 4], [-9, -37, 2], [26, -33, 3]];

fn spark([x, y, r]: [i32; 3]) -> String {
    format!("M{x} {}q0 {r} {r} {r}q-{r} 0 -{r} {r}q0 -{r} -{r} -{r}q{r} 0 {r} -{r}", y - r)
}

fn winners(view: &BoardView) -> impl Iterator<Item = (i32, i32)> {
    view.winning_rows.iter().flatten().map(|&point| Geometry(view.size).at(point))
}

pub fn beneath(scene: &Scene, view: &BoardView) -> Element {
    let geometry = Geometry(view.size);
    let (right, bottom) = geometry.end();
    let square = |&point: &Point| {
        let (x, y) = geometry.at(point);
        format!("M{} {}h{STEP}v{STEP}h-{STEP}z", x - STEP / 2, y - STEP / 2)
    };
    rsx! {
        path { class: "barred", d: String::from_iter(view.barred.iter().map(square)) }
        for (x, y) in winners(view) { circle { class: "glow", cx: x, cy: y, r: 38 } }
        if let Some((x, y)) = scene.passing.aim.map(|point| geometry.at(point)) {
            path { class: "aim-band", d: "M0 {y}H{right}M{x} 0V{bottom}" }
            path { class: "aim-line", d: "M0 {y}H{right}M{x} 0V{bottom}" }
        }
    }
}

pub fn above(view: &BoardView) -> Element {
    let geometry = Geometry(view.size);
    let cross = |&point: &Point| {
        let (x, y) = geometry.at(point);
        format!("M{} {}l16 16m0 -16l-16 16", x - 8, y - 8)
    };
    let ends = |row: &Vec<Point>| Some(geometry.line([*row.first()?, *row.last()?]));
    let label = |(point, words): &(Point, String)| {
        let (x, y) = geometry.at(*point);
        let words = String::from_iter(words.chars().take(4));
        // Chinese characters and shapes are twice as wide as letters.
        let width: usize = words.chars().map(|c| c.len_utf8().min(2)).sum();
        let stone = view.stone(*point).map(|stone| stone.color.name());
        rsx! {
            g { class: "label", class: if let Some(color) = stone { "{color}" }, class: if words.starts_with('?') { "doubted" },
                circle { cx: x, cy: y, r: if width > 1 { 17 } else { 13 } }
                text { x, y, style: "font-size: {(56 / width.max(1)).clamp(9, 19)}px", "{words}" }
            }
        }
    };
    rsx! {
        path { class: "forbidden", d: String::from_iter(view.forbidden.iter().map(cross)) }
        // Among X and O a cross would be taken for an X.
        g { class: "no-entry",
            for (x, y) in view.forbidden.iter().map(|&point| geometry.at(point)) {
                circle { cx: x, cy: y, r: 11 }
                path { d: "M{x - 6} {y}h12" }
            }
        }
        g { class: "win",
            for (x, y) in winners(view) { circle { cx: x, cy: y, r: 19 } }
            for line in view.winning_rows.iter().filter_map(ends) { path { d: line, path_length: 1 } }
        }
        {view.labels.iter().map(label)}
        for (x, y) in view.last.map(|point| geometry.at(point)).into_iter() {
            g { key: "{x} {y}", class: "sparks", transform: "translate({x} {y}) rotate({x + y})",
                path { d: SPARKS.map(spark).concat() }
            }
        }
    }
}

/// The stone that would be placed, and after a first tap its coordinates.
pub fn aim(scene: &Scene, view: &BoardView) -> Element {
    let geometry = Geometry(view.size);
    let aim = scene.passing.aim;
    let Some(point) = aim.or(scene.passing.pointed).filter(|&at| view.size.contains(at)) else {
        return VNode::empty();
    };
    let is_free = view.stone(point).is_none() && !view.forbidden.contains(&point);
    let ghost = view.placing.filter(|_| is_free).map(|color| Stone { point, color, number: None });
    let fouls = view.foul_rows.iter().filter(|row| row.0 == point).map(|row| geometry.line(row.1));
    let (x, y) = geometry.at(point);
    let away = geometry.coordinate_distance();
    let tags = [
        (x, geometry.end().1 + away, point.letter().to_string()),
        (-away, y, (point.row() + 1).to_string()),
    ];
    rsx! {
        path { class: "foul-rows", d: String::from_iter(fouls) }
        {stones::ghosts(ghost.as_slice(), geometry, false)}
        if aim.is_some() {
            circle { class: "aim-halo", cx: x, cy: y, r: 21 }
            circle { class: "aim-line", cx: x, cy: y, r: 21 }
            for (x, y, name) in tags {
                g { class: "aim-tag", font_size: geometry.lettering(),
                    circle { cx: x, cy: y, r: geometry.lettering() * 3 / 4 }
                    text { x, y, "{name}" }
                }
            }
        }
    }
}
