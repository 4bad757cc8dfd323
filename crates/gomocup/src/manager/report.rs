//! What an engine says of its search, in the `INFO` lines that Yixin-Board reads.

use wuzi_rules::{Point, Size};

use crate::lines::numbers;

/// One line of play. The protocol itself promises no more than its first point.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reported {
    pub points: Vec<Point>,
    pub depth: Option<u32>,
    /// For the engine.
    pub chance: Option<f64>,
    /// The plies to the end, less than zero if the engine loses.
    pub ends_in: Option<i32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// Best first.
    pub lines: Vec<Reported>,
    /// With its rank.
    open: (usize, Reported),
}

impl Report {
    pub(crate) fn hear(&mut self, line: &str, size: Size) {
        let Some((key, value)) = line.strip_prefix("INFO ").and_then(|rest| rest.split_once(' '))
        else {
            return;
        };
        let open = &mut self.open.1;
        match (key, value.trim()) {
            ("PV", "DONE") => {
                let (rank, line) = std::mem::take(&mut self.open);
                if let Some(&first) = line.points.first() {
                    // Those that it displaces stay, since a depth may be cut short.
                    self.lines.retain(|known| known.points[0] != first);
                    self.lines.insert(rank.min(self.lines.len()), line);
                }
            }
            ("PV", rank) => self.open = (rank.parse().unwrap_or(0), Reported::default()),
            ("DEPTH", depth) => open.depth = depth.parse().ok(),
            ("WINRATE", chance) => {
                open.chance = chance.parse().ok().filter(|it| (0.0..=1.0).contains(it))
            }
            ("EVAL", score) if score.contains('M') => {
                open.ends_in = score.replace('M', "").parse().ok()
            }
            ("BESTLINE", points) => {
                let point = |word| match numbers(word)?[..] {
                    [x, y] => size.point_from_top(x, y),
                    _ => None,
                };
                open.points = points.split_whitespace().map_while(point).collect();
            }
            _ => {}
        }
    }

    /// Puts the move that the engine made first.
    pub(crate) fn conclude(&mut self, best: Point) {
        let own = self.lines.iter().position(|line| line.points[0] == best);
        let line = own.map(|place| self.lines.remove(place));
        self.lines
            .insert(0, line.unwrap_or(Reported { points: vec![best], ..Reported::default() }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_depths_replace_earlier_ones_and_the_move_made_comes_first() {
        let said = "INFO PV 0\nINFO DEPTH 3\nINFO WINRATE 0.6\nINFO BESTLINE 7,7 8,8\nINFO PV DONE\n\
            MESSAGE hello\nINFO PV 1\nINFO EVAL -M4\nINFO WINRATE nan\nINFO BESTLINE 0,0 99,1 1,1\nINFO PV DONE\n\
            INFO PV 0\nINFO DEPTH 4\nINFO EVAL +M5\nINFO BESTLINE 7,7\nINFO PV DONE";
        let mut report = Report::default();
        said.lines().for_each(|line| report.hear(line, Size::default()));
        report.conclude("a15".parse().unwrap());
        let line = |point: &str, depth, ends_in| Reported {
            points: vec![point.parse().unwrap()],
            depth,
            chance: None,
            ends_in,
        };
        assert_eq!(report.lines, [line("a15", None, Some(-4)), line("h8", Some(4), Some(5))]);
    }
}
