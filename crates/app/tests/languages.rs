use std::collections::{BTreeMap, BTreeSet};

use wuzi_app::{Language, Settings, Texts};
use wuzi_coach::course;
use wuzi_rules::NamedOpening;

type Keys = BTreeMap<String, BTreeSet<&'static str>>;

/// Each key, with the variables that its text uses.
fn keys(language: Language) -> Keys {
    let (mut keys, mut key) = (Keys::new(), "");
    for line in language.source().lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split(' ').next().unwrap();
        }
        let variables = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
        keys.entry(key.to_owned()).or_default().extend(variables);
    }
    keys.remove("");
    keys
}

/// Those whose English is in the course's own files, or in the rules.
fn course_keys() -> Vec<String> {
    let mut keys = Vec::from_iter(NamedOpening::all().map(|opening| format!("opening-{opening}")));
    keys.extend((1..=course::chapters().len()).map(|number| format!("chapter-{number}")));
    for course::Placed { lesson, .. } in course::lessons() {
        let own_tasks = lesson.exercises.iter().zip(1..).filter(|(it, _)| it.task.is_some());
        let parts = ["title", "idea", "task"].map(String::from).into_iter();
        let parts = parts.chain(own_tasks.map(|(_, number)| format!("task-{number}")));
        keys.extend(parts.map(|part| format!("course-{}-{part}", lesson.id)));
    }
    keys
}

#[test]
fn every_language_says_the_same_things() {
    let mut wanted = keys(Language::English);
    wanted.extend(course_keys().into_iter().map(|key| (key, BTreeSet::new())));
    let wanted = BTreeSet::from_iter(wanted);
    for language in Language::ALL.into_iter().filter(|&language| language != Language::English) {
        let found = BTreeSet::from_iter(keys(language));
        let differences = Vec::from_iter(wanted.symmetric_difference(&found));
        assert!(differences.is_empty(), "{language:?}: {differences:?}");
    }
}

#[test]
fn the_first_locale_in_a_known_language_is_followed() {
    for (locales, code) in [
        ("zh_CN.UTF-8", "zh"),
        ("zh-Hans-HK", "zh"),
        ("zh-SG", "zh"),
        ("zh_TW.Big5", "zh-Hant"),
        ("zh-HK", "zh-Hant"),
        ("zh-Hant", "zh-Hant"),
        ("ja-JP", "ja"),
        ("ko_KR.UTF-8", "ko"),
        ("kok-IN", "en"),
        ("kk-KZ ru-RU en", "ru"),
        ("en-GB vi", "en"),
        ("C.UTF-8 vi", "en"),
        ("vi", "vi"),
        ("", "en"),
    ] {
        assert_eq!(Language::preferred(locales.split(' ')).code(), code, "{locales}");
    }
}

#[test]
fn every_language_is_stored_by_its_code() {
    for language in Language::ALL {
        let settings = Settings::from_toml(&format!("language = \"{}\"", language.code()));
        assert_eq!(settings.unwrap().language, Some(language));
    }
}

#[test]
fn the_russian_language_has_three_plurals() {
    let texts = Texts::new(Language::Russian);
    assert_eq!(
        [1, 2, 5, 11, 21, 104].map(|moves| texts.move_count(moves)),
        ["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход", "104 хода"]
    );
    assert_eq!(texts.with("chat-line", &[("name", &"007"), ("text", &"+1")]), "007: +1");
}

#[test]
fn a_date_is_written_as_each_language_has_it() {
    assert_eq!(
        Language::ALL.map(|language| Texts::new(language).date("2026-03-05 14:30:59")),
        [
            "2026年03月05日 14:30",
            "2026年03月05日 14:30",
            "2026-03-05 14:30",
            "2026/03/05 14:30",
            "2026. 03. 05. 14:30",
            "05.03.2026 14:30",
            "05/03/2026 14:30",
        ]
    );
    let texts = Texts::new(Language::Russian);
    let dates = ["2026-03-05", "2026-03", "spring 1999", ""].map(|date| texts.date(date));
    assert_eq!(dates, ["05.03.2026", "2026-03", "spring 1999", ""]);
}
