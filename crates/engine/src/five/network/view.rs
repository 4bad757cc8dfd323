//! The network's two layers at the points, as one colour sees them. The first is redone only where
//! stones have come or gone since that colour was last to move.

use bytemuck::{Zeroable, zeroed_box};

use super::super::board::Board;
use super::super::cell::{Cell, FIRST_CELL, STEPS, STRIDE};
use super::super::kernel::lanes::{Lanes, PLACES, Row};
use super::super::rows::{Pattern, Rows};
use super::layout::{LANES, SIGNAL_REACH};
use super::{Layers, SIGHT_SLOTS, Share, TRIO_SLOTS};

/// More than the places between a point and the furthest that it hears, and even, to keep pairs aligned.
const MARGIN: usize = SIGNAL_REACH as usize * (STRIDE + 1) + 1;
/// The points that see a stone, under rules that look four steps along a line and five.
static SEEING: [Pattern; 2] = [Pattern::star(0, 4), Pattern::star(0, 5)];

/// No line has this sight, so its gates are zero.
const BLIND: u16 = SIGHT_SLOTS as u16 - 1;

/// A row for each place.
#[derive(Zeroable)]
#[repr(align(64))]
pub(super) struct Responses(pub [Row; PLACES]);

/// Signals, bases and gates are zero at a point that is not active.
#[derive(Zeroable)]
#[repr(C, align(64))]
struct Points {
    signals: [Row; PLACES + 2 * MARGIN],
    bases: [Row; PLACES],
    sights: [[u16; 4]; PLACES],
    list: [u16; PLACES],
}

pub(super) struct View {
    /// The empty points near a stone.
    active: Rows,
    empty: Rows,
    black: Rows,
    points: Box<Points>,
}

impl View {
    pub fn new(board: &Board) -> Self {
        let mut points: Box<Points> = zeroed_box();
        points.sights.fill([BLIND; 4]);
        Self { active: Rows::default(), empty: board.empty_rows, black: board.black_rows, points }
    }

    /// Whether a point is near a stone, and if so its signal and response.
    #[inline(always)]
    pub fn features<'a>(&'a self, cell: Cell, responses: &'a Responses) -> (bool, [&'a Row; 2]) {
        let at = place(cell);
        (self.active.contains(cell), [&self.points.signals[MARGIN + at], &responses.0[at]])
    }

    /// Brings the first layer up to date.
    #[inline(always)]
    pub fn catch_up(&mut self, lanes: impl Lanes, layers: &Layers, board: &mut Board) {
        let (active, Points { signals, bases, sights: seen, list }) =
            (board.candidate_rows(), &mut *self.points);
        for at in (self.active & !active).cells().map(place) {
            (signals[MARGIN + at], bases[at], seen[at]) =
                (Row::default(), Row::default(), [BLIND; 4]);
        }
        let mut stale = !self.active;
        let seeing = &SEEING[usize::from(board.tables.reach > 4)];
        for stone in ((self.empty ^ board.empty_rows) | (self.black ^ board.black_rows)).cells() {
            stale = stale | seeing.around(stone);
        }
        (self.active, self.empty, self.black) = (active, board.empty_rows, board.black_rows);

        let [own, opposing] = &layers.trios[board.role()];
        let (board, own, opposing, by_sight) = (&*board, &**own, &**opposing, &*layers.sights);
        for &at in lanes.list(&(stale & active), board.size().height() as usize, list) {
            let at = usize::from(at) % PLACES;
            let cell = Cell((FIRST_CELL + at) as u16);
            let (sights, trios) = (board.sights(cell), board.trios(cell));
            let line = |line: usize| &by_sight[usize::from(sights[line]) % SIGHT_SLOTS];
            let (own, opposing) = (&own[trios[0] % TRIO_SLOTS], &opposing[trios[1] % TRIO_SLOTS]);
            let shares = [line(0), line(1), line(2), line(3), own, opposing];
            lanes.each_part(
                #[inline(always)]
                |part| {
                    part.store(
                        part.rectify(add_shares(part, shares, 0)),
                        &mut signals[MARGIN + at],
                    );
                    part.store(add_shares(part, shares, 1), &mut bases[at]);
                },
            );
            seen[at] = sights;
        }
    }

    /// Works out every response, and the sums of the signals and of the responses.
    #[inline(always)]
    pub fn respond<L: Lanes>(
        &mut self,
        lanes: L,
        layers: &Layers,
        height: usize,
        responses: &mut Responses,
        sums: &mut [[i16; LANES]],
    ) {
        let (Points { signals, bases, sights, list }, gates) = (&mut *self.points, &*layers.gates);
        let mut firsts = self.active;
        if L::POINTS == 2 {
            firsts.0.iter_mut().for_each(|bits| *bits = (*bits | *bits >> 1) & 0x5555_5555);
        }
        let firsts = lanes.list(&firsts, height, list);
        lanes.each_part(
            #[inline(always)]
            |part| {
                let (mut sent, mut answered) = (part.no_sums(), part.no_sums());
                for &at in firsts {
                    let at = usize::from(at) % PLACES / L::POINTS * L::POINTS;
                    let around = &signals[at..][..2 * MARGIN + 1];
                    let gated = gated(part, around, &sights[at..][..L::POINTS], gates);
                    let response = part.rectify(part.add(part.load_points(&bases[at..]), gated));
                    sent = part.accumulate(sent, part.load_points(&around[MARGIN..]));
                    answered = part.accumulate(answered, response);
                    part.store_points(response, &mut responses.0[at..]);
                }
                part.store_sums(sent, &mut sums[0]);
                part.store_sums(answered, &mut sums[1]);
            },
        );
    }
}

#[inline(always)]
fn place(cell: Cell) -> usize {
    usize::from(cell.0).wrapping_sub(FIRST_CELL) % PLACES
}

/// Sums saturate, so they are taken in pairs that no symmetry of the board breaks up.
#[inline(always)]
fn add_shares<L: Lanes>(lanes: L, shares: [&Share; 6], column: usize) -> L::Bytes {
    let mut pairs = [lanes.load(&Row::default()); 3];
    for (sum, [a, b]) in pairs.iter_mut().zip(shares.as_chunks().0) {
        *sum = lanes.add(lanes.load(&a.0[column]), lanes.load(&b.0[column]));
    }
    lanes.add(lanes.add(pairs[0], pairs[1]), pairs[2])
}

/// What points hear through their gates. The first one's signal is the middle one of those `around`.
#[inline(always)]
fn gated<L: Lanes>(
    lanes: L,
    around: &[Row],
    sights: &[[u16; 4]],
    by_sight: &[Row; SIGHT_SLOTS],
) -> L::Bytes {
    let [mut heard, mut gates] = [[lanes.load(&Row::default()); 4]; 2];
    for line in 0..4 {
        for steps in 1..SIGNAL_REACH + 1 {
            let distance = (STEPS[line] * steps) as usize;
            let (behind, ahead) = (&around[MARGIN - distance..], &around[MARGIN + distance..]);
            let both = lanes.add(lanes.load_points(behind), lanes.load_points(ahead));
            heard[line] = if steps == 1 { both } else { lanes.add(heard[line], both) };
        }
        let gate = |point: usize| &by_sight[usize::from(sights[point][line]) % SIGHT_SLOTS];
        gates[line] = lanes.gather([gate(0), gate(L::POINTS - 1)]);
    }
    lanes.gate(heard, gates)
}
