/// A round picture of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Portrait {
    pub name: &'static str,
}

macro_rules! portraits {
    ($($name:literal),*) => {
        /// Each with its SVG.
        pub const ALL: &[(Self, &str)] =
            &[$((Self { name: $name }, include_str!(concat!("../portraits/", $name, ".svg")))),*];
    };
}

impl Portrait {
    pub const PERSON: Self = Self { name: "person" };
    pub const PROGRAM: Self = Self { name: "robot" };

    portraits!(
        "person", "robot", "chick", "rabbit", "frog", "panda", "bear", "fox", "wolf", "owl",
        "tiger", "dragon"
    );

    /// From 1 to 10.
    pub fn of_level(level: u8) -> Self {
        let names =
            ["chick", "rabbit", "frog", "panda", "bear", "fox", "wolf", "owl", "tiger", "dragon"];
        names.get(usize::from(level).wrapping_sub(1)).map_or(Self::PROGRAM, |name| Self { name })
    }

    pub fn file_name(self) -> String {
        format!("{}.svg", self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_has_a_picture_of_its_own() {
        let drawn = |level| Portrait::ALL.iter().position(|all| all.0 == Portrait::of_level(level));
        assert_eq!(Vec::from_iter((1..=10).filter_map(drawn)), Vec::from_iter(2..12));
    }
}
