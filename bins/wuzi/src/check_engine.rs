//! `check-engine`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use wuzi_gomocup::manager::Program;
use wuzi_gomocup::manager::check::{Finding, Verdict, examine};
use wuzi_record::printable;
use wuzi_rules::Rule;

use crate::options::print_json;

#[derive(clap::Args)]
pub struct Options {
    /// The engine's program
    path: PathBuf,
    /// The rules that it is meant to play
    #[arg(
        long,
        value_name = "RULE[,RULE]",
        value_delimiter = ',',
        default_value = "freestyle,standard,renju,caro"
    )]
    rule: Vec<Rule>,
    /// Prints one JSON object for each check
    #[arg(long)]
    json: bool,
    /// Its arguments, after --
    #[arg(last = true)]
    arguments: Vec<String>,
}

fn print(finding: &Finding, as_json: bool) -> Result<()> {
    let Finding { subject, verdict, words, last_lines } = finding;
    let verdict = match verdict {
        Verdict::Passed => "ok",
        Verdict::Absent => "absent",
        Verdict::Doubtful => "warning",
        Verdict::Failed => "failed",
    };
    if as_json {
        return print_json(
            &serde_json::json!({"check": subject, "result": verdict, "detail": words, "last_lines": last_lines}),
        );
    }
    let mut out = io::stdout().lock();
    writeln!(out, "{verdict:8} {subject}")?;
    for line in textwrap::wrap(words, 70).iter().filter(|line| !line.is_empty()) {
        writeln!(out, "         {}", printable(line))?;
    }
    Ok(last_lines.iter().try_for_each(|line| writeln!(out, "           {}", printable(line)))?)
}

pub fn run(options: &Options) -> Result<()> {
    let program = Program { arguments: options.arguments.clone(), ..Program::at(&options.path) };
    let (mut failures, mut printed) = (0, Ok(()));
    examine(&program, &options.rule, &mut |finding| {
        failures += usize::from(finding.verdict == Verdict::Failed);
        if printed.is_ok() {
            printed = print(&finding, options.json);
        }
    })
    .map_err(|failure| anyhow!("{}: {failure}", options.path.display()))?;
    printed?;
    ensure!(failures == 0, "{} has failed {failures} of the checks", options.path.display());
    Ok(())
}
