//! The steps of an opening rule: stones are placed to leave an even game wherever the opponent
//! may swap, and otherwise to win.

use fastrand::Rng;
use wuzi_rules::{Action, Color, Decision, Demand, Game, Move, Point, Referee};

use crate::{Engine, Limits, Observer};

const DEFAULT_NODES: u64 = 150_000;
/// How many points beyond those wanted survive each round of ever longer searches.
const SURVIVORS: [usize; 3] = [24, 5, 0];
/// The nodes are divided by these for each look at a point that may balance the game.
const SHARES: [usize; 4] = [400, 100, 25, 6];
/// How far from the stones, or from the centre, a stone is worth considering.
const REACH: i32 = 4;
/// Black's chances at which ten fifth moves are better than leaving White another swap.
const WORTH_OFFERING: f64 = 0.55;

struct Talks<'a> {
    engine: &'a mut Engine,
    observer: &'a mut dyn Observer,
    limits: Limits,
}

impl Engine {
    /// The action for whatever the opening rule now asks; `None` if it asks nothing. `limits.nodes`
    /// is spent on each of the one or two comparisons that an action needs.
    pub fn negotiate(
        &mut self,
        referee: &Referee,
        limits: Limits,
        seed: u64,
        observer: &mut dyn Observer,
    ) -> Option<Action> {
        referee.game().outcome().is_none().then_some(())?;
        self.clear();
        Talks { engine: self, observer, limits }.action(referee, &mut Rng::with_seed(seed))
    }

    /// The next `moves` moves that bring the chances of the side now to move nearest to `chance`,
    /// or fewer if the game ends. About `limits.nodes` is spent on each.
    pub fn balance(
        &mut self,
        game: &Game,
        moves: usize,
        chance: f64,
        limits: Limits,
        observer: &mut dyn Observer,
    ) -> Vec<Point> {
        self.clear();
        let wanted = if game.to_move() == Color::Black { chance } else { 1.0 - chance };
        let mut talks = Talks { engine: self, observer, limits };
        let mut game = game.clone();
        let next = || {
            let points = near_stones(&game, game.position().legal_points());
            let point = talks.nearest(&game, points, wanted)?;
            game.play(Move::Place(point)).ok().map(|()| point)
        };
        std::iter::from_fn(next).take(moves).collect()
    }
}

fn after(game: &Game, point: Point) -> Option<Game> {
    let mut game = game.clone();
    game.play(Move::Place(point)).ok().map(|()| game)
}

fn near_stones(game: &Game, points: impl Iterator<Item = Point>) -> Vec<Point> {
    let stones: Vec<Point> = game.position().stones().map(|stone| stone.0).collect();
    let (near, far): (Vec<_>, Vec<_>) =
        points.partition(|point| stones.iter().any(|stone| stone.distance(*point) <= REACH));
    if near.is_empty() { far } else { near }
}

fn evenness(chance: f64) -> f64 {
    -(chance - 0.5).abs()
}

/// How much a colour likes Black's chances.
fn liking(color: Color) -> fn(f64) -> f64 {
    if color == Color::Black { |chance| chance } else { |chance| -chance }
}

impl Talks<'_> {
    fn action(&mut self, referee: &Referee, rng: &mut Rng) -> Option<Action> {
        let (game, own) = (referee.game(), referee.color(referee.to_act()));
        let mut points = if referee.demand() == Demand::Pick {
            referee.offers().to_vec()
        } else {
            near_stones(game, referee.allowed_points())
        };
        rng.shuffle(&mut points);
        let merit = match (referee.demand(), referee.stones_before_swap()) {
            (Demand::Play, _) => return None,
            (Demand::Choose, _) => return Some(Action::Decide(self.choose(referee))),
            (Demand::Declare, _) => return Some(Action::Decide(self.declare(referee))),
            (Demand::Place(_), Some(2..)) => {
                // Any start will do, since the last stone evens it out.
                let center = game.rules().size().center();
                let point =
                    points.iter().find(|point| point.distance(center) <= REACH).or(points.first());
                return point.map(|&point| referee.action_at(point));
            }
            (Demand::Place(_), Some(_)) => evenness,
            _ => liking(own),
        };
        self.rank(game, points, merit, 1).first().map(|&(point, _)| referee.action_at(point))
    }

    /// Black's chances, and the best move.
    fn assess(&mut self, game: &Game, share: usize) -> (f64, Option<Point>) {
        let mut limits = self.limits;
        limits.nodes = Some(limits.nodes.unwrap_or(DEFAULT_NODES) / share as u64 + 1);
        let analysis = self.engine.analyze(game, limits, self.observer);
        let chance = analysis.lines.first().map_or(0.5, |line| line.score.win_chance());
        (
            if game.to_move() == Color::Black { chance } else { 1.0 - chance },
            analysis.best_move().point(),
        )
    }

    /// The `wanted` points of most merit, each with Black's chances after it.
    fn rank(
        &mut self,
        game: &Game,
        points: Vec<Point>,
        merit: fn(f64) -> f64,
        wanted: usize,
    ) -> Vec<(Point, f64)> {
        let mut ranked: Vec<(Point, f64)> = points.into_iter().map(|point| (point, 0.5)).collect();
        for spare in SURVIVORS {
            let share = SURVIVORS.len() * ranked.len();
            for (point, chance) in &mut ranked {
                *chance = after(game, *point).map_or(0.5, |next| self.assess(&next, share).0);
            }
            ranked.sort_by(|a, b| merit(b.1).total_cmp(&merit(a.1)));
            ranked.truncate(wanted + spare);
        }
        ranked
    }

    /// The point that leaves Black's chances nearest to `wanted`. Of many rough estimates some are near
    /// by luck, so whichever leads is searched again for longer, until one keeps its lead.
    fn nearest(&mut self, game: &Game, points: Vec<Point>, wanted: f64) -> Option<Point> {
        let mut look = |point, round: usize| {
            let chance = after(game, point).map_or(0.5, |it| self.assess(&it, SHARES[round]).0);
            let is_late = self.limits.time.is_some_and(|time| self.observer.elapsed() >= time);
            (!is_late && !self.observer.should_stop()).then_some((
                (chance - wanted).abs(),
                round,
                point,
            ))
        };
        let mut leader = points.first().copied();
        let mut all = Vec::from_iter(points.into_iter().map_while(|point| look(point, 0)));
        while let Some(best) = all.iter_mut().min_by(|a, b| a.0.total_cmp(&b.0)) {
            let (_, round, point) = *best;
            leader = Some(point);
            let Some(better) = (round + 1 < SHARES.len()).then(|| look(point, round + 1)).flatten()
            else {
                break;
            };
            *best = better;
        }
        leader
    }

    /// Black's chances after each of its `count` best fifth moves that differ, best first.
    fn fifth_moves(&mut self, game: &Game, count: usize) -> Vec<f64> {
        let fourth = (game.to_move() == Color::White).then(|| self.assess(game, 2).1).flatten();
        let game = fourth.and_then(|point| after(game, point)).unwrap_or_else(|| game.clone());
        let mut points: Vec<Point> = Vec::new();
        for point in near_stones(&game, game.position().legal_points()) {
            if !points.iter().any(|&other| game.position().is_same_shape(other, point)) {
                points.push(point);
            }
        }
        self.rank(&game, points, liking(Color::Black), count)
            .into_iter()
            .map(|(_, chance)| chance)
            .collect()
    }

    /// Black's chances, given that White will pick the worst of any fifth moves.
    fn prospects(&mut self, referee: &Referee) -> f64 {
        let offered = referee
            .offer_count()
            .and_then(|count| self.fifth_moves(referee.game(), count.into()).pop());
        offered.unwrap_or_else(|| self.assess(referee.game(), 1).0)
    }

    fn choose(&mut self, referee: &Referee) -> Decision {
        let mut extended = referee.clone();
        if extended.act(Action::Decide(Decision::Extend), 0).is_ok()
            && extended.offer_count().is_some()
            && self.prospects(&extended) >= WORTH_OFFERING
        {
            return Decision::Extend;
        }
        let better = if self.prospects(referee) >= 0.5 { Color::Black } else { Color::White };
        if referee.color(referee.to_act()) == better { Decision::Keep } else { Decision::Swap }
    }

    fn declare(&mut self, referee: &Referee) -> Decision {
        let chances = self.fifth_moves(referee.game(), referee.decisions().len());
        let most_even =
            chances.into_iter().zip(1..).max_by(|a, b| evenness(a.0).total_cmp(&evenness(b.0)));
        Decision::Declare(most_even.map_or(1, |(_, count)| count))
    }
}
