//! Finds the built-in puzzles in games between the levels, at most one in each game.

mod lessons;
mod proving;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use wuzi_coach::{Goal, LESSONS, Puzzle};
use wuzi_engine::{Engine, Level, Limits, Unobserved};
use wuzi_rules::{Game, Move, Rule, Rules, Size, Symmetry};

use proving::Prover;

/// More stones than this are hard to take in.
const STONES: std::ops::RangeInclusive<usize> = 7..=50;
const LESSON_STONES: usize = 26;

#[derive(clap::Args)]
pub struct Options {
    /// The file to write: crates/coach/puzzles.tsv
    out: PathBuf,
}

/// Defence or not, the grade, and Renju or not.
type Class = (bool, u8, bool);

fn class(puzzle: &Puzzle) -> Class {
    let defence = puzzle.goal == Goal::Defend;
    (
        defence,
        if defence { puzzle.grade().min(2) } else { puzzle.grade() },
        puzzle.position.rules().rule() == Rule::Renju,
    )
}

fn quotas() -> BTreeMap<Class, usize> {
    let wins = (1..=5).flat_map(|grade| [((false, grade, false), 40), ((false, grade, true), 20)]);
    let defences = [
        ((true, 1, false), 12),
        ((true, 1, true), 6),
        ((true, 2, false), 20),
        ((true, 2, true), 10),
    ];
    wins.chain(defences).collect()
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

/// Every position of one game that begins near the centre.
fn positions(engine: &mut Engine, rule: Rule, rng: &mut Rng) -> Result<Vec<Game>> {
    let size = Size::default();
    let mut positions = Vec::new();
    let mut game = Game::new(Rules::five_in_a_row(size, rule)?);
    for distance in [0, 1, 2, 2] {
        let near: Vec<_> = game
            .position()
            .legal_points()
            .filter(|point| point.distance(size.center()) <= distance)
            .collect();
        game.play(Move::Place(near[rng.u32(..near.len() as u32) as usize]))?;
    }
    let levels = [(); 2].map(|()| Level::new(rng.u8(5..=8)).unwrap_or(Level::MAX));
    while game.outcome().is_none() && STONES.contains(&game.moves().len().max(*STONES.start())) {
        positions.extend(STONES.contains(&game.moves().len()).then(|| game.clone()));
        let mv = engine.play(
            &game,
            levels[game.moves().len() % 2],
            Limits::default(),
            rng.u64(..),
            &mut Unobserved,
        );
        game.play(mv.unwrap_or(Move::Pass))?;
    }
    Ok(positions)
}

pub fn run(options: &Options) -> Result<()> {
    let mut wanted = quotas();
    let mut shapes = BTreeSet::new();
    let mut lessons = [const { None }; LESSONS];
    let mut puzzles = Vec::new();
    let mut engine = Engine::new();
    let mut prover = Prover::default();
    for seed in 0.. {
        let rule = [Rule::Freestyle, Rule::Renju][seed as usize / 8 % 2];
        let mut games = positions(&mut engine, rule, &mut Rng::with_seed(seed))?;
        Rng::with_seed(seed).shuffle(&mut games);
        let lesson =
            games.iter().filter(|game| game.moves().len() <= LESSON_STONES).find_map(|game| {
                (0..LESSONS)
                    .filter(|&number| lessons[number].is_none())
                    .find_map(|number| Some((number, lessons::find(number, game, &mut prover)?)))
            });
        if let Some((number, puzzle)) = lesson {
            shapes.insert(shape(&puzzle));
            lessons[number] = Some(puzzle);
            continue;
        }
        let is_wanted = |puzzle: &Puzzle| {
            wanted.contains_key(&class(puzzle)) && !shapes.contains(&shape(puzzle))
        };
        let wants_three = wanted.contains_key(&(true, 1, rule == Rule::Renju));
        let sought = |defence| {
            wanted.keys().any(|class| class.0 == defence && class.2 == (rule == Rule::Renju))
        };
        let found = (games
            .iter()
            .filter(|_| sought(true))
            .find_map(|game| prover.defence(game, 3..=6).filter(is_wanted)))
        .or_else(|| {
            games
                .iter()
                .filter(|_| wants_three)
                .find_map(|game| prover.only_block(game).filter(is_wanted))
        })
        .or_else(|| {
            games.iter().filter(|_| sought(false)).find_map(|game| prover.win(game, is_wanted))
        });
        if let Some(puzzle) = found {
            wanted.entry(class(&puzzle)).and_modify(|left| *left -= 1);
            wanted.retain(|_, left| *left > 0);
            shapes.insert(shape(&puzzle));
            puzzles.push(puzzle);
        }
        let lacking: Vec<usize> =
            (1..=LESSONS).filter(|number| lessons[number - 1].is_none()).collect();
        if wanted.is_empty() && lacking.is_empty() {
            break;
        } else if seed % 200 == 0 {
            eprintln!(
                "{seed} games; still wanted: lessons {lacking:?}, and by defence, grade and Renju {wanted:?}"
            );
        }
    }
    puzzles.sort_by_key(|puzzle| (puzzle.goal == Goal::Defend, puzzle.moves));
    let lines = lessons.into_iter().flatten().chain(puzzles).map(|puzzle| format!("{puzzle}\n"));
    Ok(std::fs::write(&options.out, lines.collect::<String>())?)
}
