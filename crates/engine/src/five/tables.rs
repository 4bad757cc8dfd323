//! Everything about a rule that the board looks up instead of working out.

use wuzi_rules::{ByColor, Color, Rule};

use super::combo::{self, Threats};
use super::kernel::Kernel;
use super::network::inputs::{sights_by_key, trios_by_combo};
use super::network::padded;
use super::shape::{self, KEYS};
use super::weights::{self, Weights};

/// A power of two above the number of combinations, so that a mask stands in for the bounds check.
const COMBO_SLOTS: usize = 4096;

/// Sums over the empty points for one colour, in lanes so that one vector addition updates all.
/// The first six count the threats with the same bit number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(crate) struct Totals([i16; 8]);

impl Totals {
    const WHEN_TO_MOVE: usize = 6;
    const WHEN_WAITING: usize = 7;

    #[inline(always)]
    pub fn exchange(&mut self, old: &Self, new: &Self) {
        self.0 = std::array::from_fn(|i| self.0[i].wrapping_add(new.0[i]).wrapping_sub(old.0[i]));
    }

    /// The number of points with one threat.
    #[inline(always)]
    pub fn count(&self, threat: Threats) -> i16 {
        self.0[threat.trailing_zeros() as usize]
    }

    #[inline]
    pub fn worth(&self, to_move: bool) -> i32 {
        self.0[if to_move { Self::WHEN_TO_MOVE } else { Self::WHEN_WAITING }].into()
    }
}

pub(crate) struct Tables {
    pub rule: Rule,
    pub reach: i32,
    pub kernel: Kernel,
    pub weights: ByColor<Weights>,
    shapes: Box<[u8; KEYS]>,
    combos: Box<[u16; 1 << 16]>,
    threats: Box<[[Threats; COMBO_SLOTS]; 2]>,
    totals: Box<[[Totals; COMBO_SLOTS]; 2]>,
    sights: Box<[ByColor<u16>; KEYS]>,
    trios: Box<[u16; COMBO_SLOTS]>,
}

impl Tables {
    pub fn built_in(rule: Rule) -> Self {
        Self::new(rule, Weights::built_in(rule))
    }

    pub fn new(rule: Rule, weights: ByColor<Weights>) -> Self {
        let mut threats = Box::new([[0; COMBO_SLOTS]; 2]);
        let mut totals = Box::new([[Totals::default(); COMBO_SLOTS]; 2]);
        for color in Color::ALL {
            for (combo, shapes) in combo::all().enumerate() {
                let found = combo::threats(shapes, rule == Rule::Renju && color == Color::Black);
                let mut lanes = std::array::from_fn(|bit| i16::from(found >> bit & 1));
                lanes[Totals::WHEN_TO_MOVE] = weights[color].0[weights::VALUE_OWN + combo];
                lanes[Totals::WHEN_WAITING] = weights[!color].0[weights::VALUE_OPPOSING + combo];
                threats[color as usize][combo] = found;
                totals[color as usize][combo] = Totals(lanes);
            }
        }
        let (shapes, combos) = (shape::shapes_by_key(rule), combo::by_shapes());
        let (reach, kernel) = (shape::reach(rule), Kernel::detect());
        let (sights, trios) = (padded(sights_by_key(rule)), padded(trios_by_combo()));
        Self { rule, reach, kernel, weights, shapes, combos, threats, totals, sights, trios }
    }

    #[inline(always)]
    pub fn sights(&self, key: u32) -> &ByColor<u16> {
        &self.sights[key as usize % KEYS]
    }

    #[inline(always)]
    pub fn trio(&self, combo: usize) -> usize {
        self.trios[combo % COMBO_SLOTS].into()
    }

    /// Both colours' shapes on one line.
    #[inline(always)]
    pub fn shapes(&self, key: u32) -> u8 {
        self.shapes[key as usize % KEYS]
    }

    /// One colour's combination, given the byte of [`Tables::shapes`] for each line.
    #[inline(always)]
    pub fn combo(&self, shapes: u32, color: Color) -> u16 {
        let own = shapes >> (4 * color as u32) & 0x0f0f_0f0f;
        self.combos[usize::from((own | own >> 12) as u16)]
    }

    #[inline(always)]
    pub fn threats(&self, combo: u16, color: Color) -> Threats {
        self.threats[color as usize][usize::from(combo) % COMBO_SLOTS]
    }

    #[inline(always)]
    pub fn totals(&self, combo: u16, color: Color) -> &Totals {
        &self.totals[color as usize][usize::from(combo) % COMBO_SLOTS]
    }
}
