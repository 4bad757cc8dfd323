//! The hash table that all threads share. An entry is one atomic word, so it is never torn.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use wuzi_rules::Color;

use crate::value::{DECISIVE, MAX_ESTIMATE, Value};

const WAYS: usize = 4;
const CHECK_SHIFT: u32 = 39;
const GENERATIONS: u8 = 8;
const TAKEN: usize = 2048;
const ESTIMATES: usize = 8;
const ESTIMATE_BITS: u32 = 14;

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

impl Bound {
    pub fn of(value: Value, alpha: Value, beta: Value) -> Self {
        if value >= beta {
            Self::Lower
        } else if value > alpha {
            Self::Exact
        } else {
            Self::Upper
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The best move as an 11-bit number of the search's choosing; 0 for none.
    pub best: u16,
    pub value: Value,
    /// From 0 to 127.
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the value answers a search with this window.
    #[inline]
    pub fn settles(self, alpha: Value, beta: Value) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::Lower => self.value >= beta,
            Bound::Upper => self.value <= alpha,
        }
    }
}

/// One line of the cache, so that a position costs one wait for memory.
#[derive(Default)]
#[repr(align(64))]
struct Bucket {
    /// From the top bit down: check 25, generation 3, depth 7, bound 2, move 11, value 16.
    entries: [AtomicU64; WAYS],
    /// Check 18, estimate 14. A rare false match can only misjudge a position, and proves nothing.
    estimates: [AtomicU32; ESTIMATES],
}

pub(crate) struct Transpositions {
    buckets: Vec<Bucket>,
    generation: u8,
    /// A mark that is lost only costs work done twice.
    taken: Box<[AtomicU64; TAKEN]>,
}

impl Transpositions {
    pub fn new(bytes: usize) -> Self {
        let mut table = Self {
            buckets: Vec::new(),
            generation: 0,
            taken: Box::new([const { AtomicU64::new(0) }; TAKEN]),
        };
        table.grow_to(bytes);
        table
    }

    /// Takes no time, and leaves no room until the table grows again.
    pub fn clear(&mut self) {
        self.buckets.clear();
        self.generation = 0;
    }

    /// Growing empties it, since an entry's place depends on the size.
    pub fn grow_to(&mut self, bytes: usize) {
        let buckets = (bytes / size_of::<Bucket>()).max(1);
        if buckets > self.buckets.len() {
            self.buckets.clear();
            if buckets > self.buckets.capacity() {
                // The old memory goes first, or both would count against a limit.
                self.buckets = Vec::new();
            }
            self.buckets.resize_with(buckets, Bucket::default);
        }
    }

    /// Makes the entries so far the first to be replaced.
    pub fn age(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &Bucket {
        &self.buckets[((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline]
    pub fn prefetch(&self, hash: u64) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has SSE, and a prefetch reads nothing that the program can see.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.bucket(hash).entries.as_ptr().cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = hash;
    }

    /// Marks a position as one that a thread is searching, or as no longer that.
    #[inline]
    pub fn set_taken(&self, hash: u64, is_taken: bool) {
        self.taken[hash as usize % TAKEN].store(if is_taken { hash } else { 0 }, Relaxed);
    }

    #[inline]
    pub fn is_taken(&self, hash: u64) -> bool {
        self.taken[hash as usize % TAKEN].load(Relaxed) == hash
    }

    /// Remembers what `work_out` gives. Each depth, each thread and the next move meet many
    /// positions again.
    #[inline]
    pub fn estimate(&self, hash: u64, work_out: impl FnOnce() -> Value) -> Value {
        let slot = &self.bucket(hash).estimates[hash as usize % ESTIMATES];
        let check = (hash as u32 / ESTIMATES as u32) << ESTIMATE_BITS;
        let stored = slot.load(Relaxed) ^ check;
        if (1..1 << ESTIMATE_BITS).contains(&stored) {
            return stored as Value - MAX_ESTIMATE - 1;
        }
        let estimate = work_out();
        slot.store(check | (estimate + MAX_ESTIMATE + 1) as u32, Relaxed);
        estimate
    }

    #[inline]
    pub fn probe(&self, hash: u64, ply: usize) -> Option<Entry> {
        let mut words = self.bucket(hash).entries.iter().map(|slot| slot.load(Relaxed));
        let word = words.find(|&word| belongs_to(word, hash))?;
        let bound = match word >> 27 & 3 {
            0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        let value = shift_decisive((word as i16).into(), -(ply as Value));
        Some(Entry { best: best_of(word), value, depth: depth_of(word), bound })
    }

    #[inline]
    pub fn store(&self, hash: u64, ply: usize, mut entry: Entry) {
        let worth = |slot: &&AtomicU64| {
            let word = slot.load(Relaxed);
            let age = self.generation.wrapping_sub((word >> 36) as u8) % GENERATIONS;
            if belongs_to(word, hash) { i32::MIN } else { depth_of(word) - 4 * i32::from(age) }
        };
        let Some(slot) = self.bucket(hash).entries.iter().min_by_key(worth) else { return };
        let old = slot.load(Relaxed);
        if belongs_to(old, hash) {
            let final_word = entry.bound == Bound::Exact || entry.value.abs() > DECISIVE;
            if !final_word && entry.depth + 3 < depth_of(old) {
                return;
            }
            if entry.best == 0 {
                entry.best = best_of(old);
            }
        }
        let word = hash << CHECK_SHIFT
            | u64::from(self.generation) << 36
            | (entry.depth.clamp(0, 127) as u64) << 29
            | (entry.bound as u64) << 27
            | u64::from(entry.best) << 16
            | u64::from(shift_decisive(entry.value, ply as Value) as u16);
        slot.store(word, Relaxed);
    }
}

fn belongs_to(word: u64, hash: u64) -> bool {
    (word ^ hash << CHECK_SHIFT) >> CHECK_SHIFT == 0
}

fn depth_of(word: u64) -> i32 {
    (word >> 29 & 127) as i32
}

fn best_of(word: u64) -> u16 {
    (word >> 16 & 2047) as u16
}

/// Wins are stored as plies from the position and used as plies from the root.
fn shift_decisive(value: Value, plies: Value) -> Value {
    if value.abs() > DECISIVE { value + value.signum() * plies } else { value }
}

/// What White's turn adds to a hash.
pub(crate) const WHITE_TO_MOVE: u64 = 0x6a09_e667_f3bc_c909;

/// What a stone adds to a hash: SplitMix64 of its number, which is as quick as a table.
#[inline]
pub(crate) fn stone_hash(place: usize, color: Color) -> u64 {
    let mut x = (place as u64 * 2 + color as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::win_after;

    #[test]
    fn an_estimate_is_worked_out_once_and_not_taken_for_another_position_s() {
        let table = Transpositions::new(64);
        for (hash, estimate) in [(0, -MAX_ESTIMATE), (8, MAX_ESTIMATE), (WHITE_TO_MOVE, 0)] {
            assert_eq!(table.estimate(hash, || estimate), estimate);
            assert_eq!(table.estimate(hash, || 7), estimate);
        }
    }

    #[test]
    fn a_loss_keeps_its_distance_when_met_at_another_ply() {
        let table = Transpositions::new(1024);
        let entry = Entry { best: 2047, value: -win_after(9), depth: 127, bound: Bound::Upper };
        table.store(WHITE_TO_MOVE, 3, entry);
        assert_eq!(table.probe(WHITE_TO_MOVE, 5), Some(Entry { value: -win_after(11), ..entry }));
        assert_eq!(table.probe(WHITE_TO_MOVE + 1, 5), None);
    }
}
