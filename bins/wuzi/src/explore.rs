use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;
use wuzi_library::{Filter, NextMove};
use wuzi_rules::Color;

use crate::filters::Filters;
use crate::input::InputOptions;
use crate::library::with_library;
use crate::options::{Context, print_json};

#[derive(clap::Args)]
pub struct Options {
    /// A file, - for stdin, or move text such as h8i9j8; the end of its main line is looked up.
    /// With --rule, only games and books of that rule count
    input: String,
    #[command(flatten)]
    filters: Filters,
    /// Prints one JSON object for each move
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: InputOptions,
}

#[derive(Serialize)]
struct Report<'a> {
    r#move: String,
    games: u32,
    black_wins: u32,
    white_wins: u32,
    draws: u32,
    books: usize,
    book_ids: &'a [i64],
    win_chance: Option<f64>,
}

fn report(next: &NextMove, mover: Color) -> Report<'_> {
    let wins = |color| if color == mover { next.tally.wins } else { next.tally.losses };
    Report {
        r#move: next.point.to_string(),
        games: next.tally.games(),
        black_wins: wins(Color::Black),
        white_wins: wins(Color::White),
        draws: next.tally.draws,
        books: next.books.len(),
        book_ids: &next.books,
        win_chance: next.chance.map(|chance| (1e3 * chance).round() / 1e3),
    }
}

pub fn run(options: &Options, context: Context) -> Result<()> {
    let texts = context.texts();
    let mut record = options.reading.read_first(&options.input, &texts)?;
    record.header.result = None;
    let game = record.game_at(record.end());
    let (position, rule) = (Some(game.position().clone()), options.reading.game.rule);
    let filter = Filter { position, rule, ..options.filters.filter(&texts) };
    let listing = with_library(&texts, |library| Ok(library.list(&filter, 0..0)?))?;
    if options.json {
        return listing
            .next_moves
            .iter()
            .try_for_each(|next| print_json(&report(next, game.to_move())));
    }
    let mut out = io::stdout().lock();
    let opening = texts.opening(&game).map(|name| format!(" · {name}")).unwrap_or_default();
    writeln!(out, "{}{opening}", texts.standing(&game))?;
    for next in &listing.next_moves {
        writeln!(out, "{:<4}{}", next.point.to_string(), texts.next_move(next, &listing))?;
    }
    if listing.next_moves.is_empty() {
        writeln!(out, "{}", texts.get("explorer-empty"))?;
    }
    Ok(())
}
