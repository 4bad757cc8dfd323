//! The released commands, flags and JSON fields. The lists in `released/` are made from the program
//! that `WUZI_RELEASED` names, when it is set.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::User;

type Lines = BTreeSet<String>;

/// Between them, these runs give every field each of its types, whatever the engine's strength.
const JSON_RUNS: [(&str, &str); 12] = [
    ("show", "games.sgf"),
    ("library list", ""),
    ("analyze", "h8i9 --nodes=2000"),
    ("analyze", "h8a1i8a3j8a5 --nodes=2000"),
    ("analyze", "h8a1i8a3j8a5k8 --nodes=2000"),
    ("solve", "h8a1i8a3j8a5"),
    ("review", "c1a1c2a2c3e5 --size=5 --connect=4"),
    ("match", "level:1 level:1 --games=20 --sprt=0,5 --out=even.sgf"),
    ("match", "level:1 level:1 --games=1 --out=one.sgf"),
    ("merge", "even.sgf --sprt=0,5"),
    ("merge", "one.sgf"),
    ("bench", ""),
];

/// A finished game with names, and one without either in which h8 is forbidden.
const GAMES: &str = "(;PB[Ada]PW[Bo];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae])
    (;RU[renju];B[fh];W[ao];B[gh];W[al];B[hg];W[oo];B[hf];W[ol])";

fn output(user: &User, program: &str, arguments: &str) -> String {
    let words: Vec<_> = arguments.split_whitespace().collect();
    let output = user.command_of(program, &words).output().unwrap();
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The released list, and this build's.
fn lists(file: &str, list: fn(&str) -> Lines) -> (Lines, Lines) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/released").join(file);
    if let Ok(program) = std::env::var("WUZI_RELEASED") {
        fs::write(&path, String::from_iter(list(&program).into_iter().map(|line| line + "\n")))
            .unwrap();
    }
    let released: Lines = fs::read_to_string(path).unwrap().lines().map(str::to_owned).collect();
    assert!(!released.is_empty());
    (released, list(env!("CARGO_BIN_EXE_wuzi")))
}

/// Lines such as `wuzi library list`, `wuzi show --json`, `wuzi show --size VALUE` and
/// `wuzi completions SHELL=bash`.
fn flags(program: &str) -> Lines {
    let user = User::new();
    let mut lines = Lines::new();
    let mut waiting = vec![String::new()];
    while let Some(command) = waiting.pop() {
        lines.insert(format!("wuzi{command}"));
        let mut heading = "";
        for line in output(&user, program, &format!("{command} -h")).lines() {
            if !line.starts_with(' ') {
                heading = line;
                continue;
            }
            let usage = line.trim_start().split("  ").next().unwrap();
            let words: Vec<_> = usage.split([' ', ',']).collect();
            if heading == "Commands:" && usage != "help" {
                waiting.push(format!("{command} {usage}"));
            }
            let value = if usage.contains('<') { " VALUE" } else { "" };
            for flag in words.iter().filter(|word| word.starts_with('-')) {
                lines.insert(format!("wuzi{command} {flag}{value}"));
            }
            if let Some((_, choices)) = line.split_once("[possible values: ") {
                let name = words[0].trim_matches(['<', '>']);
                for choice in choices.split(']').next().unwrap().split(", ") {
                    lines.insert(format!("wuzi{command} {name}={choice}"));
                }
            }
        }
    }
    lines
}

/// Lines such as `show moves: array` and `show moves[]: string`.
fn fields(program: &str) -> Lines {
    let user = User::new();
    user.write("games.sgf", GAMES);
    output(&user, program, "library import games.sgf");
    let mut lines = Lines::new();
    for (command, arguments) in JSON_RUNS {
        for line in output(&user, program, &format!("{command} {arguments} --json")).lines() {
            let object: serde_json::Map<_, _> = serde_json::from_str(line).unwrap();
            for (name, value) in &object {
                add_types(&format!("{command} {name}"), value, &mut lines);
            }
        }
    }
    lines
}

fn add_types(field: &str, value: &Value, lines: &mut Lines) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(items) => {
            for item in items {
                add_types(&format!("{field}[]"), item, lines);
            }
            "array"
        }
        Value::Object(members) => {
            for (name, member) in members {
                add_types(&format!("{field}.{name}"), member, lines);
            }
            "object"
        }
    };
    lines.insert(format!("{field}: {kind}"));
}

#[test]
fn every_released_command_and_flag_still_exists() {
    let (released, now) = lists("flags.txt", flags);
    let gone: Vec<_> = released.difference(&now).collect();
    assert!(gone.is_empty(), "gone: {gone:#?}");
}

#[test]
fn every_released_json_field_still_has_its_types() {
    let (released, now) = lists("fields.txt", fields);
    let field = |line: &str| line.split_once(':').unwrap().0.to_owned();
    let released_fields: Lines = released.iter().map(|line| field(line)).collect();
    let gone: Vec<_> = released.difference(&now).collect();
    let retyped: Vec<_> =
        now.difference(&released).filter(|line| released_fields.contains(&field(line))).collect();
    assert!(gone.is_empty() && retyped.is_empty(), "gone: {gone:#?}\nnew types: {retyped:#?}");
}
