//! Chores, run as `cargo xtask`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Chore {
    /// Cuts the built-in fonts down from Noto Sans CJK. Needs fontTools and Python
    Font {
        /// NotoSansCJK-Regular.ttc, as in Debian's fonts-noto-cjk
        collection: PathBuf,
    },
}

/// Latin, punctuation, arrows, shapes, CJK punctuation and full-width forms.
const RANGES: &str = "20-17F,2010-2027,2190-2193,25A0-25CF,3000-3011,FF01-FF5E";
const PRINT_GB2312: &str = "import sys; sys.stdout.buffer.write(''.join(\
    bytes([a, b]).decode('gb2312', 'ignore') for a in range(0xA1, 0xF8) for b in range(0xA1, 0xFF)).encode())";

fn main() -> Result<()> {
    let Chore::Font { collection } = Chore::parse();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut characters = run(Command::new("python3").args(["-c", PRINT_GB2312]))?;
    characters.extend(fs::read(root.join("crates/app/locales/zh.ftl"))?);
    let list = std::env::temp_dir().join("wuzi-font-characters.txt");
    fs::write(&list, characters)?;
    let interface = vec![format!("--unicodes={RANGES}"), format!("--text-file={}", list.display())];
    for (font, characters) in [
        ("crates/gui/assets/NotoSansSC-subset.otf", interface),
        ("crates/record/assets/NotoSansSC-ascii.otf", vec!["--unicodes=20-7E".to_owned()]),
    ] {
        run(Command::new("pyftsubset")
            .arg(&collection)
            .args(["--no-hinting", "--font-number=2", "--layout-features=kern"])
            .args(characters)
            .arg(format!("--output-file={}", root.join(font).display())))?;
    }
    Ok(fs::remove_file(list)?)
}

fn run(command: &mut Command) -> Result<Vec<u8>> {
    let name = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}
