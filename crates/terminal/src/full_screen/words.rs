//! The parts of a view that are only read, as lines.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use wuzi_app::{Graph, Input, MoveEntry, Part, Scoreboard, Texts, Tone};
use wuzi_record::printable;

use super::board::Look;

/// Plain ASCII from low to high, since East Asian terminals may draw block characters wide.
const HEIGHTS: [char; 5] = ['_', '.', '-', '\'', '^'];
const SHOWN_CHAT: usize = 3;

/// Breaks a text into lines, at spaces where it has them.
pub(super) fn wrap(text: &str, width: usize, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, width.max(1));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

pub(super) fn wrapped(part: &Part, width: usize) -> Vec<Line<'static>> {
    let plain = |text: &str| wrap(text, width, Style::new());
    let italic = |text: &str| wrap(&printable(text), width, Style::new().italic());
    match part {
        Part::Text(Tone::Plain | Tone::Quiet, text) => plain(text),
        Part::Text(_, text) => wrap(text, width, Style::new().bold()),
        Part::Tabs(tabs) => tabs
            .iter()
            .filter(|tab| tab.is_selected)
            .map(|tab| Line::from(format!("[{}]", tab.label)))
            .collect(),
        Part::Card(card) => card.parts.iter().flat_map(|part| wrapped(part, width)).collect(),
        Part::List(_, items) => items.iter().map(|item| Line::from(item.title.clone())).collect(),
        Part::Moves(entries) => vec![recent_moves(entries, width)],
        Part::Graph(graph) => vec![Line::from(graph.name.clone()), sparkline(graph, width)],
        Part::Progress(name, share) => plain(&format!("{name} {:.0}%", 100.0 * share)),
        Part::Chat(lines) => lines[lines.len().saturating_sub(SHOWN_CHAT)..]
            .iter()
            .flat_map(|line| italic(line))
            .collect(),
        Part::Table(rows) | Part::Scores(rows) => {
            rows.iter().flat_map(|[term, meaning]| plain(&format!("{term}: {meaning}"))).collect()
        }
        Part::Field(field) => match &field.input {
            Input::Text(input) if input.is_multiline => {
                input.value.lines().flat_map(italic).collect()
            }
            Input::Choice(_, options) => {
                let present = options.iter().filter(|option| option.is_selected);
                present
                    .map(|option| Line::from(format!("{}: {}", field.label, option.label)))
                    .collect()
            }
            _ => Vec::new(),
        },
        // A link goes at the foot of the screen, where it fits on one line.
        Part::Actions(_) | Part::Link { .. } => Vec::new(),
        // Only screens with pictures are given these.
        Part::Tree(_) | Part::Explorer(_) => Vec::new(),
    }
}

/// As many as fit, up to the one on the board.
fn recent_moves(entries: &[MoveEntry], width: usize) -> Line<'static> {
    let played =
        entries.iter().position(|entry| entry.action.is_selected).map_or(0, |index| index + 1);
    let mut line = Line::default();
    for entry in entries[..played].iter().rev() {
        let mark = if entry.has_alternatives { "+" } else { "" };
        let span = Span::from(format!("{}{mark}  ", entry.action.label));
        if line.width() + span.width() > width {
            break;
        }
        line.spans.insert(0, span);
    }
    line
}

fn sparkline(graph: &Graph, width: usize) -> Line<'static> {
    let each = graph.values.len().div_ceil(width.max(1)).max(1);
    let sign = |(index, values): (usize, &[f64])| {
        let share = (values[values.len() - 1] - graph.range.start())
            / (graph.range.end() - graph.range.start());
        let sign = HEIGHTS[((share * HEIGHTS.len() as f64) as usize).min(HEIGHTS.len() - 1)];
        if graph.current.is_some_and(|current| current / each == index) {
            sign.reversed()
        } else {
            sign.not_reversed()
        }
    };
    graph.values.chunks(each).enumerate().map(sign).collect()
}

pub(super) fn scoreboard(
    scoreboard: &Scoreboard,
    width: usize,
    texts: &Texts,
    look: Look,
) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for player in &scoreboard.players {
        let stone = match look {
            Look::Discs => texts.color(player.color),
            _ => ["X", "O"][player.color as usize].to_owned(),
        };
        let pointer = if player.is_to_act { '>' } else { ' ' };
        let clock = player.clock.as_ref().map(|clock| format!("{clock} ")).unwrap_or_default();
        let line = {
            let wins = if player.wins > 0 { format!(" [{}]", player.wins) } else { String::new() };
            Line::from(format!("{pointer} {stone} {clock}{}{wins}", player.name))
        };
        lines.push(if player.is_low_on_time { line.reversed() } else { line });
    }
    lines.push(Line::default());
    lines.extend(wrap(&scoreboard.status, width, Style::new().bold()));
    lines.extend(wrap(
        scoreboard.demand.as_ref().unwrap_or(&scoreboard.detail),
        width,
        Style::new(),
    ));
    lines
}
