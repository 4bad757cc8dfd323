//! The languages. Each is a folder in `crates/app/locales` and a line here.

use serde::{Deserialize, Serialize};

macro_rules! languages {
    ($($name:ident: $code:literal, $own_name:literal, [$($file:literal),*];)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Language {
            $(#[serde(rename = $code)] $name,)*
        }

        impl Language {
            pub const ALL: [Self; [$($code),*].len()] = [$(Self::$name),*];

            /// As `--lang` and the settings have it.
            pub fn code(self) -> &'static str {
                [$($code),*][self as usize]
            }

            pub fn own_name(self) -> &'static str {
                [$($own_name),*][self as usize]
            }

            /// All its Fluent files.
            #[cfg(not(target_arch = "wasm32"))]
            pub fn source(self) -> &'static str {
                [$(concat!($(include_str!(concat!("../../locales/", $code, "/", $file, ".ftl"))),*)),*]
                    [self as usize]
            }
        }
    };
}

languages! {
    Chinese: "zh", "简体中文", ["course", "interface"];
    TraditionalChinese: "zh-Hant", "繁體中文", ["course", "interface"];
    English: "en", "English", ["interface"];
    Japanese: "ja", "日本語", ["course", "interface"];
    Korean: "ko", "한국어", ["course", "interface"];
    Russian: "ru", "Русский", ["course", "interface"];
    Vietnamese: "vi", "Tiếng Việt", ["course", "interface"];
}

impl Language {
    /// The language of a locale such as `ja`, `zh-TW` or `ru_RU.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let locale = locale.trim().to_ascii_lowercase();
        let mut parts = locale.split(['-', '_', '.', '@']);
        match (parts.next()?, parts.next()) {
            ("zh", Some("hant" | "tw" | "hk" | "mo")) => Some(Self::TraditionalChinese),
            ("c" | "posix", _) => Some(Self::English),
            (code, _) => Self::ALL.into_iter().find(|language| language.code() == code),
        }
    }

    /// That of the first of a person's locales which Wuzi speaks, or else English.
    pub fn preferred(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut spoken = locales.into_iter().filter_map(|it| Self::of_locale(it.as_ref()));
        spoken.next().unwrap_or(Self::English)
    }

    /// As HTML's `lang` takes it.
    pub fn tag(self) -> &'static str {
        if self == Self::Chinese { "zh-CN" } else { self.code() }
    }

    /// Whether its characters take two cells of a terminal.
    pub fn is_wide(self) -> bool {
        matches!(self, Self::Chinese | Self::TraditionalChinese | Self::Japanese | Self::Korean)
    }
}

/// A page has English built in, and speaks that until it has fetched the language that is wanted.
#[cfg(target_arch = "wasm32")]
mod fetched {
    use std::sync::OnceLock;

    use fluent_bundle::FluentResource;

    use crate::texts::language::Language;

    static SOURCES: [OnceLock<String>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];

    impl Language {
        /// Beside the page.
        pub fn file_name(self) -> String {
            format!("{}.ftl.gz", self.code())
        }

        pub fn source(self) -> &'static str {
            SOURCES[self as usize]
                .get()
                .map_or(include_str!("../../locales/en/interface.ftl"), String::as_str)
        }

        pub fn is_at_hand(self) -> bool {
            self == Self::English || SOURCES[self as usize].get().is_some()
        }

        /// Says whether it is Fluent, which a host's page of apology is not.
        pub fn supply(self, source: String) -> bool {
            let is_fluent = FluentResource::try_new(source.clone()).is_ok();
            if is_fluent {
                SOURCES[self as usize].get_or_init(|| source);
            }
            is_fluent
        }
    }
}
