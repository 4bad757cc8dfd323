//! The licences of everything that goes into a build.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::workspace::{cargo, path, read};

/// Those at a crate's top, and those that come with its fonts.
fn licence_files(folder: &Path) -> Vec<PathBuf> {
    let inside = |name| {
        folder.join(name).read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
    };
    let is_licence = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        ["licen", "copying", "copyright", "notice", "unlicense"]
            .iter()
            .any(|start| name.starts_with(start))
    };
    let of_fonts =
        inside("fonts").filter(|file| file.extension().is_some_and(|extension| extension == "txt"));
    inside("")
        .filter(is_licence)
        .chain(inside("LICENSES"))
        .chain(of_fonts)
        .filter(|file| file.is_file())
        .collect()
}

/// `selection` is `cargo tree`'s arguments. A text that several crates share is given once.
pub fn collect(selection: &str) -> Result<String> {
    let tree = cargo(&format!("tree --locked --edges normal --prefix none {selection}"))?;
    let used: BTreeSet<Vec<&str>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata: Value = serde_json::from_str(&cargo("metadata --locked --format-version 1")?)?;
    let mut all = String::new();
    let mut add = |title: &str, text: &[u8]| {
        all +=
            &format!("{:=<100}\n{title}\n\n{}\n\n", "", String::from_utf8_lossy(text).trim_end());
    };
    add("Wuzi, under this licence or the next", &read(&path("LICENSE-MIT"))?);
    add("Wuzi", &read(&path("LICENSE-APACHE"))?);
    add("Noto Sans CJK", &read(&path("crates/gui/assets/OFL.txt"))?);

    let mut list = String::new();
    let mut texts = BTreeMap::<_, Vec<_>>::new();
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = field("name");
        let version = format!("v{}", field("version"));
        if package["source"].is_null() || !used.contains(&vec![name, &version]) {
            continue;
        }
        list += &format!("{name} {version}: {}, {}\n", field("license"), field("repository"));
        for file in licence_files(&Path::new(field("manifest_path")).with_file_name("")) {
            texts.entry(read(&file)?).or_default().push(name);
        }
    }
    add("The libraries, with their licences and sources", list.as_bytes());
    texts.iter().for_each(|(text, names)| add(&names.join(", "), text));
    Ok(all)
}
