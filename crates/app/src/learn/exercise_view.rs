//! What an exercise shows and offers.

use wuzi_coach::Set;
use wuzi_record::NodeId;
use wuzi_rules::Move;

use crate::context::Context;
use crate::event::Event;
use crate::learn::event::ExerciseEvent;
use crate::learn::exercise::{Exercise, Source, State, Task};
use crate::learn::rush::{MOST_MISSES, Rush};
use crate::study::event::PositionEvent;
use crate::texts::bundle::Texts;
use crate::texts::phrases::joined;
use crate::view::action::{Action, Icon};
use crate::view::board::BoardView;
use crate::view::field::Handler;
use crate::view::keys;
use crate::view::parts::{Part, Tone};
use crate::view::screen::{Board, Steering, View};

pub(crate) fn view(exercise: &Exercise, cx: &Context) -> View {
    let texts = &cx.texts;
    let mut view = match &exercise.task {
        Task::SecondTry { remark, .. } => {
            let mut view = View::titled(texts.get("action-try-again"));
            let color = texts.color(remark.color);
            let question = texts
                .with("exercise-improve", &[("color", &color), ("move", &texts.mv(remark.played))]);
            view.add(Part::Text(Tone::Heading, question));
            view
        }
        Task::Puzzle { puzzle, source, .. } => {
            let mut view = View::titled(match source {
                Source::Set(set) => texts.set(*set),
                Source::Rush(_) => texts.get("set-rush"),
            });
            view.add(Part::Text(Tone::Heading, texts.puzzle_task(puzzle)));
            view
        }
    };
    view.subtitle = texts.rule(exercise.game.rules().rule());
    let tone = if exercise.outcome() == Some(false) { Tone::Warning } else { Tone::Accent };
    view.parts.extend(feedback(exercise, texts).map(|words| Part::Text(tone, words)));
    view.board = Some(board(exercise));
    match exercise.in_rush() {
        Some(rush) => add_rush(&mut view, rush, cx),
        None => {
            view.parts.extend(
                standing(exercise, cx).into_iter().map(|words| Part::Text(Tone::Quiet, words)),
            );
            view.actions = actions(exercise, texts);
        }
    }
    view
}

/// What the puzzle was about, once that gives nothing away, and what it did for the player.
fn standing(exercise: &Exercise, cx: &Context) -> Vec<String> {
    let Task::Puzzle { listed, source, .. } = &exercise.task else { return Vec::new() };
    let Context { texts, progress, .. } = cx;
    let rating = progress.puzzles.rating();
    let mut lines = vec![match exercise.was_rated {
        true => texts.rating_change("puzzles-rating-changed", &rating),
        false => texts.with("puzzles-rating", &[("rating", &rating.now())]),
    }];
    if exercise.outcome() == Some(true) {
        let rated = texts.with("puzzle-rated", &[("rating", &listed.rating)]);
        lines.push(joined(
            [rated].into_iter().chain(listed.themes().map(|theme| texts.theme(theme))),
        ));
        lines.extend(
            matches!(source, Source::Set(Set::Daily)).then(|| texts.streak(progress, cx.today())),
        );
    }
    lines
}

fn add_rush(view: &mut View, rush: &Rush, cx: &Context) {
    let texts = &cx.texts;
    let score = texts.with(
        "rush-score",
        &[("solved", &rush.solved), ("misses", &rush.misses), ("most", &MOST_MISSES)],
    );
    let skip = texts.offer("action-skip", ExerciseEvent::Next).bar(Icon::Next).keys(keys::SKIP);
    view.actions.push(skip.off_if(rush.is_over(), texts, "rush-is-over"));
    if rush.is_over() {
        let key = if rush.solved > rush.earlier_best { "rush-record" } else { "rush-over" };
        view.parts = vec![Part::Text(Tone::Heading, texts.with(key, &[("solved", &rush.solved)]))];
        view.add(Part::Text(
            Tone::Plain,
            texts.with("rush-best", &[("solved", &cx.progress.best_rush)]),
        ));
        view.set_main(
            texts.offer("action-again", ExerciseEvent::Next).main_without_enter(Icon::Rematch),
        );
    } else {
        let seconds = rush.millis_left(cx).div_ceil(1_000);
        view.title = format!("{} {}:{:02}", view.title, seconds / 60, seconds % 60);
        view.add(Part::Progress(score, rush.share_left(cx)));
    }
}

/// What there is to say about the last move.
fn feedback(exercise: &Exercise, texts: &Texts) -> Option<String> {
    Some(match &exercise.state {
        State::Asking if exercise.node == NodeId::ROOT => return None,
        State::Asking => texts.get("exercise-go-on"),
        State::Judging(_) => texts.get("exercise-judging"),
        State::Answered(answer) => texts.answer(answer),
        State::Remarked(remark) => texts.remark(remark),
    })
}

fn board(exercise: &Exercise) -> Board {
    let mover = exercise.game.to_move();
    let mut view = BoardView::at(&exercise.record, exercise.node, &exercise.game);
    view.hint = exercise
        .next_right_move()
        .filter(|&point| exercise.is_revealed && view.size.contains(point));
    match &exercise.state {
        State::Asking => view.placing = exercise.is_asking().then_some(mover),
        State::Judging(_) => {}
        State::Answered(answer) => {
            view.show_line(answer.refutation().iter().copied().map(Move::Place), mover)
        }
        State::Remarked(remark) => view.show_line(remark.punishment().iter().copied(), mover),
    }
    let steering = if exercise.is_asking() { Steering::All } else { Steering::None };
    Board { view, choose: Handler::new(ExerciseEvent::Move), steering }
}

fn actions(exercise: &Exercise, texts: &Texts) -> Vec<Action> {
    let is_puzzle = matches!(exercise.task, Task::Puzzle { .. });
    let next_step = exercise.outcome().map(|is_right| match is_right {
        false => texts.offer("action-retry", ExerciseEvent::Retry).main(Icon::Undo),
        true if is_puzzle => {
            texts.offer("action-next-puzzle", ExerciseEvent::Next).main(Icon::Next)
        }
        true => texts.offer("action-back-to-review", Event::Back).main(Icon::Back),
    });
    let until_solved =
        |action: Action| action.off_if(exercise.outcome() == Some(true), texts, "exercise-solved");
    let mut actions = Vec::from_iter(next_step);
    actions.push(until_solved(
        texts.offer("action-reveal", ExerciseEvent::Reveal).bar(Icon::Hint).keys(keys::HINT),
    ));
    if is_puzzle {
        actions.push(until_solved(
            texts.offer("action-skip", ExerciseEvent::Next).bar(Icon::Next).keys(keys::SKIP),
        ));
    }
    actions.push(
        texts.offer("action-study", PositionEvent::Study).bar(Icon::Review).keys(keys::MOVES),
    );
    actions
}
