//! Finding text in a record's comments and labels.

use wuzi_record::{NodeId, Record, printable};

use crate::study::cursor::Cursor;
use crate::study::event::StudyEvent;
use crate::texts::bundle::Texts;
use crate::view::action::Action;
use crate::view::field::{Field, TextInput};
use crate::view::parts::{Item, ListStyle, Part, Tone};

const MOST_LISTED: usize = 100;
/// In characters, on each side of what was found.
const CONTEXT: usize = 24;

#[derive(Default)]
pub(super) struct FindPanel {
    text: String,
    /// The first nodes that have it, each with the words around it.
    found: Vec<(NodeId, String)>,
    total: usize,
}

/// `wanted` is in lower case.
fn excerpt(text: &str, wanted: &str) -> Option<String> {
    let lower = text.to_lowercase();
    let start = lower[..lower.find(wanted)?].chars().count().saturating_sub(CONTEXT);
    let mut rest = text.chars().skip(start).map(|c| if c.is_whitespace() { ' ' } else { c });
    let words = String::from_iter(rest.by_ref().take(2 * CONTEXT + wanted.chars().count()));
    let dots = |is_cut| if is_cut { "…" } else { "" };
    Some(format!("{}{}{}", dots(start > 0), printable(&words), dots(rest.next().is_some())))
}

impl FindPanel {
    pub fn search(&mut self, text: String, record: &Record) {
        let wanted = text.trim().to_lowercase();
        let find = |node| {
            let (notes, name) = (record.notes(node), record.name(node));
            let labels = notes.labels.iter().map(|label| label.1.as_str());
            let mut own = [notes.comment.as_str(), &name]
                .into_iter()
                .chain(labels)
                .filter(|own| !own.is_empty());
            own.find_map(|own| excerpt(own, &wanted)).map(|words| (node, words))
        };
        let mut all = record.nodes().take_while(|_| !wanted.is_empty()).filter_map(find);
        let found = Vec::from_iter(all.by_ref().take(MOST_LISTED));
        *self = Self { total: found.len() + all.count(), found, text };
    }

    pub fn parts(&self, record: &Record, cursor: &Cursor, texts: &Texts) -> Vec<Part> {
        let mut parts = vec![
            Field::self_named(
                texts.get("find-text"),
                TextInput { takes_focus: true, ..TextInput::new(&self.text, StudyEvent::Search) },
            )
            .into(),
        ];
        if !self.text.trim().is_empty() {
            let key = if self.total > self.found.len() { "find-first" } else { "find-count" };
            parts.push(Part::Text(
                Tone::Quiet,
                texts.with(key, &[("count", &self.total), ("shown", &MOST_LISTED)]),
            ));
        }
        let item = |&(node, ref words): &(NodeId, String)| {
            let moves =
                Vec::from_iter(record.path(node).into_iter().filter_map(|step| record.turn(step)));
            let last = moves.last().map(|turn| {
                format!("{}. {}  ", moves.len(), texts.mv(cursor.orientation.mv(turn.1)))
            });
            let title = last.unwrap_or_default() + words;
            let go =
                Action::new(title.clone(), StudyEvent::GoTo(node)).selected(node == cursor.node);
            Item { title, actions: vec![go], ..Item::default() }
        };
        parts.push(Part::List(ListStyle::Lines, self.found.iter().map(item).collect()));
        parts
    }
}
