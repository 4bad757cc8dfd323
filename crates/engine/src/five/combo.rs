//! A point's four shapes taken together, in any order: its *combination*, and the threats in it.

use super::shape::Shape;

/// The ways to choose four of sixteen shapes with repetition.
pub const COMBOS: usize = 3876;

/// A set of the threats that a stone on some point would make.
pub(crate) type Threats = u8;

pub(crate) const FIVE: Threats = 1;
/// An open four, or two fours.
pub(crate) const OPEN_FOUR: Threats = 1 << 1;
pub(crate) const FOUR_THREE: Threats = 1 << 2;
/// Any four.
pub(crate) const FOUR: Threats = 1 << 3;
pub(crate) const DOUBLE_THREE: Threats = 1 << 4;
/// Any open three.
pub(crate) const THREE: Threats = 1 << 5;
/// A four that leaves another four to play on a second line.
pub(crate) const LINKED_FOUR: Threats = 1 << 6;
/// A Renju foul, unless it is a double three of which one is not real.
pub(crate) const SUSPECT: Threats = 1 << 7;

/// Every combination, with its shapes in rising order.
pub(crate) fn all() -> impl Iterator<Item = [Shape; 4]> {
    let up_to = |last: Shape| Shape::ALL.into_iter().take(last as usize + 1);
    Shape::ALL.into_iter().flat_map(move |d| {
        up_to(d).flat_map(move |c| up_to(c).flat_map(move |b| up_to(b).map(move |a| [a, b, c, d])))
    })
}

/// For four shapes, one in each four bits, the place of their combination in [`all`].
pub(crate) fn by_shapes() -> Box<[u16; 1 << 16]> {
    let rank = |packed: u32| {
        let mut shapes = [0, 4, 8, 12].map(|shift| packed >> shift & 15);
        shapes.sort_unstable();
        let [a, b, c, d] = shapes;
        (a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24)
            as u16
    };
    (0..1 << 16).map(rank).collect::<Vec<_>>().try_into().expect("made with this length")
}

pub(crate) fn threats(shapes: [Shape; 4], has_fouls: bool) -> Threats {
    let count =
        |wanted: fn(Shape) -> bool| shapes.into_iter().filter(|&shape| wanted(shape)).count();
    let (fours, threes) = (count(Shape::is_four), count(Shape::is_open_three));
    if shapes.contains(&Shape::Five) {
        return FIVE;
    }
    if has_fouls && (fours >= 2 || count(|shape| shape > Shape::Five) > 0) {
        return SUSPECT;
    }
    let open_four = fours >= 2 || shapes.contains(&Shape::OpenFour);
    [
        (OPEN_FOUR, open_four),
        (FOUR_THREE, fours >= 1 && threes >= 1),
        (FOUR, fours >= 1),
        (DOUBLE_THREE, threes >= 2 && !has_fouls),
        (THREE, threes >= 1),
        (LINKED_FOUR, open_four || (fours >= 1 && count(|shape| shape >= Shape::Three) >= 2)),
        (SUSPECT, threes >= 2 && has_fouls),
    ]
    .into_iter()
    .fold(0, |all, (threat, present)| if present { all | threat } else { all })
}
