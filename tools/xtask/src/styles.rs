//! The page's one style sheet: the colours and sizes of `wuzi-look`, and then `bins/web/styles`.

use anyhow::Result;
use wuzi_look::{MARKS, Marks, Palette, Rgb, STARRY, WOOD, size};

use crate::workspace::{files_in, path};

fn rule(selector: &str, values: impl IntoIterator<Item = (String, String)>) -> String {
    let lines = values.into_iter().map(|(name, value)| format!("  --{name}: {value};\n"));
    format!("{selector} {{\n{}}}\n", String::from_iter(lines))
}

fn colors(named: &[(&str, Rgb)]) -> Vec<(String, String)> {
    named.iter().map(|(name, color)| (name.to_string(), color.to_string())).collect()
}

fn theme(p: &Palette) -> Vec<(String, String)> {
    let mut values = colors(&[
        ("sky-top", p.sky[0]),
        ("sky-bottom", p.sky[1]),
        ("bar", p.bar),
        ("card", p.card),
        ("raised", p.raised),
        ("edge", p.edge),
        ("on-hero", p.on_hero),
        ("hero-accent", p.hero_accent),
        ("text", p.text),
        ("soft", p.soft),
        ("faint", p.faint),
        ("accent", p.accent),
        ("on-main", p.on_main),
        ("tint", p.tint),
        ("good", p.good),
        ("bad", p.bad),
        ("bad-tint", p.bad_tint),
        ("ink", p.ink),
        ("black", p.black),
        ("white", p.white),
    ]);
    let gradients = [("sky", p.sky), ("hero", p.hero), ("main", p.main), ("board-face", p.board)];
    values.extend(gradients.map(|(name, [top, bottom])| {
        (name.to_owned(), format!("linear-gradient({top}, {bottom})"))
    }));
    values
}

fn shared() -> Vec<(String, String)> {
    let Marks { win, aim, threat, caution, best, option } = MARKS;
    let mut values = colors(&[
        ("win", win),
        ("aim", aim),
        ("threat", threat),
        ("caution", caution),
        ("best", best),
        ("option", option),
    ]);
    values.push(("touch".to_owned(), format!("{}px", size::TOUCH)));
    let spaces = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0].map(|units| units * size::UNIT);
    for (name, scale) in [("space", &spaces[..]), ("radius", &size::RADII), ("type", &size::TYPE)] {
        let steps = scale.iter().zip(1..);
        values
            .extend(steps.map(|(pixels, step)| (format!("{name}-{step}"), format!("{pixels}px"))));
    }
    values
}

pub fn sheet() -> Result<Vec<u8>> {
    let mut sheet = rule(":root", shared().into_iter().chain(theme(&STARRY))).into_bytes();
    sheet.extend(rule("[data-theme=\"wood\"]", theme(&WOOD)).bytes());
    sheet.extend(files_in(&path("bins/web/styles"))?.into_iter().flat_map(|(_, bytes)| bytes));
    Ok(sheet)
}
