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
    /// The mover's chances, unless it has a win by fours: the search finds those itself.
    pub target: Option<f32>,
    /// The place among the points of the move played, if it is worth imitating.
    pub best: Option<usize>,
}

/// What one sample counts for in the batch's mean loss of estimates, and in that of moves.
pub fn shares(batch: &[Sample]) -> [f32; 2] {
    let estimated = batch.iter().filter(|sample| sample.target.is_some()).count();
    let imitated = batch.iter().filter(|sample| sample.best.is_some()).count();
    [estimated, imitated].map(|count| 1.0 / count.max(1) as f32)
}

pub struct Source {
    pub reader: Reader,
    /// As in [`PlayedGame::targets`].
    pub result_share: f32,
    /// The share of the next position's target in each one.
    pub foresight: f32,
}

impl Source {
    /// The searched positions of a game that `wanted` picks, unless play is forced there.
    pub fn samples(
        &self,
        game: &PlayedGame,
        mut wanted: impl FnMut() -> bool,
    ) -> Result<Vec<Sample>> {
        let mut replay = self.reader.start(game.rules);
        let (mut samples, mut is_forced) = (Vec::new(), Vec::new());
        for (ply, &(mv, chance)) in game.moves.iter().enumerate() {
            is_forced.push(replay.is_forced());
            if chance.is_some()
                && wanted()
                && let Some(inputs) = replay.inputs()
            {
                let cell = replay.cell(mv).filter(|_| chance > Some(0.0));
                let best = inputs.points.iter().position(|p| p.is_move && Some(p.cell) == cell);
                samples.push((ply, !replay.has_quick_win(), inputs, best));
            }
            ensure!(replay.play(mv), "{mv} cannot be played in the game {game}");
        }
        let targets = self.targets(game, &is_forced);
        let sample = |(ply, is_open, inputs, best): (usize, bool, _, _)| Sample {
            inputs,
            target: targets[ply].filter(|_| is_open),
            best,
        };
        Ok(samples.into_iter().map(sample).collect())
    }

    /// Later searches saw further, so each target leans on the next, as far as a random move.
    fn targets(&self, game: &PlayedGame, is_forced: &[bool]) -> Vec<Option<f32>> {
        let mut targets = Vec::from_iter(game.targets(self.result_share));
        for ply in (1..targets.len()).rev() {
            if let [Some(own), Some(next)] = &mut targets[ply - 1..=ply] {
                let is_decided = matches!(game.moves[ply - 1].1, Some(0.0 | 1.0));
                // A forced move is played without a search.
                let share = if is_forced[ply - 1] { 1.0 } else { self.foresight };
                *own += f32::from(!is_decided) * share * (1.0 - *next - *own);
            }
        }
        targets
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_leans_on_later_scores_but_not_past_a_random_move_or_a_proof() {
        let source = Source { reader: Reader::default(), result_share: 0.0, foresight: 0.5 };
        let game = "15x15 0 a1:500 a2:250 a3 a4:500 a5:125 a6:1000 a7:500".parse().unwrap();
        let is_forced = [false, false, false, false, true, false, false];
        let targets = source.targets(&game, &is_forced).into_iter().flatten();
        assert_eq!(Vec::from_iter(targets), [0.625, 0.25, 0.75, 0.0, 1.0, 0.5]);
    }
}
