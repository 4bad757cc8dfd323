use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::workspace::{path, read, run};

/// Latin, punctuation, arrows, shapes, CJK punctuation and full-width forms.
const RANGES: &str = "20-17F,2010-2027,2190-2193,25A0-25CF,3000-3011,FF01-FF5E";
const PRINT_GB2312: &str = "import sys; sys.stdout.buffer.write(''.join(\
    bytes([a, b]).decode('gb2312', 'ignore') for a in range(0xA1, 0xF8) for b in range(0xA1, 0xFF)).encode())";

pub fn cut(collection: &Path) -> Result<()> {
    let mut characters = run(Command::new("python3").args(["-c", PRINT_GB2312]))?;
    characters.extend(read(&path("crates/app/locales/zh.ftl"))?);
    let list = tempfile::NamedTempFile::new()?.into_temp_path();
    fs::write(&list, characters)?;
    let interface = vec![format!("--unicodes={RANGES}"), format!("--text-file={}", list.display())];
    for (font, characters) in [
        ("crates/gui/assets/NotoSansSC-subset.otf", interface),
        ("crates/record/assets/NotoSansSC-ascii.otf", vec!["--unicodes=20-7E".to_owned()]),
    ] {
        run(Command::new("pyftsubset")
            .arg(collection)
            .args(["--no-hinting", "--font-number=2", "--layout-features=kern"])
            .args(characters)
            .arg(format!("--output-file={}", path(font).display())))?;
    }
    Ok(())
}
