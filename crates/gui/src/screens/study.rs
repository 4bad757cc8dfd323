//! The review's and the analysis's parts of a replay's panel.

use egui::{Button, Color32, Label, ProgressBar, RichText, Ui, vec2};
use wuzi_app::{Analyst, Event, Replay, ReplayEvent, Reviewing, StudyEvent, Tab};
use wuzi_coach::{Review, Verdict};
use wuzi_engine::Means;
use wuzi_rules::{Move, Point};

use crate::graph::Graph;
use crate::scene::{Scene, keys};
use crate::theme::{CAUTION, MARK, SMALL, UNIT};
use crate::widgets::{self, Action, weak};

pub(super) fn tabs(ui: &mut Ui, scene: &mut Scene, replay: &Replay) {
    let tabs = [
        ("tab-moves", Tab::Moves),
        ("action-review", Tab::Review),
        ("action-analysis", Tab::Analysis),
    ];
    widgets::actions(
        ui,
        scene,
        tabs.map(|(key, tab)| {
            Action::new(key, StudyEvent::Show(tab)).selected(replay.tab() == tab)
        }),
    );
}

pub(super) fn review(ui: &mut Ui, scene: &mut Scene, replay: &Replay, reviewing: &Reviewing) {
    let texts = scene.texts;
    let Some(review) = reviewing.review() else {
        ui.label(texts.get("review-running"));
        ui.add(
            ProgressBar::new(reviewing.progress()).fill(scene.palette.accent).desired_height(UNIT),
        );
        return widgets::actions(
            ui,
            scene,
            [Action::new("action-cancel", StudyEvent::Show(Tab::Moves))],
        );
    };
    let remark = reviewing.remark(replay.node());
    graph(
        ui,
        scene,
        review,
        remark.map(|(number, _)| number).or((replay.place() == 0).then_some(0)),
    );
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.25 * UNIT;
        ui.label(weak(texts.accuracy(review)));
        let turning_point = RichText::new(texts.turning_point(review)).size(SMALL);
        match review.turning_point() {
            Some(index) if ui.link(turning_point.clone()).clicked() => {
                scene.send(StudyEvent::GoToMove(index + 1))
            }
            Some(_) => {}
            None => drop(ui.label(turning_point.weak())),
        }
        if let Some((number, remark)) = remark {
            let color = if remark.verdict.is_error() {
                scene.palette.warning
            } else {
                scene.palette.accent
            };
            ui.add_space(0.5 * UNIT);
            ui.label(
                RichText::new(format!(
                    "{number}. {} · {}",
                    texts.color(remark.color),
                    texts.move_verdict(remark.verdict)
                ))
                .color(color),
            );
            ui.label(texts.explanation(remark));
        }
    });
}

pub(super) fn review_controls(
    ui: &mut Ui,
    scene: &mut Scene,
    replay: &Replay,
    reviewing: &Reviewing,
) {
    let Some(review) = reviewing.review() else { return };
    let is_error =
        reviewing.remark(replay.node()).is_some_and(|(_, remark)| remark.verdict.is_error());
    let proof = Action::new("action-proof", StudyEvent::ShowProof(!reviewing.shows_proof()))
        .selected(reviewing.shows_proof());
    let has_errors = review.remarks().iter().any(|remark| remark.verdict.is_error());
    let all = [
        proof.shortcut(keys::PROOF).enabled(is_error),
        Action::new("action-try-again", Event::TryAgain).enabled(is_error),
        Action::new("action-next-error", StudyEvent::NextError)
            .shortcut(keys::NEXT_ERROR)
            .enabled(has_errors),
    ];
    widgets::action_rows(ui, scene, 12.0 * UNIT, all);
}

fn graph(ui: &mut Ui, scene: &mut Scene, review: &Review, current: Option<usize>) {
    let dot = |(remark, number): (&wuzi_coach::Remark, usize)| match remark.verdict {
        Verdict::Inaccuracy => Some((number, 2.5, Color32::from_rgb(214, 160, 20))),
        Verdict::Mistake => Some((number, 3.5, CAUTION)),
        verdict => verdict.is_error().then_some((number, 4.5, MARK)),
    };
    let graph = Graph {
        name: scene.texts.get("review-graph"),
        values: &review.graph(),
        range: 0.0..=1.0,
        height: (0.13 * ui.ctx().content_rect().height()).clamp(8.0 * UNIT, 20.0 * UNIT),
        fills: [Color32::from_gray(232), Color32::from_gray(22)],
        guides: vec![(0.5, String::new())],
        dots: review.remarks().iter().zip(1..).filter_map(dot).collect(),
        current,
    };
    if let Some(number) = graph.show(ui, scene).filter(|&number| Some(number) != current) {
        scene.send(StudyEvent::GoToMove(number));
    }
}

/// Returns the move of the line under the pointer.
pub(super) fn analysis(
    ui: &mut Ui,
    scene: &mut Scene,
    replay: &Replay,
    analyst: &Analyst,
) -> Option<Point> {
    let (texts, analysis, mut pointed) = (scene.texts, analyst.analysis(), None);
    ui.spacing_mut().item_spacing.y = 0.25 * UNIT;
    if let Some(finding) = analyst.finding() {
        ui.label(texts.finding(finding, replay.game().to_move(), Means::Threats));
    } else if analyst.is_solving() {
        ui.label(texts.get("analysis-solving"));
    } else if !analysis.lines.is_empty() {
        ui.add(
            Label::new(weak(
                texts.with(
                    "search-effort",
                    &[("depth", &analysis.depth), ("nodes", &analysis.nodes)],
                ),
            ))
            .truncate(),
        );
        for line in &analysis.lines {
            let moves: Vec<String> = line.points.iter().map(Point::to_string).collect();
            let text = RichText::new(format!("{}  {}", texts.score(line.score), moves.join(" ")))
                .size(SMALL);
            ui.spacing_mut().button_padding = vec2(UNIT, 0.0);
            ui.spacing_mut().interact_size.y = 3.25 * UNIT;
            let response = ui.add(
                Button::new(text)
                    .right_text("")
                    .truncate()
                    .min_size(vec2(ui.available_width(), 0.0)),
            );
            pointed =
                (response.hovered() || response.has_focus()).then_some(line.points[0]).or(pointed);
            if response.clicked() {
                scene.send(ReplayEvent::Move(Move::Place(line.points[0])));
            }
        }
        if !replay.board().losing.is_empty() {
            ui.label(weak(texts.get("analysis-losing")));
        }
    }
    pointed
}

pub(super) fn analysis_controls(ui: &mut Ui, scene: &mut Scene, analyst: &Analyst) {
    let asked = analyst.is_solving() || analyst.finding().is_some();
    widgets::actions(
        ui,
        scene,
        [Action::new("action-find-win", StudyEvent::FindWin)
            .shortcut(keys::PROOF)
            .selected(asked)
            .enabled(analyst.can_solve())],
    );
}
