//! What the engine has found of a node's position, as its `XQ` property.

use std::fmt;

use wuzi_record::Notes;

const PROPERTY: &str = "XQ";

/// For the side to move. A win or a loss is proved, and ends after so many plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win(u32),
    Loss(u32),
    Draw,
    /// In thousandths.
    Chance(u16),
}

impl Value {
    /// Only a proof is certain.
    pub fn of_chance(chance: f64) -> Self {
        Self::Chance(((1e3 * chance).round() as u16).clamp(1, 999))
    }

    pub fn thousandths(self) -> u16 {
        match self {
            Self::Win(_) => 1_000,
            Self::Loss(_) => 0,
            Self::Draw => 500,
            Self::Chance(chance) => chance,
        }
    }

    pub fn is_proved(self) -> bool {
        !matches!(self, Self::Chance(_))
    }

    /// For the side that has just moved, before it did.
    pub fn before_move(self) -> Self {
        self.for_opponent(|plies| plies.saturating_add(1))
    }

    /// For the other side, after the move that has this value.
    pub fn after_move(self) -> Self {
        self.for_opponent(|plies| plies.saturating_sub(1))
    }

    fn for_opponent(self, length: fn(u32) -> u32) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(length(plies)),
            Self::Loss(plies) => Self::Win(length(plies)),
            Self::Draw => Self::Draw,
            Self::Chance(chance) => Self::Chance(1_000 - chance),
        }
    }

    /// Larger is better: a quicker win, and a slower loss.
    pub fn rank(self) -> (u16, i64) {
        let length = match self {
            Self::Win(plies) => -i64::from(plies),
            Self::Loss(plies) => plies.into(),
            _ => 0,
        };
        (self.thousandths(), length)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluation {
    pub value: Value,
    /// Of the search.
    pub depth: u32,
    /// How many positions "Deepen" has searched from here on.
    pub searched: u32,
}

impl Evaluation {
    pub fn of(notes: &Notes) -> Option<Self> {
        let text = notes.property(PROPERTY)?;
        let [kind, numbers @ ..] = &Vec::from_iter(text.split(' '))[..] else { return None };
        let numbers: Option<Vec<u32>> = numbers.iter().map(|word| word.parse().ok()).collect();
        let [amount, depth, searched] = numbers?[..] else { return None };
        let value = match *kind {
            "win" => Value::Win(amount),
            "loss" => Value::Loss(amount),
            "draw" => Value::Draw,
            "chance" => Value::Chance(amount.clamp(1, 999) as u16),
            _ => return None,
        };
        Some(Self { value, depth, searched })
    }

    pub fn keep_in(self, notes: &mut Notes) {
        notes.set_property(PROPERTY, Some(&self.to_string()));
    }

    pub fn forget(notes: &mut Notes) {
        notes.set_property(PROPERTY, None);
    }

    /// Whether it should take the place of what is known.
    pub fn outranks(self, known: Option<Self>) -> bool {
        let worth = |one: Self| (one.value.is_proved(), one.searched, one.depth);
        known.is_none_or(|known| !known.value.is_proved() && worth(self) > worth(known))
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, amount) = match self.value {
            Value::Win(plies) => ("win", plies),
            Value::Loss(plies) => ("loss", plies),
            Value::Draw => ("draw", 0),
            Value::Chance(chance) => ("chance", chance.into()),
        };
        write!(f, "{kind} {amount} {} {}", self.depth, self.searched)
    }
}
