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

    /// The whole Fluent file.
    pub fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../../locales/en.ftl"),
            Self::Chinese => include_str!("../../locales/zh.ftl"),
        }
    }
}

pub struct Texts {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Texts {
    pub fn new(language: Language) -> Self {
        let tag = if language == Language::Chinese { "zh-CN" } else { "en" };
        let locale: unic_langid::LanguageIdentifier = tag.parse().expect("a valid tag");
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
