//! What goes into a picture, a page or another file.

use wuzi_coach::Review;
use wuzi_record::{DrawOptions, Format, Judgement, Record};

use crate::context::Context;
use crate::documents::document::Document;
use crate::documents::main_line;
use crate::library::event::FileEvent;
use crate::platform::FilePurpose;
use crate::route::Tab;
use crate::study::event::{ExportChoices, StudyEvent};
use crate::study::state::StudyScreen;
use crate::view::action::{Action, Icon};
use crate::view::field::{ChoiceStyle, Field, Input};
use crate::view::parts::Part;

const FORMATS: [Format; 4] = [Format::Png, Format::Svg, Format::Gif, Format::Html];

impl Default for ExportChoices {
    fn default() -> Self {
        Self {
            format: Format::Png,
            has_numbers: true,
            is_cropped: false,
            is_for_print: false,
            has_review: false,
        }
    }
}

/// The stones and labels of the board on the screen.
fn diagram(screen: &StudyScreen, document: &Document) -> Record {
    let record = document.record();
    let (mut line, mut board) =
        (screen.shown_line(record), screen.shown(record).board(&screen.cursor, document).0);
    let (end, judgement) = (line.end(), record.notes(screen.node()).judgement());
    // A picture has room for it beside the move's number.
    board.labels.retain(|(point, text)| {
        Some(*point) != board.last || Some(text.as_str()) != judgement.map(Judgement::sign)
    });
    line.notes_mut(end).labels = board.labels;
    line.notes_mut(end).set_judgement(judgement);
    line
}

/// A picture has the board on the screen, an animation the line through it, and any other file the whole record.
pub(crate) fn contents(
    screen: &StudyScreen,
    document: &Document,
    format: Format,
    cx: &Context,
) -> (Record, DrawOptions) {
    let (record, cursor, choices) = (document.record(), &screen.cursor, screen.export);
    let mut options = DrawOptions::default();
    (options.is_cropped, options.is_for_print) = (choices.is_cropped, choices.is_for_print);
    options.unnumbered = if choices.has_numbers { cursor.unnumbered } else { usize::MAX };
    let has_review = screen.tab() == Tab::Review || (choices.has_review && format == Format::Html);
    let contents = match format {
        Format::Png | Format::Svg => diagram(screen, document),
        Format::Gif => {
            let last = cursor.line(record).pop().unwrap_or(cursor.node);
            wuzi_book::line(record, main_line::with_end_mark(record, last), cursor.orientation)
        }
        // Its remarks name points, so the board is not turned.
        _ if has_review && let Some(review) = Review::kept_in(record) => {
            cx.texts.annotated(record, &review)
        }
        Format::Html => wuzi_book::turned(record, cursor.orientation),
        _ => record.clone(),
    };
    (contents, options)
}

pub(super) fn main_action(choices: ExportChoices, cx: &Context) -> Action {
    cx.texts
        .offer("action-export-now", FileEvent::Pick(FilePurpose::Export(choices.format)))
        .main_without_enter(Icon::Export)
}

pub(super) fn parts(choices: ExportChoices, record: &Record, cx: &Context) -> Vec<Part> {
    let texts = &cx.texts;
    let format = |format: Format| {
        let action = Action::new(
            format.extension().to_uppercase(),
            StudyEvent::Export(ExportChoices { format, ..choices }),
        );
        action.selected(format == choices.format)
    };
    let formats = Field::new(
        texts.get("export-format"),
        Input::Choice(ChoiceStyle::Buttons, FORMATS.map(format).into()),
    );
    let switch = |key, choice: fn(&mut ExportChoices) -> &mut bool| {
        let mut changed = choices;
        *choice(&mut changed) ^= true;
        Field::switch(
            texts.offer(key, StudyEvent::Export(changed)).selected(!*choice(&mut changed)),
        )
    };
    let mut fields = vec![
        formats.hint(texts.get(&format!("export-{}", choices.format.extension()))),
        switch("settings-numbers", |choices| &mut choices.has_numbers),
        switch("export-crop", |choices| &mut choices.is_cropped),
        switch("export-print", |choices| &mut choices.is_for_print),
    ];
    if choices.format == Format::Html && Review::kept_in(record).is_some() {
        fields.push(switch("export-review", |choices| &mut choices.has_review));
    }
    fields.into_iter().map(Part::from).collect()
}
