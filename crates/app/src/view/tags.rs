//! Names on the board, placed where they hide least.

use wuzi_coach::shapes::Row;
use wuzi_rules::Point;

use crate::texts::bundle::Texts;

/// Lengths are in steps between two lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Tag {
    pub text: String,
    /// As a column and a row.
    pub middle: [f32; 2],
    pub width: f32,
}

impl Tag {
    pub const HEIGHT: f32 = 0.8;
    pub const LETTERING: f32 = 0.5;

    /// Whether it covers any of something so wide at that place.
    fn covers(&self, [column, row]: [f32; 2], width: f32) -> bool {
        (self.middle[0] - column).abs() < (self.width + width) / 2.0
            && (self.middle[1] - row).abs() < Self::HEIGHT
    }
}

fn place_of(point: Point) -> [f32; 2] {
    [point.column() as f32, point.row() as f32]
}

pub(super) fn place(rows: &[Row], taken: &[Point], corners: [Point; 2], texts: &Texts) -> Vec<Tag> {
    let [low, high] = corners.map(place_of);
    let mut tags: Vec<Tag> = Vec::new();
    for row in rows {
        let text = texts.row_name(row);
        let letters: f32 =
            text.chars().map(|letter| if letter.is_ascii() { 0.62 } else { 1.0 }).sum();
        let width = Tag::LETTERING * (letters + 1.0);
        let aside = width / 2.0 + 0.55;
        let offsets = [
            [aside, 0.0],
            [-aside, 0.0],
            [0.0, 1.0],
            [0.0, -1.0],
            [aside - 1.0, 1.0],
            [1.0 - aside, -1.0],
        ];
        let near = |end: [f32; 2]| {
            offsets.map(|[right, up]| {
                let column = (end[0] + right)
                    .min(high[0] + 0.5 - width / 2.0)
                    .max(low[0] - 0.5 + width / 2.0);
                Tag {
                    text: text.clone(),
                    middle: [column, (end[1] + up).clamp(low[1], high[1])],
                    width,
                }
            })
        };
        let hidden = |tag: &Tag| {
            let stones =
                taken.iter().chain(&row.stones).filter(|&&at| tag.covers(place_of(at), 0.9));
            stones.count()
                + 9 * tags.iter().filter(|other| tag.covers(other.middle, other.width)).count()
        };
        let best = row.ends().map(place_of).into_iter().flat_map(near).min_by_key(hidden);
        tags.extend(best);
    }
    tags
}
