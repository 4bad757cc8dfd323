//! The rules, the shapes and the keys.

use wuzi_rules::{Color, Foul, Position, Rule, Rules, Size};

use crate::context::Context;
use crate::view::board::BoardView;
use crate::view::keys::{self, Shortcut};
use crate::view::parts::{Item, ListStyle, Part, Tone};
use crate::view::screen::View;

/// Rows from the top: `x` is Black, `o` White and `*` forbidden.
const SHAPES: [(&str, &str); 4] = [
    ("help-five", "......./.xxxxx./......."),
    ("help-open-four", "......./.xxxx../......."),
    ("help-four", "......./oxxxx../......."),
    ("help-open-three", "......./..xxx../......."),
];
const FOULS: [(Foul, &str); 3] = [
    (Foul::DoubleThree, "......./....x../....x../..xx*../......./......."),
    (Foul::DoubleFour, "....x../....x../....x../.xxx*../......./......."),
    (Foul::Overline, "......./......./......./xxx*xx./......./......."),
];
const KEYS: &[(&[Shortcut], &str)] = &[
    (keys::ENTER, "help-key-place"),
    (keys::UNDO, "action-undo"),
    (keys::REDO, "action-redo"),
    (keys::HINT, "action-hint"),
    (keys::COACH, "help-key-coach"),
    (keys::THREATS, "action-threats"),
    (keys::PASS, "action-pass"),
    (keys::DRAW, "action-offer-draw"),
    (keys::RESIGN, "action-resign"),
    (keys::PAUSE, "help-key-pause"),
    (keys::STEP, "action-step"),
    (keys::QUICK_SAVE, "help-key-quick-save"),
    (keys::MOVES, "action-replay"),
    (keys::ANALYSIS, "action-analysis"),
    (keys::EXPLORE, "tab-explore"),
    (keys::EDIT, "tab-edit"),
    (keys::TURN, "action-turn"),
    (keys::FLIP, "action-flip"),
    (keys::NEXT_ERROR, "help-key-next-error"),
    (keys::PROOF, "help-key-proof"),
    (keys::BACK, "help-key-back"),
];
const GRAPHICAL_KEYS: &[(&[Shortcut], &str)] = &[
    (keys::NUMBERS, "settings-numbers"),
    (keys::MUTE, "settings-mute"),
    (keys::OPEN, "action-open"),
    (keys::SAVE_AS, "action-save-as"),
    (keys::COPY, "action-copy"),
    (keys::PASTE, "action-paste"),
];

pub(crate) fn view(cx: &Context) -> View {
    let texts = &cx.texts;
    let mut view = View::titled(texts.get("action-help"));
    let goal = Part::Text(Tone::Plain, texts.get("help-goal"));
    let shapes = diagrams(SHAPES.map(|(key, rows)| (texts.get(key), rows)));
    view.add(Part::card(texts.get("help-shapes"), vec![goal, shapes]));
    let rules =
        Part::Table(Rule::ALL.map(|rule| [texts.rule(rule), texts.rule_summary(rule, 5)]).into());
    view.add(Part::card(
        texts.get("help-rules"),
        vec![rules, Part::Text(Tone::Plain, texts.get("help-pass"))],
    ));
    let fouls = diagrams(FOULS.map(|(foul, rows)| (texts.foul(foul), rows)));
    view.add(Part::card(texts.get("help-fouls"), vec![fouls]));
    if !cx.platform.is_touch {
        view.add(keys_card(cx));
    }
    view
}

fn keys_card(cx: &Context) -> Part {
    let texts = &cx.texts;
    let mut rows = vec![
        [texts.get("help-arrows"), texts.get("help-key-cursor")],
        [texts.get("help-arrows-only"), texts.get("help-key-replay")],
        ["Tab".to_owned(), texts.get("help-key-tab")],
    ];
    for (shortcuts, meaning) in
        KEYS.iter().chain(GRAPHICAL_KEYS.iter().filter(|_| cx.platform.is_graphical))
    {
        let names: Vec<String> = shortcuts.iter().take(2).map(Shortcut::to_string).collect();
        rows.push([names.join(", "), texts.get(meaning)]);
    }
    if cx.platform.is_window() {
        let window = [
            ("F10", "action-more"),
            ("Ctrl+1 … Ctrl+5", "help-key-places"),
            ("Ctrl++, Ctrl+-, Ctrl+0", "settings-zoom"),
        ];
        rows.extend(window.map(|(keys, meaning)| [keys.to_owned(), texts.get(meaning)]));
    }
    Part::card(texts.get("help-keys"), vec![Part::Table(rows)])
}

fn diagrams(captioned: impl IntoIterator<Item = (String, &'static str)>) -> Part {
    let item = |(title, rows)| Item { title, picture: Some(diagram(rows)), ..Item::default() };
    Part::List(ListStyle::Diagrams, captioned.into_iter().map(item).collect())
}

fn diagram(rows: &str) -> BoardView {
    let size = Size::new(7, rows.split('/').count() as i32).expect("a diagram is a board");
    let mut position =
        Position::new(Rules::five_in_a_row(size, Rule::Freestyle).expect("five fit"));
    let mut forbidden = Vec::new();
    for (point, sign) in size.points().zip(rows.rsplit('/').flat_map(str::chars)) {
        match sign {
            'x' => position.set_stone(point, Some(Color::Black)),
            'o' => position.set_stone(point, Some(Color::White)),
            '*' => forbidden.push(point),
            _ => {}
        }
    }
    BoardView { forbidden, ..BoardView::of(&position) }
}
