//! Looking a text up in a language.

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use wuzi_record::printable;

use crate::texts::language::Language;

pub struct Texts {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Texts {
    pub fn new(language: Language) -> Self {
        let locale: unic_langid::LanguageIdentifier = language.tag().parse().expect("a valid tag");
        let mut bundle = FluentBundle::new(vec![locale]);
        // No language mixes directions, and terminals draw the marks as boxes.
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

    /// For a text whose English is not in a Fluent file.
    pub(crate) fn translated(&self, key: &str, english: &str) -> String {
        if self.bundle.has_message(key) { self.get(key) } else { english.to_owned() }
    }

    /// Values may come from files, so they are made safe to print. A whole number selects plurals.
    pub fn with(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no text for {key}");
        let Some(pattern) = pattern else { return key.to_owned() };
        let argument = |text: String| match text.parse::<u32>() {
            // A name such as 007 stays as it is written.
            Ok(count) if count.to_string() == text => FluentValue::from(count),
            _ => FluentValue::from(printable(&text)),
        };
        let args: FluentArgs =
            values.iter().map(|&(name, value)| (name, argument(value.to_string()))).collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text.into_owned()
    }
}
