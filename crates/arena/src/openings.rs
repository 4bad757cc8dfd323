use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use wuzi_engine::Engine;
use wuzi_record::{ReadOptions, decode_text, narrow};
use wuzi_rules::{Game, Move, OpeningRule, Rules};

use crate::Error;

/// More than can be in play at once.
const MOST_RECENT: usize = 1_024;

pub enum Openings {
    /// Taken in turn, and again from the first when they run out.
    Listed(Vec<Game>),
    /// Made from the match's seed.
    Generated,
    /// Made by the players, under an opening rule.
    Played(OpeningRule),
}

impl Openings {
    /// Where nothing is balanced, as in tic-tac-toe, games start from the empty board.
    pub(crate) fn get(&self, pair: usize, rules: Rules, seed: u64) -> Game {
        match self {
            Self::Listed(games) => games[pair % games.len()].clone(),
            Self::Played(_) => Game::new(rules),
            Self::Generated => {
                // The tables judge, so that a new network leaves a seed's openings as they were.
                let mut engine = Engine::with_network(None);
                engine.set_hash_bytes(1 << 20);
                engine
                    .balanced_opening(rules, seed.rotate_left(32) ^ pair as u64)
                    .unwrap_or_else(|| Game::new(rules))
            }
        }
    }

    pub(crate) fn rule(&self) -> OpeningRule {
        if let Self::Played(rule) = self { *rule } else { OpeningRule::Free }
    }

    /// Tells one list from another in a match's name.
    pub(crate) fn name(&self) -> String {
        let games = match self {
            Self::Listed(games) => games,
            Self::Generated => return "generated".to_owned(),
            Self::Played(rule) => return rule.to_string(),
        };
        let text: String = games.iter().flat_map(Game::moves).map(Move::to_string).collect();
        let checksum =
            text.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        format!("{}#{checksum:08x}", games.len())
    }
}

/// The latest openings by number, since each serves several games and takes a search to generate.
#[derive(Default)]
pub(crate) struct Recent(Mutex<BTreeMap<usize, Arc<OnceLock<Game>>>>);

impl Recent {
    pub fn get(&self, number: usize, make: impl FnOnce() -> Game) -> Game {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let opening = all.entry(number).or_default().clone();
        if all.len() > MOST_RECENT {
            all.pop_first();
        }
        drop(all);
        opening.get_or_init(make).clone()
    }
}

/// One opening to a line, as move text or as Gomocup's offsets from the centre (`0,0, 1,-1`).
/// Blank lines, lines that begin with `#`, and a title above the first are passed over.
pub fn parse_openings(bytes: &[u8], rules: Rules) -> Result<Openings, Error> {
    let text = narrow(&decode_text(bytes)).replace('−', "-");
    let lines = text
        .lines()
        .zip(1..)
        .map(|(line, number)| (line.split('#').next().unwrap_or("").trim(), number));
    let is_title = |line: &str| {
        let numbers =
            line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
        numbers < 3 && !line.trim_start_matches('"').chars().take(2).any(|c| c.is_ascii_digit())
    };
    let data = lines
        .filter(|(line, _)| line.contains(char::is_alphanumeric))
        .skip_while(|(line, _)| is_title(line));
    let games = data
        .map(|(text, line)| opening(text, rules).map_err(|cause| Error::Opening { line, cause }));
    let games = games.collect::<Result<Vec<Game>, Error>>()?;
    if games.is_empty() { Err(Error::NoOpenings) } else { Ok(Openings::Listed(games)) }
}

fn opening(line: &str, rules: Rules) -> Result<Game, String> {
    let moves = if line.contains(char::is_alphabetic) {
        move_text(line, rules)?
    } else {
        offsets(line, rules)?
    };
    let mut game = Game::new(rules);
    moves.into_iter().try_for_each(|mv| game.play(mv)).map_err(|refusal| refusal.to_string())?;
    if game.outcome().is_some() { Err("the game is already over".to_owned()) } else { Ok(game) }
}

fn move_text(line: &str, rules: Rules) -> Result<Vec<Move>, String> {
    let mut options = ReadOptions::default();
    (options.size, options.rule, options.connect) =
        (Some(rules.size()), Some(rules.rule()), Some(rules.connect()));
    let reading =
        wuzi_record::read(line.as_bytes(), &options).map_err(|error| error.cause.to_string())?;
    Ok(reading.records[0].moves().map(|(_, mv)| mv).collect())
}

fn offsets(line: &str, rules: Rules) -> Result<Vec<Move>, String> {
    let words = line
        .split(|c: char| ",;\"".contains(c) || c.is_whitespace())
        .filter(|word| !word.is_empty());
    let numbers =
        words.map(|word| word.parse::<i16>().map_err(|_| format!("{word:?} is not an offset")));
    let numbers = numbers.collect::<Result<Vec<_>, _>>()?;
    let (pairs, []) = numbers.as_chunks() else { return Err("offsets come in pairs".to_owned()) };
    let size = rules.size();
    let place = |&[dx, dy]: &[i16; 2]| {
        let point = size
            .point_from_top(size.width() / 2 + i32::from(dx), size.height() / 2 + i32::from(dy));
        point
            .map(Move::Place)
            .ok_or(format!("{dx},{dy} is off the {size} board, as an offset from its centre"))
    };
    pairs.iter().map(place).collect()
}
