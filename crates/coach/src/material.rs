//! The data that is built into the program, and that a page fetches when it is first wanted.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Course,
    Puzzles,
}

impl Material {
    pub const ALL: [Self; 2] = [Self::Course, Self::Puzzles];

    /// Beside the page, where it is compressed.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Course => "course.toml.gz",
            Self::Puzzles => "puzzles.tsv.gz",
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn text(self) -> Option<&'static str> {
        Some(match self {
            Self::Course => concat!(
                include_str!("../course/1-first-stones.toml"),
                include_str!("../course/2-shapes.toml"),
                include_str!("../course/3-double-threats.toml"),
                include_str!("../course/4-attack.toml"),
                include_str!("../course/5-defence.toml"),
                include_str!("../course/6-fouls.toml"),
                include_str!("../course/7-openings.toml"),
            ),
            Self::Puzzles => include_str!("../puzzles.tsv"),
        })
    }
}

#[cfg(target_arch = "wasm32")]
mod fetched {
    use std::sync::OnceLock;

    use super::Material;

    static TEXTS: [OnceLock<String>; 2] = [const { OnceLock::new() }; 2];

    impl Material {
        /// `None` until it has been supplied.
        pub fn text(self) -> Option<&'static str> {
            TEXTS[self as usize].get().map(String::as_str)
        }

        /// Says whether it is what was asked for, which a host's page of apology is not.
        pub fn supply(self, text: String) -> bool {
            let is_sound = match self {
                Self::Course => crate::course::read(&text).is_ok(),
                Self::Puzzles => text.lines().next().and_then(crate::Puzzle::parse).is_some(),
            };
            is_sound && TEXTS[self as usize].set(text).is_ok()
        }
    }
}
