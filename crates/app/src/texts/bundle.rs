//! Looking a text up in a language.

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};
use wuzi_record::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Chinese, Self::English];

    /// The language for a locale such as `zh_CN.UTF-8`.
    pub fn for_locale(locale: &str) -> Self {
        if locale.to_ascii_lowercase().starts_with("zh") { Self::Chinese } else { Self::English }
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "简体中文",
        }
    }

    /// As HTML's `lang` takes it.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    /// In `crates/app/locales`, and beside the page.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::English => "en.ftl",
            Self::Chinese => "zh.ftl",
        }
    }

    /// The whole Fluent file.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../../locales/en.ftl"),
            Self::Chinese => include_str!("../../locales/zh.ftl"),
        }
    }
}

/// A page has English built in, and speaks that until it has fetched the language that is wanted.
#[cfg(target_arch = "wasm32")]
mod fetched {
    use std::sync::OnceLock;

    use fluent_bundle::FluentResource;

    use crate::texts::bundle::Language;

    static SOURCES: [OnceLock<String>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];

    impl Language {
        pub fn source(self) -> &'static str {
            SOURCES[self as usize]
                .get()
                .map_or(include_str!("../../locales/en.ftl"), String::as_str)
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

pub struct Texts {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Texts {
    pub fn new(language: Language) -> Self {
        let locale: unic_langid::LanguageIdentifier = language.tag().parse().expect("a valid tag");
        let mut bundle = FluentBundle::new(vec![locale]);
        // Neither language mixes directions, and terminals draw the marks as boxes.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(language.source().to_owned());
        bundle.add_resource(resource.expect("valid Fluent")).expect("no key twice");
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn get(&self, key: &str) -> String {
        self.with(key, &[])
    }

    /// Values may come from files, so they are made safe to print. One called `count` selects plurals.
    pub fn with(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no text for {key}");
        let Some(pattern) = pattern else { return key.to_owned() };
        let argument = |name, text: String| match text.parse::<u64>() {
            Ok(count) if name == "count" => FluentValue::from(count),
            _ => FluentValue::from(printable(&text)),
        };
        let args: FluentArgs =
            values.iter().map(|&(name, value)| (name, argument(name, value.to_string()))).collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text.into_owned()
    }
}
