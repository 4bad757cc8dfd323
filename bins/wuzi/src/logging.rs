//! Logs on stderr, for whoever runs a server or sets `WUZI_LOG`.

use anyhow::{Context, Result};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

pub fn start(is_server: bool) -> Result<()> {
    let chosen = std::env::var("WUZI_LOG").ok().filter(|wanted| !wanted.is_empty());
    let Some(wanted) = chosen.or(is_server.then(|| "info".to_owned())) else { return Ok(()) };
    let targets: Targets = wanted.parse().with_context(|| {
        format!("WUZI_LOG={wanted} is neither a level, such as debug, nor a list such as wuzi_host=debug")
    })?;
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    tracing_subscriber::registry().with(lines).with(targets).init();
    Ok(())
}
