//! The moves that Yixin-Board's user has ruled out.

use std::collections::BTreeSet;

use wuzi_rules::Point;

use super::command::Blocked;

/// Yixin-Board sends 483 for one "blockpath except".
const MOST_PATHS: usize = 20_000;

/// They outlast START, which Yixin-Board sends before each search.
#[derive(Default)]
pub(super) struct Blocks {
    points: BTreeSet<Point>,
    /// Each from the empty board.
    paths: BTreeSet<Vec<Point>>,
}

impl Blocks {
    pub fn change(
        &mut self,
        kind: Blocked,
        points: Vec<Point>,
        is_undone: bool,
    ) -> Result<(), String> {
        match (kind, is_undone) {
            (Blocked::Points, false) => self.points.extend(points),
            (Blocked::Points, true) => self.points.retain(|point| !points.contains(point)),
            (Blocked::Paths, false) if self.paths.len() == MOST_PATHS => {
                return Err(format!("at most {MOST_PATHS} paths can be blocked"));
            }
            (Blocked::Paths, false) => _ = self.paths.insert(points),
            (Blocked::Paths, true) => _ = self.paths.remove(&points),
        }
        Ok(())
    }

    pub fn clear(&mut self, kind: Blocked) {
        match kind {
            Blocked::Points => self.points.clear(),
            Blocked::Paths => self.paths.clear(),
        }
    }

    /// The lines that go on from these moves, and whose last move is ruled out.
    pub fn after(&self, played: &[Point]) -> Vec<Vec<Point>> {
        let paths = self.paths.iter().filter_map(|path| path.strip_prefix(played));
        let points = self.points.iter().map(std::slice::from_ref);
        paths.chain(points).filter(|line| !line.is_empty()).map(Vec::from).collect()
    }
}
