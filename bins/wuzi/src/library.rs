use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use clap::Subcommand;
use serde::Serialize;
use wuzi_app::{Problem, Texts, library_problem};
use wuzi_host::{Home, ImportNews};
use wuzi_library::{Error, Filter, Imported, Library, Scope};
use wuzi_record::Record;
use wuzi_rules::Rule;

use crate::filters::Filters;
use crate::input::{InputOptions, warn};
use crate::options::{Context, complain, print_json, progress_bar};
use crate::show::Summary;

const PROGRESS_STEPS: u64 = 1_000;

#[derive(Subcommand)]
pub enum Command {
    /// Lists stored games, last stored first
    List {
        #[command(flatten)]
        selection: Selection,
        /// The most games to list
        #[arg(long, value_name = "N")]
        limit: Option<usize>,
        /// Prints one JSON object for each game
        #[arg(long)]
        json: bool,
    },
    /// Stores the games of files and folders, each game once
    Import {
        /// Files, folders and backups, or - for stdin
        #[arg(required = true)]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        reading: InputOptions,
    },
    /// Writes stored games to a file, oldest first
    Export {
        /// The file, whose extension gives the format (- for SGF on stdout), and the ids of the
        /// games if not all are wanted
        #[arg(required = true, value_name = "FILE [ID]")]
        arguments: Vec<PathBuf>,
        #[command(flatten)]
        selection: Selection,
    },
    /// Writes all games, saves and progress to one file, which `import` restores
    Backup {
        /// Its name must end in .json
        file: PathBuf,
    },
    /// Deletes games; they can be restored for 30 days
    Delete {
        #[arg(required = true)]
        ids: Vec<i64>,
    },
    /// Brings back deleted games
    Restore {
        #[arg(required = true)]
        ids: Vec<i64>,
    },
}

#[derive(clap::Args)]
pub struct Selection {
    #[command(flatten)]
    filters: Filters,
    /// Only books
    #[arg(long)]
    books: bool,
    /// Only games and books that have this position on any line, in any rotation or reflection
    #[arg(long, value_name = "INPUT")]
    position: Option<String>,
    /// The board of --position, if that is move text
    #[arg(long, value_name = "N|WxH")]
    size: Option<wuzi_rules::Size>,
    /// freestyle, standard, renju, caro or caro-exact
    #[arg(long)]
    rule: Option<Rule>,
}

impl Selection {
    fn filter(&self, texts: &Texts) -> Result<Filter> {
        let mut reading = InputOptions::default();
        reading.game.size = self.size;
        let record =
            self.position.as_deref().map(|input| reading.read_first(input, texts)).transpose()?;
        Ok(Filter {
            scope: if self.books { Scope::Books } else { Scope::All },
            rule: self.rule,
            position: record.map(|record| record.game_at(record.end()).position().clone()),
            ..self.filters.filter(texts)
        })
    }
}

#[derive(Serialize)]
struct Listed<'a> {
    id: i64,
    #[serde(flatten)]
    summary: Summary<'a>,
}

pub fn run(command: &Command, context: Context) -> Result<()> {
    let texts = context.texts();
    with_library(&texts, |library| carry_out(command, library, &texts))
}

/// Puts the library's own errors into words.
pub fn with_library<T>(texts: &Texts, work: impl FnOnce(&mut Library) -> Result<T>) -> Result<T> {
    let mut library = Home::locate().library();
    let done = work(&mut library);
    if let Some(problem) = wuzi_host::recovery_problem(&mut library) {
        warn(problem, texts);
    }
    done.map_err(|error| {
        error
            .downcast()
            .map_or_else(|other| other, |e| anyhow!(texts.problem(&library_problem(&library, e))))
    })
}

fn carry_out(command: &Command, library: &mut Library, texts: &Texts) -> Result<()> {
    match command {
        Command::List { selection, limit, json } => {
            list(library, &selection.filter(texts)?, limit.unwrap_or(usize::MAX), *json, texts)
        }
        Command::Import { paths, reading } => import(library, paths, reading, texts),
        Command::Export { arguments, selection } => {
            let id = |argument: &PathBuf| argument.to_str()?.parse::<i64>().ok();
            let [path] =
                arguments.iter().filter(|argument| id(argument).is_none()).collect::<Vec<_>>()[..]
            else {
                bail!("export takes one file name, and the ids of games");
            };
            let mut records = Vec::new();
            for id in arguments.iter().filter_map(id) {
                records.push(library.game(id)?.record);
            }
            if records.is_empty() {
                for id in library.ids(&selection.filter(texts)?)?.into_iter().rev() {
                    records.extend(readable(library, id, texts)?);
                }
            }
            crate::convert::write(path, &records, texts)
        }
        Command::Backup { file } => {
            let written = wuzi_host::back_up(library, file);
            if let Some(left_out) = written.map_err(|problem| anyhow!(texts.problem(&problem)))? {
                warn(left_out, texts);
            }
            Ok(())
        }
        Command::Delete { ids } => Ok(library.delete(ids)?),
        Command::Restore { ids } => Ok(library.restore(ids)?),
    }
}

/// One bad game is named, and does not stop the rest.
fn readable(library: &mut Library, id: i64, texts: &Texts) -> Result<Option<Record>> {
    let cause = match library.game(id) {
        Ok(game) => return Ok(Some(game.record)),
        Err(Error::Unreadable(error)) => texts.read_error(&error),
        Err(Error::NoSuchGame(id)) => texts.problem(&Problem::NoSuchGame(id)),
        Err(error) => return Err(error.into()),
    };
    complain(texts.with("problem-game-skipped", &[("id", &id), ("cause", &cause)]));
    Ok(None)
}

fn list(
    library: &mut Library,
    filter: &Filter,
    limit: usize,
    json: bool,
    texts: &Texts,
) -> Result<()> {
    if json {
        for id in library.ids(filter)?.into_iter().take(limit) {
            if let Some(record) = readable(library, id, texts)? {
                print_json(&Listed { id, summary: Summary::of(&record) })?;
            }
        }
        return Ok(());
    }
    let (listing, mut out) = (library.list(filter, 0..limit)?, io::stdout().lock());
    for entry in &listing.entries {
        writeln!(out, "{:>6}  {}", entry.id, texts.entry(entry))?;
    }
    writeln!(out, "{}", texts.listed(listing.total - listing.book_total, listing.book_total))?;
    let levels =
        listing.opponents.iter().map(|(opponent, tally)| (texts.opponent(opponent), tally));
    let played = listing.next_moves.iter().filter(|next| next.tally.games() > 0);
    for (name, tally) in levels.chain(played.map(|next| (next.point.to_string(), &next.tally))) {
        writeln!(out, "{name}: {}", texts.tally(*tally))?;
    }
    Ok(())
}

/// Stores what can be read. Files that cannot are warnings, unless there is no other.
fn import(
    library: &mut Library,
    paths: &[PathBuf],
    reading: &InputOptions,
    texts: &Texts,
) -> Result<()> {
    let mut failures = Vec::new();
    let Imported { new, known } = if paths == [PathBuf::from("-")] {
        library.import(&reading.read_all("-", texts)?)?
    } else {
        let bar = progress_bar(PROGRESS_STEPS, "{wide_bar} {percent}% {eta}");
        let imported =
            wuzi_host::import(library, paths, &reading.read_options(), |news| match news {
                ImportNews::Progress(share) => {
                    bar.set_position((share * PROGRESS_STEPS as f32) as u64)
                }
                ImportNews::Warning(problem) => bar.suspend(|| warn(problem, texts)),
                ImportNews::Failure(problem) => failures.push(problem),
            });
        imported.map_err(|problem| anyhow!(texts.problem(&problem)))?
    };
    let fatal = failures.pop_if(|_| new + known == 0);
    failures.into_iter().for_each(|problem| warn(problem, texts));
    if let Some(problem) = fatal {
        bail!(texts.problem(&problem));
    }
    Ok(writeln!(
        io::stdout(),
        "{}",
        texts.with("note-imported", &[("new", &new), ("known", &known)])
    )?)
}
