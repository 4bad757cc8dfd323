use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use wuzi_app::Texts;
use wuzi_record::{DrawOptions, Format, Record};

use crate::input::InputOptions;
use crate::options::{Context, complain};

#[derive(clap::Args)]
pub struct Options {
    /// A file, - for stdin, or move text such as h8i9j8
    input: String,
    /// A file ending in .sgf, .psq, .lib, .txt, .png, .svg, .gif or .html; or - for SGF on stdout
    output: PathBuf,
    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    reading: InputOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "For pictures and pages")]
struct Drawing {
    /// Stops after this move of the main line
    #[arg(long = "move", value_name = "N")]
    last_move: Option<usize>,
    /// Gives this move the number 1, and earlier ones none
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    number_from: u32,
    /// Leaves out the empty part of the board
    #[arg(long)]
    crop: bool,
    /// Draws in black and white
    #[arg(long)]
    print: bool,
}

pub fn run(options: &Options, context: Context) -> Result<()> {
    let (texts, mut drawing) = (context.texts(), DrawOptions::default());
    let Drawing { last_move, number_from, crop, print } = options.drawing;
    (drawing.moves, drawing.unnumbered) = (last_move, number_from as usize - 1);
    (drawing.is_cropped, drawing.is_for_print) = (crop, print);
    let is_drawn = matches!(
        Format::of_path(&options.output),
        Ok(Format::Png | Format::Svg | Format::Gif | Format::Html)
    );
    ensure!(is_drawn || drawing == DrawOptions::default(), texts.get("convert-not-drawn"));
    write_drawn(
        &options.output,
        &options.reading.read_all(&options.input, &texts)?,
        drawing,
        &texts,
    )
}

/// Says on stderr what the format leaves out.
pub fn write(path: &Path, records: &[Record], texts: &Texts) -> Result<()> {
    write_drawn(path, records, DrawOptions::default(), texts)
}

fn write_drawn(
    path: &Path,
    records: &[Record],
    mut drawing: DrawOptions,
    texts: &Texts,
) -> Result<()> {
    if path == Path::new("-") {
        return Ok(io::stdout().write_all(&wuzi_record::write(records, Format::Sgf)?.bytes)?);
    }
    drawing.subtitle = records
        .first()
        .map(|record| texts.conditions(record.rules(), record.header.terms))
        .unwrap_or_default();
    let omitted = wuzi_host::write_records(path, records, &drawing)
        .map_err(|problem| anyhow!(texts.problem(&problem)))?;
    if !omitted.is_empty() {
        complain(texts.omissions(path, &omitted));
    }
    Ok(())
}
