//! Self-play games as text, one to a line: the size, the rule, Black's result, then the moves. A
//! searched move is `h8:537`, with the mover's chances in thousandths; a random one is just `h8`.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use wuzi_rules::{Move, Rule, Rules};

pub struct PlayedGame {
    pub rules: Rules,
    /// 1, 0.5 or 0.
    pub black_result: f32,
    pub moves: Vec<(Move, Option<f32>)>,
}

/// Leaves out a last line without its end, which self-play is still writing or was killed in.
pub fn read(path: &Path) -> Result<Vec<PlayedGame>> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = text[..text.rfind('\n').unwrap_or(0)].lines().zip(1..);
    lines
        .map(|(line, n)| line.parse().with_context(|| format!("{}, line {n}", path.display())))
        .collect()
}

impl PlayedGame {
    /// What to learn as the mover's chances before each searched move: the search's score, blended
    /// with the result by `result_share`.
    pub fn targets(&self, result_share: f32) -> impl Iterator<Item = Option<f32>> {
        // The result says little about the positions before a random move.
        let last_random = self.moves.iter().rposition(|(_, chance)| chance.is_none());
        self.moves.iter().enumerate().map(move |(ply, &(_, chance))| {
            let result = if ply % 2 == 0 { self.black_result } else { 1.0 - self.black_result };
            let share = if last_random < Some(ply) { result_share } else { 0.0 };
            chance.map(|chance| chance + share * (result - chance))
        })
    }
}

impl fmt::Display for PlayedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.rules.size();
        let rule = self.rules.rule().name();
        write!(f, "{}x{} {rule} {}", size.width(), size.height(), self.black_result)?;
        self.moves.iter().try_for_each(|(mv, chance)| match chance {
            Some(chance) => write!(f, " {mv}:{:.0}", chance * 1000.0),
            None => write!(f, " {mv}"),
        })
    }
}

impl FromStr for PlayedGame {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut words = line.split_whitespace().peekable();
        let size = words.next().context("no size")?.parse()?;
        // A line without a rule is freestyle.
        let rule = words.next_if(|word| word.starts_with(char::is_alphabetic));
        let rules = Rules::five_in_a_row(size, rule.map_or(Ok(Rule::Freestyle), str::parse)?)?;
        let black_result = share(words.next().context("no result")?, 1.0)?;
        let moves = words.map(|word| match word.split_once(':') {
            Some((mv, chance)) => Ok((mv.parse()?, Some(share(chance, 1000.0)?))),
            None => Ok((word.parse()?, None)),
        });
        Ok(Self { rules, black_result, moves: moves.collect::<Result<_>>()? })
    }
}

fn share(text: &str, whole: f32) -> Result<f32> {
    let number = text.parse().unwrap_or(f32::NAN);
    ensure!((0.0..=whole).contains(&number), "{text} is not a number from 0 to {whole}");
    Ok(number / whole)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_result_counts_only_after_the_last_random_move() {
        let game: PlayedGame = "15x15 0 a1:500 a2:250 a3 a4:500 a5:250 a6:1000".parse().unwrap();
        assert_eq!(Vec::from_iter(game.targets(0.5).flatten()), [0.5, 0.25, 0.75, 0.125, 1.0]);
    }
}
