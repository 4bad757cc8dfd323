//! Labels, shapes and judgements, most of which are kept as SGF's own properties.

use std::borrow::Cow;

use wuzi_rules::{Decision, Point, Size, Symmetry};

use crate::formats::sgf::{escape, name_of, points_in, unescape};
use crate::{NodeId, Notes, Record};

const SHAPES: [(&str, &str); 4] = [("TR", "△"), ("SQ", "□"), ("CR", "○"), ("MA", "×")];
/// The other properties whose values are points, or pairs of them.
const OF_POINTS: [&str; 5] = ["AR", "DD", "LN", "SL", "VW"];

/// What an annotator thinks of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Judgement {
    Brilliant,
    Good,
    Interesting,
    Doubtful,
    Bad,
    Blunder,
}

impl Judgement {
    /// Best first.
    pub const ALL: [Self; 6] =
        [Self::Brilliant, Self::Good, Self::Interesting, Self::Doubtful, Self::Bad, Self::Blunder];

    /// Such as `!?`.
    pub fn sign(self) -> &'static str {
        ["!!", "!", "!?", "?!", "?", "??"][self as usize]
    }

    fn property(self) -> (&'static str, &'static str) {
        [("TE", "2"), ("TE", "1"), ("IT", ""), ("DO", ""), ("BM", "1"), ("BM", "2")][self as usize]
    }
}

fn is_shape(name: &str) -> bool {
    SHAPES.iter().any(|shape| shape.0 == name)
}

impl Notes {
    /// The first value of an SGF property that has no field here.
    pub fn property(&self, name: &'static str) -> Option<Cow<'_, str>> {
        self.other(name).next().map(unescape)
    }

    /// Replaces all the values of such a property.
    pub fn set_property(&mut self, name: &'static str, value: Option<&str>) {
        self.others.retain(|other| other.0 != name);
        self.others.extend(value.map(|value| (name.to_owned(), escape(value))));
    }

    /// Of the node's move.
    pub fn judgement(&self) -> Option<Judgement> {
        Judgement::ALL.into_iter().find(|judgement| {
            let (name, degree) = judgement.property();
            let is_meant = |value: &str| degree.is_empty() || (value == "2") == (degree == "2");
            self.other(name).next().is_some_and(is_meant)
        })
    }

    /// Replaces any judgement.
    pub fn set_judgement(&mut self, judgement: Option<Judgement>) {
        for old in Judgement::ALL {
            self.set_property(old.property().0, None);
        }
        if let Some((name, degree)) = judgement.map(Judgement::property) {
            self.set_property(name, Some(degree));
        }
    }

    /// Replaces whatever label or shape the point has. `△`, `□`, `○` and `×` are shapes, and
    /// empty text leaves the point bare.
    pub fn set_label(&mut self, size: Size, point: Point, text: &str) {
        self.labels.retain(|label| label.0 != point);
        for (name, value) in std::mem::take(&mut self.others) {
            let points = points_in(&value, size).ok().filter(|_| is_shape(&name));
            match points.map(Vec::from_iter).filter(|points| points.contains(&point)) {
                Some(points) => {
                    let rest = points.into_iter().filter(|&other| other != point);
                    self.others.extend(rest.map(|other| (name.clone(), name_of(other, size))));
                }
                None => self.others.push((name, value)),
            }
        }
        match SHAPES.iter().find(|shape| shape.1 == text) {
            Some((name, _)) => self.others.push((name.to_string(), name_of(point, size))),
            None if text.is_empty() => {}
            None => self.labels.push((point, text.to_owned())),
        }
    }

    /// The same notes for a board that has been turned or flipped onto itself.
    pub fn turned(&self, size: Size, symmetry: Symmetry) -> Self {
        let turn = |point: &mut Point| *point = symmetry.apply(size, *point).unwrap_or(*point);
        let mut notes = self.clone();
        notes.labels.iter_mut().for_each(|label| turn(&mut label.0));
        notes.setup.iter_mut().for_each(|stone| turn(&mut stone.0));
        notes.offered.iter_mut().for_each(turn);
        if let Some(Decision::Offer(point)) = &mut notes.decision {
            turn(point);
        }
        let turned = |word| {
            let point = points_in(word, size).ok()?.next()?;
            Some(name_of(symmetry.apply(size, point)?, size))
        };
        for ((name, value), new) in self.others.iter().zip(&mut notes.others) {
            if (is_shape(name) || OF_POINTS.contains(&name.as_str()))
                && let Some(points) = value.split(':').map(turned).collect::<Option<Vec<_>>>()
            {
                new.1 = points.join(":");
            }
        }
        notes
    }

    /// Adds what `other` says of the same position, unless it is said here already. A label that
    /// has no room goes into the comment.
    pub fn absorb(&mut self, other: &Self) {
        if !self.comment.contains(other.comment.trim()) {
            self.add_to_comment(&other.comment);
        }
        for (point, text) in &other.labels {
            let aside = format!("{point}: {text}");
            match self.labels.iter().find(|label| label.0 == *point) {
                None => self.labels.push((*point, text.clone())),
                Some(own) if own.1 == *text || self.comment.contains(&aside) => {}
                Some(_) => self.add_to_comment(&aside),
            }
        }
        self.marked |= other.marked;
        let is_judged = self.judgement().is_some();
        let is_new = |property: &&(String, String)| match property.0.as_str() {
            "TE" | "BM" | "IT" | "DO" => !is_judged,
            name if is_shape(name) => !self.others.contains(property),
            name => self.others.iter().all(|own| own.0 != name),
        };
        let new = Vec::from_iter(other.others.iter().filter(is_new).cloned());
        self.others.extend(new);
    }
}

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
