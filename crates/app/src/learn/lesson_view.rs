//! What a lesson shows and offers.

use wuzi_coach::course::{self, Aim, Fault, Ruling};
use wuzi_coach::{after, shapes};
use wuzi_rules::{Game, Move, Point, Referee};

use crate::context::Context;
use crate::learn::course_view::closing_game;
use crate::learn::event::LessonEvent;
use crate::learn::lesson::{LessonScreen, State};
use crate::route::{LearnTab, Route};
use crate::texts::bundle::Texts;
use crate::view::action::{Action, Icon};
use crate::view::board::{BoardView, point_of};
use crate::view::field::Handler;
use crate::view::keys;
use crate::view::parts::{Part, Tone, star_signs};
use crate::view::screen::{Board, Steering, View};

/// Of a refutation, after the reply itself.
const SHOWN_PLIES: usize = 6;

pub(crate) fn view(screen: &LessonScreen, cx: &Context) -> View {
    let texts = &cx.texts;
    let (lesson, exercise) = (screen.placed.lesson, screen.exercise());
    let mut view = View::titled(texts.lesson_title(lesson));
    view.subtitle = texts.with(
        "lesson-place",
        &[
            ("number", &screen.placed.number),
            ("index", &(screen.index + 1)),
            ("all", &lesson.exercises.len()),
        ],
    );
    let task = texts.lesson_task(lesson, screen.index);
    let is_a_turn =
        exercise.start.demand() == wuzi_rules::Demand::Play && exercise.aim != Aim::Fouls;
    let color = texts.color(exercise.start.game().to_move());
    let task = if is_a_turn {
        texts.with("lesson-task", &[("color", &color), ("task", &task)])
    } else {
        task
    };
    view.add(Part::Text(Tone::Heading, task));
    if let Some(stars) = screen.stars() {
        let words = texts.get(&format!("lesson-stars-{stars}"));
        view.add(Part::Text(Tone::Accent, format!("{} {words}", star_signs(stars))));
    } else if let State::Ruled(action, ruling) = &screen.state {
        let tone = if matches!(ruling, Ruling::Wrong(_)) { Tone::Warning } else { Tone::Accent };
        view.add(Part::Text(tone, feedback(screen, point_of(*action), ruling, texts)));
    } else {
        add_question(&mut view, screen, texts);
    }
    view.board = Some(board(screen, texts));
    view.actions = actions(screen, cx);
    view
}

fn add_question(view: &mut View, screen: &LessonScreen, texts: &Texts) {
    let referee = &screen.referee;
    let choice = |(index, decision)| {
        let is_hinted = screen.hint == Some(wuzi_rules::Action::Decide(decision));
        let label =
            format!("{}{}", if is_hinted { "→ " } else { "" }, texts.decision(referee, decision));
        Action::new(label, LessonEvent::Decide(decision)).keys(&keys::numbered(index))
    };
    let choices = Vec::from_iter(referee.decisions().into_iter().enumerate().map(choice));
    // Where choosing is the whole task, the heading has asked already.
    let demand =
        texts.demand(referee).filter(|_| choices.is_empty() || screen.aim == Aim::FinishOpening);
    view.parts.extend(demand.map(|demand| Part::Text(Tone::Accent, demand)));
    view.parts.extend((!choices.is_empty()).then_some(Part::Actions(choices)));
    view.add(match screen.has_moved_on {
        true => Part::Text(Tone::Accent, texts.get("exercise-go-on")),
        false => Part::Text(Tone::Plain, texts.lesson_idea(screen.placed.lesson)),
    });
}

/// With the action that is being judged, or has been.
fn tried(screen: &LessonScreen) -> Referee {
    let mut referee = screen.referee.clone();
    if let State::Judging(_, action) | State::Ruled(action, _) = screen.state
        && screen.aim != Aim::Fouls
    {
        // It has been checked.
        let _ = referee.act(action, 0);
    }
    referee
}

fn feedback(screen: &LessonScreen, point: Option<Point>, ruling: &Ruling, texts: &Texts) -> String {
    let (before, referee) = (screen.referee.game(), tried(screen));
    let game = referee.game();
    let other = texts.color(game.to_move());
    let foul = point.and_then(|point| before.position().foul(point));
    let about = |key: &str, what: String| texts.with(key, &[("color", &other), ("what", &what)]);
    match ruling {
        Ruling::Solved if game.outcome().is_some() => texts.get("lesson-won"),
        Ruling::Solved if let Some(foul) = foul => {
            texts.with("lesson-foul", &[("what", &texts.foul(foul))])
        }
        Ruling::Solved | Ruling::GoesOn(_) => texts.get("lesson-right"),
        Ruling::Trapped(_) => texts.get("lesson-trapped"),
        Ruling::Beside if screen.aim.is_win() => texts.get("lesson-wins-too"),
        Ruling::Beside => texts.get("lesson-works-too"),
        Ruling::Wrong(Fault::Loses(win)) if win.moves == 1 => {
            texts.with("lesson-loses-five", &[("color", &other)])
        }
        Ruling::Wrong(Fault::Loses(win)) => {
            match shapes::fork(game.position(), win.line[0], game.to_move()) {
                Some(fork) => about("lesson-loses-fork", texts.fork(fork)),
                None => about("lesson-loses", texts.win(win)),
            }
        }
        Ruling::Wrong(Fault::Parried(_)) if screen.aim == Aim::Build => {
            texts.get("lesson-missed-better")
        }
        Ruling::Wrong(Fault::Parried(_)) => texts.with("lesson-parried", &[("color", &other)]),
        Ruling::Wrong(Fault::Uneven(color)) => {
            texts.with("lesson-uneven", &[("color", &texts.color(*color))])
        }
        Ruling::Wrong(Fault::Missed(_)) => match screen.aim {
            Aim::Five => texts.with("lesson-missed-five", &[("color", &other)]),
            Aim::Fouls => texts.get("lesson-missed-foul"),
            Aim::Build => texts.with("lesson-missed-build", &[("color", &other)]),
            Aim::WeakestOffer => texts.get("lesson-missed-offer"),
            Aim::Opening(_) | Aim::EvenOpening => match texts.opening(game) {
                Some(name) => texts.with("lesson-other-opening", &[("name", &name)]),
                None => texts.get("lesson-no-opening"),
            },
            _ => texts.with("lesson-missed", &[("color", &other)]),
        },
    }
}

/// The reply as a stone, with the rows that it makes, and the rest as ghosts.
fn refuted(game: &Game, fault: &Fault) -> Option<(BoardView, Vec<shapes::Row>)> {
    let (&reply, rest) = fault.line().split_first()?;
    let next = after(game, Move::Place(reply))?;
    let mut view = BoardView::of_game(&next);
    if matches!(fault, Fault::Loses(win) if win.moves > 2) {
        view.show_line(rest.iter().take(SHOWN_PLIES).copied().map(Move::Place), next.to_move());
    }
    let is_lit = matches!(fault, Fault::Loses(_)) && next.outcome().is_none();
    Some((
        view,
        if is_lit { shapes::made_by(game.position(), reply, game.to_move()) } else { Vec::new() },
    ))
}

fn board(screen: &LessonScreen, texts: &Texts) -> Board {
    let (exercise, referee) = (screen.exercise(), tried(screen));
    let (before, game) = (screen.referee.game(), referee.game());
    let made = |action| {
        point_of(action)
            .filter(|_| game.outcome().is_none())
            .map(|at| shapes::made_by(before.position(), at, before.to_move()))
    };
    let (mut view, rows) = match &screen.state {
        State::Ruled(_, Ruling::Wrong(fault)) if let Some(shown) = refuted(game, fault) => shown,
        // Where a foul was wrongly suspected, the rows that a stone there would really make.
        State::Ruled(action, _) => (BoardView::of_game(game), made(*action).unwrap_or_default()),
        _ => (BoardView::of_game(game), Vec::new()),
    };
    if screen.is_asking() || !referee.offers().is_empty() {
        view.mark_opening(&referee, screen.is_asking());
    }
    if screen.aim == Aim::Fouls {
        view.forbidden.clone_from(&screen.found);
        if let State::Ruled(wuzi_rules::Action::Move(mv), Ruling::Wrong(_)) = screen.state {
            view.show_line([mv].into_iter(), game.to_move());
        }
        view.foul_rows.retain(|row| screen.found.contains(&row.0));
        let unknown = exercise.queries.iter().filter(|point| !screen.found.contains(point));
        view.labels = unknown.map(|&point| (point, "?".to_owned())).collect();
    }
    if screen.is_asking() {
        view.hint = screen.hint.and_then(point_of).or(screen.mark());
    }
    view.narrow_to(exercise.window);
    view.name_rows(rows, texts);
    let steering = if view.placing.is_some() { Steering::All } else { Steering::None };
    Board { view, choose: Handler::new(LessonEvent::Point), steering }
}

fn actions(screen: &LessonScreen, cx: &Context) -> Vec<Action> {
    let texts = &cx.texts;
    let is_over = screen.stars().is_some();
    let until_solved =
        |action: Action| action.off_if(is_over || screen.is_solved(), texts, "lesson-right");
    let mut actions = vec![
        until_solved(
            texts.offer("action-hint", LessonEvent::Hint).bar(Icon::Hint).keys(keys::HINT),
        )
        .off_if(screen.mark().is_some(), texts, "lesson-is-marked"),
        texts.offer("action-restart", LessonEvent::Restart).bar(Icon::Rematch),
    ];
    let next = course::lessons().nth(screen.placed.number);
    let onward = match next {
        Some(next) => texts.offer("action-next-lesson", Route::Lesson(next.lesson.id.clone())),
        None => texts.offer("tab-course", Route::Learn(LearnTab::Course)),
    };
    let skip = texts.offer(
        "action-skip",
        if is_over { onward.event.clone() } else { LessonEvent::Next.into() },
    );
    actions.push(skip.bar(Icon::Next).keys(keys::SKIP));
    let chapter = screen.placed.chapter;
    actions.extend(match &screen.state {
        _ if is_over && next.is_some_and(|next| next.chapter == chapter) => {
            Some(onward.main(Icon::Next))
        }
        _ if is_over => {
            let game = closing_game(&course::chapters()[chapter - 1], chapter, cx);
            game.actions.into_iter().next().map(|play| play.main(Icon::Play))
        }
        _ if screen.is_solved() => {
            Some(texts.offer("action-go-on", LessonEvent::Next).main(Icon::Next))
        }
        State::Ruled(..) => Some(texts.offer("action-retry", LessonEvent::Retry).main(Icon::Undo)),
        _ => None,
    });
    actions
}
