//! The manual's commands and links. `docs/guides/contributing.md` says how its blocks are read.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::User;

fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "md")).collect()
}

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folders = ["", "docs", "docs/guides", "docs/reference"];
    let paths = folders.into_iter().flat_map(|folder| pages_in(&root.join(folder)));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// The lines of a page's blocks of this kind.
fn lines_of<'a>(page: &'a str, kind: &str) -> Vec<&'a str> {
    let blocks = page.split("```").filter_map(|block| block.strip_prefix(&format!("{kind}\n")));
    blocks.flat_map(str::lines).map(str::trim).filter(|line| !line.is_empty()).collect()
}

/// What it printed. `cargo test --workspace` builds the other programs beside `wuzi`.
fn run(user: &User, line: &str) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_wuzi")).parent().unwrap().display();
    let output = Command::new("sh")
        .args(["-c", line])
        .current_dir(user.home.path())
        .env("PATH", format!("{programs}:{}", std::env::var("PATH").unwrap()))
        .env("WUZI_HOME", user.home.path().join("home"))
        .env("LANGUAGE", "en")
        .output()
        .unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn matches(pattern: &str, line: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('…') else { return pattern == line };
    line.strip_prefix(start).is_some_and(|line| {
        (0..=line.len()).any(|at| line.get(at..).is_some_and(|line| matches(rest, line)))
    })
}

#[test]
fn every_example_prints_what_the_manual_shows() {
    let mut commands = 0;
    for (path, page) in pages() {
        let user = User::new();
        let mut printed = String::new();
        for line in lines_of(&page, "console") {
            if let Some(command) = line.strip_prefix("$ ") {
                (printed, commands) = (run(&user, command), commands + 1);
            } else {
                let is_there = printed.lines().any(|printed| matches(line, printed.trim()));
                assert!(is_there, "{}: no \"{line}\" in\n{printed}", path.display());
            }
        }
    }
    assert!(commands > 20, "{commands}");
}

#[test]
fn every_other_command_has_options_that_exist() {
    let (user, mut commands) = (User::new(), 0);
    for (_, page) in pages() {
        for line in lines_of(&page, "sh") {
            let line = line.split(" #").next().unwrap().replace("{}", "1");
            let line = line.rsplit("parallel ").next().unwrap();
            if line.starts_with("wuzi ") || line.starts_with("wuzi-trainer ") {
                // The options before it are parsed first.
                assert!(run(&user, &format!("{line} --help")).contains("Usage:"), "{line}");
                commands += 1;
            }
        }
    }
    assert!(commands > 20, "{commands}");
}

/// As GitHub makes it from a heading.
fn anchor(heading: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || " -".contains(*c);
    String::from_iter(heading.chars().filter(is_kept)).trim().to_lowercase().replace(' ', "-")
}

#[test]
fn every_link_leads_somewhere() {
    let mut broken = Vec::new();
    for (path, page) in pages() {
        let page = String::from_iter(page.split('`').step_by(2));
        let links = page.split("](").skip(1).chain(page.split("src=\"").skip(1));
        for link in links.map(|rest| rest.split([')', '"']).next().unwrap()) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_section = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == section)
            };
            let is_sound = target.exists() && (section.is_empty() || has_section());
            if !is_sound && !link.starts_with("https://") {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
