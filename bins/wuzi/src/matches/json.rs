//! The standings as JSON.

use anyhow::Result;
use serde::Serialize;
use serde_json::Value;
use wuzi_arena::{PlayedGame, Standings, Tally, Totals};
use wuzi_gomocup::Estimate;
use wuzi_rules::Color;

use crate::options::print_json;

#[derive(Serialize)]
struct Results {
    wins: u32,
    losses: u32,
    draws: u32,
    pairs: [u32; 5],
    score: f64,
    score_error: f64,
}

impl Results {
    fn of(tally: Tally) -> Self {
        let Tally { wins, losses, draws, pairs } = tally;
        Self { wins, losses, draws, pairs, score: tally.score(), score_error: tally.score_error() }
    }
}

#[derive(Serialize)]
struct MatchReport<'a> {
    #[serde(flatten)]
    results: Results,
    elo: Option<f64>,
    elo_error: Option<f64>,
    names: [&'a str; 2],
    mean_ms: [f64; 2],
    mean_depth: [Option<f64>; 2],
    forfeits: [u32; 2],
    overruns: [u32; 2],
    worst_overrun_ms: [u32; 2],
    sprt: Option<&'static str>,
    repeats: u32,
    records: Records<'a>,
}

#[derive(Serialize)]
struct PlayerReport<'a> {
    name: &'a str,
    games: u32,
    #[serde(flatten)]
    results: Results,
    elo: Option<f64>,
    elo_error: Option<f64>,
    mean_ms: f64,
    mean_depth: Option<f64>,
    forfeits: u32,
    overruns: u32,
    worst_overrun_ms: u32,
    against: Vec<Meeting<'a>>,
    sprt: Option<&'static str>,
    repeats: u32,
    records: Records<'a>,
}

#[derive(Serialize)]
struct Meeting<'a> {
    name: &'a str,
    #[serde(flatten)]
    results: Results,
}

#[derive(Serialize)]
struct Game<'a> {
    number: usize,
    black: &'a str,
    white: &'a str,
    winner: &'static str,
    ending: &'static str,
    moves: Vec<String>,
    ms: Vec<Option<u32>>,
    depths: Vec<Option<u32>>,
    scores: Vec<Option<Value>>,
}

/// The games, or those in which one player had Black. They are worded one at a time, as there may be millions.
struct Records<'a>(&'a Standings, Option<usize>);

impl Serialize for Records<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(standings, black) = *self;
        let score = |score| match score {
            Estimate::Points(points) => Value::from(points),
            decided => Value::from(decided.to_string()),
        };
        let games = standings.games.iter();
        let games =
            games.filter(|(_, game)| black.is_none_or(|it| it == game.places[Color::Black]));
        serializer.collect_seq(games.map(|(&number, PlayedGame { places, result, moves })| Game {
            number,
            black: &standings.players[places[Color::Black]].name,
            white: &standings.players[places[Color::White]].name,
            winner: result.winner.map_or("draw", Color::name),
            ending: result.ending.name(),
            moves: moves.iter().map(|(mv, _)| mv.to_string()).collect(),
            ms: moves.iter().map(|(_, effort)| effort.millis).collect(),
            depths: moves.iter().map(|(_, effort)| effort.depth).collect(),
            scores: moves.iter().map(|(_, effort)| effort.score.map(score)).collect(),
        }))
    }
}

pub fn print_match(standings: &Standings, sprt: Option<&'static str>) -> Result<()> {
    let (tally, both) = (standings.tally_of(0), [0, 1].map(|place| &standings.players[place]));
    print_json(&MatchReport {
        results: Results::of(tally),
        elo: tally.elo(),
        elo_error: tally.elo_error(),
        names: both.map(|it| it.name.as_str()),
        mean_ms: both.map(Totals::mean_ms),
        mean_depth: both.map(Totals::mean_depth),
        forfeits: both.map(|it| it.forfeits),
        overruns: both.map(|it| it.overruns),
        worst_overrun_ms: both.map(|it| it.worst_overrun_ms),
        sprt,
        repeats: standings.repeats,
        records: Records(standings, None),
    })
}

pub fn print_players(standings: &Standings, sprt: Option<&'static str>) -> Result<()> {
    let ranking = standings.ranking();
    ranking.iter().try_for_each(|&(place, totals, rating)| {
        let tally = standings.tally_of(place);
        let met =
            ranking.iter().map(|(opponent, totals, _)| (totals, standings.tally(place, *opponent)));
        let met = met.filter(|(_, tally)| tally.games() > 0);
        print_json(&PlayerReport {
            name: &totals.name,
            games: tally.games(),
            results: Results::of(tally),
            elo: rating.map(|it| it.elo),
            elo_error: rating.map(|it| it.error),
            mean_ms: totals.mean_ms(),
            mean_depth: totals.mean_depth(),
            forfeits: totals.forfeits,
            overruns: totals.overruns,
            worst_overrun_ms: totals.worst_overrun_ms,
            against: met
                .map(|(it, tally)| Meeting { name: &it.name, results: Results::of(tally) })
                .collect(),
            sprt: sprt.filter(|_| place == 0),
            repeats: standings.repeats,
            records: Records(standings, Some(place)),
        })
    })
}
