//! The release archive's files as a `.deb`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;

use crate::archive::{self, Member};
use crate::workspace::{read, run};

pub fn is_this_system() -> bool {
    Path::new("/etc/debian_version").exists()
}

fn placed(member: &Member) -> Member {
    let path = match member.path.split('/').next() {
        _ if member.is_program => return member.inside("usr/bin"),
        Some("web") => return member.inside("usr/share/wuzi"),
        Some("share") => member.path.replace("zsh/site-functions", "zsh/vendor-completions"),
        Some("licences.txt") => "share/doc/wuzi/copyright".to_owned(),
        _ => format!("share/doc/wuzi/{}", member.path),
    };
    Member { path, ..member.clone() }.inside("usr")
}

/// The latest minor version of glibc 2 whose symbols a program names.
fn glibc_needed(program: &[u8]) -> Option<u32> {
    let text = String::from_utf8_lossy(program);
    let minor = |rest: &str| rest.split(['\0', '.']).next()?.parse().ok();
    text.split("\0GLIBC_2.").skip(1).filter_map(minor).max()
}

/// Its name and its bytes.
pub fn package(version: &str, members: &[Member]) -> Result<(String, Vec<u8>)> {
    let architecture = String::from_utf8(run(Command::new("dpkg").arg("--print-architecture"))?)?;
    let architecture = architecture.trim();
    let programs = members.iter().filter(|member| member.is_program);
    let glibc = programs.filter_map(|it| glibc_needed(&it.bytes)).max().context("no glibc")?;
    let kibibytes = members.iter().map(|member| member.bytes.len()).sum::<usize>() >> 10;
    // The window loads its libraries when it opens, so a server can do without them.
    let control = format!(
        "Package: wuzi
Version: {version}
Architecture: {architecture}
Maintainer: The Wuzi project
Installed-Size: {kibibytes}
Depends: libc6 (>= 2.{glibc}), libgcc-s1
Recommends: libegl1, libgl1, libxcursor1, libxi6, libxkbcommon-x11-0, libwayland-client0
Section: games
Priority: optional
Description: Gomoku and Renju, with lessons, reviews and a strong engine
 A window, a terminal game, a server with a web page, and a Gomocup engine.
"
    );
    let mut files = Vec::from_iter(members.iter().map(placed));
    files.push(Member::document("DEBIAN/control", control.into()));

    let scratch = tempfile::tempdir()?;
    let (tree, package) = (scratch.path().join("tree"), scratch.path().join("wuzi.deb"));
    fs::create_dir(&tree)?;
    tar::Archive::new(GzDecoder::new(archive::tar_gz(&files)?.as_slice())).unpack(&tree)?;
    run(Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(&tree))?;
    run(Command::new("dpkg-deb").args(["--root-owner-group", "--build"]).args([&tree, &package]))?;
    Ok((format!("wuzi_{version}_{architecture}.deb"), read(&package)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_glibc_is_needed() {
        assert_eq!(glibc_needed(b"\0GLIBC_2.2.5\0GLIBC_2.34\0GLIBC_2.9\0"), Some(34));
    }

    #[test]
    fn the_page_goes_where_the_program_looks_for_it() {
        let place = |path| placed(&Member::document(path, Vec::new())).path;
        assert_eq!(
            ["web/files.txt", "licences.txt", "share/man/man1/wuzi.1"].map(place),
            [
                "usr/share/wuzi/web/files.txt",
                "usr/share/doc/wuzi/copyright",
                "usr/share/man/man1/wuzi.1"
            ]
        );
    }
}
