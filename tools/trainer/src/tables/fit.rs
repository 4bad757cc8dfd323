//! Logistic regression for the estimate, and a softmax over moves for their order.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use wuzi_engine::training::{Extractor, Features, Weights};
use wuzi_rules::{ByColor, Color, Game, Rule, Rules};

use super::model::Model;
use super::weight_files;
use crate::games;

const BATCH: usize = 2048;
const HELD_OUT_EVERY: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    /// Files of games played under the rule, or under one close to it
    #[arg(required = true)]
    games: Vec<PathBuf>,
    #[arg(long, default_value_t)]
    rule: Rule,
    /// The folder of weights to write
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// The share of the game's result in each target; the rest is the search's score
    #[arg(long, default_value_t = 0.3)]
    result_share: f32,
}

struct Sample {
    features: Features,
    target: f32,
    /// The place of the move played, if it is worth imitating.
    best: Option<usize>,
}

#[derive(Default)]
struct Samples {
    training: Vec<Sample>,
    held_out: Vec<Sample>,
}

pub fn run(options: &Options) -> Result<()> {
    let mut samples = read_samples(options)?;
    let sides: &[Color] = if options.rule == Rule::Renju { &Color::ALL } else { &[Color::Black] };
    for &side in sides {
        let samples = &mut samples[side];
        ensure!(!samples.training.is_empty(), "the files hold too few games");
        let weights = fit(samples, options.epochs);
        weight_files::write(&options.out, options.rule, side, &weights)?;
    }
    Ok(())
}

/// Under Renju each colour's positions, and under the other rules all of them as Black's.
fn read_samples(options: &Options) -> Result<ByColor<Samples>> {
    let extractor = Extractor::new(options.rule, Weights::built_in(options.rule));
    let mut samples = ByColor::<Samples>::default();
    for path in &options.games {
        for (number, played) in games::read(path)?.into_iter().enumerate() {
            let mut game = Game::new(Rules::five_in_a_row(played.rules.size(), options.rule)?);
            for (&(mv, chance), target) in
                played.moves.iter().zip(played.targets(options.result_share))
            {
                let mover = game.to_move();
                if let Some(target) = target
                    && let Some(features) = extractor.features(&game)
                {
                    let best =
                        features.moves.iter().position(|&(point, _)| Some(point) == mv.point());

                    let sample =
                        Sample { features, target, best: best.filter(|_| chance > Some(0.0)) };
                    let side = &mut samples
                        [if options.rule == Rule::Renju { mover } else { Color::Black }];
                    let held_out = number % HELD_OUT_EVERY == 0;
                    if held_out { &mut side.held_out } else { &mut side.training }.push(sample);
                }
                if game.play(mv).is_err() {
                    break;
                }
            }
        }
    }
    Ok(samples)
}

fn fit(samples: &mut Samples, epochs: usize) -> Weights {
    let mut model = Model::new();
    let mut rng = Rng::with_seed(0);
    let steps = epochs * samples.training.len().div_ceil(BATCH);
    let mut rates = (0..steps).map(|step| 0.02 * (1.0 - step as f32 / steps as f32).powi(2));
    for _ in 0..epochs {
        rng.shuffle(&mut samples.training);
        for (batch, rate) in samples.training.chunks(BATCH).zip(&mut rates) {
            for sample in batch {
                learn_value(&mut model, sample);
                learn_policy(&mut model, sample);
            }
            model.step(rate, batch.len());
        }
    }
    let mean = |losses: Vec<f32>| losses.iter().sum::<f32>() / losses.len() as f32;
    let value =
        mean(samples.held_out.iter().map(|sample| learn_value(&mut model, sample)).collect());
    let policy = mean(
        samples.held_out.iter().filter_map(|sample| learn_policy(&mut model, sample)).collect(),
    );
    println!(
        "{} positions; held-out loss: value {value:.4}, policy {policy:.4}",
        samples.training.len()
    );
    model.export()
}

/// Adds one position's gradient and returns its cross-entropy.
fn learn_value(model: &mut Model, sample: &Sample) -> f32 {
    let used =
        sample.features.value.iter().map(|&(index, count)| (usize::from(index), f32::from(count)));
    let log_odds: f32 = used.clone().map(|(index, count)| model.weights[index] * count).sum();
    let chance = (1.0 / (1.0 + (-log_odds).exp())).clamp(1e-6, 1.0 - 1e-6);
    used.for_each(|(index, count)| model.gradient[index] += (chance - sample.target) * count);
    -(sample.target * chance.ln() + (1.0 - sample.target) * (1.0 - chance).ln())
}

fn learn_policy(model: &mut Model, sample: &Sample) -> Option<f32> {
    let best = sample.best?;
    let moves = &sample.features.moves;
    let score =
        |indices: &[u16; 4]| indices.iter().map(|&i| model.weights[usize::from(i)]).sum::<f32>();
    let odds: Vec<f32> = moves.iter().map(|(_, indices)| score(indices).exp()).collect();
    let total: f32 = odds.iter().sum();
    for (place, ((_, indices), odds)) in moves.iter().zip(&odds).enumerate() {
        let error = odds / total - f32::from(place == best);
        indices.iter().for_each(|&index| model.gradient[usize::from(index)] += error);
    }
    Some(-(odds[best] / total).ln())
}
