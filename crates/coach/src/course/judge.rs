//! Judging what the player does in a lesson.

use wuzi_engine::{Limits, Means};
use wuzi_rules::{Action, Color, Decision, Demand, Game, Move, NamedOpening, Point, Referee, Seat};

use super::Aim;
use super::aim::free_play_winner;
use crate::assess::{after, likely, passed};
use crate::{Answer, Coach, Goal, Win, shapes};

/// No exercise has a longer win.
const LONGEST_WIN: u32 = 9;
const THREAT_NODES: u64 = 20_000;
const OPENING_NODES: u64 = 20_000;
/// Of win chance: how much worse than the best move a good one may be.
const TOLERANCE: f64 = 0.05;
const EVEN: std::ops::RangeInclusive<f64> = 0.35..=0.65;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Ruling {
    Solved,
    /// Solved, because Black could block only with this foul.
    Trapped(Point),
    /// Right so far. The other side does this, and it is the player's turn again.
    GoesOn(Vec<Action>),
    /// It works, but is not what the lesson is about.
    Beside,
    Wrong(Fault),
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Fault {
    /// It is not what was asked for. The opponent may take the point that was.
    Missed(Option<Point>),
    Loses(Win),
    /// The defence, and what follows.
    Parried(Vec<Point>),
    /// With the colour that then stands better.
    Uneven(Color),
}

impl Fault {
    /// The opponent's reply first.
    pub fn line(&self) -> &[Point] {
        match self {
            Self::Missed(reply) => reply.as_slice(),
            Self::Loses(win) => &win.line,
            Self::Parried(line) => line,
            Self::Uneven(_) => &[],
        }
    }
}

impl Ruling {
    pub fn is_right(&self) -> bool {
        !matches!(self, Self::Beside | Self::Wrong(_))
    }

    fn of(is_right: bool) -> Self {
        if is_right { Self::Solved } else { Self::Wrong(Fault::Missed(None)) }
    }
}

impl Coach<'_> {
    /// The action must be one that the referee allows, unless it points out a foul.
    pub fn rule_on(&mut self, referee: &Referee, action: Action, aim: &Aim) -> Ruling {
        match (self.rule_briefly(referee, action, aim), action) {
            (Ruling::Wrong(_), Action::Move(mv)) if aim.is_win() => {
                match self.attempt(referee.game(), mv, Goal::Win, LONGEST_WIN, None) {
                    Answer::Loses(win) => Ruling::Wrong(Fault::Loses(win)),
                    Answer::Parried(line) => Ruling::Wrong(Fault::Parried(line)),
                    // It wins too, though not by threats.
                    _ => Ruling::Beside,
                }
            }
            (Ruling::Wrong(_), Action::Move(Move::Place(point))) if aim.is_shape() => {
                Ruling::Wrong(self.punish(referee.game(), point, aim))
            }
            (ruling, _) => ruling,
        }
    }

    /// The same without the search for the answer to a wrong move.
    pub fn rule_briefly(&mut self, referee: &Referee, action: Action, aim: &Aim) -> Ruling {
        use Aim::*;
        let game = referee.game();
        let point = if let Action::Move(mv) = action { mv.point() } else { None };
        match (aim, point) {
            (Fouls, _) => Ruling::of(point.is_some_and(|at| game.position().foul(at).is_some())),
            (
                WinningColor | BetterColor | AddTwo | WeakestOffer | FinishTurn | FinishOpening,
                _,
            )
            | (_, None) => self.rule_on_opening(referee, action, aim),
            (Hold | HoldAndThreaten, Some(point)) => self.rule_on_defence(game, point, aim),
            (Build, Some(point)) => self.rule_on_building(game, point),
            (_, Some(point)) if aim.is_win() => self.rule_on_attack(game, point, aim),
            (_, Some(point)) => Ruling::of(aim.is_met_by(game, point)),
        }
    }

    /// Something right to do. It is the same every time.
    pub fn right_action(&mut self, referee: &Referee, aim: &Aim) -> Option<Action> {
        let game = referee.game();
        if *aim == Aim::Fouls {
            return game.position().fouls().next().map(|foul| Action::Move(Move::Place(foul.0)));
        }
        let stones = Vec::from_iter(game.position().stones().map(|stone| stone.0));
        let mut points = Vec::from_iter(referee.allowed_points());
        points.sort_by_key(|point| stones.iter().map(|stone| stone.distance(*point)).sum::<i32>());
        let suggested = match referee.demand() {
            Demand::Play if aim.is_win() => self
                .prove(game, 10 * THREAT_NODES)
                .map(|win| Action::Move(Move::Place(win.line[0]))),
            Demand::Play => None,
            _ => self.negotiate(referee),
        };
        let is_opening = referee.demand() != Demand::Play;
        let fitting = points.into_iter().filter(|&point| is_opening || aim.is_met_by(game, point));
        let decisions = referee.decisions().into_iter().map(Action::Decide);
        let others = decisions.chain(fitting.map(|point| referee.action_at(point)));
        suggested
            .into_iter()
            .chain(others)
            .find(|&action| self.rule_briefly(referee, action, aim).is_right())
    }

    fn negotiate(&mut self, referee: &Referee) -> Option<Action> {
        self.engine.negotiate(referee, Limits::nodes(OPENING_NODES), 0, self.observer)
    }

    /// A win that is there at once, or else the point that the player needed.
    fn punish(&mut self, game: &Game, point: Point, aim: &Aim) -> Fault {
        let Some(next) = after(game, Move::Place(point)) else { return Fault::Missed(None) };
        if let Some(win) = self.prove(&next, THREAT_NODES).filter(|win| win.moves <= 2) {
            return Fault::Loses(win);
        }
        let is_free = |&other: &Point| next.check(Move::Place(other)).is_ok();
        let mut needed = game.position().legal_points().filter(is_free);
        Fault::Missed(needed.find(|&other| aim.is_met_by(game, other)))
    }

    fn rule_on_attack(&mut self, game: &Game, point: Point, aim: &Aim) -> Ruling {
        if game.position().wins_at(point, game.to_move()) {
            return Ruling::Solved;
        }
        let Some(next) = after(game, Move::Place(point)) else { return Ruling::of(false) };
        let Some(proof) = self.prove_threat(&next, Limits::nodes(2 * THREAT_NODES)) else {
            return Ruling::of(false);
        };
        let leaves_fours = matches!(aim, Aim::Fours | Aim::Trap) && proof.means != Means::Fours;
        let reply = proof.line.first().map_or(Move::Pass, |&point| Move::Place(point));
        match reply.point() {
            _ if leaves_fours || !aim.is_met_by(game, point) => Ruling::Beside,
            Some(block) if next.check(reply).is_err() => Ruling::Trapped(block),
            _ => Ruling::GoesOn(vec![Action::Move(reply)]),
        }
    }

    fn rule_on_defence(&mut self, game: &Game, point: Point, aim: &Aim) -> Ruling {
        let mv = Move::Place(point);
        if let Answer::Loses(win) = self.attempt(game, mv, Goal::Defend, LONGEST_WIN, None) {
            return Ruling::Wrong(Fault::Loses(win));
        } else if !aim.is_met_by(game, point) {
            return Ruling::Beside;
        }
        // After a four and its block, the threat may still be there.
        let unfinished = after(game, mv).and_then(|next| {
            let block = Move::Place(*shapes::fives(next.position(), game.to_move()).first()?);
            self.prove(&passed(&after(&next, block)?), THREAT_NODES).map(|_| block)
        });
        match unfinished.filter(|_| *aim == Aim::Hold) {
            Some(block) => Ruling::GoesOn(vec![Action::Move(block)]),
            None => Ruling::Solved,
        }
    }

    fn rule_on_building(&mut self, game: &Game, point: Point) -> Ruling {
        let Some(next) = after(game, Move::Place(point)) else { return Ruling::of(false) };
        let best = self.assess(game).line.first().and_then(|&best| after(game, Move::Place(best)));
        let reply = self.assess(&next);
        match reply.win {
            Some(win) => Ruling::Wrong(Fault::Loses(win)),
            None if !Aim::Build.is_met_by(game, point) => {
                Ruling::Wrong(Fault::Missed(reply.line.first().copied()))
            }
            None if best.is_none_or(|best| self.is_about_as_good(&next, &best)) => Ruling::Solved,
            None => Ruling::Wrong(Fault::Parried(reply.line.into_iter().take(1).collect())),
        }
    }

    /// For the side that has just moved. A near miss may be the short search's error, so it gets a
    /// longer one.
    fn is_about_as_good(&mut self, played: &Game, best: &Game) -> bool {
        let loss = self.chance(played) - self.chance(best);
        let mut deeper =
            |game| self.search(game, 1, 4).first().map_or(0.5, |line| likely(line.score));
        loss <= TOLERANCE || (loss <= 2.0 * TOLERANCE && deeper(played) - deeper(best) <= TOLERANCE)
    }

    /// Black's.
    fn black_chance(&mut self, game: &Game) -> f64 {
        if game.to_move() == Color::Black { self.chance(game) } else { 1.0 - self.chance(game) }
    }

    fn rule_on_opening(&mut self, referee: &Referee, action: Action, aim: &Aim) -> Ruling {
        let (game, seat) = (referee.game(), referee.to_act());
        let mut next = referee.clone();
        if next.act(action, 0).is_err() {
            return Ruling::of(false);
        }
        let better = |chance| if chance > 0.5 { Color::Black } else { Color::White };
        let taking = |color| match next.color(seat) == color {
            true => Ruling::Solved,
            false => Ruling::Wrong(Fault::Uneven(color)),
        };
        match (aim, action) {
            (Aim::BetterColor, Action::Decide(Decision::Extend)) => Ruling::Beside,
            (Aim::BetterColor, _) => taking(better(self.black_chance(game))),
            (Aim::WinningColor, _) => {
                NamedOpening::of(game).and_then(free_play_winner).map_or(Ruling::Solved, taking)
            }
            (Aim::AddTwo, Action::Decide(Decision::Keep | Decision::Swap)) => Ruling::Beside,
            (Aim::AddTwo, _) if next.to_act() != seat => match self.black_chance(next.game()) {
                chance if EVEN.contains(&chance) => Ruling::Solved,
                chance => Ruling::Wrong(Fault::Uneven(better(chance))),
            },
            (Aim::WeakestOffer, _) => {
                let offers = referee.offers().iter().filter_map(|&at| after(game, Move::Place(at)));
                let least = offers.map(|offer| self.black_chance(&offer)).fold(1.0, f64::min);
                Ruling::of(self.black_chance(next.game()) <= least + TOLERANCE)
            }
            (Aim::FinishTurn, _) if next.to_act() != seat => Ruling::Solved,
            _ => self.answer_opening(next, seat),
        }
    }

    /// The other seat's steps.
    fn answer_opening(&mut self, mut referee: Referee, seat: Seat) -> Ruling {
        if referee.demand() == Demand::Play {
            return Ruling::Solved;
        }
        let mut actions = Vec::new();
        while referee.to_act() != seat
            && let Some(action) = self.negotiate(&referee)
            && referee.act(action, 0).is_ok()
        {
            actions.push(action);
        }
        Ruling::GoesOn(actions)
    }
}
