use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use wuzi_app::Texts;
use wuzi_record::{Format, Record};

use crate::input::InputOptions;
use crate::options::{Context, complain};

#[derive(clap::Args)]
pub struct Options {
    /// A file, - for stdin, or move text such as h8i9j8
    input: String,
    /// A file ending in .sgf, .psq, .lib, .txt, .png or .svg; or - for SGF on stdout
    output: PathBuf,
    #[command(flatten)]
    reading: InputOptions,
}

pub fn run(options: &Options, context: Context) -> Result<()> {
    let texts = context.texts();
    write(&options.output, &options.reading.read_all(&options.input, &texts)?, &texts)
}

/// Says on stderr what the format leaves out.
pub fn write(path: &Path, records: &[Record], texts: &Texts) -> Result<()> {
    if path == Path::new("-") {
        return Ok(io::stdout().write_all(&wuzi_record::write(records, Format::Sgf)?.bytes)?);
    }
    let omitted = wuzi_host::write_records(path, records)
        .map_err(|problem| anyhow!(texts.problem(&problem)))?;
    if !omitted.is_empty() {
        complain(texts.omissions(path, &omitted));
    }
    Ok(())
}
