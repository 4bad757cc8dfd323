//! What each bot is like. The ratings are from the matches in `docs/reference/figures.md`.

use crate::level::Handicap;

pub(super) struct Nature {
    pub rating: u32,
    pub mind: Mind,
}

pub(super) enum Mind {
    Novice(Novice),
    Searching(Handicap),
    FullStrength,
}

/// A player who goes by the look of the rows. All but `reads` are percentages.
pub(super) struct Novice {
    pub habit: Habit,
    /// What its own rows count for, and the opponent's.
    pub attack: i32,
    pub defence: i32,
    /// How often it overlooks an open three that is neither very plain nor very hidden.
    pub oversight: u32,
    /// How often it looks for points where two rows meet.
    pub forks: u32,
    /// How far its opinion of a move may stray.
    pub whim: i32,
    /// The longest win that it sees, in stones.
    pub reads: u32,
    /// How often it asks whether its move allows such a win.
    pub care: u32,
}

/// The kind of move that a bot is fond of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Habit {
    /// Beside the opponent's last stone.
    Follows,
    /// In line with its own last stone.
    Races,
    /// Leaving a gap in its row.
    Jumps,
    /// Among its own stones.
    Huddles,
    /// Across the opponent's rows.
    Blocks,
    Fours,
    /// Across and down.
    Straights,
    Diagonals,
    Threes,
    /// Neither a three nor a four.
    Quiet,
}

const fn novice(
    rating: u32,
    habit: Habit,
    [attack, defence, whim]: [i32; 3],
    [oversight, forks, reads, care]: [u32; 4],
) -> Nature {
    let novice = Novice { habit, attack, defence, oversight, forks, whim, reads, care };
    Nature { rating, mind: Mind::Novice(novice) }
}

const TIGER: Handicap =
    Handicap { notice: 78, depth: 3, horizon: 6, nodes: 4_000, has_network: true, boldness: 90 };

pub(super) const NATURES: [Nature; 12] = [
    novice(1500, Habit::Follows, [15, 5, 90], [100, 0, 2, 0]), // chick
    novice(1680, Habit::Races, [20, 5, 90], [96, 0, 2, 0]),    // rabbit
    novice(1860, Habit::Jumps, [90, 20, 60], [38, 0, 2, 0]),   // frog
    novice(1960, Habit::Huddles, [90, 60, 50], [19, 0, 2, 0]), // turtle
    novice(2090, Habit::Blocks, [70, 100, 50], [12, 15, 2, 0]), // panda
    novice(2200, Habit::Fours, [100, 80, 47], [9, 30, 2, 0]),  // monkey
    novice(2320, Habit::Straights, [100, 80, 25], [3, 80, 3, 46]), // bear
    novice(2420, Habit::Diagonals, [100, 80, 18], [1, 95, 4, 78]), // fox
    novice(2610, Habit::Threes, [100, 80, 12], [0, 100, 6, 100]), // wolf
    novice(2740, Habit::Quiet, [100, 80, 4], [0, 100, 11, 100]), // owl
    Nature { rating: 3120, mind: Mind::Searching(TIGER) },     // tiger
    Nature { rating: 4210, mind: Mind::FullStrength },         // dragon
];
