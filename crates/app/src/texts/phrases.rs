//! The game's values in words.

use wuzi_engine::Level;
use wuzi_record::{Player, PlayerKind, printable};
use wuzi_rules::{Color, Ending, Foul, Game, Move, Outcome, Refusal, Rule, Rules, RulesError};

use crate::{Mode, Preset, Problem, Question, Texts};

impl Texts {
    pub fn color(&self, color: Color) -> String {
        self.get(&format!("color-{color}"))
    }

    pub fn mv(&self, mv: Move) -> String {
        mv.point().map_or_else(|| self.get("action-pass"), |point| point.to_string())
    }

    pub fn mode(&self, mode: Mode) -> String {
        self.get(match mode {
            Mode::Computer => "mode-computer",
            Mode::TwoPlayers => "mode-two-players",
            Mode::Watch => "mode-watch",
        })
    }

    pub fn rule(&self, rule: Rule) -> String {
        self.get(&format!("rule-{rule}"))
    }

    pub fn rule_summary(&self, rule: Rule, connect: i32) -> String {
        self.with(&format!("rule-{rule}-summary"), &[("connect", &connect)])
    }

    /// Such as "Renju · 15×15".
    pub fn rules(&self, rules: Rules) -> String {
        let mut text = format!("{} · {}", self.rule(rules.rule()), rules.size());
        if rules.connect() != 5 {
            text = format!("{text} · {}", self.with("connect", &[("connect", &rules.connect())]));
        }
        text
    }

    pub fn preset(&self, Preset { side, connect }: Preset) -> String {
        match connect {
            3 => self.get("preset-tic-tac-toe"),
            5 => format!("{side}×{side}"),
            _ => format!("{side}×{side} · {}", self.with("connect", &[("connect", &connect)])),
        }
    }

    pub fn level_summary(&self, level: Level) -> String {
        self.get(&format!("level-{level}"))
    }

    /// A player's name, or failing that what the record knows of them.
    pub fn player_name(&self, player: &Player, color: Color) -> String {
        match player.kind {
            _ if !player.name.is_empty() => printable(&player.name),
            PlayerKind::Level(level) => self.with("name-computer", &[("level", &level)]),
            _ => self.color(color),
        }
    }

    /// A name that stays the same when the seats change colours.
    pub fn seat_name(&self, player: &Player, mode: Mode, seat: usize) -> String {
        match (&player.kind, mode) {
            _ if !player.name.is_empty() => printable(&player.name),
            (PlayerKind::Level(level), Mode::Watch) => {
                self.with("name-watched", &[("seat", &["A", "B"][seat]), ("level", level)])
            }
            (PlayerKind::Level(level), _) => self.with("name-computer", &[("level", level)]),
            (_, Mode::Computer) => self.get("name-you"),
            _ => self.with("name-player", &[("seat", &(seat + 1))]),
        }
    }

    /// What ended the game, such as "White resigned".
    pub fn ending(&self, outcome: Outcome, rules: Rules) -> String {
        let loser = outcome.winner.map(|winner| self.color(!winner)).unwrap_or_default();
        let ending =
            if Ending::ALL.contains(&outcome.ending) { outcome.ending } else { Ending::Unstated };
        self.with(
            &format!("ending-{}", ending.name()),
            &[("loser", &loser), ("connect", &rules.connect())],
        )
    }

    /// Such as "Black wins".
    pub fn result(&self, outcome: Outcome) -> String {
        match outcome.winner {
            Some(winner) => self.with("result-win", &[("name", &self.color(winner))]),
            None => self.get("result-draw"),
        }
    }

    /// Whose turn it is, or the result and its reason.
    pub fn standing(&self, game: &Game) -> String {
        match game.outcome() {
            Some(outcome) => {
                format!("{} · {}", self.result(outcome), self.ending(outcome, game.rules()))
            }
            None => self.with("status-turn", &[("name", &self.color(game.to_move()))]),
        }
    }

    pub fn foul(&self, foul: Foul) -> String {
        self.get(match foul {
            Foul::Overline => "foul-overline",
            Foul::DoubleFour => "foul-double-four",
            Foul::DoubleThree => "foul-double-three",
        })
    }

    pub fn refusal(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::GameOver => self.get("refusal-game-over"),
            Refusal::OffBoard(point) => self.with("refusal-off-board", &[("point", &point)]),
            Refusal::Occupied(point) => self.with("refusal-occupied", &[("point", &point)]),
            Refusal::Forbidden(point, foul) => {
                self.with("refusal-forbidden", &[("point", &point), ("foul", &self.foul(foul))])
            }
            Refusal::NoPassing => self.get("refusal-no-passing"),
            Refusal::PassTooEarly => self.get("refusal-pass-too-early"),
            other => other.to_string(),
        }
    }

    pub fn rules_error(&self, error: RulesError) -> String {
        match error {
            RulesError::Size { width, height } => {
                self.with("rules-error-size", &[("width", &width), ("height", &height)])
            }
            RulesError::RowTooShort => self.get("rules-error-row-too-short"),
            RulesError::RowTooLong { connect, size } => {
                self.with("rules-error-row-too-long", &[("connect", &connect), ("size", &size)])
            }
            RulesError::RenjuNeedsFive => self.get("rules-error-renju-five"),
            RulesError::RenjuNeedsBlackFirst => self.get("rules-error-renju-black"),
            other => other.to_string(),
        }
    }

    /// The question, and the word for agreeing to it.
    pub fn question(&self, question: Question) -> [String; 2] {
        match question {
            Question::LeaveGame => [self.get("question-leave"), self.get("action-leave")],
            Question::Quit => [self.get("question-quit"), self.get("action-quit")],
        }
    }

    pub fn problem(&self, problem: &Problem) -> String {
        let (key, path, cause) = match problem {
            Problem::SettingsBroken { path, cause } => ("problem-settings-broken", path, cause),
            Problem::SettingsNotSaved { path, cause } => {
                ("problem-settings-not-saved", path, cause)
            }
        };
        self.with(key, &[("path", path), ("cause", cause)])
    }
}
