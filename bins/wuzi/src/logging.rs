//! Logs on stderr, for whoever sets `WUZI_LOG`.

use anyhow::{Context, Result};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

pub fn start() -> Result<()> {
    let wanted = std::env::var("WUZI_LOG").unwrap_or_default();
    if wanted.is_empty() {
        return Ok(());
    }
    let targets: Targets = wanted.parse().with_context(|| {
        format!("WUZI_LOG={wanted} is neither a level, such as debug, nor a list such as wuzi_host=debug")
    })?;
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    tracing_subscriber::registry().with(lines).with(targets).init();
    Ok(())
}
