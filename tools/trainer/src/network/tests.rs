use candle_core::{Device, Tensor};
use wuzi_engine::training::network::{Contents, Reader, for_any_game};
use wuzi_engine::training::{PER_LOG_ODDS, POLICY_SCALE};
use wuzi_rules::{Rule, Rules, Size};

use super::model::{Losses, Model};
use super::samples::{Sample, Source};
use super::train::{self, Options, Schedule};
use super::{fused, plain};
use crate::evaluation::Evaluation;
use crate::games::PlayedGame;
use crate::selfplay;

/// A short game under each rule, on boards of both sizes.
fn games() -> Vec<PlayedGame> {
    let game = |(rule, seed): (Rule, u64)| {
        let side = if seed == 1 { 20 } else { 15 };
        let rules = Rules::five_in_a_row(Size::new(side, side).unwrap(), rule).unwrap();
        let mut engine = Evaluation::Tables.engines(rules, &[], 1 << 16).unwrap()();
        let mut game = selfplay::game(&mut engine, rules, 500, seed).unwrap();
        game.moves.truncate(24);
        game
    };
    Rule::ALL.into_iter().zip(0..).map(game).collect()
}

fn numbers(tensor: &Tensor) -> Vec<f32> {
    tensor.flatten_all().unwrap().to_vec1().unwrap()
}

fn built_in() -> Model {
    Model::import(&Contents::built_in(), &Device::Cpu).unwrap()
}

#[test]
fn a_network_is_exported_as_it_was_imported() {
    assert!(built_in().export(Contents::built_in().scope).unwrap() == Contents::built_in());
}

#[test]
fn the_engine_computes_what_the_trainer_does() {
    let model = built_in();
    let reader = Reader::default();
    let network = for_any_game(model.export(Contents::built_in().scope).unwrap());
    let mut batch = Vec::new();
    let mut estimates = Vec::new();
    let mut scores = Vec::new();
    for game in games() {
        let mut replay = reader.start(game.rules);
        for (mv, _) in game.moves {
            replay.play(mv);
            let Some(inputs) = replay.inputs() else { continue };
            let (estimate, more) = replay.outputs(&network);
            batch.push(Sample { inputs, target: None, best: None });
            estimates.push(estimate as f32 / PER_LOG_ODDS as f32);
            scores.extend(more.into_iter().map(|score| score as f32 / POLICY_SCALE as f32));
        }
    }
    let [exact_estimates, exact_scores] = plain::outputs(&model.layers().unwrap(), &batch).unwrap();
    // The engine rounds each response and each steered weight, and the trainer does not.
    for (rounded, exact) in
        [(estimates, numbers(&exact_estimates)), (scores, numbers(&exact_scores))]
    {
        assert!(rounded.len() > 60 && rounded.len() == exact.len());
        let errors: Vec<f32> = rounded.iter().zip(&exact).map(|(a, b)| (a - b).abs()).collect();
        let mean = errors.iter().sum::<f32>() / errors.len() as f32;
        let worst = errors.iter().copied().fold(0.0, f32::max);
        assert!(mean < 0.04 && worst < 0.4, "{mean} and {worst} in log-odds");
        assert!(exact.iter().any(|log_odds| log_odds.abs() > 2.0));
    }
}

#[test]
fn the_fused_layers_have_the_losses_and_gradients_of_the_plain_ones() {
    fn results(model: &Model, losses: Losses) -> Vec<Vec<f32>> {
        let (gradients, variables) = (losses.objective.backward().unwrap(), model.variables());
        let gradients = variables.iter().map(|variable| numbers(gradients.get(variable).unwrap()));
        gradients.chain(losses.means.map(|mean| vec![mean])).collect()
    }
    let source = Source { reader: Reader::default(), result_share: 0.5, foresight: 0.5 };
    let mut batch: Vec<_> =
        games().iter().flat_map(|game| source.samples(game, || true).unwrap()).collect();
    (batch[0].target, batch[1].best) = (None, None);
    for model in [built_in(), Model::random(&Device::Cpu).unwrap()] {
        let [fused, plain] = [fused::losses, plain::losses]
            .map(|losses| results(&model, losses(&model.layers().unwrap(), &batch, 0.5).unwrap()));
        for (fused, plain) in fused.iter().zip(plain) {
            let largest = plain.iter().fold(0f32, |largest, number| largest.max(number.abs()));
            assert!(largest > 0.0 && fused.len() == plain.len());
            assert!(fused.iter().zip(plain).all(|(a, b)| (a - b).abs() <= largest * 1e-3));
        }
    }
}

#[test]
fn training_that_cannot_give_a_network_says_why_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    let lines: String = games().iter().map(|game| format!("{game}\n")).collect();
    std::fs::write(at("games.txt"), lines).unwrap();
    for (out, from, rate, complaint) in [
        ("absent/new.bin", None, 0.001, "existing folder"),
        ("new.bin", Some(Evaluation::At(at(""))), 0.001, "--from must be a network"),
        ("new.bin", None, f64::NAN, "diverged"),
    ] {
        let schedule = Schedule {
            steps: 2,
            batch: 8,
            rate,
            result_share: 0.0,
            foresight: 0.0,
            policy_share: 0.1,
        };
        let options = Options { games: vec![at("games.txt")], out: at(out), from, schedule };
        let error = train::run(&options).unwrap_err().to_string();
        assert!(error.contains(complaint) && !at(out).exists(), "{error}");
    }
}
