use wuzi_record::Notes;
use wuzi_rules::{Action, Decision, Move, Point, Size, Symmetry};

/// A way of turning or flipping a board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    size: Size,
    /// Its place in [`Symmetry::ALL`].
    index: usize,
}

impl Orientation {
    pub fn upright(size: Size) -> Self {
        Self { size, index: 0 }
    }

    /// Upright first. Only a square can have its rows and columns exchanged.
    pub(crate) fn all(size: Size) -> impl Iterator<Item = Self> + Clone {
        (0..if size.width() == size.height() { 8 } else { 4 })
            .map(move |index| Self { size, index })
    }

    pub fn is_upright(self) -> bool {
        self.index == 0
    }

    pub fn point(self, point: Point) -> Point {
        Symmetry::ALL[self.index].apply(self.size, point).unwrap_or(point)
    }

    pub fn mv(self, mv: Move) -> Move {
        mv.point().map_or(mv, |point| Move::Place(self.point(point)))
    }

    pub fn action(self, action: Action) -> Action {
        match action {
            Action::Move(mv) => Action::Move(self.mv(mv)),
            Action::Decide(Decision::Offer(at)) => Action::Decide(Decision::Offer(self.point(at))),
            Action::Decide(_) => action,
        }
    }

    pub(crate) fn notes(self, notes: &Notes) -> Notes {
        notes.turned(self.size, Symmetry::ALL[self.index])
    }

    /// The one for which this holds of a1 and b1, which tell every orientation from the others.
    fn find(self, holds: impl Fn(Self, Point) -> bool) -> Self {
        let probes = [Point::new(1, 0), Point::new(0, 0)];
        let is_it = |&other: &Self| probes.into_iter().flatten().all(|probe| holds(other, probe));
        Self::all(self.size).find(is_it).expect("the orientations are a group")
    }

    pub fn inverse(self) -> Self {
        self.find(|other, probe| other.point(self.point(probe)) == probe)
    }

    pub fn then(self, next: Self) -> Self {
        self.find(|other, probe| other.point(probe) == next.point(self.point(probe)))
    }

    /// A quarter turn clockwise, or half a turn if the board is not square.
    pub fn turned(self) -> Self {
        let index = if self.size.width() == self.size.height() { 5 } else { 3 };
        self.then(Self { index, ..self })
    }

    /// Left for right.
    pub fn flipped(self) -> Self {
        self.then(Self { index: 1, ..self })
    }
}
