//! An annotated game as one page, which needs no other file and runs no script. It has no words
//! of its own, so it suits any language.

use wuzi_rules::{Action, Color};

use crate::diagram::{Drawing, Frame, Numbering, escaped};
use crate::{DrawOptions, NodeId, Record, WriteError};

const MOST_NODES: usize = 10_000;
/// Fewer moves than this since the last diagram are easily followed from it.
const LEAST_MOVES_TO_DRAW: usize = 4;
const MOST_MOVES_TO_DRAW: usize = 30;

struct Page<'a> {
    record: &'a Record,
    options: &'a DrawOptions,
    html: String,
}

pub(crate) fn write(record: &Record, options: &DrawOptions) -> Result<String, WriteError> {
    if record.nodes().nth(MOST_NODES).is_some() {
        return Err(WriteError::TooLongForPage(MOST_NODES));
    }
    let mut page = Page { record, options, html: String::new() };
    page.head();
    page.main_line(&options.line(record)?);
    Ok(page.html + "</body>\n</html>\n")
}

impl Page<'_> {
    fn head(&mut self) {
        let header = &self.record.header;
        let names = Color::ALL.map(|color| header.players[color].name.as_str());
        let players = if names == ["", ""] {
            String::new()
        } else {
            format!("● {} – ○ {}", names[0], names[1])
        };
        let result = header.result.map_or("", |result| match result.winner {
            Some(Color::Black) => "● 1 – 0 ○",
            Some(Color::White) => "● 0 – 1 ○",
            None => "½ – ½",
        });
        let mut facts = vec![&header.event, &header.date, &self.options.subtitle];
        facts.retain(|fact| !fact.is_empty());
        let facts = Vec::from_iter(facts.into_iter().map(String::as_str)).join(" · ");
        let lines = [header.title.as_str(), &players, &facts, result];
        let mut lines = lines.into_iter().filter(|line| !line.is_empty()).map(escaped);
        let title = lines.next().unwrap_or_else(|| "Wuzi".to_owned());
        let rest = String::from_iter(lines.map(|line| format!("<p>{line}</p>")));
        self.html = format!(
            "<!doctype html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{}</style>\n</head>\n<body>\n\
             <header><h1>{title}</h1>{rest}</header>\n",
            include_str!("page.css")
        );
    }

    /// A diagram follows each stretch that ends in something to say, and numbers only its moves.
    fn main_line(&mut self, line: &[NodeId]) {
        let record = self.record;
        let (mut moves, mut drawn) = (0, 0);
        let mut stretch = String::new();
        for (place, &node) in line.iter().enumerate() {
            let before = moves;
            moves += usize::from(record.turn(node).is_some());
            stretch += &self.step(node, moves);
            let siblings =
                record.parent(node).into_iter().flat_map(|parent| record.children(parent));
            let variations = Vec::from_iter(siblings.skip(1));
            let comment = self.comment(node);
            let has_words = !comment.is_empty() || !variations.is_empty();
            let needs_diagram = !record.labels(node).is_empty()
                || !record.notes(node).setup.is_empty()
                || moves - drawn
                    >= if has_words { LEAST_MOVES_TO_DRAW } else { MOST_MOVES_TO_DRAW }
                || (place + 1 == line.len() && moves > drawn);
            if (has_words || needs_diagram) && !stretch.is_empty() {
                self.html += &format!("<p>{}</p>\n", std::mem::take(&mut stretch));
            }
            if needs_diagram {
                self.diagram(node, std::mem::replace(&mut drawn, moves));
            }
            if !comment.is_empty() {
                self.html += &format!("<p>{comment}</p>\n");
            }
            variations.into_iter().for_each(|first| self.variation(first, before));
        }
    }

    /// Its own variations are in brackets.
    fn variation(&mut self, first: NodeId, moves_before: usize) {
        let record = self.record;
        self.html += "<aside><p>";
        // A node, the moves before it, and whether it begins a line; `None` closes a bracket.
        let mut waiting = vec![Some((first, moves_before, true))];
        while let Some(next) = waiting.pop() {
            let Some((node, before, begins)) = next else {
                self.html.truncate(self.html.trim_end().len());
                self.html += ") ";
                continue;
            };
            let moves = before + usize::from(record.turn(node).is_some());
            let opening = if begins && node != first { "(" } else { "" };
            self.html += &format!("{opening}{}{}", self.step(node, moves), self.comment(node));
            waiting.extend(record.next(node).map(|next| Some((next, moves, false))));
            if let Some(parent) = record.parent(node).filter(|_| !begins) {
                let others = Vec::from_iter(record.children(parent).skip(1));
                waiting.extend(
                    others.iter().rev().flat_map(|&other| [None, Some((other, before, true))]),
                );
            }
        }
        self.html += "</p>\n";
        let line = Vec::from_iter(record.line_from(first));
        if let Some(&last) = line.last().filter(|_| line.len() >= LEAST_MOVES_TO_DRAW) {
            self.diagram(last, moves_before);
        }
        self.html += "</aside>\n";
    }

    fn step(&self, node: NodeId, number: usize) -> String {
        let sign = self.record.notes(node).judgement().map_or("", |judgement| judgement.sign());
        match self.record.action(node) {
            Some(Action::Move(mv)) => format!("<b class=\"move\">{number}. {mv}{sign}</b> "),
            Some(decision) => format!("<i class=\"move\">{decision}</i> "),
            None => String::new(),
        }
    }

    fn comment(&self, node: NodeId) -> String {
        let text = format!("{}\n{}", self.record.name(node), self.record.notes(node).comment);
        match text.trim() {
            "" => String::new(),
            text => format!("<q>{}</q> ", escaped(text)),
        }
    }

    fn diagram(&mut self, node: NodeId, hidden: usize) {
        let frame = Frame::new(self.record, &[node], self.options);
        let drawing = Drawing::new(self.record, node, frame, Numbering { hidden, offset: 0 });
        self.html += &format!("<figure>{}</figure>\n", drawing.svg());
    }
}
