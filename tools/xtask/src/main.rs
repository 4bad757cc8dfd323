//! Build tasks, run as `cargo xtask`.

mod api;
mod archive;
mod debian;
mod font;
mod licences;
mod package;
mod site;
mod styles;
mod windows;
mod workspace;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Task {
    /// Builds the browser client as a static folder, `web`. Needs the wasm32-unknown-unknown target
    Web {
        /// The folder to make it in
        #[arg(long, default_value = "dist")]
        out: PathBuf,
    },
    /// Builds the browser client, serves it and prints its address
    Serve {
        /// The folder to make it in
        #[arg(long, default_value = "dist")]
        out: PathBuf,
        /// Options for `wuzi serve`, after `--`
        #[arg(last = true)]
        options: Vec<String>,
    },
    /// Builds the release's files for this kind of computer
    Package {
        /// The folder to make it in
        #[arg(long, default_value = "dist")]
        out: PathBuf,
        /// A browser client that is built already
        #[arg(long)]
        web: Option<PathBuf>,
    },
    /// Cuts the built-in fonts down from Noto Sans CJK. Needs fontTools and Python
    Font {
        /// The folder of NotoSansCJK-Regular.ttc and -Bold.ttc, as in Debian's fonts-noto-cjk
        folder: PathBuf,
    },
    /// Fails if a program written against the public crates of an earlier commit may no longer build
    Api {
        /// The commit that was released
        released: String,
    },
}

fn main() -> Result<()> {
    let made = match Task::parse() {
        Task::Web { out } => vec![site::build(&out)?],
        Task::Package { out, web } => {
            package::build(&out, &web.map_or_else(|| site::build(&out), Ok)?)?
        }
        Task::Serve { out, options } => return site::serve(&site::build(&out)?, &options),
        Task::Font { folder } => return font::cut(&folder),
        Task::Api { released } => return api::check(&released),
    };
    made.iter().for_each(|path| println!("{}", path.display()));
    Ok(())
}
