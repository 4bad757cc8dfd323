//! The built-in cuts of Noto Sans CJK, which `cargo xtask font` makes.

use std::sync::LazyLock;

use egui::{Context, FontData, FontDefinitions, FontFamily};
use wuzi_app::Language;

/// Its name, and its regular and bold weights.
type Cut = (&'static str, [&'static [u8]; 2]);

macro_rules! cut {
    ($name:literal) => {
        (
            $name,
            [
                include_bytes!(concat!("../assets/", $name, "-subset.otf")),
                include_bytes!(concat!("../assets/", $name, "-bold-subset.otf")),
            ],
        )
    };
}

/// It has every script. The others have one language's own shapes of the characters that it uses.
static COMMON: Cut = cut!("NotoSansSC");
static TRADITIONAL: Cut = cut!("NotoSansTC");
static JAPANESE: Cut = cut!("NotoSansJP");

pub(crate) fn bold_family() -> FontFamily {
    static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));
    BOLD.clone()
}

/// They are in use from the next frame.
pub(crate) fn install(ctx: &Context, language: Language) {
    let cuts = match language {
        Language::TraditionalChinese => [TRADITIONAL, COMMON, JAPANESE],
        Language::Japanese => [JAPANESE, COMMON, TRADITIONAL],
        _ => [COMMON, JAPANESE, TRADITIONAL],
    };
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (weight, family) in [FontFamily::Proportional, bold_family()].into_iter().enumerate() {
        let names = cuts.map(|(name, weights)| {
            let name = format!("{name} {weight}");
            fonts.font_data.insert(name.clone(), FontData::from_static(weights[weight]).into());
            name
        });
        fonts.families.insert(family, [&names[..], &fallbacks].concat());
    }
    ctx.set_fonts(fonts);
}
