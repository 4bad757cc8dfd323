//! What kind of record it is, and how its owner has filed it.

use wuzi_record::{Header, NodeId, Record};
use wuzi_rules::Ending;

const KIND: &str = "XI";
const TAGS: &str = "XG";
/// A record with more nodes takes too long to write out at every edit.
const MOST_NODES_WHOLE: usize = 5_000;

/// Unless its owner has said, a book is a tree that nobody played.
pub fn is_book(record: &Record) -> bool {
    let header = &record.header;
    let is_on_board = |ending| matches!(ending, Ending::Row | Ending::Foul | Ending::FullBoard);
    match header.details.get(KIND) {
        Some(kind) => kind == "book",
        None => {
            header.players == Default::default()
                && header.result.is_none_or(|result| is_on_board(result.ending))
                && record.line_from(NodeId::ROOT).any(|node| record.children(node).nth(1).is_some())
        }
    }
}

pub fn set_is_book(header: &mut Header, is_book: bool) {
    header.details.insert(KIND.to_owned(), if is_book { "book" } else { "game" }.to_owned());
}

pub fn is_large(record: &Record) -> bool {
    record.nodes_added() > MOST_NODES_WHOLE
}

/// With commas between them.
pub fn tags(header: &Header) -> &str {
    header.details.get(TAGS).map_or("", String::as_str)
}

pub fn set_tags(header: &mut Header, typed: &str) {
    let tags = typed.split([',', '，', '、']).map(str::trim).filter(|tag| !tag.is_empty());
    match Vec::from_iter(tags).join(", ") {
        none if none.is_empty() => header.details.remove(TAGS),
        tags => header.details.insert(TAGS.to_owned(), tags),
    };
}
