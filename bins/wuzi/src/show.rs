use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;
use wuzi_app::{BoardView, Texts};
use wuzi_record::Record;
use wuzi_rules::Color;

use crate::input::InputOptions;
use crate::options::{Context, print_json};

#[derive(clap::Args)]
pub struct Options {
    /// A file, - for stdin, or move text such as h8i9j8
    input: String,
    /// Prints one JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: InputOptions,
}

/// A game as `--json` gives it.
#[derive(Serialize)]
pub struct Summary<'a> {
    width: i32,
    height: i32,
    connect: i32,
    rule: &'static str,
    black: Option<&'a str>,
    white: Option<&'a str>,
    moves: Vec<String>,
    to_move: &'static str,
    winner: Option<&'static str>,
    ending: Option<&'static str>,
    forbidden: Vec<String>,
}

impl<'a> Summary<'a> {
    pub fn of(record: &'a Record) -> Self {
        let (rules, game) = (record.rules(), record.game_at(record.end()));
        let name = |color| {
            Some(record.header.players[color].name.as_str()).filter(|name| !name.is_empty())
        };
        Self {
            width: rules.size().width(),
            height: rules.size().height(),
            connect: rules.connect(),
            rule: rules.rule().name(),
            black: name(Color::Black),
            white: name(Color::White),
            moves: record.moves().map(|(_, mv)| mv.to_string()).collect(),
            to_move: game.to_move().name(),
            winner: game.outcome().map(|outcome| outcome.winner.map_or("draw", Color::name)),
            ending: game.outcome().map(|outcome| outcome.ending.name()),
            forbidden: BoardView::at(record, record.end(), &game)
                .forbidden
                .iter()
                .map(|p| p.to_string())
                .collect(),
        }
    }
}

pub fn run(options: &Options, context: Context) -> Result<()> {
    let texts = context.texts();
    options.reading.read_each(&options.input, &texts, |record| {
        if options.json {
            print_json(&Summary::of(&record))
        } else {
            Ok(describe(&record, &texts)?)
        }
    })
}

fn describe(record: &Record, texts: &Texts) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let game = record.game_at(record.end());
    let view = BoardView::at(record, record.end(), &game);
    if record.header.players != Default::default() {
        writeln!(out, "{}", texts.versus(&record.header.players))?;
    }
    writeln!(out, "{}\n{view}", texts.conditions(record.rules(), record.header.terms))?;
    writeln!(out, "{}", texts.standing(&game))?;
    if !view.forbidden.is_empty() {
        let fouls =
            game.position().fouls().map(|(point, foul)| format!("{point} ({})", texts.foul(foul)));
        writeln!(
            out,
            "{}",
            texts.with("show-forbidden", &[("points", &fouls.collect::<Vec<_>>().join(", "))])
        )?;
    }
    Ok(())
}
