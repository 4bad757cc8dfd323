//! Labels, shapes and judgements.

use wuzi_record::{Judgement, NodeId, Record};
use wuzi_rules::Point;

use crate::documents::document::Document;
use crate::study::cursor::Cursor;
use crate::study::event::{MarkTool, StudyEvent};
use crate::study::shown::first_free;
use crate::texts::bundle::Texts;
use crate::view::action::Action;
use crate::view::field::{ChoiceStyle, Field, Input, TextInput};
use crate::view::parts::Part;

const SHAPES: [(&str, &str); 4] =
    [("△", "mark-triangle"), ("□", "mark-square"), ("○", "mark-circle"), ("×", "mark-cross")];
/// In characters. More would not fit on a point.
const LONGEST_LABEL: usize = 4;

pub(super) fn mark(tool: &MarkTool, point: Point, cursor: &Cursor, document: &mut Document) {
    let (point, size) =
        (cursor.orientation.inverse().point(point), document.record().rules().size());
    let labels = document.record().labels(cursor.node);
    let text = match tool {
        _ if labels.iter().any(|label| label.0 == point) => Some(String::new()),
        MarkTool::Stone => None,
        MarkTool::Letter => first_free(('A'..='Z').map(String::from), &labels),
        MarkTool::Number => first_free((1..).map(|number: u32| number.to_string()), &labels),
        MarkTool::Shape(sign) => Some(sign.to_string()),
        MarkTool::Text(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
    };
    if let Some(text) = text.filter(|_| size.contains(point)) {
        document.change_notes(cursor.node, |notes| notes.set_label(size, point, &text));
    }
}

pub(super) fn parts(tool: &MarkTool, record: &Record, node: NodeId, texts: &Texts) -> Vec<Part> {
    let option = |sign: &str, key, own: MarkTool| {
        let is_present = std::mem::discriminant(&own) == std::mem::discriminant(tool)
            && (own == *tool || matches!(own, MarkTool::Text(_)));
        let action = Action::new(sign.to_owned(), StudyEvent::Tool(own)).selected(is_present);
        action.named(texts.get(key))
    };
    let typed = if let MarkTool::Text(text) = tool { Some(text.as_str()) } else { None };
    let mut tools = vec![
        option(&texts.get("mark-stone"), "mark-stone", MarkTool::Stone),
        option("A", "mark-letter", MarkTool::Letter),
        option("1", "mark-number", MarkTool::Number),
    ];
    tools.extend(SHAPES.map(|(sign, key)| option(sign, key, MarkTool::Shape(sign))));
    tools.push(option(
        &texts.get("mark-text"),
        "mark-text",
        MarkTool::Text(typed.unwrap_or_default().to_owned()),
    ));
    let hint = if *tool == MarkTool::Stone { String::new() } else { texts.get("mark-how") };
    let mut fields = vec![
        Field::new(texts.get("mark-tool"), Input::Choice(ChoiceStyle::Buttons, tools)).hint(hint),
    ];
    fields.extend(typed.map(|text| {
        let input = TextInput::new(text, |text| StudyEvent::Tool(MarkTool::Text(text)));
        Field::self_named(texts.get("mark-label"), TextInput { longest: LONGEST_LABEL, ..input })
    }));

    let present = record.notes(node).judgement();
    let judge = |judgement: Judgement| {
        let is_present = present == Some(judgement);
        let action = Action::new(
            judgement.sign().to_owned(),
            StudyEvent::Judge((!is_present).then_some(judgement)),
        );
        let name = texts.get(&format!("judgement-{judgement:?}").to_lowercase());
        action.named(name).selected(is_present).off_if(
            record.turn(node).is_none(),
            texts,
            "judgement-no-move",
        )
    };
    fields.push(Field::new(
        texts.get("judgement"),
        Input::Choice(ChoiceStyle::Buttons, Judgement::ALL.map(judge).into()),
    ));
    fields.into_iter().map(Part::from).collect()
}
