//! Fits the network to files of games.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use candle_core::{Device, Tensor};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use wuzi_engine::training::network::{Reader, Scope};
use wuzi_rules::Rule;

use super::model::{Layers, Losses, Model};
use super::samples::{Sample, Source};
use super::{fused, plain};
use crate::evaluation::Evaluation;
use crate::games::{self, PlayedGame};

/// The sides of the boards on which the network plays.
const SIDES: [u8; 2] = [15, 20];
const HELD_OUT_EVERY: usize = 50;
const WARM_UP_STEPS: f64 = 50.0;
const REPORTS: usize = 5;

#[derive(clap::Args)]
pub struct Options {
    /// Files of games, under any rules
    #[arg(required = true)]
    pub games: Vec<PathBuf>,
    /// The network file to write
    #[arg(long)]
    pub out: PathBuf,
    /// A network file to go on from, or "built-in" [default: random weights]
    #[arg(long)]
    pub from: Option<Evaluation>,
    #[command(flatten)]
    pub schedule: Schedule,
}

#[derive(Clone, clap::Args)]
pub struct Schedule {
    /// How many batches to learn from
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub steps: u32,
    /// The positions in a batch
    #[arg(long, default_value_t = 4_096, value_parser = clap::value_parser!(u32).range(1..))]
    pub batch: u32,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.006)]
    pub rate: f64,
    /// The share of the game's result in each target; the rest is the search's score
    #[arg(long, default_value_t = 0.1)]
    pub result_share: f32,
    /// The share of the next position's target in each one
    #[arg(long, default_value_t = 0.6)]
    pub foresight: f32,
    /// The weight of the moves' loss beside the estimates'
    #[arg(long, default_value_t = 0.1)]
    pub policy_share: f32,
}

pub fn run(options: &Options) -> Result<()> {
    // Found out now, and not after hours of training.
    let folder = options.out.parent().filter(|folder| *folder != Path::new(""));
    let has_place = folder.is_none_or(Path::is_dir) && !options.out.is_dir();
    ensure!(
        has_place,
        "cannot write {}: it is not a file in an existing folder",
        options.out.display()
    );
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for path in &options.games {
        for (number, game) in games::read(path)?.into_iter().enumerate() {
            if number % HELD_OUT_EVERY == 0 { &mut held_out } else { &mut training }.push(game);
        }
    }
    ensure!(!training.is_empty(), "the files hold too few games");
    let device = Device::cuda_if_available(0)?;
    let model = match &options.from {
        Some(from) => {
            let contents =
                from.network()?.context("--from must be a network, not tables or a folder")?;
            Model::import(&contents, &device)?
        }
        None => Model::random(&device)?,
    };
    println!("{} games, and {} held out", training.len(), held_out.len());
    learn(&model, &training, &held_out, &options.schedule)?;
    let bytes = model.export(Scope::new(&Rule::ALL, SIDES))?.to_bytes();
    std::fs::write(&options.out, bytes)
        .with_context(|| format!("cannot write {}", options.out.display()))
}

fn learn(
    model: &Model,
    training: &[PlayedGame],
    held_out: &[PlayedGame],
    schedule: &Schedule,
) -> Result<()> {
    let Schedule { result_share, foresight, policy_share, .. } = *schedule;
    let source = Source { reader: Reader::default(), result_share, foresight };
    let settings = ParamsAdamW { beta2: 0.99, weight_decay: 0.02, ..ParamsAdamW::default() };
    let mut optimizer = AdamW::new(model.variables(), settings)?;
    let steps = schedule.steps as usize;
    let start = Instant::now();
    let mut recent = Mean::default();
    source.for_each_batch(training, [steps, schedule.batch as usize], |step, batch| {
        let pace = ((step + 1) as f64 / WARM_UP_STEPS).min(1.0 - step as f64 / steps as f64);
        optimizer.set_learning_rate(schedule.rate * pace);
        optimizer.backward_step(&recent.add(&model.layers()?, &batch, policy_share)?)?;
        if step % 16 == 0 {
            model.confine()?;
        }
        if step == 0 || (steps - 1 - step).is_multiple_of(steps.div_ceil(REPORTS)) {
            let (mut unseen, layers) = (Mean::default(), model.layers()?);
            for games in held_out.chunks(128) {
                let samples = games.iter().map(|game| source.samples(game, || true));
                unseen.add(
                    &layers,
                    &samples.collect::<Result<Vec<_>>>()?.concat(),
                    policy_share,
                )?;
            }
            let seen = std::mem::take(&mut recent);
            let seconds = start.elapsed().as_secs();
            println!("step {}, {seconds} s: {seen}; held out: {unseen}", step + 1);
        }
        Ok(())
    })
}

/// The losses of some batches.
#[derive(Default)]
struct Mean {
    sums: [f64; 2],
    positions: usize,
}

impl Mean {
    /// Gives the batch's objective.
    fn add(
        &mut self,
        layers: &Layers<Tensor>,
        batch: &[Sample],
        policy_share: f32,
    ) -> Result<Tensor> {
        let losses = if layers.first.device().is_cpu() { fused::losses } else { plain::losses };
        let (Losses { means, objective }, count) =
            (losses(layers, batch, policy_share)?, batch.len());
        for (sum, mean) in self.sums.iter_mut().zip(means) {
            *sum += f64::from(mean) * count as f64;
        }
        ensure!(
            self.sums.iter().all(|sum| sum.is_finite()),
            "training diverged: try a lower --rate"
        );
        self.positions += count;
        Ok(objective)
    }
}

impl std::fmt::Display for Mean {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [value, policy] = self.sums.map(|sum| sum / self.positions as f64);
        write!(f, "value {value:.4}, policy {policy:.4}")
    }
}
