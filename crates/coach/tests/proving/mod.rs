//! Holds the course's judge to the solver, on every move of an exercise.

use wuzi_coach::course::{Aim, Exercise, Ruling};
use wuzi_coach::{Coach, after, passed};
use wuzi_engine::{Engine, Finding, Limits, Means, Unobserved};
use wuzi_rules::{Action, Demand, Direction, Game, Move, Point};

/// Several times what the judge spends.
const NODES: u64 = 100_000;

/// `Err` where the solver cannot say.
fn settled(finding: Finding) -> Result<bool, String> {
    match finding {
        Finding::Win(_) => Ok(true),
        Finding::NoThreatWin => Ok(false),
        Finding::Unknown => Err("the solver cannot decide".to_owned()),
    }
}

fn wins(engine: &mut Engine, game: &Game, most_moves: Option<u32>) -> Result<bool, String> {
    let mut limits = Limits::nodes(NODES);
    limits.depth = most_moves;
    // A win in two is by fours, which is much the quicker search.
    let means = if most_moves.is_some() { Means::Fours } else { Means::Threats };
    settled(engine.solve(game, means, limits, &mut Unobserved).finding)
}

/// The lines on which a stone at `point` and one more would threaten to win in two.
fn growing_lines(engine: &mut Engine, game: &Game, point: Point) -> usize {
    let with = |game: &Game, point| Some(passed(&after(game, Move::Place(point))?));
    let mut threatens =
        |game: Option<Game>| game.is_some_and(|game| wins(engine, &game, Some(2)) == Ok(true));
    let grows = |line: &Direction| {
        let mut others = (-3..=3).filter_map(|steps| game.rules().size().step(point, *line, steps));
        let is_friend = |other| game.position().stone(other) == Some(game.to_move());
        others.clone().any(is_friend)
            && others.any(|other| {
                threatens(with(game, point).and_then(|game| with(&game, other)))
                    && !threatens(with(game, other))
            })
    };
    Direction::ALL.into_iter().filter(grows).count()
}

/// Whether a move works; `None` where that is not the solver's to say.
fn works(
    engine: &mut Engine,
    game: &Game,
    point: Point,
    aim: &Aim,
) -> Result<Option<bool>, String> {
    if *aim == Aim::Fouls {
        return Ok(Some(game.check(Move::Place(point)).is_err()));
    }
    let next = after(game, Move::Place(point)).expect("a legal move");
    let again = passed(&next);
    Ok(Some(match aim {
        _ if next.outcome().is_some() => true,
        Aim::Five => false,
        Aim::StopFour => !wins(engine, &next, Some(1))?,
        Aim::StopThree => !wins(engine, &next, Some(2))?,
        Aim::MakeFour => wins(engine, &again, Some(1))?,
        Aim::MakeThree => wins(engine, &again, Some(2))? && !wins(engine, &again, Some(1))?,
        Aim::MakeTwo => growing_lines(engine, game, point) >= 1,
        Aim::MakeTwoTwos => growing_lines(engine, game, point) >= 2,
        Aim::Hold | Aim::HoldAndThreaten => !wins(engine, &next, None)?,
        Aim::Build if wins(engine, &again, Some(1))? || wins(engine, &next, None)? => false,
        aim if aim.is_win() => {
            let limits = Limits::nodes(NODES);
            settled(engine.solve_threat(&next, Means::Threats, limits, &mut Unobserved).finding)?
        }
        _ => return Ok(None),
    }))
}

fn is_shown(exercise: &Exercise, point: Point) -> bool {
    let [low, high] = exercise.window;
    (low.column()..=high.column()).contains(&point.column())
        && (low.row()..=high.row()).contains(&point.row())
}

/// Returns the right moves of ordinary play.
pub fn try_every_move(
    exercise: &Exercise,
    engine: &mut Engine,
    coach: &mut Coach,
) -> Result<Vec<Point>, String> {
    let Exercise { start, aim, .. } = exercise;
    let game = start.game();
    let mut right = Vec::new();
    let mut has_tempting_error = false;
    for point in game.position().empty_points() {
        let action = Action::Move(Move::Place(point));
        // Building is judged by a search, which is too slow to spend on points that are not shown.
        let is_open =
            start.check(action).is_ok() && (*aim != Aim::Build || is_shown(exercise, point));
        if !is_open && *aim != Aim::Fouls {
            continue;
        }
        let truth = works(engine, game, point, aim).map_err(|why| format!("{point}: {why}"))?;
        let ruling = coach.rule_briefly(start, action, aim);
        let is_refused = matches!(ruling, Ruling::Wrong(_));
        if truth == Some(is_refused) || (ruling.is_right() && !is_shown(exercise, point)) {
            return Err(format!("{point}: {ruling:?}, and the solver says {truth:?}"));
        }
        right.extend(ruling.is_right().then_some(point));
        has_tempting_error |=
            is_refused && game.position().stones().any(|stone| stone.0.distance(point) == 1);
    }
    let is_sound = has_tempting_error
        && !right.is_empty()
        && exercise.marks.iter().all(|mark| right.contains(mark));
    let why =
        format!("it lacks a right or a wrong move, or marks a wrong one; right are {right:?}");
    is_sound.then_some(right).ok_or(why)
}

/// Follows the hints to the end, and returns the stones that were placed.
pub fn play_out(exercise: &Exercise, coach: &mut Coach) -> Result<Vec<Point>, String> {
    let (mut referee, mut aim) = (exercise.start.clone(), exercise.aim.clone());
    let mut placed = Vec::new();
    for _ in 0..30 {
        if referee.demand() == Demand::Play && aim == Aim::FinishOpening {
            return Ok(placed);
        }
        let action = coach.right_action(&referee, &aim).ok_or("there is no hint")?;
        let ruling = coach.rule_on(&referee, action, &aim);
        let replies = if let Ruling::GoesOn(replies) = &ruling { &replies[..] } else { &[] };
        for &action in [action].iter().chain(replies).filter(|_| aim != Aim::Fouls) {
            referee.act(action, 0).map_err(|refusal| refusal.to_string())?;
            placed.extend(if let Action::Move(mv) = action { mv.point() } else { None });
        }
        if let Some(point) = placed.iter().find(|&&point| !is_shown(exercise, point)) {
            return Err(format!("{point} is out of sight"));
        } else if matches!(ruling, Ruling::Solved | Ruling::Trapped(_)) {
            return Ok(placed);
        }
        aim = aim.onward();
    }
    Err("it never ends".to_owned())
}
