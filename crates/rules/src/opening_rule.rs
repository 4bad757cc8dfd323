//! The opening rules, each as a list of steps for the [`Referee`](crate::Referee).

use std::fmt;
use std::str::FromStr;

use crate::Color::{self, Black, White};
use crate::{ParseError, Rules};

/// A way to begin that takes away the first player's advantage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum OpeningRule {
    #[default]
    Free,
    Pro,
    LongPro,
    Swap1,
    Swap,
    Swap2,
    Rif,
    Yamaguchi,
    Soosorv8,
    Taraguchi10,
}

/// Where a stone may go, by its distance from the centre in king's steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// Any point.
    Anywhere,
    /// No further than this.
    Within(i32),
    /// At least this far.
    Beyond(i32),
}

/// Each step is taken by whoever then holds its colour. The stones alternate whoever places them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Place(Color, Zone),
    /// Keep or swap; or, if there are any, go on with these steps instead.
    Choose(Color, &'static [Step]),
    /// From one to this many.
    Declare(Color, u8),
    /// Black offers this many fifth moves, or as many as were declared.
    Offer(Option<u8>),
    /// White keeps one of them.
    Pick,
}

use Step::{Choose, Declare, Offer, Pick, Place};
use Zone::{Anywhere, Beyond, Within};

const CENTER: Step = Place(Black, Within(0));
const BLACK_PLACES: Step = Place(Black, Anywhere);
const WHITE_PLACES: Step = Place(White, Anywhere);
const BLACK_MAY_SWAP: Step = Choose(Black, &[]);
const WHITE_MAY_SWAP: Step = Choose(White, &[]);
/// After the centre, these make one of the 26 openings.
const SECOND: Step = Place(Black, Within(1));
const THIRD: Step = Place(Black, Within(2));
/// The rule itself sets no limit.
const MOST_IN_YAMAGUCHI: u8 = 12;

impl OpeningRule {
    /// Every opening rule.
    pub const ALL: &[Self] = &[
        Self::Free,
        Self::Pro,
        Self::LongPro,
        Self::Swap1,
        Self::Swap,
        Self::Swap2,
        Self::Rif,
        Self::Yamaguchi,
        Self::Soosorv8,
        Self::Taraguchi10,
    ];

    /// The name used on the command line and in files.
    pub fn name(self) -> &'static str {
        self.description().0
    }

    /// Every rule but the free one needs five in a row, Black first, and at least 9×9.
    pub fn suits(self, rules: Rules) -> bool {
        self == Self::Free
            || (rules.connect() == 5
                && rules.first() == Black
                && rules.size().width().min(rules.size().height()) >= 9)
    }

    pub(crate) fn steps(self) -> &'static [Step] {
        self.description().1
    }

    #[rustfmt::skip]
    fn description(self) -> (&'static str, &'static [Step]) {
        match self {
            Self::Free => ("free", &[]),
            Self::Pro => ("pro", &[CENTER, WHITE_PLACES, Place(Black, Beyond(3))]),
            Self::LongPro => ("long-pro", &[CENTER, WHITE_PLACES, Place(Black, Beyond(4))]),
            Self::Swap1 => ("swap1", &[BLACK_PLACES, WHITE_MAY_SWAP]),
            Self::Swap => ("swap", &[BLACK_PLACES, BLACK_PLACES, BLACK_PLACES, WHITE_MAY_SWAP]),
            Self::Swap2 => ("swap2", &[
                BLACK_PLACES, BLACK_PLACES, BLACK_PLACES,
                Choose(White, &[WHITE_PLACES, WHITE_PLACES, BLACK_MAY_SWAP]),
            ]),
            Self::Rif => ("rif", &[
                CENTER, SECOND, THIRD, WHITE_MAY_SWAP, WHITE_PLACES, Offer(Some(2)), Pick,
            ]),
            Self::Yamaguchi => ("yamaguchi", &[
                CENTER, SECOND, THIRD, Declare(Black, MOST_IN_YAMAGUCHI), WHITE_MAY_SWAP,
                WHITE_PLACES, Offer(None), Pick,
            ]),
            Self::Soosorv8 => ("soosorv8", &[
                CENTER, SECOND, THIRD, WHITE_MAY_SWAP,
                WHITE_PLACES, Declare(White, 8), BLACK_MAY_SWAP, Offer(None), Pick,
            ]),
            Self::Taraguchi10 => ("taraguchi10", &[
                CENTER, WHITE_MAY_SWAP,
                Place(White, Within(1)), BLACK_MAY_SWAP,
                Place(Black, Within(2)), WHITE_MAY_SWAP,
                Place(White, Within(3)), Choose(Black, &[Offer(Some(10)), Pick]),
                Place(Black, Within(4)), WHITE_MAY_SWAP,
            ]),
        }
    }
}

impl Step {
    pub fn by(self) -> Color {
        match self {
            Place(color, _) | Choose(color, _) | Declare(color, _) => color,
            Offer(_) => Black,
            Pick => White,
        }
    }
}

impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Case, spaces and hyphens do not matter: `Soosõrv-8` is read too.
impl FromStr for OpeningRule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let plain = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "").replace('õ', "o");
        let named = Self::ALL.iter().copied().find(|rule| plain(rule.name()) == plain(text));
        named.ok_or_else(|| ParseError::new(text, "an opening rule"))
    }
}

/// Sends what is left of an opening as its place among all that can be left of any.
#[cfg(feature = "transfer")]
pub(crate) mod by_place {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::{OpeningRule, Step};

    fn remainders() -> Vec<&'static [Step]> {
        let mut pending: Vec<_> = OpeningRule::ALL.iter().map(|rule| rule.steps()).collect();
        let mut all = Vec::new();
        while let Some(steps) = pending.pop() {
            all.push(steps);
            pending.extend(steps.get(1..));
            if let Some(Step::Choose(_, instead)) = steps.first() {
                pending.push(instead);
            }
        }
        all
    }

    pub fn serialize<S: Serializer>(steps: &[Step], serializer: S) -> Result<S::Ok, S::Error> {
        remainders().iter().position(|known| *known == steps).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<&'static [Step], D::Error> {
        let steps = remainders().get(usize::deserialize(from)?).copied();
        steps.ok_or_else(|| D::Error::custom("no opening has these steps"))
    }
}
