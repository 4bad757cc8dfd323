//! What the coach and the analysis draw on a board.

use dioxus::prelude::*;
use wuzi_app::{BoardView, Candidate, Tag};
use wuzi_coach::shapes::Kind;
use wuzi_rules::Point;

use crate::draw::board::geometry::{Geometry, STEP};
use crate::draw::board::stones;
use crate::draw::scene::Scene;

pub fn show(scene: &Scene, view: &BoardView) -> Element {
    let geometry = Geometry(view.size);
    let looked_at = scene.passing.aim.or(scene.passing.pointed);
    let pointed = view.candidates.iter().find(|candidate| Some(candidate.point) == looked_at);
    let area = view.area.map(|corners| {
        let [(x0, y0), (x1, y1)] = corners.map(|corner| geometry.at(corner));
        let (x, y) = (x0.min(x1) - STEP / 2, y0.min(y1) - STEP / 2);
        rsx! { rect { class: "area", x, y, width: (x1 - x0).abs() + STEP, height: (y1 - y0).abs() + STEP, rx: 14 } }
    });
    rsx! {
        {area}
        // A three is a thin line and a four a thick one, whatever their colours look like.
        for row in &view.rows {
            path { class: if row.kind == Kind::OpenThree { "three" } else { "four" }, d: geometry.line(row.ends()) }
        }
        if let Some((x, y)) = view.hint.map(|point| geometry.at(point)) {
            circle { class: "hint", cx: x, cy: y, r: 15 }
        }
        {stones::ghosts(&view.offers, geometry, false)}
        match pointed {
            Some(candidate) => stones::ghosts(&candidate.line, geometry, false),
            None => candidates(scene, view),
        }
    }
}

fn candidates(scene: &Scene, view: &BoardView) -> Element {
    let geometry = Geometry(view.size);
    let square = |&point: &Point| {
        let (x, y) = geometry.at(point);
        format!("M{} {}h8v8h-8z", x - 4, y - 4)
    };
    let candidate = |(rank, candidate): (usize, &Candidate)| {
        let (x, y) = geometry.at(candidate.point);
        rsx! {
            g { class: if rank == 0 { "candidate best" } else { "candidate" },
                circle { cx: x, cy: y, r: 18 }
                text { x, y, {candidate.label(scene.texts)} }
            }
        }
    };
    rsx! {
        path { class: "losing", d: String::from_iter(view.losing.iter().map(square)) }
        {view.candidates.iter().enumerate().map(candidate)}
        {stones::ghosts(&view.ghosts, geometry, true)}
    }
}

pub fn tags(view: &BoardView) -> Element {
    let length = |steps: f32| (steps * STEP as f32) as i32;
    let tag = |tag: &Tag| {
        let (x, y) = (length(tag.middle[0]), Geometry(view.size).end().1 - length(tag.middle[1]));
        // A part of the board is drawn larger, and its words need not be.
        let scale = if view.window.is_some() { 0.7 } else { 1.0 };
        let [width, height, lettering] =
            [tag.width, Tag::HEIGHT, Tag::LETTERING].map(|steps| length(scale * steps));
        rsx! {
            g { class: "tag", font_size: lettering,
                rect { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 }
                text { x, y, "{tag.text}" }
            }
        }
    };
    rsx! { {view.tags.iter().map(tag)} }
}
