//! Finds the built-in puzzles in games between the bots, at most one in each game.

mod proving;
mod rating;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use wuzi_coach::{Goal, Puzzle, Theme};
use wuzi_engine::{Bot, Engine, Limits, Unobserved};
use wuzi_rules::{Game, Move, Rule, Rules, Size, Symmetry};

use proving::{Proved, Prover};

/// More stones than this are hard to take in.
const STONES: std::ops::RangeInclusive<usize> = 6..=40;
const FEW_STONES: usize = 12;

#[derive(clap::Args)]
pub struct Options {
    /// The file to write: crates/coach/puzzles.tsv
    out: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    /// A win of up to three moves among few stones.
    Easy(u32),
    /// By the length of the win, or of the threat.
    Win(u32),
    Defence(u32),
}

fn class(puzzle: &Puzzle) -> Class {
    match (puzzle.goal, puzzle.moves) {
        (Goal::Defend, moves) => Class::Defence(moves),
        (_, moves @ ..=3) if puzzle.position.stones().count() <= FEW_STONES => Class::Easy(moves),
        (_, moves) => Class::Win(moves),
    }
}

/// Of freestyle; Renju has half as many.
const WINS: usize = 2_700;
const DEFENCES: usize = 760;

/// The most of each class, likewise. Every one of the rare classes is taken.
fn cap(class: Class) -> usize {
    match class {
        Class::Easy(1) | Class::Win(1) | Class::Defence(1) => 80,
        Class::Easy(2) => 260,
        Class::Win(2) => 200,
        Class::Win(3) => 760,
        _ => usize::MAX,
    }
}

/// What has been found under one rule.
struct Haul {
    /// The full numbers are divided by it.
    divisor: usize,
    counts: BTreeMap<Class, usize>,
}

impl Haul {
    fn lacks(&self, goal: Goal) -> bool {
        let is_of_goal =
            |class: &Class| matches!(class, Class::Defence(_)) == (goal == Goal::Defend);
        let count: usize = self.counts.iter().filter(|it| is_of_goal(it.0)).map(|it| it.1).sum();
        count < if goal == Goal::Win { WINS } else { DEFENCES } / self.divisor
    }

    fn has_room_for(&self, class: Class) -> bool {
        self.counts.get(&class).is_none_or(|&count| count < cap(class) / self.divisor)
    }
}

/// The same for a position however it is turned, flipped or shifted.
fn shape(puzzle: &Puzzle) -> Option<Vec<(i32, i32, bool)>> {
    let position = &puzzle.position;
    let image = |symmetry: Symmetry| {
        let turned = position
            .stones()
            .map(|(point, color)| Some((symmetry.apply(position.size(), point)?, color)));
        let turned: Vec<_> = turned.collect::<Option<_>>()?;
        let corner = turned.iter().map(|stone| stone.0).min()?;
        let stones = turned.iter().map(|(at, color)| {
            (at.column() - corner.column(), at.row() - corner.row(), *color == position.to_move())
        });
        Some(Vec::from_iter(stones.collect::<BTreeSet<_>>()))
    };
    Symmetry::ALL.into_iter().filter_map(image).min()
}

/// The positions of one game that begins near the centre, in any order.
fn positions(engine: &mut Engine, rule: Rule, rng: &mut Rng) -> Result<Vec<Game>> {
    let size = Size::default();
    let mut positions = Vec::new();
    let mut game = Game::new(Rules::five_in_a_row(size, rule)?);
    for distance in [0, 1, 2, 2] {
        let near = game.position().legal_points();
        let near = Vec::from_iter(near.filter(|point| point.distance(size.center()) <= distance));
        game.play(Move::Place(near[rng.u32(..near.len() as u32) as usize]))?;
    }
    let bots = [(); 2].map(|()| Bot::new(rng.u8(3..=8)).unwrap_or(Bot::FIRST));
    while game.outcome().is_none() && game.moves().len() <= *STONES.end() {
        positions.extend(STONES.contains(&game.moves().len()).then(|| game.clone()));
        let bot = bots[game.moves().len() % 2];
        let mv = engine.play_as(&game, bot, Limits::default(), rng.u64(..), &mut Unobserved);
        game.play(mv.unwrap_or(Move::Pass))?;
    }
    positions.sort_by_cached_key(|_| rng.u32(..));
    Ok(positions)
}

/// Defences first, since they are the rarer.
fn find(games: &[Game], haul: &Haul, prover: &mut Prover) -> Option<Proved> {
    let candidates = |goal| games.iter().filter(move |_| haul.lacks(goal));
    let has_room = |moves| haul.has_room_for(Class::Defence(moves));
    let is_wanted = |Proved { puzzle, .. }: &Proved| {
        haul.has_room_for(class(puzzle)) || puzzle.find_themes().contains(&Theme::FoulTrap)
    };
    (candidates(Goal::Defend).find_map(|game| prover.defence(game, has_room)))
        .or_else(|| candidates(Goal::Win).find_map(|game| prover.win(game).filter(is_wanted)))
}

/// Each puzzle with its line of the file.
fn mine(rule: Rule, divisor: usize) -> Result<Vec<(u32, Puzzle, String)>> {
    let mut engine = Engine::new();
    engine.set_hash_bytes(1 << 20);
    let mut prover = Prover { engine };
    let mut shapes = BTreeSet::new();
    let mut found = Vec::new();
    let mut rng = Rng::with_seed(rule as u64);
    let mut haul = Haul { divisor, counts: BTreeMap::new() };
    while haul.lacks(Goal::Win) || haul.lacks(Goal::Defend) {
        let games = positions(&mut prover.engine, rule, &mut rng)?;
        let Some(proved) = find(&games, &haul, &mut prover) else { continue };
        if !shapes.insert(shape(&proved.puzzle)) {
            continue;
        }
        *haul.counts.entry(class(&proved.puzzle)).or_default() += 1;
        let rating = prover.rate(&proved);
        let themes = Vec::from_iter(proved.puzzle.find_themes().into_iter().map(Theme::name));
        let line = format!("{}\t{rating}\t{}\n", proved.puzzle, themes.join(" "));
        found.push((rating, proved.puzzle, line));
        if found.len() % 100 == 0 {
            eprintln!("{rule}: {} found, {:?}", found.len(), haul.counts);
        }
    }
    Ok(found)
}

pub fn run(options: &Options) -> Result<()> {
    let renju = std::thread::spawn(|| mine(Rule::Renju, 2));
    let mut found = mine(Rule::Freestyle, 1)?;
    found.extend(renju.join().expect("mining does not panic")?);
    let mut shapes = BTreeSet::new();
    found.retain(|(_, puzzle, _)| shapes.insert(shape(puzzle)));
    found.sort_by_key(|(rating, ..)| *rating);
    Ok(std::fs::write(&options.out, String::from_iter(found.into_iter().map(|found| found.2)))?)
}
