//! A folder of weight files, named as in the engine's `weights` folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wuzi_engine::training::*;
use wuzi_rules::{ByColor, Color, Rule};

#[derive(clap::Args)]
pub struct SeedOptions {
    /// The folder to write
    out: PathBuf,
}

fn path(folder: &Path, rule: Rule, color: Color) -> PathBuf {
    folder.join(match rule {
        Rule::Renju => format!("renju-{color}.bin"),
        Rule::Freestyle | Rule::Caro => "freestyle.bin".to_owned(),
        Rule::Standard | Rule::CaroExact => "standard.bin".to_owned(),
    })
}

/// The weights in `folder`, or the built-in ones.
pub fn read(folder: Option<&Path>, rule: Rule) -> Result<ByColor<Weights>> {
    let Some(folder) = folder else { return Ok(Weights::built_in(rule)) };
    let one = |color| {
        let path = path(folder, rule, color);
        let bytes =
            std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Weights::from_bytes(&bytes)
            .with_context(|| format!("{} is not a weight file", path.display()))
    };
    Ok(ByColor::new(one(Color::Black)?, one(Color::White)?))
}

pub fn write(folder: &Path, rule: Rule, color: Color, weights: &Weights) -> Result<()> {
    let path = path(folder, rule, color);
    std::fs::create_dir_all(folder)
        .and_then(|()| std::fs::write(&path, weights.to_bytes()))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Says only that longer and more open shapes are better, and that two at once are better still.
pub fn write_seed(options: &SeedOptions) -> Result<()> {
    const WORTH: [i16; 16] = [0, 0, 0, 1, 2, 3, 3, 3, 4, 7, 8, 7, 30, 40, 0, 0];
    let mut weights = Weights(Box::new([0; LEN]));
    for (combo, shapes) in combo_shapes().into_iter().enumerate() {
        let [a, b, c, d] = shapes.map(|shape| WORTH[shape]);
        let worth = a + b + c + d + c * d / 2;
        weights.0[VALUE_OWN + combo] = worth * 3 / 2;
        weights.0[VALUE_OPPOSING + combo] = -worth;
        for policy in [POLICY, POLICY + POLICY_LEN] {
            weights.0[policy + POLICY_OWN + combo] = 10 * worth;
            weights.0[policy + POLICY_OPPOSING + combo] = 8 * worth;
        }
    }
    for (rule, color) in
        Rule::ALL.into_iter().flat_map(|rule| Color::ALL.map(|color| (rule, color)))
    {
        write(&options.out, rule, color, &weights)?;
    }
    Ok(())
}
