//! What the shapes prove without a search: fouls, wins in hand, and the only defences.

use wuzi_rules::Color::{self, Black};
use wuzi_rules::Rule;

use super::board::Board;
use super::cell::{Cell, CellList};
use super::combo::{DOUBLE_THREE, FIVE, FOUR, FOUR_THREE, OPEN_FOUR, SUSPECT, THREE, Threats};
use super::shape::Shape;

impl Board<'_> {
    #[inline]
    pub fn has_fouls(&self, color: Color) -> bool {
        color == Black && self.tables.rule == Rule::Renju
    }

    /// Whether `color` may play on this empty cell.
    #[inline]
    pub fn is_legal(&mut self, cell: Cell, color: Color) -> bool {
        self.threats(cell, color) & SUSPECT == 0 || !self.is_foul(cell)
    }

    /// Judges a suspect cell: a double three is a foul only if both threes can be straightened.
    #[cold]
    fn is_foul(&mut self, cell: Cell) -> bool {
        if self.threats(cell, Black) & THREE == 0 {
            return true;
        }
        let threes = [0, 1, 2, 3].map(|line| self.shape(cell, line, Black).is_open_three());
        let switched = self.to_move() != Black;
        if switched {
            self.switch_sides();
        }
        self.play(cell);
        let real = (0..4).filter(|&line| threes[line] && self.can_straighten(cell, line)).count();
        self.undo();
        if switched {
            self.switch_sides();
        }
        real >= 2
    }

    fn can_straighten(&mut self, stone: Cell, line: usize) -> bool {
        [-1, 1].into_iter().any(|sign| {
            let mut end = stone;
            while self.is_black(end) {
                end = end.along(line, sign);
            }
            self.is_empty(end)
                && self.shape(end, line, Black) == Shape::OpenFour
                && self.threats(end, Black) & FIVE == 0
                && self.is_legal(end, Black)
        })
    }

    /// A cell where the side to move may make one of `threats`.
    pub fn first_legal(&mut self, threats: Threats) -> Option<Cell> {
        let mover = self.to_move();
        self.cells_with(mover, threats).find(|&cell| self.is_legal(cell, mover))
    }

    /// The plies in which the side to move wins, if its shapes alone show that it does.
    #[inline]
    pub fn win_in_hand(&mut self) -> Option<usize> {
        let mover = self.to_move();
        if self.has(mover, FIVE) {
            Some(1)
        } else if self.has(!mover, FIVE) {
            None
        } else if self.has(mover, OPEN_FOUR) {
            (!self.has_fouls(mover) || self.first_legal(OPEN_FOUR).is_some()).then_some(3)
        } else {
            // One block cannot stop two lines, and without a four the opponent gains no time.
            let double = self.has(mover, FOUR_THREE) || self.has(mover, DOUBLE_THREE);
            (double && !self.has(!mover, FOUR) && !self.has_fouls(mover)).then_some(5)
        }
    }

    /// Whether the mover has a win in hand or a five to stop, which leaves nothing to judge.
    pub fn is_forced(&mut self) -> bool {
        self.win_in_hand().is_some() || self.has(!self.to_move(), FIVE)
    }

    /// The legal moves that stop the opponent's five. There must be one to stop.
    #[inline]
    pub fn blocks(&mut self) -> CellList {
        let mover = self.to_move();
        let mut blocks = CellList::EMPTY;
        if matches!(self.tables.rule, Rule::Caro | Rule::CaroExact) {
            return self.defences(FIVE).unwrap_or(blocks);
        }
        if self.count(!mover, FIVE) == 1 {
            let five = self.cells_with(!mover, FIVE).next();
            five.filter(|&cell| self.is_legal(cell, mover))
                .into_iter()
                .for_each(|c| blocks.push(c));
        }
        blocks
    }

    /// The cells, legal or not, that leave the opponent no `threat` to play; `None` if it has none
    /// for certain. A suspect cell is not certain, since any stone may change its verdict.
    pub fn defences(&self, threat: Threats) -> Option<CellList> {
        let (attacker, reach) = (!self.to_move(), self.tables.reach);
        let cells = self.cells_with(attacker, threat);
        let mut targets = cells.filter(|&cell| self.threats(cell, attacker) & SUSPECT == 0);
        let spoils = |target, line, steps| {
            self.threats_if_blocked(target, attacker, line, steps) & threat == 0
        };
        let first = targets.next()?;
        let mut defences = CellList::EMPTY;
        defences.push(first);
        for line in (0..4).filter(|&line| self.shape(first, line, attacker) >= Shape::Four) {
            for steps in -reach..=reach {
                let cell = first.along(line, steps);
                if steps != 0 && self.is_empty(cell) && spoils(first, line, steps) {
                    defences.push(cell);
                }
            }
        }
        for target in targets {
            defences.retain(|cell| {
                let way = target.way_to(cell, reach);
                way.is_some_and(|(line, steps)| steps == 0 || spoils(target, line, steps))
            });
        }
        Some(defences)
    }

    /// The only moves that do not lose to the opponent's open three, besides fours.
    #[inline]
    pub fn three_defences(&self) -> Option<CellList> {
        self.has(!self.to_move(), OPEN_FOUR).then(|| self.defences(OPEN_FOUR)).flatten()
    }
}
