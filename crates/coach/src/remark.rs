//! The verdict on a move, and the reason that the position gives for it.

use wuzi_engine::Means;
use wuzi_rules::{Color, Foul, Game, Move, Point, Position};

use crate::Win;
use crate::assess::after;
use crate::evidence::{CERTAIN, Evidence};
use crate::shapes::{self, Fork, Kind, Row};

/// Thousandths of win chance lost, as lichess has them, worst first.
const THRESHOLDS: [(u16, Verdict); 3] =
    [(150, Verdict::Blunder), (100, Verdict::Mistake), (50, Verdict::Inaccuracy)];
/// A win longer than this is not held against a player whose chances stay this high.
const PLAIN_WIN_MOVES: u32 = 6;
const STILL_WINNING: u16 = 900;
/// Of a line that is only expected, the rest is guesswork.
const EXPECTED_PLIES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
    MissedWin,
}

impl Verdict {
    /// As `--json` gives it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Forced => "forced",
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
            Self::MissedWin => "missed_win",
        }
    }

    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// As books mark a move.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder | Self::MissedWin => "??",
            _ => "",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    MakesFive,
    MakesFork(Fork),
    Makes(Row),
    Blocks(Row),
    BlocksFive,
    KeepsWin,
    /// Every move loses. In a review it has the number of the move that lost, from 1, if one did.
    AlreadyLost(Option<usize>),
    OpeningRule,
    /// Nothing tactical is to be said; the chances are the reason.
    Chances,
    Leaves(Row),
    AllowsFork(Fork, Point),
    AllowsWin(Win),
    MissedWin(Win),
    Foul(Foul),
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Remark {
    pub color: Color,
    pub played: Move,
    pub best: Move,
    /// The mover's chances with the best move, and with the one played.
    pub before: f64,
    pub after: f64,
    pub verdict: Verdict,
    pub reason: Reason,
    /// What shows an error to be one: both sides' moves from the position before it. It begins
    /// with the move played if that is punished, and otherwise with the better one.
    pub proof: Vec<Move>,
}

impl Remark {
    pub(crate) fn new(game: &Game, played: Move, evidence: Evidence) -> Self {
        let (verdict, reason) = judge(game, played, &evidence);
        let places =
            |line: &[Point]| line.iter().map(|&point| Move::Place(point)).collect::<Vec<_>>();
        let proof = match (&reason, &evidence.allows) {
            _ if !verdict.is_error() => Vec::new(),
            (Reason::MissedWin(_), _) => places(&evidence.best),
            (_, None) => places(&evidence.best).into_iter().take(EXPECTED_PLIES).collect(),
            (_, Some(win)) => [vec![played], places(&win.line)].concat(),
        };
        let [before, after] =
            [evidence.before, evidence.after].map(|chance| f64::from(chance) / f64::from(CERTAIN));
        let best = evidence.best.first().filter(|_| evidence.before > 0);
        let best = best.map_or(played, |&point| Move::Place(point));
        Self { color: game.to_move(), played, best, before, after, verdict, reason, proof }
    }

    /// The part of the proof that follows the move played, if it follows that move.
    pub fn punishment(&self) -> &[Move] {
        self.proof.strip_prefix(&[self.played]).unwrap_or_default()
    }

    /// Whether it loses by force, or throws away a forced win.
    pub fn is_decisive(&self) -> bool {
        matches!(self.reason, Reason::MissedWin(_) | Reason::Leaves(_))
            || (self.verdict >= Verdict::Mistake && self.after == 0.0)
    }

    /// The rows that show what is wrong, given the game before the move.
    pub fn threats(&self, game: &Game) -> Vec<Row> {
        let made_by = |game: &Game, mv: Option<&Move>| {
            let point =
                mv.and_then(|mv| mv.point()).filter(|&at| game.check(Move::Place(at)).is_ok());
            point.map(|at| shapes::made_by(game.position(), at, game.to_move())).unwrap_or_default()
        };
        let Some(next) = after(game, self.played) else { return Vec::new() };
        match &self.reason {
            Reason::Leaves(row) => vec![row.clone()],
            Reason::AlreadyLost(_) => shapes::rows(next.position(), !self.color),
            Reason::MissedWin(win)
                if win.moves <= 2 && !shapes::rows(game.position(), self.color).is_empty() =>
            {
                shapes::rows(game.position(), self.color)
            }
            Reason::MissedWin(_) => made_by(game, Some(&self.best)),
            _ => made_by(&next, self.punishment().first()),
        }
    }

    /// The id of the lesson that teaches what an error overlooked.
    pub fn lesson(&self) -> Option<&'static str> {
        let is_split = |row: &Row| row.ends()[0].distance(row.ends()[1]) > 2;
        Some(match &self.reason {
            _ if !self.verdict.is_error() => return None,
            Reason::Leaves(row) if row.kind != Kind::OpenThree => "stop-the-four",
            Reason::Leaves(row) if is_split(row) => "split-three",
            Reason::Leaves(_) => "open-three",
            Reason::AllowsFork(..) => "spoil-the-fork",
            Reason::AllowsWin(win) if win.means() == Some(Means::Fours) => "break-the-chain",
            Reason::AllowsWin(_) => "which-end",
            Reason::MissedWin(win) => match (win.moves, win.means()) {
                (1, _) => "win-first",
                (2, _) => "open-four",
                (3, Some(Means::Fours)) => "four-three",
                (3, _) => "double-three",
                (_, Some(Means::Fours)) => "chain-of-fours",
                _ => "chain-of-threats",
            },
            Reason::Foul(Foul::Overline) => "overline",
            Reason::Foul(Foul::DoubleFour) => "no-double-four",
            Reason::Foul(Foul::DoubleThree) => "no-double-three",
            _ => return None,
        })
    }

    /// From 0 to 100, by lichess's curve; `None` where there was no choice or nothing to lose.
    pub(crate) fn accuracy(&self) -> Option<f64> {
        let loss = 100.0 * (self.before - self.after);
        (self.verdict != Verdict::Forced && self.reason != Reason::OpeningRule && self.before > 0.0)
            .then(|| (103.0 * (-0.0435 * loss).exp() - 3.0).clamp(0.0, 100.0))
    }
}

fn judge(game: &Game, played: Move, evidence: &Evidence) -> (Verdict, Reason) {
    let position = game.position();
    let mover = game.to_move();
    let next = after(game, played);
    if let Some(foul) =
        played.point().and_then(|point| position.foul(point)).filter(|_| next.is_none())
    {
        return (
            if evidence.before == 0 { Verdict::Forced } else { Verdict::Blunder },
            Reason::Foul(foul),
        );
    } else if played.point().is_some_and(|point| position.wins_at(point, mover)) {
        return (Verdict::Best, Reason::MakesFive);
    }
    if evidence.before == 0 {
        return (Verdict::Forced, Reason::AlreadyLost(None));
    }
    let next = next.as_ref().map_or(position, Game::position);
    let still_there = shapes::rows(next, !mover);
    let (left, blocked): (Vec<Row>, Vec<Row>) =
        shapes::rows(position, !mover).into_iter().partition(|row| still_there.contains(row));
    let stops_five = shapes::fives(next, !mover).len() < shapes::fives(position, !mover).len();
    if stops_five && shapes::fives(position, mover).is_empty() {
        let four = blocked.into_iter().find(|row| row.kind != Kind::OpenThree);
        return (Verdict::Forced, four.map_or(Reason::BlocksFive, Reason::Blocks));
    }
    let missed = evidence.had.as_ref().filter(|win| {
        evidence.is_slow
            || evidence.after < if win.moves <= PLAIN_WIN_MOVES { CERTAIN } else { STILL_WINNING }
    });
    // A long win that was missed is not the lesson of a move that loses on the spot.
    let loses_at_once = evidence.allows.as_ref().is_some_and(|win| win.moves <= 3);
    if let Some(win) = missed
        .filter(|win| !win.line.is_empty() && (win.moves <= PLAIN_WIN_MOVES || !loses_at_once))
    {
        return (Verdict::MissedWin, Reason::MissedWin(win.clone()));
    }
    let loss = evidence.before.saturating_sub(evidence.after);
    let error =
        THRESHOLDS.into_iter().find(|threshold| loss >= threshold.0).map(|threshold| threshold.1);
    // However little hope there was, a move that loses by force has thrown it away.
    let error = if evidence.after == 0 { error.max(Some(Verdict::Mistake)) } else { error };
    if let Some((win, verdict)) =
        evidence.allows.as_ref().filter(|win| !win.line.is_empty()).zip(error)
    {
        let answered_at_once =
            |row: &Row| win.moves == if row.kind == Kind::OpenThree { 2 } else { 1 };
        let row = left.into_iter().find(answered_at_once);
        return (verdict, row.map_or_else(|| allowed(next, win), Reason::Leaves));
    }
    let is_best = evidence.best.first().copied() == played.point()
        || evidence.after == CERTAIN && evidence.had.is_none();
    let merit = played
        .point()
        .filter(|_| error.is_none())
        .map_or(Reason::Chances, |point| merit(position, point, evidence, blocked));
    (error.unwrap_or(if is_best { Verdict::Best } else { Verdict::Good }), merit)
}

fn allowed(position: &Position, win: &Win) -> Reason {
    let start = win.line[0];
    let at_once =
        win.moves <= 3 && position.size().contains(start) && position.stone(start).is_none();
    let fork = at_once.then(|| shapes::fork(position, start, position.to_move())).flatten();
    fork.map_or_else(|| Reason::AllowsWin(win.clone()), |fork| Reason::AllowsFork(fork, start))
}

/// What is to be said for a move that is no error.
fn merit(position: &Position, point: Point, evidence: &Evidence, blocked: Vec<Row>) -> Reason {
    let mover = position.to_move();
    if position.stone(point).is_some() {
        Reason::Chances
    } else if let Some(fork) = shapes::fork(position, point, mover) {
        Reason::MakesFork(fork)
    } else if evidence.after == CERTAIN {
        Reason::KeepsWin
    } else if let Some(row) = blocked.into_iter().next() {
        Reason::Blocks(row)
    } else {
        shapes::made_by(position, point, mover)
            .into_iter()
            .next()
            .map_or(Reason::Chances, Reason::Makes)
    }
}
