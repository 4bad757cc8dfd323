//! The board. It is given stones and marks, and judges nothing. The picture is SVG, and over it
//! lies a grid of cells for the pointer, the keyboard and screen readers.

mod geometry;
mod marks;
mod stones;
mod teaching;

use dioxus::prelude::*;
use wuzi_app::{Board, BoardView};
use wuzi_rules::{Point, Size};

use crate::draw::scene::Scene;
use geometry::{Geometry, STEP};

pub fn playable(scene: &Scene, board: &Board) -> Element {
    let view = &board.view;
    let geometry = Geometry(view.size);
    // A part of the board has no coordinates, and its lines run on out of sight.
    let (near, far) =
        if view.window.is_some() { (STEP * 7 / 10, STEP * 7 / 10) } else { geometry.margins() };
    let [(left, bottom), (right, top)] = view.corners().map(|corner| geometry.at(corner));
    let (width, height) = (right - left + near + far, bottom - top + near + far);
    let share = |length: i32, whole: i32| 100.0 * length as f32 / whole as f32;
    let side = width.max(height);
    let (near_rim, far_rim) = (near - STEP / 2, far - STEP / 2);
    let view_box = format!("{} {} {width} {height}", left - near, top - far);
    rsx! {
        div { class: "board", class: if geometry.has_squares() { "in-squares" }, class: if view.window.is_some() { "in-part" }, style: "width: {share(width, side)}%; height: {share(height, side)}%",
            svg { view_box: "{view_box}", "aria-hidden": "true", Lines { size: view.size } }
            svg { view_box: "{view_box}", "aria-hidden": "true",
                {marks::beneath(scene, view)}
                {stones::show(view, view.has_numbers.unwrap_or(scene.settings.move_numbers))}
                {teaching::show(scene, view)}
                {marks::above(view)}
                {teaching::tags(view)}
                {marks::aim(scene, view)}
            }
            div {
                class: "points",
                role: "grid",
                aria_label: scene.texts.get("board"),
                "data-is-open": view.placing.is_some(),
                style: "inset: {share(far_rim, height)}% {share(far_rim, width)}% {share(near_rim, height)}% {share(near_rim, width)}%",
                {cells(scene, view)}
            }
        }
    }
}

fn cells(scene: &Scene, view: &BoardView) -> Element {
    let size = view.size;
    let cursor = scene.passing.cursor.filter(|&at| view.shows(at)).unwrap_or(view.middle());
    let [low, high] = view.corners();
    let names = view.describe(scene.texts);
    let row =
        |row| (low.column()..=high.column()).filter_map(move |column| size.point(column, row));
    rsx! {
        for number in (low.row()..=high.row()).rev() {
            Cells {
                cells: Vec::from_iter(row(number).map(|point| (point, names[size.index(point)].clone()))),
                cursor: Some(cursor).filter(|cursor| cursor.row() == number),
            }
        }
    }
}

/// A component, so that a row which has not changed is not made again.
#[component]
fn Cells(cells: Vec<(Point, String)>, #[props(!optional)] cursor: Option<Point>) -> Element {
    rsx! {
        div { role: "row",
            for (point, name) in cells {
                div {
                    role: "gridcell",
                    "data-point": "{point}",
                    aria_label: name,
                    tabindex: if Some(point) == cursor { "0" } else { "-1" },
                }
            }
        }
    }
}

#[component]
fn Lines(size: Size) -> Element {
    let geometry = Geometry(size);
    let (right, bottom) = geometry.end();
    let away = geometry.coordinate_distance();
    rsx! {
        path { class: if geometry.has_squares() { "squares" } else { "lines" }, d: geometry.grid() }
        if !geometry.has_squares() {
            path { class: "cells", d: geometry.cells() }
            path { class: "rim", d: "M0 0H{right}V{bottom}H0z" }
            for (x, y) in size.star_points().into_iter().map(|point| geometry.at(point)) {
                circle { class: "star", cx: x, cy: y, r: 3.6 }
            }
        }
        g { class: "coordinates", font_size: geometry.lettering(),
            for point in size.points().filter(|point| point.row() == 0) {
                text { class: "letter", x: geometry.at(point).0, y: bottom + away, "{point.letter()}" }
            }
            for point in size.points().filter(|point| point.column() == 0) {
                text { class: "number", x: -away, y: geometry.at(point).1, "{point.row() + 1}" }
            }
        }
    }
}

fn picture(view: &BoardView, class: &str, [x, y, width, height]: [i32; 4]) -> Element {
    rsx! {
        svg { class: "picture {class}", view_box: "{x} {y} {width} {height}", "aria-hidden": "true",
            path { class: "lines", d: Geometry(view.size).grid() }
            path { class: "cells", d: Geometry(view.size).cells() }
            {stones::show(view, false)}
            {marks::above(view)}
        }
    }
}

pub fn diagram(view: &BoardView) -> Element {
    let (right, bottom) = Geometry(view.size).end();
    let margin = STEP * 3 / 5;
    picture(view, "diagram", [-margin, -margin, right + 2 * margin, bottom + 2 * margin])
}

/// The square that holds the stones.
pub fn thumbnail(view: &BoardView) -> Element {
    let ([column, row], lines) = view.crop();
    let side = lines * STEP + STEP / 2;
    let [x, y] = [column, (view.size.height() - 1) as f32 - row]
        .map(|at| (at * STEP as f32) as i32 - side / 2);
    picture(view, "thumbnail", [x, y, side, side])
}
