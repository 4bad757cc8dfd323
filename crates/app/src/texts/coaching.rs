//! What the coach has found, in words.

use wuzi_coach::shapes::{Fork, Kind, Row};
use wuzi_coach::{Answer, Choice, Idea, Reason, Remark, Review, Turn, Verdict, Win};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Color, Game, NamedOpening};

use crate::texts::bundle::Texts;
use crate::texts::findings::means_name;

const ALL_BUT_LOST: f64 = 0.05;

pub(super) fn percent(chance: f64) -> String {
    // Only a proof is certain.
    let is_proved = chance == 0.0 || chance == 1.0;
    format!("{:.0}%", 100.0 * if is_proved { chance } else { chance.clamp(0.01, 0.99) })
}

impl Texts {
    /// Who stands better, by Black's chances.
    pub(crate) fn balance(&self, black: f64) -> String {
        let key = match (black - 0.5).abs() {
            ..0.03 => return self.get("balance-even"),
            ..0.15 => "balance-slight",
            ..0.4 => "balance-clear",
            _ => "balance-winning",
        };
        let color = if black > 0.5 { Color::Black } else { Color::White };
        self.with(key, &[("color", &self.color(color))])
    }

    /// A player's chances as a beginner would put them, such as "an even game".
    fn prospects(&self, chance: f64) -> String {
        self.get(match chance {
            ..0.15 => "prospects-losing",
            ..0.4 => "prospects-worse",
            ..0.6 => "prospects-even",
            ..0.85 => "prospects-better",
            _ => "prospects-winning",
        })
    }

    /// What heads the remark on the move of this number, which may be the one that decided the game.
    pub(crate) fn headline(&self, number: usize, remark: &Remark, is_decisive: bool) -> String {
        let key = match remark.verdict {
            _ if !is_decisive => {
                return format!(
                    "{number}. {} · {}",
                    self.color(remark.color),
                    self.verdict_on(remark)
                );
            }
            _ if remark.after == 0.0 => "headline-lost",
            Verdict::MissedWin => "headline-missed",
            _ => "headline-turned",
        };
        self.with(key, &[("number", &number), ("color", &self.color(remark.color))])
    }

    pub(crate) fn change_of_chances(&self, remark: &Remark) -> String {
        let [before, after] = [remark.before, remark.after].map(percent);
        self.with(
            "review-chances",
            &[("color", &self.color(remark.color)), ("before", &before), ("after", &after)],
        )
    }

    fn verdict_on(&self, remark: &Remark) -> String {
        match remark.reason {
            Reason::AlreadyLost(_) => self.get("move-already-lost"),
            Reason::OpeningRule if remark.verdict != Verdict::Forced => self.get("move-opening"),
            _ => self.move_verdict(remark.verdict),
        }
    }

    /// Short enough to stand on the board.
    pub(crate) fn row_name(&self, row: &Row) -> String {
        self.get(match row.kind {
            Kind::OpenThree => "name-open-three",
            Kind::Four => "name-four",
            Kind::OpenFour => "name-open-four",
        })
    }

    fn row(&self, row: &Row) -> String {
        let key = match row.kind {
            Kind::OpenThree => "row-open-three",
            Kind::Four => "row-four",
            Kind::OpenFour => "row-open-four",
        };
        self.with(key, &[("from", &row.ends()[0]), ("to", &row.ends()[1])])
    }

    pub(crate) fn threats(&self, rows: &[Row]) -> String {
        let has = |row: &Row| {
            self.with("threat-row", &[("color", &self.color(row.color)), ("what", &self.row(row))])
        };
        match rows {
            [] => self.get("threat-none"),
            rows => Vec::from_iter(rows.iter().map(has)).join(" "),
        }
    }

    pub(crate) fn fork(&self, fork: Fork) -> String {
        self.get(match fork {
            Fork::OpenFour => "fork-open-four",
            Fork::DoubleFour => "fork-double-four",
            Fork::FourThree => "fork-four-three",
            Fork::DoubleThree => "fork-double-three",
        })
    }

    /// Such as "a win by fours in 5".
    pub(crate) fn win(&self, win: &Win) -> String {
        let kind =
            if win.moves == 1 { "at-once" } else { win.means().map_or("forced", means_name) };
        self.with(&format!("win-{kind}"), &[("moves", &win.moves)])
    }

    pub fn move_verdict(&self, verdict: Verdict) -> String {
        self.get(&format!("move-{}", verdict.name().replace('_', "-")))
    }

    pub fn reason(&self, remark: &Remark) -> String {
        let about = |key, what: String| self.with(key, &[("what", &what)]);
        let starting =
            |key, win: &Win| self.with(key, &[("what", &self.win(win)), ("point", &win.line[0])]);
        match &remark.reason {
            Reason::MakesFive => self.get("reason-five"),
            Reason::MakesFork(fork) => about("reason-makes", self.fork(*fork)),
            Reason::Makes(row) => about("reason-makes", self.row(row)),
            Reason::Blocks(row) if row.kind == Kind::OpenFour => {
                about("reason-blocks-one-end", self.row(row))
            }
            Reason::Blocks(row) => about("reason-blocks", self.row(row)),
            Reason::BlocksFive => self.get("reason-blocks-five"),
            Reason::OpeningRule => self.get("reason-opening-rule"),
            Reason::KeepsWin => self.get("reason-keeps-win"),
            Reason::AlreadyLost(None) => self.get("reason-already-lost"),
            Reason::AlreadyLost(Some(number)) => {
                self.with("reason-lost-since", &[("number", number)])
            }
            Reason::Leaves(row) => about("reason-leaves", self.row(row)),
            Reason::AllowsFork(fork, point) => {
                self.with("reason-allows-fork", &[("what", &self.fork(*fork)), ("point", point)])
            }
            Reason::AllowsWin(win) => starting("reason-allows-win", win),
            Reason::MissedWin(win) => starting("reason-missed-win", win),
            Reason::Foul(foul) => about("reason-foul", self.foul(*foul)),
            Reason::Chances if remark.verdict.is_error() => {
                match [remark.before, remark.after].map(|chance| self.prospects(chance)) {
                    [before, after] if before == after => self.get("reason-slips"),
                    [before, after] => {
                        self.with("reason-worse", &[("before", &before), ("after", &after)])
                    }
                }
            }
            Reason::Chances if remark.before < ALL_BUT_LOST => self.get("reason-all-but-lost"),
            Reason::Chances => {
                self.with("reason-holds", &[("after", &self.prospects(remark.after))])
            }
        }
    }

    /// The verdict and its reason, without giving the better move away.
    pub fn remark(&self, remark: &Remark) -> String {
        let reason = match &remark.reason {
            Reason::MissedWin(win) => {
                self.with("reason-missed-somewhere", &[("what", &self.win(win))])
            }
            _ => self.reason(remark),
        };
        self.with("remark", &[("verdict", &self.move_verdict(remark.verdict)), ("reason", &reason)])
    }

    /// The reason, and after an error the better move.
    pub fn explanation(&self, remark: &Remark) -> String {
        let is_named =
            matches!(remark.reason, Reason::MissedWin(_)) || remark.best == remark.played;
        let key = if remark.verdict.is_error() && !is_named {
            "explanation-better"
        } else {
            "explanation"
        };
        self.with(
            key,
            &[
                ("move", &self.mv(remark.played)),
                ("reason", &self.reason(remark)),
                ("best", &self.mv(remark.best)),
            ],
        )
    }

    /// The verdict and its explanation.
    pub fn full_remark(&self, remark: &Remark) -> String {
        self.with(
            "remark-full",
            &[("verdict", &self.verdict_on(remark)), ("text", &self.explanation(remark))],
        )
    }

    /// The verdict on a swap, an offer or another step of an opening rule.
    pub fn choice(&self, choice: &Choice) -> String {
        let [before, after] = [choice.before, choice.after].map(percent);
        let key = if choice.verdict.is_error() { "choice-error" } else { "choice-sound" };
        self.with(
            key,
            &[
                ("color", &self.color(choice.color)),
                ("played", &self.action(choice.played)),
                ("verdict", &self.move_verdict(choice.verdict)),
                ("best", &self.action(choice.best)),
                ("before", &before),
                ("after", &after),
            ],
        )
    }

    pub fn accuracy(&self, review: &Review) -> String {
        let [black, white] = Color::ALL.map(|color| {
            review.accuracy(color).map_or("–".to_owned(), |score| percent(score / 100.0))
        });
        self.with("review-accuracy", &[("black", &black), ("white", &white)])
    }

    pub fn turning_point(&self, review: &Review) -> String {
        match review.turning_point() {
            Some(index) => self.with(
                "review-turning-point",
                &[("number", &(index + 1)), ("move", &self.mv(review.remarks()[index].played))],
            ),
            None => self.get("review-no-turning-point"),
        }
    }

    /// The record with the review in its comments, and each proof as a variation.
    pub fn annotated(&self, record: &Record, review: &Review) -> Record {
        let (was_book, mut record) = (wuzi_book::is_book(record), record.clone());
        let add_comment = |record: &mut Record, node, text: String| {
            let comment = &mut record.notes_mut(node).comment;
            if !comment.contains(&text) {
                *comment = format!("{comment}\n{text}").trim_start().to_owned();
            }
        };
        review.keep_in(&mut record);
        add_comment(
            &mut record,
            NodeId::ROOT,
            format!("{}\n{}", self.accuracy(review), self.turning_point(review)),
        );
        for choice in review.choices() {
            add_comment(&mut record, choice.node, self.choice(choice));
        }
        let end = record.end();
        for (turn, remark) in Turn::all(&record).iter().zip(review.remarks()) {
            add_comment(&mut record, turn.node, self.full_remark(remark));
            let (mut node, mut game) =
                (record.parent(turn.node).unwrap_or(NodeId::ROOT), turn.game.clone());
            for &mv in &remark.proof {
                let mover = game.to_move();
                // Anything added to the last node would lengthen the game itself.
                if node == end || game.play(mv).is_err() {
                    break;
                }
                node = record
                    .child_with(node, mover, mv)
                    .unwrap_or_else(|| record.add(node, Some((mover, mv))));
            }
        }
        // Without players' names, the proofs would make a game pass for a book.
        if wuzi_book::is_book(&record) && !was_book {
            wuzi_book::set_is_book(&mut record.header, false);
        }
        record
    }

    pub(crate) fn idea(&self, idea: &Idea) -> String {
        self.get(match idea {
            Idea::Win(win) => return self.with("idea-win", &[("what", &self.win(win))]),
            Idea::BlockFive => "idea-block-five",
            Idea::BlockThree => "idea-block-three",
            Idea::Defend => "idea-defend",
            Idea::Attack => "idea-attack",
            Idea::Build => "idea-build",
        })
    }

    pub(crate) fn answer(&self, answer: &Answer) -> String {
        match answer {
            Answer::Solved => self.get("exercise-solved"),
            Answer::ForcesFoul(point) => self.with("exercise-forces-foul", &[("point", point)]),
            Answer::GoesOn { .. } => self.get("exercise-go-on"),
            Answer::Loses(win) => self.with("exercise-loses", &[("what", &self.win(win))]),
            Answer::Parried(_) => self.get("exercise-parried"),
        }
    }

    /// Such as "Kagetsu (D4)".
    pub fn opening(&self, game: &Game) -> Option<String> {
        NamedOpening::of(game).map(|opening| self.named_opening(opening))
    }

    pub(super) fn named_opening(&self, opening: NamedOpening) -> String {
        let name = self.translated(&format!("opening-{opening}"), opening.name());
        self.with("opening", &[("name", &name), ("code", &opening)])
    }
}
