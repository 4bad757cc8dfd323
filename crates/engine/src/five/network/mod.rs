//! A small neural network that estimates a position and scores its moves.
//!
//! Each empty point near a stone adds up the rows for its four line windows and for its combinations.
//! That gives it a *signal* to send along its lines, a *base*, and a *gate* for each line. Its
//! *response* is its base plus the signals that reach it through the gates, which is how threats that
//! follow from each other are seen. Signals and responses, summed over the board, pass through two
//! hidden layers to the estimate. One point's are its score as a move, under weights that the first
//! hidden layer *steers*, so that the same point counts differently in attack and in defence.

mod evaluator;
pub(crate) mod file;
pub(crate) mod inputs;
pub(crate) mod layout;
#[cfg(test)]
mod tests;
mod view;

use std::array::from_fn;
use std::io::Read;
use std::sync::{Arc, LazyLock};

use wuzi_rules::Rules;

pub(crate) use self::evaluator::Evaluator;
pub use self::file::NetworkError;
use self::file::{Contents, Scope};
use self::layout::*;
use super::kernel::lanes::{Pairs, Row};
use super::weights::OFFSETS;

/// The learned evaluation. Its clones share their weights.
#[derive(Clone)]
pub struct Network {
    scope: Scope,
    layers: Arc<Layers>,
}

/// Powers of two above the numbers of sights and of trios, so that masks stand in for bounds checks.
const SIGHT_SLOTS: usize = 2048;
const TRIO_SLOTS: usize = 1024;

/// What is added to a point's signal and to its base, in one line of the cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Share([Row; 2]);

/// The sections of [`layout`], arranged for the kernels. Rows that always go together are added here,
/// once: their limits keep that from saturating.
struct Layers {
    sights: Box<[Share; SIGHT_SLOTS]>,
    gates: Box<[Row; SIGHT_SLOTS]>,
    /// For each role, the mover's and the opponent's.
    trios: [[Box<[Share; TRIO_SLOTS]>; 2]; ROLES],
    policy: Box<[[Row; 2]; CONTEXTS]>,
    offsets: Box<[[[i16; OFFSETS]; 2]; CONTEXTS]>,
    steering: Box<[Pairs; HIDDEN_INPUTS]>,
    first: Box<[Pairs; FIRST_INPUTS / 2]>,
    second: Box<[Pairs; HIDDEN_INPUTS / 2]>,
    last: Box<[i16; HIDDEN_INPUTS]>,
}

impl Network {
    /// The one that a new [`Engine`](crate::Engine) has.
    pub fn built_in() -> Self {
        static PARSED: LazyLock<Network> = LazyLock::new(|| Network::new(&Contents::built_in()));
        PARSED.clone()
    }

    /// Reads a file that the trainer wrote.
    pub fn read(file: impl Read) -> Result<Self, NetworkError> {
        Contents::read(file).map(|contents| Self::new(&contents))
    }

    pub(crate) fn new(contents: &Contents) -> Self {
        let [windows, combos, policy, offsets, steering, first, second, last] = &contents.sections;
        let sights = added::<3>(windows, &inputs::rows_by_sight());
        let trios = |pairs: Vec<[u16; 2]>| padded(added(combos, &pairs).into_iter().map(Share));
        let layers = Layers {
            sights: padded(sights.iter().map(|&[signal, base, _]| Share([signal, base]))),
            gates: padded(sights.iter().map(|&[_, _, gate]| gate)),
            trios: from_fn(|role| inputs::rows_by_trio(role).map(trios)),
            policy: rows(policy),
            offsets: boxed(offsets.as_chunks().0.as_chunks().0.iter().copied()),
            steering: pairs(steering),
            first: pairs(first),
            second: pairs(second),
            last: boxed(last.iter().copied()),
        };
        Self { scope: contents.scope, layers: Arc::new(layers) }
    }

    /// Whether it was made for this rule, size and row length.
    pub fn serves(&self, rules: Rules) -> bool {
        self.scope.contains(rules)
    }
}

fn boxed<T, const N: usize>(items: impl Iterator<Item = T>) -> Box<[T; N]> {
    items.collect::<Box<[T]>>().try_into().ok().expect("a section has the layout's length")
}

pub(super) fn padded<T: Clone + Default, const N: usize>(
    items: impl IntoIterator<Item = T>,
) -> Box<[T; N]> {
    boxed(items.into_iter().chain(std::iter::repeat(T::default())).take(N))
}

/// The sums of these `pairs` of a section's rows.
fn added<const WIDTH: usize>(weights: &[i16], pairs: &[[u16; 2]]) -> Vec<[Row; WIDTH]> {
    let rows = weights.as_chunks::<LANES>().0.as_chunks::<WIDTH>().0;
    let sum = |pair: &[u16; 2]| {
        let [a, b] = pair.map(|row| &rows[usize::from(row)]);
        from_fn(|column| Row(from_fn(|lane| (a[column][lane] + b[column][lane]) as i8)))
    };
    pairs.iter().map(sum).collect()
}

fn rows<const WIDTH: usize, const N: usize>(weights: &[i16]) -> Box<[[Row; WIDTH]; N]> {
    let row = |weights: [i16; LANES]| Row(weights.map(|weight| weight as i8));
    boxed(weights.as_chunks().0.as_chunks().0.iter().map(|group| group.map(row)))
}

fn pairs<const N: usize>(weights: &[i16]) -> Box<[Pairs; N]> {
    let rows = weights.as_chunks::<LANES>().0.as_chunks().0;
    boxed(rows.iter().map(|[first, second]| Pairs(from_fn(|i| [first[i], second[i]]))))
}
