use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::workspace::{path, read, run};

/// Latin, punctuation, arrows, shapes, CJK punctuation and full-width forms.
const RANGES: &str = "20-B6,B8-17F,2010-2025,2190-2193,25A0-25CF,3000-3011,FF01-FF5E";
/// What authors write on a board, besides ASCII.
const IN_LABELS: &str = "△▲▽▼□■○●◎◇◆☆★×√±＝！？①②③④⑤⑥⑦⑧⑨⑩一二三四五六七八九十甲乙丙丁\
    黑白胜勝负負败敗和必优優劣平衡杀殺禁手打点點强強弱防攻先后後好坏壞正解唯妙最大小活眠冲衝连連局变變";
/// All of GB2312, and Big5's common characters.
const PRINT_CHINESE: &str = "import sys; sys.stdout.buffer.write(''.join(\
    bytes([a, b]).decode(code, 'ignore') \
    for code, rows in [('gb2312', range(0xA1, 0xF8)), ('big5', range(0xA4, 0xC7))] \
    for a in rows for b in range(0x40, 0xFF)).encode())";

pub fn cut(folder: &Path) -> Result<()> {
    let mut characters = run(Command::new("python3").args(["-c", PRINT_CHINESE]))?;
    characters.extend(read(&path("crates/app/locales/zh.ftl"))?);
    // This font has them wide and raised, which is wrong in English. egui's own has them too.
    let characters = String::from_utf8(characters)?.replace(['…', '·'], "");
    let list = tempfile::NamedTempFile::new()?.into_temp_path();
    fs::write(&list, characters)?;
    let interface = vec![
        "--notdef-outline".to_owned(),
        format!("--unicodes={RANGES}"),
        format!("--text-file={}", list.display()),
    ];
    for (weight, font, characters) in [
        ("Regular", "crates/gui/assets/NotoSansSC-subset.otf", interface.clone()),
        ("Bold", "crates/gui/assets/NotoSansSC-bold-subset.otf", interface),
        (
            "Regular",
            "crates/record/assets/NotoSansSC-labels.otf",
            vec!["--unicodes=20-7E".to_owned(), format!("--text={IN_LABELS}")],
        ),
    ] {
        run(Command::new("pyftsubset")
            .arg(folder.join(format!("NotoSansCJK-{weight}.ttc")))
            .args(["--no-hinting", "--font-number=2", "--layout-features=kern"])
            .args(characters)
            .arg(format!("--output-file={}", path(font).display())))?;
    }
    Ok(())
}
