//! The lists of bots, puzzles and lessons.

use std::io::{self, Write};

use anyhow::{Context as _, Result};
use serde_json::json;
use wuzi_app::Opponent;
use wuzi_coach::{Listed, Theme, course, shown_rating};
use wuzi_engine::Bot;
use wuzi_record::{Format, Record};
use wuzi_rules::Position;

use crate::options::{Context, print_json};

#[derive(clap::Args)]
pub struct Options {
    /// Prints one JSON object for each
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct PuzzleOptions {
    /// Only those with this theme, such as four-three, vcf or foul-trap
    #[arg(long, value_name = "NAME", value_parser = theme)]
    theme: Option<Theme>,
    #[command(flatten)]
    listing: Options,
}

fn theme(name: &str) -> Result<Theme, String> {
    Theme::named(name)
        .ok_or_else(|| format!("the themes are {}", Theme::ALL.map(Theme::name).join(", ")))
}

fn sgf(position: &Position) -> Result<String> {
    let written = wuzi_record::write(&[Record::from_position(position)], Format::Sgf)?;
    Ok(str::from_utf8(&written.bytes)?.trim().to_owned())
}

pub fn bots(options: &Options, context: Context) -> Result<()> {
    let texts = context.texts();
    for bot in Bot::all() {
        let (kind, rating) = (Opponent::Bot(bot).player().kind, shown_rating(bot.rating()));
        let character = texts.bot_character(bot);
        if options.json {
            print_json(
                &json!({ "name": kind.bot_name(), "rating": rating, "character": character }),
            )?;
        } else {
            let name = texts.bot_name(bot.number());
            writeln!(io::stdout(), "{:<11}{rating:>5}  {name}: {character}", kind.to_string())?;
        }
    }
    Ok(())
}

pub fn puzzles(options: &PuzzleOptions, context: Context) -> Result<()> {
    let texts = context.texts();
    let is_wanted = |listed: &&Listed| options.theme.is_none_or(|theme| listed.has(theme));
    for listed in Listed::built_in().iter().filter(is_wanted) {
        let puzzle = listed.puzzle().context("a built-in puzzle is damaged")?;
        let (id, rating) = (format!("{:016x}", listed.id), listed.rating);
        let themes = Vec::from_iter(listed.themes().map(Theme::name));
        if options.listing.json {
            let solution = Vec::from_iter(puzzle.solution.iter().map(ToString::to_string));
            let (sgf, goal) = (sgf(&puzzle.position)?, puzzle.goal.name());
            print_json(
                &json!({ "id": id, "sgf": sgf, "goal": goal, "solution": solution, "rating": rating, "themes": themes }),
            )?;
        } else {
            writeln!(
                io::stdout(),
                "{id} {rating:>4}  {} {}",
                texts.puzzle_task(&puzzle),
                themes.join(" ")
            )?;
        }
    }
    Ok(())
}

pub fn lessons(options: &Options, context: Context) -> Result<()> {
    let texts = context.texts();
    for course::Placed { number, chapter, lesson } in course::lessons() {
        let (title, idea) = (texts.lesson_title(lesson), texts.lesson_idea(lesson));
        if options.json {
            let describe = |(index, exercise): (usize, &course::Exercise)| {
                let task = texts.lesson_task(lesson, index);
                Ok(json!({ "sgf": sgf(exercise.start.game().position())?, "task": task }))
            };
            let exercises =
                lesson.exercises.iter().enumerate().map(describe).collect::<Result<Vec<_>>>()?;
            print_json(
                &json!({ "id": lesson.id, "chapter": chapter, "title": title, "idea": idea, "exercises": exercises }),
            )?;
        } else {
            writeln!(io::stdout(), "{number:>2}. {title}: {idea}")?;
        }
    }
    Ok(())
}
