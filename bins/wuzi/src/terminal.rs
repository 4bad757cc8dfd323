use std::io::{IsTerminal, stdin, stdout};

use anyhow::{Result, ensure};

use crate::options::{Context, complain};
use crate::start;

fn is_interactive() -> bool {
    stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Whether both input and output are a terminal's.
pub fn has_person() -> bool {
    is_interactive() && stdin().is_terminal()
}

pub fn plain(options: &start::Options, context: Context) -> Result<()> {
    Ok(wuzi_terminal::run_plain(options.start(context.launch())?, options.given_rules())?)
}

pub fn full_screen(options: &start::Options, context: Context) -> Result<()> {
    ensure!(is_interactive(), context.texts().get("tui-needs-terminal"));
    Ok(wuzi_terminal::run_full_screen(options.start_on_screen(context.launch())?)?)
}

pub fn instead_of_window(context: Context) -> Result<()> {
    if cfg!(feature = "gui") {
        complain(context.texts().get("no-display"));
    }
    let run = if has_person() { full_screen } else { plain };
    run(&start::Options::default(), context)
}
