//! The release archive.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::archive::{self, Member};
use crate::licences;
use crate::workspace::{cargo, files_in, path, read, run, target_folder};

const PROGRAMS: &str = "--package wuzi --package pbrain-wuzi";

/// The same Windows program, marked so that a double click opens no console.
fn without_console(program: &[u8]) -> Result<Vec<u8>> {
    const HEADER_POINTER: usize = 0x3c;
    const SUBSYSTEM_IN_HEADER: usize = 0x5c;
    const WINDOWED: u8 = 2;
    const CONSOLE: u8 = 3;
    let pointer = program
        .get(HEADER_POINTER..)
        .and_then(|rest| rest.first_chunk())
        .context("too short a program")?;
    let header = u32::from_le_bytes(*pointer) as usize;
    let subsystem = header + SUBSYSTEM_IN_HEADER;
    ensure!(
        program.get(subsystem) == Some(&CONSOLE) && program[header..].starts_with(b"PE\0\0"),
        "not a Windows console program"
    );
    let mut windowed = program.to_vec();
    windowed[subsystem] = WINDOWED;
    Ok(windowed)
}

fn programs(built: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let program = |name: &str| {
        let name = format!("{name}{EXE_SUFFIX}");
        read(&built.join(&name)).map(|bytes| (name, bytes))
    };
    let mut programs = vec![program("wuzi")?, program("pbrain-wuzi")?];
    if cfg!(windows) {
        let windowed = without_console(&programs[0].1)?;
        let console = std::mem::replace(&mut programs[0].1, windowed);
        programs.push(("wuzi.com".to_owned(), console));
    }
    Ok(programs)
}

/// Everything but the programs. `share` is laid out to be copied into `~/.local`.
fn documents(wuzi: &Path, web: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = vec![("licences.txt".to_owned(), licences::collect(PROGRAMS)?.into_bytes())];
    for name in ["README.md", "README.zh-CN.md", "ARCHITECTURE.md", "LICENSE-MIT", "LICENSE-APACHE"]
    {
        files.push((name.to_owned(), read(&path(name))?));
    }
    for (name, source) in [
        ("applications/wuzi.desktop", "packaging/wuzi.desktop"),
        ("icons/hicolor/256x256/apps/wuzi.png", "crates/gui/assets/icon.png"),
        ("icons/hicolor/scalable/apps/wuzi.svg", "crates/look/logo.svg"),
    ] {
        files.push((format!("share/{name}"), read(&path(source))?));
    }
    for (shell, name) in [
        ("bash", "bash-completion/completions/wuzi"),
        ("zsh", "zsh/site-functions/_wuzi"),
        ("fish", "fish/vendor_completions.d/wuzi.fish"),
        ("powershell", "powershell/wuzi.ps1"),
    ] {
        files
            .push((format!("share/{name}"), run(Command::new(wuzi).args(["completions", shell]))?));
    }
    let manual = tempfile::tempdir()?;
    run(Command::new(wuzi).arg("man").arg(manual.path()))?;
    for (name, folder) in [("share/man/man1", manual.path()), ("web", web), ("docs", &path("docs"))]
    {
        files.extend(
            files_in(folder)?.into_iter().map(|(file, bytes)| (format!("{name}/{file}"), bytes)),
        );
    }
    Ok(files)
}

pub fn build(out: &Path, web: &Path) -> Result<PathBuf> {
    ensure!(web.join("files.txt").is_file(), "{} is not the browser client", web.display());
    cargo(&format!("build --locked --release {PROGRAMS}"))?;
    let built = target_folder()?.join("release");
    let member = |is_program| move |(path, bytes)| Member { path, bytes, is_program };
    let mut members = Vec::from_iter(programs(&built)?.into_iter().map(member(true)));
    members.extend(documents(&built.join("wuzi"), web)?.into_iter().map(member(false)));

    let name = format!("wuzi-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let (extension, bytes) = match cfg!(windows) {
        true => ("zip", archive::zip(&name, &members)?),
        false => ("tar.gz", archive::tar_gz(&name, &members)?),
    };
    let file = out.join(format!("{name}.{extension}"));
    let written = fs::create_dir_all(out).and_then(|()| fs::write(&file, bytes));
    written.with_context(|| format!("cannot write {}", file.display()))?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_subsystem_of_a_console_program_is_changed() {
        let mut program = vec![0; 0x200];
        program[0x3c] = 0x80;
        program[0x80..0x84].copy_from_slice(b"PE\0\0");
        // After the signature, the 20-byte file header, and 68 bytes of the optional header.
        let subsystem = 0x80 + 4 + 20 + 68;
        program[subsystem] = 3;
        let windowed = without_console(&program).unwrap();
        program[subsystem] = 2;
        assert_eq!(windowed, program);
        assert!(without_console(&windowed).is_err() && without_console(b"\x7fELF").is_err());
    }
}
