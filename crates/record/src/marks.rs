//! What other programs' SGF properties show on the board and beside it.

use std::borrow::Cow;

use wuzi_rules::Point;

use crate::formats::sgf::{points_in, unescape};
use crate::{NodeId, Record};

const SHAPES: [(&str, &str); 4] = [("TR", "△"), ("SQ", "□"), ("CR", "○"), ("MA", "×")];

impl Record {
    /// The node's labels, and a sign for each shape that is drawn on another point.
    pub fn labels(&self, id: NodeId) -> Vec<(Point, String)> {
        let (notes, size) = (self.notes(id), self.rules.size());
        let mut labels = notes.labels.clone();
        let mut is_taken = vec![false; size.area()];
        for &(point, _) in labels.iter().filter(|label| size.contains(label.0)) {
            is_taken[size.index(point)] = true;
        }
        for (name, sign) in SHAPES {
            for point in notes.other(name).flat_map(|value| points_in(value, size)).flatten() {
                if !std::mem::replace(&mut is_taken[size.index(point)], true) {
                    labels.push((point, sign.to_owned()));
                }
            }
        }
        labels
    }

    /// The node's own name, such as "Turning point". Empty if it has none.
    pub fn name(&self, id: NodeId) -> Cow<'_, str> {
        unescape(self.notes(id).other("N").next().unwrap_or_default())
    }
}
