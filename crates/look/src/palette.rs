use std::fmt;

/// As `0xrrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

impl Rgb {
    pub const fn bytes(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// A pair is a gradient, from top to bottom.
pub struct Palette {
    pub sky: [Rgb; 2],
    pub bar: Rgb,
    pub card: Rgb,
    /// Buttons and fields.
    pub raised: Rgb,
    pub edge: Rgb,
    /// The card that matters most on a screen.
    pub hero: [Rgb; 2],
    pub on_hero: Rgb,
    pub hero_accent: Rgb,
    pub text: Rgb,
    /// Text that matters less.
    pub soft: Rgb,
    /// Outlines. It is too faint for text.
    pub faint: Rgb,
    pub accent: Rgb,
    /// The main action.
    pub main: [Rgb; 2],
    pub on_main: Rgb,
    /// Behind what is selected.
    pub tint: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
    pub bad_tint: Rgb,
    pub board: [Rgb; 2],
    /// The board's lines and coordinates.
    pub ink: Rgb,
    /// The two sides in a graph.
    pub black: Rgb,
    pub white: Rgb,
}

pub const STARRY: Palette = Palette {
    sky: [Rgb(0x0d1438), Rgb(0x05081a)],
    bar: Rgb(0x0c1230),
    card: Rgb(0x151d42),
    raised: Rgb(0x222d5e),
    edge: Rgb(0x29346a),
    hero: [Rgb(0x283586), Rgb(0x4a3f96)],
    on_hero: Rgb(0xe4e6fc),
    hero_accent: Rgb(0xffd075),
    text: Rgb(0xf2f4ff),
    soft: Rgb(0xa9b4de),
    faint: Rgb(0x6674ad),
    accent: Rgb(0xffd075),
    main: [Rgb(0xffdc8e), Rgb(0xf4b94e)],
    on_main: Rgb(0x2a1b00),
    tint: Rgb(0x37354b),
    good: Rgb(0x6fe0b0),
    bad: Rgb(0xff9a90),
    bad_tint: Rgb(0x47223e),
    board: [Rgb(0xa6bbe8), Rgb(0x839cd4)],
    ink: Rgb(0x16224d),
    black: Rgb(0x0a0c16),
    white: Rgb(0xe9edf9),
};

pub const WOOD: Palette = Palette {
    sky: [Rgb(0xfaf2e2), Rgb(0xf0e1c4)],
    bar: Rgb(0xfffaf0),
    card: Rgb(0xfffaf0),
    raised: Rgb(0xf3e6cd),
    edge: Rgb(0xe3d0ad),
    hero: [Rgb(0x8d4426), Rgb(0x62301c)],
    on_hero: Rgb(0xfbe9d6),
    hero_accent: Rgb(0xffd9a0),
    text: Rgb(0x33220f),
    soft: Rgb(0x6e563a),
    faint: Rgb(0x94794f),
    accent: Rgb(0x9e3819),
    main: [Rgb(0xbd4a26), Rgb(0xa23718)],
    on_main: Rgb(0xffffff),
    tint: Rgb(0xf9e2cf),
    good: Rgb(0x1c6a42),
    bad: Rgb(0xa8281e),
    bad_tint: Rgb(0xfbdcd4),
    board: [Rgb(0xf0cb8a), Rgb(0xdfae64)],
    ink: Rgb(0x4a2d0c),
    black: Rgb(0x2b2219),
    white: Rgb(0xffffff),
};

/// Marks on the board, which is light under both themes.
pub struct Marks {
    pub win: Rgb,
    pub aim: Rgb,
    pub threat: Rgb,
    pub caution: Rgb,
    pub best: Rgb,
    pub option: Rgb,
}

pub const MARKS: Marks = Marks {
    win: Rgb(0xffd75e),
    aim: Rgb(0x1b3fd0),
    threat: Rgb(0xb81f35),
    caution: Rgb(0xe87414),
    best: Rgb(0x0d6b47),
    option: Rgb(0x2b5797),
};

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(color: Rgb) -> f64 {
        let [red, green, blue] = color.bytes().map(|byte| match f64::from(byte) / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    #[test]
    fn all_text_has_enough_contrast() {
        for p in [STARRY, WOOD] {
            let grounds = [p.sky[0], p.sky[1], p.bar, p.card, p.raised, p.tint, p.bad_tint];
            let uses: [(&[Rgb], &[Rgb]); 5] = [
                (&[p.text, p.soft, p.accent, p.good, p.bad], &grounds),
                (&[p.on_hero, p.hero_accent], &p.hero),
                (&[p.on_main], &[p.main[0], p.main[1], p.accent]),
                (&[p.ink], &p.board),
                (&[Rgb(0xffffff)], &[MARKS.aim, MARKS.threat, MARKS.best, MARKS.option]),
            ];
            for (texts, grounds) in uses {
                for (text, ground) in texts.iter().flat_map(|a| grounds.iter().map(move |b| (a, b)))
                {
                    let [a, b] = [*text, *ground].map(|color| luminance(color) + 0.05);
                    assert!(a.max(b) / a.min(b) >= 4.5, "{text} on {ground}");
                }
            }
        }
    }
}
