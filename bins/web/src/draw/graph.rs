//! A graph. It is drawn in percent and stretched, so its words and dots are HTML on top.

use dioxus::prelude::*;
use wuzi_app::{Graph, GraphKind, Mark};

use crate::driver;

pub fn show(graph: &Graph) -> Element {
    let last = graph.values.len().saturating_sub(1);
    let (low, high) = (*graph.range.start(), *graph.range.end());
    let x = |index: usize| 100.0 * index as f32 / last.max(1) as f32;
    let y = |value: f64| (100.0 * (high - value) / (high - low)) as f32;
    let corners =
        graph.values.iter().enumerate().map(|(at, &value)| format!("{} {}", x(at), y(value)));
    let line = format!("M{}", Vec::from_iter(corners).join("L"));
    let dot = |&(index, mark): &(usize, Mark)| {
        let class = match mark {
            Mark::Latest => "latest",
            Mark::Inaccuracy => "inaccuracy",
            Mark::Mistake => "mistake",
            Mark::Blunder => "blunder",
        };
        let top = y(*graph.values.get(index)?);
        Some(rsx! { i { class, style: "left: {x(index)}%; top: {top}%" } })
    };
    rsx! {
        div { class: if graph.kind == GraphKind::Chances { "graph chances" } else { "graph trend" },
            svg { view_box: "0 0 100 100", preserve_aspect_ratio: "none", role: "img", "aria-label": "{graph.name}",
                if last > 0 {
                    path { class: "area", d: "{line}V100H0z" }
                    path { class: "line", d: "{line}" }
                }
                for (height, _) in &graph.guides { path { class: "guide", d: "M0 {y(*height)}H100" } }
                if let Some(index) = graph.current { path { class: "current", d: "M{x(index)} 0V100" } }
            }
            for (height, words) in &graph.guides { small { style: "top: {y(*height)}%", "{words}" } }
            {graph.marks.iter().filter_map(dot)}
            if let Some(choose) = graph.choose.clone() {
                input {
                    r#type: "range",
                    aria_label: "{graph.name}",
                    max: "{last}",
                    value: "{graph.current.unwrap_or(0)}",
                    oninput: move |moved| {
                        if let Ok(index) = moved.value().parse() {
                            driver::send(choose.event(index));
                        }
                    },
                }
            }
        }
    }
}
