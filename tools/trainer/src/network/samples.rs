//! Positions to learn from. Games are replayed as they are needed, since a position's inputs take
//! hundreds of times the room of its move.

use anyhow::{Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;
use wuzi_engine::training::network::{Inputs, Reader};

use crate::games::PlayedGame;

/// A game's positions are much alike, so one visit takes only one in this many.
const VISITS_PER_EPOCH: u32 = 4;
const GAMES_SHUFFLED_TOGETHER: usize = 8_000;

#[derive(Clone)]
pub struct Sample {
    pub inputs: Inputs,
    /// The mover's chances.
    pub target: f32,
    /// The place among the points of the move played, if it is worth imitating.
    pub best: Option<usize>,
}

pub struct Source {
    pub reader: Reader,
    /// As in [`PlayedGame::targets`].
    pub result_share: f32,
}

impl Source {
    /// The searched positions of a game that `wanted` picks, unless play is forced there.
    pub fn samples(
        &self,
        game: &PlayedGame,
        mut wanted: impl FnMut() -> bool,
    ) -> Result<Vec<Sample>> {
        let mut replay = self.reader.start(game.rules);
        let mut samples = Vec::new();
        for (&(mv, chance), target) in game.moves.iter().zip(game.targets(self.result_share)) {
            if let Some(target) = target.filter(|_| wanted())
                && let Some(inputs) = replay.inputs()
            {
                let cell = replay.cell(mv).filter(|_| chance > Some(0.0));
                let best = inputs.points.iter().position(|p| p.is_move && Some(p.cell) == cell);
                samples.push(Sample { inputs, target, best });
            }
            ensure!(replay.play(mv), "{mv} cannot be played in the game {game}");
        }
        Ok(samples)
    }

    /// Calls `learn` with `batches` batches of `size` samples, going through the games over and over.
    pub fn for_each_batch(
        &self,
        games: &[PlayedGame],
        [batches, size]: [usize; 2],
        mut learn: impl FnMut(usize, Vec<Sample>) -> Result<()>,
    ) -> Result<()> {
        let mut rng = Rng::with_seed(0);
        let mut done = 0;
        let mut order: Vec<_> = games.iter().collect();
        let mut pool = Vec::new();
        let mut barren_passes = 0;
        while done < batches {
            rng.shuffle(&mut order);
            barren_passes += 1;
            for group in order.chunks(GAMES_SHUFFLED_TOGETHER) {
                let seed = rng.u64(..);
                let visit = |(number, game): (usize, &&PlayedGame)| {
                    let mut rng = Rng::with_seed(seed ^ number as u64);
                    self.samples(game, || rng.u32(..VISITS_PER_EPOCH) == 0)
                };
                let found = group.par_iter().enumerate().map(visit).collect::<Result<Vec<_>>>()?;
                pool.extend(found.into_iter().flatten().inspect(|_| barren_passes = 0));
                rng.shuffle(&mut pool);
                while pool.len() >= size {
                    learn(done, pool.split_off(pool.len() - size))?;
                    done += 1;
                    if done == batches {
                        return Ok(());
                    }
                }
            }
            ensure!(barren_passes < 100, "the games have no position to learn from");
        }
        Ok(())
    }
}
