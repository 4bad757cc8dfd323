//! The board that the search plays on, with every shape and sum kept up to date.

use wuzi_rules::{ByColor, Color, Direction, Game, Move, Position, Size};

use super::cell::{Cell, CellSet, FIRST_CELL, Grid};
use super::combo::{DOUBLE_THREE, FOUR, FOUR_THREE, OPEN_FOUR, THREE, Threats};
use super::rows::{Pattern, Rows};
use super::shape::{self, Shape, key_step};
use super::tables::{Tables, Totals};
use super::weights;
use crate::transposition::{WHITE_TO_MOVE, stone_hash};
use crate::value::{MAX_ESTIMATE, Value};

/// Moves worth considering lie within two steps of a stone, or three along a line.
static NEARBY: Pattern = Pattern::star(2, 3);

/// What a stone on an empty cell would make.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(8))]
struct Spot {
    /// A byte of [`Tables::shapes`] for each line.
    shapes: u32,
    combos: ByColor<u16>,
}

/// A cell's spot before a move changed it.
#[derive(Clone, Copy)]
struct Change {
    spot: Spot,
    cell: Cell,
    threats: ByColor<Threats>,
}

struct Undo {
    cell: Cell,
    first_change: usize,
    totals: ByColor<Totals>,
}

struct Grids {
    keys: Grid<[u32; 4]>,
    spots: Grid<Spot>,
    /// Zero for stones and walls.
    threats: ByColor<Grid<Threats>>,
    is_empty: Grid<bool>,
}

pub(crate) struct Board<'a> {
    pub tables: &'a Tables,
    size: Size,
    grids: Box<Grids>,
    totals: ByColor<Totals>,
    to_move: Color,
    hash: u64,
    stones: usize,
    pub empty_rows: Rows,
    pub black_rows: Rows,
    /// The cells near a stone after each move of `history`, filled in only when asked for.
    nearby: Vec<Rows>,
    history: Vec<Undo>,
    changes: Vec<Change>,
}

impl<'a> Board<'a> {
    pub fn from_game(tables: &'a Tables, game: &Game) -> Self {
        // The last two moves are replayed, because move order depends on them.
        let recent = &game.moves()[game.moves().len().saturating_sub(2)..];
        let mut earlier = game.position().clone();
        for mv in recent {
            mv.point().into_iter().for_each(|point| earlier.set_stone(point, None));
            earlier.set_to_move(!earlier.to_move());
        }
        let mut board = Self::new(tables, &earlier);
        for mv in recent {
            match *mv {
                Move::Place(point) => board.play(Cell::of(point)),
                Move::Pass => board.pass(),
            }
        }
        board
    }

    pub fn new(tables: &'a Tables, position: &Position) -> Self {
        let size = position.size();
        let mut board = Self {
            tables,
            size,
            grids: Box::new(Grids {
                keys: Grid::filled([0; 4]),
                spots: Grid::filled(Spot::default()),
                threats: ByColor::from_fn(|_| Grid::filled(0)),
                is_empty: Grid::filled(false),
            }),
            totals: ByColor::default(),
            to_move: Color::Black,
            hash: 0,
            stones: 0,
            empty_rows: Rows::default(),
            black_rows: Rows::default(),
            nearby: vec![Rows::default()],
            history: Vec::new(),
            changes: Vec::new(),
        };
        for point in size.points() {
            let cell = Cell::of(point);
            let keys = Direction::ALL.map(|line| {
                let room = |sign| (1..=5).filter_map(|i| size.step(point, line, sign * i)).count();
                shape::empty_key(tables.reach, room(-1) as i32, room(1) as i32)
            });
            let shapes = u32::from_le_bytes(keys.map(|key| tables.shapes(key)));
            let combos = ByColor::from_fn(|color| tables.combo(shapes, color));
            board.grids.keys[cell] = keys;
            board.grids.spots[cell] = Spot { shapes, combos };
            board.grids.is_empty[cell] = true;
            board.empty_rows.toggle(cell);
            for color in Color::ALL {
                board.totals[color]
                    .exchange(&Totals::default(), tables.totals(combos[color], color));
            }
        }
        for (point, color) in position.stones() {
            board.set_to_move(color);
            board.play(Cell::of(point));
        }
        // Set-up stones are never taken back, and have no order.
        board.nearby = vec![board.nearby_rows()];
        board.history.clear();
        board.set_to_move(position.to_move());
        board
    }

    fn set_to_move(&mut self, color: Color) {
        if color != self.to_move {
            self.switch_sides();
        }
    }

    /// Changes the side to move without a move. It must be changed back before an undo.
    #[inline]
    pub fn switch_sides(&mut self) {
        self.to_move = !self.to_move;
        self.hash ^= WHITE_TO_MOVE;
    }

    #[inline]
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    #[inline]
    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.hash ^ WHITE_TO_MOVE ^ stone_hash(cell.0.into(), self.to_move)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.stones == self.size.area()
    }

    #[inline]
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.grids.is_empty[cell]
    }

    #[inline]
    pub fn is_black(&self, cell: Cell) -> bool {
        self.black_rows.contains(cell)
    }

    /// The move `ago` plies before the last one, or [`Cell::NONE`].
    #[inline]
    pub fn recent_move(&self, ago: usize) -> Cell {
        self.history.iter().rev().nth(ago).map_or(Cell::NONE, |undo| undo.cell)
    }

    #[inline(always)]
    pub fn keys(&self, cell: Cell) -> &[u32; 4] {
        &self.grids.keys[cell]
    }

    #[inline]
    pub fn shape(&self, cell: Cell, line: usize, color: Color) -> Shape {
        Shape::ALL[(self.grids.spots[cell].shapes >> (8 * line + 4 * color as usize) & 15) as usize]
    }

    #[inline]
    pub fn combo(&self, cell: Cell, color: Color) -> usize {
        self.grids.spots[cell].combos[color].into()
    }

    #[inline]
    pub fn threats(&self, cell: Cell, color: Color) -> Threats {
        self.grids.threats[color][cell]
    }

    /// The threats that `color` would have on `cell` if its opponent played `steps` along `line`.
    #[inline]
    pub fn threats_if_blocked(&self, cell: Cell, color: Color, line: usize, steps: i32) -> Threats {
        let key =
            self.grids.keys[cell][line] + key_step(self.tables.reach, steps) * (!color as u32 + 1);
        let shapes = with_line(self.grids.spots[cell].shapes, line, self.tables.shapes(key));
        self.tables.threats(self.tables.combo(shapes, color), color)
    }

    /// The number of cells with one of the six counted threats.
    #[inline(always)]
    pub fn count(&self, color: Color, threat: Threats) -> i16 {
        self.totals[color].count(threat)
    }

    #[inline(always)]
    pub fn has(&self, color: Color, threat: Threats) -> bool {
        self.count(color, threat) != 0
    }

    /// The cells with any of `threats`.
    #[inline]
    pub fn cells_with(&self, color: Color, threats: Threats) -> CellSet {
        let blocks = self.grids.threats[color].0[FIRST_CELL..].as_chunks().0;
        self.tables.kernel.cells_with(&blocks[..self.row_pairs()], threats)
    }

    fn row_pairs(&self) -> usize {
        (self.size.height() as usize).div_ceil(2)
    }

    /// The empty cells near a stone.
    #[inline]
    pub fn candidates(&mut self) -> CellSet {
        self.candidate_rows().cells()
    }

    #[inline(always)]
    pub fn candidate_rows(&mut self) -> Rows {
        self.nearby_rows() & self.empty_rows
    }

    pub fn empty_cells(&self) -> CellSet {
        self.empty_rows.cells()
    }

    #[inline(always)]
    fn nearby_rows(&mut self) -> Rows {
        let mut rows = self.nearby[self.nearby.len() - 1];
        for undo in &self.history[self.nearby.len() - 1..] {
            if undo.cell != Cell::NONE {
                rows = rows | NEARBY.around(undo.cell);
            }
            self.nearby.push(rows);
        }
        rows
    }

    /// Which kinds of threat each side has in hand, as an index into the situation weights.
    #[inline]
    pub fn situation(&self) -> usize {
        let kinds = |color| {
            let present = [FOUR_THREE, FOUR, DOUBLE_THREE, THREE].map(|kind| self.has(color, kind));
            present.into_iter().fold(0, |bits, present| bits << 1 | usize::from(present))
        };
        usize::from(self.has(!self.to_move, OPEN_FOUR)) << 8
            | kinds(!self.to_move) << 4
            | kinds(self.to_move)
    }

    /// The tables' estimate for the side to move.
    #[inline]
    pub fn evaluate(&self) -> Value {
        let mover = self.to_move;
        let situation = self.tables.weights[mover].0[weights::VALUE_SITUATION + self.situation()];
        (self.totals[mover].worth(true) + self.totals[!mover].worth(false) + Value::from(situation))
            .clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    pub fn pass(&mut self) {
        self.remember(Cell::NONE);
        self.switch_sides();
    }

    #[inline]
    fn remember(&mut self, cell: Cell) {
        self.history.push(Undo { cell, first_change: self.changes.len(), totals: self.totals });
    }

    /// Puts a stone of the side to move on an empty cell.
    pub fn play(&mut self, cell: Cell) {
        self.remember(cell);
        self.toggle_stone(cell, true);
        self.stones += 1;
        if self.tables.reach == 4 {
            self.spread::<4>(cell)
        } else {
            self.spread::<5>(cell)
        }
        self.switch_sides();
    }

    /// Takes back the last move or pass.
    pub fn undo(&mut self) {
        let Some(Undo { cell, first_change, totals }) = self.history.pop() else { return };
        self.switch_sides();
        self.nearby.truncate(self.history.len() + 1);
        if cell == Cell::NONE {
            return;
        }
        self.totals = totals;
        self.toggle_stone(cell, false);
        self.stones -= 1;
        let grids = &mut *self.grids;
        for change in &self.changes[first_change..] {
            grids.spots[change.cell] = change.spot;
            for color in Color::ALL {
                grids.threats[color][change.cell] = change.threats[color];
            }
        }
        self.changes.truncate(first_change);
        if self.tables.reach == 4 { self.retract::<4>(cell) } else { self.retract::<5>(cell) }
    }

    #[inline]
    fn toggle_stone(&mut self, cell: Cell, placing: bool) {
        self.grids.is_empty[cell] = !placing;
        self.empty_rows.toggle(cell);
        if self.to_move == Color::Black {
            self.black_rows.toggle(cell);
        }
        self.hash ^= stone_hash(cell.0.into(), self.to_move);
    }

    /// Updates the neighbours of a new stone. Those that change are listed first, without a branch,
    /// because which ones do is what a processor cannot predict.
    #[inline]
    fn spread<const REACH: i32>(&mut self, stone: Cell) {
        let (tables, grids) = (self.tables, &mut *self.grids);
        let digit = self.to_move as u32 + 1;
        let mut changed = [(Cell::NONE, 0); 64];
        let mut count = 0;
        for_each_neighbour::<REACH>(stone, |cell, line, step| {
            let key = grids.keys[cell][line].wrapping_add(step * digit);
            grids.keys[cell][line] = key;
            let old = grids.spots[cell].shapes;
            let new = with_line(old, line, tables.shapes(key));
            changed[count % 64] = (cell, new);
            count += usize::from((new != old) & grids.is_empty[cell]);
        });

        let mut totals = self.totals;
        let threats = ByColor::from_fn(|color| std::mem::take(&mut grids.threats[color][stone]));
        let spot = grids.spots[stone];
        self.changes.push(Change { spot, cell: stone, threats });
        for color in Color::ALL {
            totals[color].exchange(tables.totals(spot.combos[color], color), &Totals::default());
        }
        self.changes.extend(changed[..count].iter().map(|&(cell, shapes)| {
            let combos = ByColor::from_fn(|color| tables.combo(shapes, color));
            let spot = std::mem::replace(&mut grids.spots[cell], Spot { shapes, combos });
            let threats = ByColor::from_fn(|color| {
                let (old, new) = (spot.combos[color], combos[color]);
                totals[color].exchange(tables.totals(old, color), tables.totals(new, color));
                std::mem::replace(&mut grids.threats[color][cell], tables.threats(new, color))
            });
            Change { spot, cell, threats }
        }));
        self.totals = totals;
    }

    #[inline]
    fn retract<const REACH: i32>(&mut self, stone: Cell) {
        let (keys, digit) = (&mut self.grids.keys, self.to_move as u32 + 1);
        for_each_neighbour::<REACH>(stone, |cell, line, step| {
            keys[cell][line] = keys[cell][line].wrapping_sub(step * digit);
        });
    }
}

/// Visits the cells that see `stone`, each with the line and what a black stone adds to its key.
#[inline(always)]
fn for_each_neighbour<const REACH: i32>(stone: Cell, mut visit: impl FnMut(Cell, usize, u32)) {
    // Spelt out, so that every line and step becomes a constant.
    macro_rules! on_lines {
        ($($line:literal)*) => {$(
            for steps in 1..REACH + 1 {
                visit(stone.along($line, -steps), $line, key_step(REACH, steps));
                visit(stone.along($line, steps), $line, key_step(REACH, -steps));
            }
        )*};
    }
    on_lines!(0 1 2 3);
}

#[inline(always)]
fn with_line(shapes: u32, line: usize, byte: u8) -> u32 {
    shapes & !(0xff << (8 * line)) | u32::from(byte) << (8 * line)
}
