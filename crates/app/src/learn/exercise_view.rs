//! What an exercise shows and offers.

use wuzi_coach::Set;
use wuzi_record::NodeId;
use wuzi_rules::Move;

use crate::context::Context;
use crate::event::Event;
use crate::learn::event::ExerciseEvent;
use crate::learn::exercise::{Exercise, State, Task};
use crate::study::event::PositionEvent;
use crate::texts::bundle::Texts;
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
        Task::Puzzle { number, puzzle, home, .. } => {
            let mut view = View::titled(texts.set(*home));
            let key = format!("exercise-{}", puzzle.goal.name());
            let color = texts.color(puzzle.position.to_move());
            view.add(Part::Text(
                Tone::Heading,
                texts.with(&key, &[("color", &color), ("moves", &puzzle.moves)]),
            ));
            if *home == Set::Lessons {
                view.add(Part::Text(Tone::Plain, texts.get(&format!("lesson-{}", number + 1))));
            }
            view
        }
    };
    view.subtitle = texts.rule(exercise.game.rules().rule());
    let tone = if exercise.outcome() == Some(false) { Tone::Warning } else { Tone::Accent };
    view.parts.extend(feedback(exercise, texts).map(|words| Part::Text(tone, words)));
    view.board = Some(board(exercise));
    view.actions = actions(exercise, texts);
    view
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
    view.hint = exercise.answer.filter(|&point| exercise.is_revealed && view.size.contains(point));
    match &exercise.state {
        State::Asking => view.placing = Some(mover),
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
