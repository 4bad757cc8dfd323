//! The game's values in words.

use wuzi_engine::Level;
use wuzi_library::{GameResult, Mode, NameSearch, Tally, Unnamed};
use wuzi_record::{Player, PlayerKind, iso_date, printable};
use wuzi_rules::{
    ByColor, Color, Ending, Foul, Game, Move, Outcome, Refusal, Rule, Rules, RulesError,
};

use crate::settings::presets::Preset;
use crate::texts::bundle::Texts;

/// Facts on one line, without the empty ones.
pub(crate) fn joined(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}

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

    /// What the set-up calls the choice of who has this seat.
    pub fn opponent_label(&self, mode: Mode, seat: usize) -> String {
        match mode {
            Mode::Watch => self.with("setup-level-of", &[("seat", &["A", "B"][seat])]),
            _ => self.get("setup-level"),
        }
    }

    /// What the set-up calls a person's name.
    pub fn name_label(&self, mode: Mode, seat: usize) -> String {
        match mode {
            Mode::Computer => self.get("setup-name"),
            _ => self.with("name-player", &[("seat", &(seat + 1))]),
        }
    }

    pub fn level_summary(&self, level: Level) -> String {
        self.with(
            "level-rated",
            &[
                ("summary", &self.get(&format!("level-{level}"))),
                ("rating", &wuzi_coach::shown_rating(level.rating())),
            ],
        )
    }

    fn unnamed(&self, unnamed: Unnamed) -> String {
        match unnamed {
            Unnamed::You => self.get("name-you"),
            Unnamed::Level(level) => self.with("name-computer", &[("level", &level)]),
            Unnamed::Bot(number) => self.bot_name(number),
            Unnamed::Color(color) => self.color(color),
        }
    }

    /// A player's name, or failing that what the record knows of them.
    pub fn player_name(&self, players: &ByColor<Player>, color: Color) -> String {
        Unnamed::of(players, color)
            .map_or_else(|| printable(&players[color].name), |unnamed| self.unnamed(unnamed))
    }

    /// Finds the names that [`Texts::player_name`] shows.
    pub fn name_search(&self, text: &str) -> NameSearch {
        NameSearch::new(text, |unnamed| self.unnamed(unnamed))
    }

    /// A name that stays the same when the seats change colours.
    pub fn seat_name(&self, player: &Player, mode: Mode, seat: usize) -> String {
        match (&player.kind, mode) {
            _ if !player.name.is_empty() => printable(&player.name),
            (PlayerKind::Level(level), Mode::Watch) => {
                self.with("name-watched", &[("seat", &["A", "B"][seat]), ("level", level)])
            }
            (PlayerKind::Level(level), _) => self.with("name-computer", &[("level", level)]),
            (PlayerKind::Bot(number), _) => self.bot_name(*number),
            (_, Mode::Computer) => self.get("name-you"),
            _ => self.with("name-player", &[("seat", &(seat + 1))]),
        }
    }

    /// What ended the game, such as "White resigned".
    pub fn ending(&self, outcome: Outcome, rules: Rules) -> String {
        let loser = outcome.winner.map(|winner| self.color(!winner)).unwrap_or_default();
        let ending =
            if Ending::ALL.contains(&outcome.ending) { outcome.ending } else { Ending::Unstated };
        if ending == Ending::Row && rules.connect() == 5 {
            return self.get("ending-five");
        }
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

    /// Such as "Ada vs Computer, level 4".
    pub fn versus(&self, players: &ByColor<Player>) -> String {
        let [black, white] = Color::ALL.map(|color| self.player_name(players, color));
        self.with("versus", &[("first", &black), ("second", &white)])
    }

    pub fn game_result(&self, result: GameResult) -> String {
        self.get(&format!("verdict-{}", result.name()))
    }

    pub fn tally(&self, tally: Tally) -> String {
        self.with(
            "library-tally",
            &[("wins", &tally.wins), ("losses", &tally.losses), ("draws", &tally.draws)],
        )
    }

    pub fn move_count(&self, moves: usize) -> String {
        self.with("move-count", &[("count", &moves)])
    }

    pub fn last_move(&self, number: usize, mv: Move) -> String {
        self.with("status-last-move", &[("number", &number), ("move", &self.mv(mv))])
    }

    /// To the minute. Anything but a whole date stays as its record has it.
    pub fn date(&self, date: &str) -> String {
        let to_the_minute = |date: &str| date.chars().take("2026-12-25 14:30".len()).collect();
        let known: String = to_the_minute(&iso_date(date).unwrap_or_default());
        let (day, time) = known.split_once(' ').unwrap_or((&known, ""));
        let [year, month, day] = Vec::from_iter(day.split('-'))[..] else {
            return to_the_minute(&printable(date));
        };
        let day = self.with("date", &[("year", &year), ("month", &month), ("day", &day)]);
        format!("{day} {time}").trim_end().to_owned()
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
            Refusal::OutsideZone(_, zone) => {
                self.with("refusal-outside-zone", &[("zone", &self.zone(zone))])
            }
            Refusal::SameAsOffer(point, offer) if point == offer => {
                self.with("refusal-offered", &[("point", &point)])
            }
            Refusal::SameAsOffer(point, offer) => {
                self.with("refusal-symmetric", &[("point", &point), ("offer", &offer)])
            }
            Refusal::NotAsked => self.get("refusal-not-asked"),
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
}
