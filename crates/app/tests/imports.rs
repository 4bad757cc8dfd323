//! Imports between this crate's files run one way.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each file's module, such as `play::view`, with its source. Those that only declare modules
/// and the tests are left out.
fn modules(folder: &Path, prefix: &str, found: &mut BTreeMap<String, String>) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() && name != "tests" {
            modules(&path, &format!("{prefix}{name}::"), found);
        } else if path.is_file() && !["lib", "mod"].contains(&name) {
            let source = std::fs::read_to_string(&path).unwrap();
            let code = source.split("#[cfg(test)]\nmod ").next().unwrap();
            found.insert(format!("{prefix}{name}"), code.to_owned());
        }
    }
}

/// Every path that begins with `crate::`, with a group in braces spread out.
fn paths(source: &str) -> Vec<String> {
    let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let mut paths = Vec::new();
    for rest in source.split("crate::").skip(1) {
        let (head, tail) = rest.split_at(rest.find(|c| !is_in_path(c)).unwrap());
        match tail.strip_prefix('{') {
            Some(group) => {
                let members = group[..group.find('}').unwrap()].split(',').map(str::trim);
                paths.extend(
                    members
                        .filter(|member| !member.is_empty())
                        .map(|member| format!("{head}{member}")),
                );
            }
            None => paths.push(head.to_owned()),
        }
    }
    paths
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut sources = BTreeMap::new();
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    let mut imports: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (module, source) in &sources {
        assert!(!source.contains("super::"), "{module} must import by `crate::`");
        let file_of = |path: String| {
            let holds = |file: &&String| format!("{path}::").starts_with(&format!("{file}::"));
            sources
                .keys()
                .find(holds)
                .unwrap_or_else(|| panic!("{module} must import {path} from its own file"))
                .as_str()
        };
        let files = paths(source).into_iter().map(file_of);
        imports.insert(module, files.filter(|file| file != module).collect());
    }
    assert!(imports["play::view"].contains("play::state"));
    // Files that import nothing that is left are taken away, until only circles remain.
    while let Some(leaf) = imports
        .iter()
        .find(|(_, used)| used.iter().all(|file| !imports.contains_key(file)))
        .map(|leaf| *leaf.0)
    {
        imports.remove(leaf);
    }
    assert!(imports.is_empty(), "these are in a circle, or import one: {:?}", imports.keys());
}
