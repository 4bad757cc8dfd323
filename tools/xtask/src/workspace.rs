//! The checkout, and the programs that are run in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(relative)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The files of a folder and of those in it, as names and contents, in order of name.
pub fn files_in(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            let inner = files_in(&entry.path())?.into_iter();
            files.extend(inner.map(|(file, bytes)| (format!("{name}/{file}"), bytes)));
        } else {
            files.push((name, read(&entry.path())?));
        }
    }
    files.sort();
    Ok(files)
}

/// The contents of a folder's files, one after another.
pub fn joined_files(folder: &Path) -> Result<Vec<u8>> {
    Ok(files_in(folder)?.into_iter().flat_map(|(_, bytes)| bytes).collect())
}

/// Each language's code, and its folder of Fluent files.
pub fn languages() -> Result<Vec<(String, PathBuf)>> {
    let language = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry?;
        Ok((entry.file_name().to_string_lossy().into_owned(), entry.path()))
    };
    fs::read_dir(path("crates/app/locales"))?.map(language).collect()
}

/// Returns what it printed. Its errors and progress go straight to the terminal.
pub fn run(command: &mut Command) -> Result<Vec<u8>> {
    let name = command.get_program().display().to_string();
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(output.stdout)
}

/// The arguments are separated by spaces.
pub fn cargo_command(arguments: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(path("")).args(arguments.split(' '));
    command
}

pub fn cargo(arguments: &str) -> Result<String> {
    Ok(String::from_utf8(run(&mut cargo_command(arguments))?)?)
}

pub fn target_folder() -> Result<PathBuf> {
    let metadata: Value = serde_json::from_str(&cargo("metadata --format-version 1 --no-deps")?)?;
    Ok(metadata["target_directory"].as_str().context("cargo names no target directory")?.into())
}
