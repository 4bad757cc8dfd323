//! Holds the public crates to a release. Each crate's interface becomes a set of lines, and every
//! released line must still be there.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use public_api::PublicItem;
use public_api::tokens::Token;
use rustdoc_types::{Attribute, Crate, Id, Item, ItemEnum, StructKind, VariantKind};

use crate::workspace::{self, run};

const PACKAGES: [&str; 3] = ["wuzi-rules", "wuzi-record", "wuzi-engine"];

pub fn check(released: &str) -> Result<()> {
    // Two copies of a crate in one target folder would be taken for each other.
    let folder = workspace::target_folder()?.join("api");
    let source = unpack(released, &folder)?;
    let before = document(&source, &source.join("target"))?;
    let now = document(&workspace::path(""), &folder.join("current"))?;

    let mut breaks = 0;
    for package in PACKAGES {
        let file = format!("{}.json", package.replace('-', "_"));
        let promised = interface(&before.join(&file))?;
        let lost = lost(&promised, &interface(&now.join(&file))?);
        println!("{package}: {} released items, {} changed or gone", promised.len(), lost.len());
        for line in &lost {
            println!("    {line}");
        }
        breaks += lost.len();
    }
    ensure!(breaks == 0, "a program written against {released} may no longer build");
    Ok(())
}

/// Returns the folder that holds the commit's files.
fn unpack(commit: &str, parent: &Path) -> Result<PathBuf> {
    let git = |arguments: [&str; 2]| {
        run(Command::new("git").current_dir(workspace::path("")).args(arguments))
            .with_context(|| format!("cannot read {commit}; a shallow clone may lack it"))
    };
    let hash = String::from_utf8(git(["rev-parse", &format!("{commit}^{{commit}}")])?)?;
    let folder = parent.join(hash.trim());
    tar::Archive::new(&git(["archive", hash.trim()])?[..]).unpack(&folder)?;
    Ok(folder)
}

/// Returns the folder that holds rustdoc's JSON for the packages, with their default features.
fn document(source: &Path, target: &Path) -> Result<PathBuf> {
    run(Command::new(env!("CARGO"))
        .current_dir(source)
        .args(["doc", "--no-deps", "--locked", "--quiet"])
        .args(PACKAGES.map(|package| format!("--package={package}")))
        .env("CARGO_TARGET_DIR", target)
        // A stable rustdoc writes JSON only with this.
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTDOCFLAGS", "-Z unstable-options --output-format json"))?;
    Ok(target.join("doc"))
}

fn interface(json: &Path) -> Result<BTreeSet<String>> {
    let context = || format!("cannot understand {}; update public-api", json.display());
    let builder = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true);
    let api = builder.build().with_context(context)?;
    let docs: Crate = serde_json::from_slice(&workspace::read(json)?).with_context(context)?;
    let own_name = docs.index[&docs.root].name.as_deref().unwrap_or_default();

    let mut lines = BTreeSet::new();
    for item in api.items() {
        let line = signature(item, own_name);
        let members = docs.index.get(&Id(item.id().0)).and_then(|item| closed_members(&docs, item));
        if let Some(members) = members {
            lines.insert(format!("{line} with exactly {members:?}"));
        }
        // No program relies on a trait's absence, or can name these unstable traits.
        let ignored = [" !core::", "core::marker::Freeze", "core::marker::UnsafeUnpin"];
        if !ignored.iter().any(|text| line.contains(text)) {
            lines.insert(line);
        }
    }
    Ok(lines)
}

/// The item as text. Rustdoc names another crate's type by the private module that defines it, which
/// may change freely, so that module is left out.
fn signature(item: &PublicItem, own_name: &str) -> String {
    let mut text = String::new();
    let mut in_sibling_crate = false;
    let mut tokens = item.tokens();
    while let Some(token) = tokens.next() {
        match token {
            Token::Identifier(_) if in_sibling_crate => {
                tokens.next();
                continue;
            }
            Token::Identifier(name) => {
                in_sibling_crate = name.starts_with("wuzi_") && name != own_name;
            }
            Token::Symbol(symbol) if symbol == "::" => {}
            _ => in_sibling_crate = false,
        }
        text.push_str(token.text());
    }
    text
}

/// The members that a program may list in full, in a `match`, a literal or an `impl`. One more would
/// break it.
fn closed_members<'a>(docs: &'a Crate, item: &Item) -> Option<BTreeSet<&'a str>> {
    if item.attrs.contains(&Attribute::NonExhaustive) {
        return None;
    }
    let fields = |fields: &[Option<Id>]| fields.iter().copied().collect::<Option<Vec<Id>>>();
    let members = match &item.inner {
        ItemEnum::Enum(it) if !it.has_stripped_variants => it.variants.clone(),
        ItemEnum::Struct(it) => match &it.kind {
            StructKind::Plain { fields, has_stripped_fields: false } => fields.clone(),
            StructKind::Plain { .. } => return None,
            StructKind::Tuple(tuple) => fields(tuple)?,
            StructKind::Unit => Vec::new(),
        },
        ItemEnum::Variant(it) => match &it.kind {
            VariantKind::Struct { fields, has_stripped_fields: false } => fields.clone(),
            // The other kinds' fields are in their signatures.
            _ => return None,
        },
        ItemEnum::Trait(it) => {
            it.items.iter().copied().filter(|id| is_required(&docs.index[id])).collect()
        }
        _ => return None,
    };
    Some(members.iter().filter_map(|id| docs.index[id].name.as_deref()).collect())
}

fn is_required(trait_item: &Item) -> bool {
    match &trait_item.inner {
        ItemEnum::Function(function) => !function.has_body,
        ItemEnum::AssocConst { value, .. } => value.is_none(),
        _ => true,
    }
}

fn lost(promised: &BTreeSet<String>, now: &BTreeSet<String>) -> Vec<String> {
    let is_kept = |line: &str| {
        now.contains(line) || now.contains(&line.replacen("pub fn ", "pub const fn ", 1))
    };
    promised.iter().filter(|line| !is_kept(line)).cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const RELEASED: &str = "
        pub enum Color { Black, White }
        #[non_exhaustive] pub enum Ending { Row }
        pub enum Clock { Game { base: u32 } }
        pub struct Outcome { pub winner: Color }
        pub struct Game { moves: u32 }
        pub trait Observer { fn stop(&self); }
        pub fn play(column: u8) {}";

    fn interface_of(source: &str) -> BTreeSet<String> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("sample.rs"), source).unwrap();
        run(Command::new("rustdoc")
            .current_dir(&folder)
            .args(["sample.rs", "--crate-type=lib", "-Zunstable-options", "--output-format=json"])
            .env("RUSTC_BOOTSTRAP", "1"))
        .unwrap();
        interface(&folder.path().join("doc/sample.json")).unwrap()
    }

    #[test]
    #[ignore = "needs the project's version of rustdoc"]
    fn only_a_change_that_can_break_a_program_loses_a_line() {
        let promised = interface_of(RELEASED);
        for (old, new, breaks) in [
            ("pub fn play", "fn play", true),
            ("column: u8", "column: u16", true),
            ("Black, White", "Black, White, Red", true),
            ("base: u32", "base: u32, increment: u32", true),
            ("winner: Color", "winner: Color, moves: u32", true),
            ("moves: u32", "moves: std::rc::Rc<u32>", true),
            ("fn stop(&self);", "fn stop(&self); fn go(&self);", true),
            ("pub fn play(column", "pub fn pass() {} pub const fn play(x", false),
            ("Row", "Row, Timeout", false),
            ("moves: u32", "moves: u64, pub passes: u8", false),
            ("fn stop(&self);", "fn stop(&self); fn go(&self) {}", false),
        ] {
            let lost = lost(&promised, &interface_of(&RELEASED.replace(old, new)));
            assert_eq!(!lost.is_empty(), breaks, "{new}: {lost:?}");
        }
    }
}
