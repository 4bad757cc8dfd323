//! Opponents with a character.

mod instinct;
mod nature;

use fastrand::Rng;
use wuzi_rules::{Game, Move, Point};

use crate::five::Board;
use crate::{Engine, Level, Limits, Means, Observer};
use nature::{Mind, NATURES, Novice};

/// For each of its own attacks that a bot reads, and each of the opponent's.
const ATTACK_NODES: u64 = 3_000;
const DEFENCE_NODES: u64 = 1_200;
/// How many of its first thoughts a careful bot checks.
const SECOND_THOUGHTS: usize = 8;

/// An opponent with a style of its own, whose mistakes are those that people make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Bot(u8);

impl Bot {
    /// The weakest.
    pub const FIRST: Self = Self(1);
    /// Full strength.
    pub const LAST: Self = Self(NATURES.len() as u8);

    /// Every bot, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=Self::LAST.0).map(Self)
    }

    /// The bot with this number, from 1 to 12.
    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|bot| bot.0 == number)
    }

    /// Its place among [`Bot::all`], from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its Elo on the scale of [`Level::rating`].
    pub fn rating(self) -> u32 {
        NATURES[usize::from(self.0 - 1)].rating
    }

    fn nearest_level(self) -> Level {
        let distance = |level: &Level| level.rating().abs_diff(self.rating());
        Level::all().min_by_key(distance).unwrap_or(Level::MAX)
    }
}

impl Engine {
    /// Like [`Engine::play`], for a bot. Only the last one uses `limits`. Where the row is not of
    /// five, a bot plays as the level nearest its rating.
    pub fn play_as(
        &mut self,
        game: &Game,
        bot: Bot,
        limits: Limits,
        seed: u64,
        observer: &mut dyn Observer,
    ) -> Option<Move> {
        if game.outcome().is_some() || game.rules().connect() != 5 {
            return self.play(game, bot.nearest_level(), limits, seed, observer);
        }
        match &NATURES[usize::from(bot.0 - 1)].mind {
            Mind::Novice(novice) => {
                let point = self.choose(game, novice, seed, observer);
                Some(point.map_or(Move::Pass, Move::Place))
            }
            Mind::Searching(handicap) => {
                Some(self.play_within(game, Some(*handicap), Limits::default(), seed, observer))
            }
            Mind::FullStrength => self.play(game, Level::MAX, limits, seed, observer),
        }
    }

    fn choose(
        &mut self,
        game: &Game,
        novice: &Novice,
        seed: u64,
        observer: &mut dyn Observer,
    ) -> Option<Point> {
        let mut rng = Rng::with_seed(seed);
        let board = Board::from_game(self.prepare_tables(game.rules()), game);
        let thoughts = instinct::best_first(board, game, novice, &mut rng);
        let mut win = |game: &Game, nodes, stones| {
            let limits = Limits { depth: Some(stones), ..Limits::nodes(nodes) };
            self.solve(game, Means::Threats, limits, observer).proof()
        };
        // What it has once seen it sees on every later move, so it never throws a win away.
        if let Some(proof) = win(game, ATTACK_NODES, novice.reads) {
            return proof.line.first().copied();
        }
        let is_safe = |&point: &Point| {
            let mut next = game.clone();
            next.play(Move::Place(point)).is_ok()
                && win(&next, DEFENCE_NODES, novice.reads).is_none()
        };
        let checked = if rng.u32(..100) < novice.care { SECOND_THOUGHTS } else { 0 };
        thoughts.iter().copied().take(checked).find(is_safe).or(thoughts.first().copied())
    }
}
