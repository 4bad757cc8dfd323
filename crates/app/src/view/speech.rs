//! What a screen says to someone who cannot see it.

use wuzi_rules::{Color, Point};

use crate::texts::bundle::Texts;
use crate::view::board::BoardView;
use crate::view::parts::{Part, Tone};
use crate::view::screen::View;

impl View {
    /// What has happened on a board, to be read out whenever it changes.
    pub fn announcement(&self, texts: &Texts) -> String {
        let Some(board) = self.board.as_ref().map(|board| &board.view) else {
            return self.title.clone();
        };
        let last = board.last.and_then(|point| board.stone(point));
        let mut said = Vec::from_iter(last.map(|stone| {
            texts
                .with("said-move", &[("color", &texts.color(stone.color)), ("point", &stone.point)])
        }));
        if let Some(scoreboard) = &self.scoreboard {
            said.push(scoreboard.status.clone());
            said.extend(scoreboard.demand.clone());
        }
        if !board.rows.is_empty() {
            said.push(texts.threats(&board.rows));
        }
        said.extend(self.leaves().filter_map(|part| match part {
            Part::Text(tone, words) if *tone != Tone::Quiet => Some(words.clone()),
            _ => None,
        }));
        if !board.ghosts.is_empty() {
            let line = Vec::from_iter(board.ghosts.iter().map(|ghost| ghost.point.to_string()));
            said.push(texts.with("said-line", &[("moves", &line.join(" "))]));
        }
        said.join("\n")
    }
}

impl BoardView {
    /// For each point, by its index, such as "h8, Black". An empty point has its name alone.
    pub fn describe(&self, texts: &Texts) -> Vec<String> {
        let mut names = Vec::from_iter(self.size.points().map(|point| point.to_string()));
        let mut add = |points: Vec<Point>, words: &str| {
            for point in points.into_iter().filter(|&point| self.size.contains(point)) {
                names[self.size.index(point)].extend([", ", words]);
            }
        };
        for color in Color::ALL {
            let stones = self.stones.iter().filter(|stone| stone.color == color);
            add(stones.map(|stone| stone.point).collect(), &texts.color(color));
        }
        let marks = [
            (Vec::from_iter(self.last), "said-last"),
            (self.winning_rows.concat(), "said-winning"),
            (self.forbidden.clone(), "said-forbidden"),
            (self.barred.clone(), "said-barred"),
            (self.offers.iter().map(|offer| offer.point).collect(), "said-offered"),
            (Vec::from_iter(self.hint), "action-hint"),
            (self.losing.clone(), "said-losing"),
        ];
        for (points, key) in marks {
            add(points, &texts.get(key));
        }
        for (point, label) in &self.labels {
            add(vec![*point], label);
        }
        names
    }
}
