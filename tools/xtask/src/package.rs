//! The files of a release: the archive, the engine alone, and Debian's package.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::archive::{self, Member};
use crate::workspace::{cargo, files_in, path, read, run, target_folder};
use crate::{debian, licences, windows};

const PROGRAMS: &str = "--package wuzi --package pbrain-wuzi";
const VERSION: &str = env!("CARGO_PKG_VERSION");

fn program(built: &Path, name: &str) -> Result<Member> {
    let path = format!("{name}{EXE_SUFFIX}");
    let bytes = read(&built.join(&path))?;
    ensure!(
        !(cfg!(windows) && windows::needs_runtime(&bytes)),
        "{path} needs the Visual C++ runtime: RUSTFLAGS must not override .cargo/config.toml"
    );
    Ok(Member { path, bytes, is_program: true })
}

fn programs(built: &Path) -> Result<Vec<Member>> {
    let mut programs = vec![program(built, "wuzi")?, program(built, "pbrain-wuzi")?];
    if cfg!(windows) {
        programs.push(Member { path: "wuzi.com".to_owned(), ..programs[0].clone() });
        programs[0].bytes = windows::without_console(&programs[0].bytes)?;
    }
    Ok(programs)
}

fn folder(name: &str, source: &Path) -> Result<Vec<Member>> {
    let member = |(file, bytes): (String, _)| Member::document(file, bytes).inside(name);
    Ok(files_in(source)?.into_iter().map(member).collect())
}

/// Everything but the programs. `share` is laid out to be copied into `~/.local`.
fn documents(wuzi: &Path, web: &Path) -> Result<Vec<Member>> {
    let mut files = vec![Member::document("licences.txt", licences::collect(PROGRAMS)?.into())];
    for name in ["README.md", "README.zh-CN.md", "ARCHITECTURE.md", "LICENSE-MIT", "LICENSE-APACHE"]
    {
        files.push(Member::document(name, read(&path(name))?));
    }
    for (name, source) in [
        ("applications/wuzi.desktop", "packaging/wuzi.desktop"),
        ("icons/hicolor/256x256/apps/wuzi.png", "crates/gui/assets/icon.png"),
        ("icons/hicolor/scalable/apps/wuzi.svg", "crates/look/logo.svg"),
    ] {
        files.push(Member::document(name, read(&path(source))?).inside("share"));
    }
    for (shell, name) in [
        ("bash", "bash-completion/completions/wuzi"),
        ("zsh", "zsh/site-functions/_wuzi"),
        ("fish", "fish/vendor_completions.d/wuzi.fish"),
        ("powershell", "powershell/wuzi.ps1"),
    ] {
        let script = run(Command::new(wuzi).args(["completions", shell]))?;
        files.push(Member::document(name, script).inside("share"));
    }
    let manual = tempfile::tempdir()?;
    run(Command::new(wuzi).arg("man").arg(manual.path()))?;
    for (name, source) in [("share/man/man1", manual.path()), ("web", web), ("docs", &path("docs"))]
    {
        files.extend(folder(name, source)?);
    }
    Ok(files)
}

/// Gomocup asks for the program at the top of a ZIP file, with 64 in the name of a 64-bit one.
fn for_gomocup(built: &Path) -> Result<Vec<u8>> {
    let path = format!("pbrain-wuzi64{EXE_SUFFIX}");
    let licences = licences::collect("--package pbrain-wuzi")?;
    archive::zip(&[
        Member { path, ..program(built, "pbrain-wuzi")? },
        Member::document("licences.txt", licences.into()),
    ])
}

pub fn build(out: &Path, web: &Path) -> Result<Vec<PathBuf>> {
    ensure!(web.join("files.txt").is_file(), "{} is not the browser client", web.display());
    cargo(&format!("build --locked --release {PROGRAMS}"))?;
    let built = target_folder()?.join("release");
    let members = [programs(&built)?, documents(&built.join("wuzi"), web)?].concat();

    let name = format!("wuzi-{VERSION}-{OS}-{ARCH}");
    let in_folder = Vec::from_iter(members.iter().map(|member| member.inside(&name)));
    let mut files = vec![
        match cfg!(windows) {
            true => (format!("{name}.zip"), archive::zip(&in_folder)?),
            false => (format!("{name}.tar.gz"), archive::tar_gz(&in_folder)?),
        },
        (format!("pbrain-{name}.zip"), for_gomocup(&built)?),
    ];
    if debian::is_this_system() {
        files.push(debian::package(VERSION, &members)?);
    }
    let write = |(name, bytes): (String, Vec<u8>)| {
        let file = out.join(name);
        let written = fs::create_dir_all(out).and_then(|()| fs::write(&file, bytes));
        written.with_context(|| format!("cannot write {}", file.display()))?;
        Ok(file)
    };
    files.into_iter().map(write).collect()
}
