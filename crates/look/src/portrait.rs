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
        "person", "robot", "chick", "rabbit", "frog", "turtle", "panda", "monkey", "bear", "fox",
        "wolf", "owl", "tiger", "dragon"
    );

    pub fn file_name(self) -> String {
        format!("{}.svg", self.name)
    }
}
