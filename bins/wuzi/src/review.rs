use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context as _, Result, bail, ensure};
use serde::Serialize;
use wuzi_app::{Language, Texts};
use wuzi_coach::{Choice, Coach, Review, Turn};
use wuzi_engine::Unobserved;

use crate::input::InputOptions;
use crate::options::{Context, complain, print_json, progress_bar};

#[derive(clap::Args)]
pub struct Options {
    /// A file, - for stdin, or move text such as h8i9j8; the main line is reviewed
    input: String,
    /// Which of the file's games [default: 1]
    #[arg(long, value_name = "NUMBER")]
    game: Option<NonZeroUsize>,
    /// Writes the game with the review as comments and the proofs as variations, such as game.sgf
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Prints one JSON object for each move
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: InputOptions,
}

#[derive(Serialize)]
struct Report {
    number: usize,
    color: &'static str,
    r#move: String,
    best: String,
    win_chance: f64,
    verdict: &'static str,
    reason: String,
    proof: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    choices: Vec<ChoiceReport>,
}

#[derive(Serialize)]
struct ChoiceReport {
    color: &'static str,
    played: String,
    best: String,
    win_chance: f64,
    verdict: &'static str,
}

/// The swaps, offers and picks that led to the move of this number.
fn choices_before(review: &Review, number: usize) -> impl Iterator<Item = &Choice> {
    review.choices().iter().filter(move |choice| choice.moves + 1 == number)
}

fn choice_report(choice: &Choice) -> ChoiceReport {
    ChoiceReport {
        color: choice.color.name(),
        played: choice.played.to_string(),
        best: choice.best.to_string(),
        win_chance: choice.after,
        verdict: choice.verdict.name(),
    }
}

pub fn run(options: &Options, context: Context) -> Result<()> {
    let texts = context.texts();
    let mut records = options.reading.read_all(&options.input, &texts)?;
    let games = records.len();
    if let Some(game) = options.game.map(usize::from).filter(|&game| game > games) {
        bail!(texts.with("review-no-such-game", &[("game", &game), ("games", &games)]));
    } else if options.game.is_none() && games > 1 {
        complain(texts.with("review-first-only", &[("games", &games)]));
    }
    let place = options.game.map_or(0, |game| game.get() - 1);
    let turns = records.get(place).map(Turn::all).unwrap_or_default();
    ensure!(!turns.is_empty(), texts.get("review-no-moves"));
    let bar = progress_bar(100, "{wide_bar} {percent}%");
    let review = Coach::new(&mut Unobserved)
        .review(&turns, |share, _| bar.set_position((100.0 * share) as u64));
    let review = review.context("the review was stopped")?;
    drop(bar);
    if let Some(path) = &options.out {
        records[place] = texts.annotated(&records[place], &review);
        crate::convert::write(path, &records, &texts)?;
    }
    match &options.out {
        Some(path) if path.as_os_str() == "-" => Ok(()),
        _ if options.json => print_reports(&review),
        _ => Ok(describe(&review, &texts)?),
    }
}

fn print_reports(review: &Review) -> Result<()> {
    let english = Texts::new(Language::English);
    review.remarks().iter().zip(1..).try_for_each(|(remark, number)| {
        print_json(&Report {
            number,
            color: remark.color.name(),
            r#move: remark.played.to_string(),
            best: remark.best.to_string(),
            win_chance: remark.after,
            verdict: remark.verdict.name(),
            reason: english.reason(remark),
            proof: remark.proof.iter().map(ToString::to_string).collect(),
            choices: choices_before(review, number).map(choice_report).collect(),
        })
    })
}

fn describe(review: &Review, texts: &Texts) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for (remark, number) in review.remarks().iter().zip(1..) {
        for choice in choices_before(review, number) {
            writeln!(out, "{:5}{}", "", texts.choice(choice))?;
        }
        writeln!(
            out,
            "{number:>3}. {} {:>3.0}%  {}",
            texts.color(remark.color),
            100.0 * remark.after,
            texts.full_remark(remark)
        )?;
        if remark.is_decisive() {
            writeln!(
                out,
                "{:17}{}",
                "",
                remark.proof.iter().map(|&mv| texts.mv(mv)).collect::<Vec<_>>().join(" ")
            )?;
        }
    }
    writeln!(out, "\n{}\n{}", texts.accuracy(review), texts.turning_point(review))
}
