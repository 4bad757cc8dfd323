//! INPUT: a file, `-` for stdin, or move text.

use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context as _, Result, anyhow};
use wuzi_app::{Problem, Source, Texts};
use wuzi_record::{Encoding, Format, ReadOptions, Record};

use crate::options::{GameOptions, complain};

#[derive(Default, clap::Args)]
pub struct InputOptions {
    /// The text's character set, if it is read wrongly: utf-8, gbk, big5, shift_jis, euc-kr, cp1251 and so on
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    #[command(flatten)]
    pub game: GameOptions,
}

impl InputOptions {
    pub fn read_options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        let GameOptions { size, connect, rule, first } = self.game;
        (options.size, options.connect, options.rule, options.first) = (size, connect, rule, first);
        options.encoding = self.encoding;
        options
    }

    /// The input, if it is a file.
    pub fn source(&self, input: &str) -> Option<Source> {
        names_a_file(input).then(|| Source { path: input.into(), encoding: self.encoding })
    }

    /// Hands over the games one at a time, and prints any warnings.
    pub fn read_each(
        &self,
        input: &str,
        texts: &Texts,
        mut take: impl FnMut(Record) -> Result<()>,
    ) -> Result<()> {
        let mut taken = Ok(());
        let take = |record, _| {
            taken = take(record);
            if taken.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let read = if names_a_file(input) {
            wuzi_host::read_records(Path::new(input), &self.read_options(), take)
        } else {
            let mut options = self.read_options();
            let (bytes, path) = if input == "-" {
                (wuzi_host::read_stdin(&options).context("cannot read stdin")?, "stdin".to_owned())
            } else {
                options.encoding = Some(Encoding::UTF_8);
                (input.into(), texts.get("input-text"))
            };
            wuzi_app::read_bytes(&bytes, path, &options, take)
        };
        read.map_err(|problem| anyhow!(texts.problem(&problem)))?
            .into_iter()
            .for_each(|doubt| warn(doubt, texts));
        taken
    }

    pub fn read_all(&self, input: &str, texts: &Texts) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        self.read_each(input, texts, |record| {
            records.push(record);
            Ok(())
        })?;
        Ok(records)
    }

    pub fn read_first(&self, input: &str, texts: &Texts) -> Result<Record> {
        let mut first = None;
        self.read_each(input, texts, |record| {
            first.get_or_insert(record);
            Ok(())
        })?;
        first.context("there is no game")
    }
}

/// A file that does not exist is still meant if it looks like one, and the error should say so.
fn names_a_file(input: &str) -> bool {
    let path = Path::new(input);
    let known = |extension: &std::ffi::OsStr| {
        Format::READ_EXTENSIONS.iter().any(|&e| extension.eq_ignore_ascii_case(e))
    };
    let is_path = input.contains(['/', '\\'])
        && !input.contains(['#', ' ', '[', '?'])
        && !["http", "www.", "renju.net/"].iter().any(|start| input.starts_with(start));
    input != "-" && (path.exists() || is_path || path.extension().is_some_and(known))
}

/// One line for each warning.
pub fn warn(problem: Problem, texts: &Texts) {
    let Problem::ReadInPart { path, warnings } = problem else {
        return complain(texts.problem(&problem));
    };
    for warning in warnings {
        complain(
            texts.problem(&Problem::ReadInPart { path: path.clone(), warnings: vec![warning] }),
        );
    }
}
