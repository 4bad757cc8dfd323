//! A verdict on each of many moves: every defence against a threat, or every fifth move.

use wuzi_engine::{Limits, Score};
use wuzi_rules::{Color, Game, Move, Point};

use crate::{Coach, after, passed};

/// A fifth move further than this from every stone is not worth a search.
const REACH: i32 = 3;
/// For each round, the nodes for a move, and how many of the best moves get them.
const ROUNDS: [(u64, usize); 4] = [(3_000, usize::MAX), (25_000, 16), (150_000, 14), (600_000, 12)];
const DEFENCE_ROUNDS: [(u64, usize); 3] =
    [(3_000, usize::MAX), (40_000, usize::MAX), (300_000, 24)];
/// The rounds that a review has time for.
pub(crate) const QUICK_ROUNDS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    /// The move, and what follows it.
    pub line: Vec<Point>,
    /// For its player.
    pub score: Score,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Survey {
    /// Best first.
    pub candidates: Vec<Candidate>,
    /// The other moves, which lose at once to the threat.
    pub losing: Vec<Point>,
    pub is_done: bool,
}

fn rank(score: Score) -> f64 {
    match score {
        Score::WinIn(plies) => 2.0 - f64::from(plies) / 1e3,
        Score::LossIn(plies) => f64::from(plies) / 1e3 - 1.0,
        other => other.win_chance(),
    }
}

impl Survey {
    /// Whether Black is to play the fifth stone of five in a row.
    pub fn has_fifth_moves(game: &Game) -> bool {
        game.position().stones().count() == 4
            && game.to_move() == Color::Black
            && game.rules().connect() == 5
    }
}

impl Coach<'_> {
    /// With no threat to answer, the survey is empty.
    pub fn defences(&mut self, game: &Game, report: impl FnMut(&Survey)) -> Survey {
        let losing = self.losing_points(game);
        let is_threatened = !losing.is_empty() || self.assess(&passed(game)).win.is_some();
        let others =
            game.position().legal_points().filter(|point| is_threatened && !losing.contains(point));
        let points = Vec::from_iter(others);
        self.survey(game, points, Survey { losing, ..Survey::default() }, &DEFENCE_ROUNDS, report)
    }

    /// Of moves that the opening rules count as the same, only the first.
    pub fn fifth_moves(&mut self, game: &Game, report: impl FnMut(&Survey)) -> Survey {
        self.fifth_moves_in(game, ROUNDS.len(), report)
    }

    pub(crate) fn fifth_moves_in(
        &mut self,
        game: &Game,
        rounds: usize,
        report: impl FnMut(&Survey),
    ) -> Survey {
        let position = game.position();
        let mut points: Vec<Point> = Vec::new();
        for point in position.legal_points() {
            if position.stones().any(|stone| stone.0.distance(point) <= REACH)
                && !points.iter().any(|&other| position.is_same_shape(other, point))
            {
                points.push(point);
            }
        }
        self.survey(game, points, Survey::default(), &ROUNDS[..rounds], report)
    }

    fn survey(
        &mut self,
        game: &Game,
        points: Vec<Point>,
        mut survey: Survey,
        rounds: &[(u64, usize)],
        mut report: impl FnMut(&Survey),
    ) -> Survey {
        let unknown = |point| Candidate { line: vec![point], score: Score::Chance(0.5) };
        survey.candidates = points.into_iter().map(unknown).collect();
        for &(nodes, count) in rounds {
            for candidate in survey.candidates.iter_mut().take(count) {
                if matches!(candidate.score, Score::Chance(_)) && !self.observer.should_stop() {
                    *candidate = self.weigh_point(game, candidate.line[0], nodes);
                }
            }
            survey.candidates.sort_by(|a, b| rank(b.score).total_cmp(&rank(a.score)));
            report(&survey);
        }
        Survey { is_done: true, ..survey }
    }

    pub(crate) fn weigh_point(&mut self, game: &Game, point: Point, nodes: u64) -> Candidate {
        let (mut line, next) = (vec![point], after(game, Move::Place(point)));
        let Some(next) = next.clone().filter(|next| next.outcome().is_none()) else {
            let winner = next.map_or(Some(!game.to_move()), |next| next.outcome()?.winner);
            let score =
                |winner| if winner == game.to_move() { Score::WinIn(1) } else { Score::LossIn(1) };
            return Candidate { line, score: winner.map_or(Score::Draw, score) };
        };
        if let Some(win) = self.prove(&next, nodes / 2) {
            line.extend(win.line);
            return Candidate { line, score: Score::LossIn(2 * win.moves) };
        }
        self.engine.clear();
        let reply = self
            .engine
            .analyze(&next, Limits::nodes(nodes), self.observer)
            .lines
            .into_iter()
            .next();
        let score = match reply.as_ref().map(|reply| reply.score) {
            Some(Score::WinIn(plies)) => Score::LossIn(plies + 1),
            Some(Score::LossIn(plies)) => Score::WinIn(plies + 1),
            Some(Score::Chance(chance)) => Score::Chance(1.0 - chance),
            Some(Score::Draw) | None => Score::Draw,
        };
        line.extend(reply.into_iter().flat_map(|reply| reply.points));
        Candidate { line, score }
    }
}
