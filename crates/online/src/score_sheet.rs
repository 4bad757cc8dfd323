//! One game as it is sent and stored: its conditions and a log, from which the referee is rebuilt.

use serde::{Deserialize, Serialize};
use wuzi_rules::{
    Action, Clocks, Color, Ending, Game, Move, OpeningRule, Outcome, Referee, Rule, Rules, Seat,
    Size, Terms,
};

use crate::protocol::{MOST_DAYS, as_text};

const MOST_START_MOVES: usize = 20;
/// A client that does not know this ending takes it for a draw.
const ABORTED: &str = "aborted";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conditions {
    #[serde(with = "as_text")]
    pub size: Size,
    pub connect: i32,
    #[serde(with = "as_text")]
    pub rule: Rule,
    #[serde(with = "as_text")]
    pub first: Color,
    #[serde(with = "as_text")]
    pub opening: OpeningRule,
    /// For players 0 and 1.
    #[serde(with = "as_text")]
    pub clocks: Clocks,
    /// Moves that are on the board from the start.
    pub start: Vec<String>,
    /// The player in the first seat.
    pub opener: usize,
    /// For each move of a correspondence game, which has no clocks. A live game has 0.
    pub days: u8,
}

impl Default for Conditions {
    fn default() -> Self {
        Self::new(&Game::new(Rules::default()), Terms::default(), 0)
    }
}

impl Conditions {
    pub fn new(game: &Game, terms: Terms, opener: usize) -> Self {
        let rules = game.rules();
        let start = game.moves().iter().map(Move::to_string).collect();
        let opening = terms.opening;
        let clocks = terms.clocks.exchanged(opener == 1);
        Self {
            size: rules.size(),
            connect: rules.connect(),
            rule: rules.rule(),
            first: rules.first(),
            opening,
            clocks,
            start,
            opener,
            days: 0,
        }
    }

    pub fn is_correspondence(&self) -> bool {
        self.days > 0
    }

    /// Whether games under these say enough about the same skill to share one rating.
    pub fn can_be_rated(&self) -> bool {
        (self.size, self.connect) == (Size::default(), 5)
            && self.start.is_empty()
            && self.clocks.0[0] == self.clocks.0[1]
    }

    pub fn player(&self, seat: Seat) -> usize {
        (seat as usize + self.opener) % 2
    }

    pub fn seat(&self, player: usize) -> Seat {
        Seat::ALL[(player + self.opener) % 2]
    }

    pub fn referee(&self) -> Result<Referee, String> {
        let rules = Rules::new(self.size, self.connect, self.rule, self.first)
            .map_err(|error| error.to_string())?;
        let mut game = Game::new(rules);
        for mv in &self.start {
            game.play(mv.parse().map_err(|error| format!("{error}"))?)
                .map_err(|refusal| refusal.to_string())?;
        }
        let referee = Referee::new(
            game,
            Terms { opening: self.opening, clocks: self.clocks.exchanged(self.opener == 1) },
        );
        match () {
            () if self.opener > 1 => Err("the opener is 0 or 1".to_owned()),
            () if self.days > MOST_DAYS || (self.days > 0 && self.clocks != Clocks::default()) => {
                Err(format!("a correspondence game has up to {MOST_DAYS} days, and no clocks"))
            }
            () if referee.terms().opening != self.opening => {
                Err("the opening rule does not suit the game".to_owned())
            }
            () if self.start.len() > MOST_START_MOVES || referee.game().outcome().is_some() => {
                Err("the start has too many moves".to_owned())
            }
            () => Ok(referee),
        }
    }
}

/// An action and the milliseconds that it took.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry(#[serde(with = "as_text")] pub Action, pub u32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ScoreSheet {
    pub conditions: Conditions,
    pub log: Vec<Entry>,
    /// A colour or `draw`, and what ended the game.
    pub(crate) result: Option<(String, String)>,
}

impl ScoreSheet {
    pub(crate) fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.result = outcome.map(|outcome| {
            (
                outcome.winner.map_or("draw", Color::name).to_owned(),
                outcome.ending.name().to_owned(),
            )
        });
    }

    pub(crate) fn abort(&mut self) {
        self.result = Some(("draw".to_owned(), ABORTED.to_owned()));
    }

    pub fn is_aborted(&self) -> bool {
        self.result.as_ref().is_some_and(|(_, ending)| ending == ABORTED)
    }

    /// Whether both players have acted.
    pub fn has_begun(&self) -> bool {
        let Ok(mut referee) = self.conditions.referee() else { return false };
        let first = referee.to_act();
        self.log.iter().any(|entry| {
            let actor = referee.to_act();
            referee.act(entry.0, entry.1).is_ok() && actor != first
        })
    }

    /// For an aborted game it is a draw.
    pub fn outcome(&self) -> Option<Outcome> {
        let (winner, ending) = self.result.as_ref()?;
        let ending = Ending::ALL.iter().copied().find(|known| known.name() == ending);
        Some(Outcome { winner: winner.parse().ok(), ending: ending.unwrap_or(Ending::Unstated) })
    }

    pub fn referee(&self) -> Result<Referee, String> {
        let mut referee = self.conditions.referee()?;
        self.log
            .iter()
            .try_for_each(|entry| referee.act(entry.0, entry.1))
            .map_err(|refusal| refusal.to_string())?;
        // It has ended already if the ending is on the board.
        let _ = self.outcome().map(|outcome| referee.end(outcome));
        Ok(referee)
    }

    /// How much of the log is left if a player takes back their last turn; `None` if they have had none.
    pub fn before_last_turn(&self, player: usize) -> Option<usize> {
        let mut referee = self.conditions.referee().ok()?;
        let mut start = None;
        let mut previous = None;
        for (index, entry) in self.log.iter().enumerate() {
            let actor = self.conditions.player(referee.to_act());
            if previous.replace(actor) != Some(actor) && actor == player {
                start = Some(index);
            }
            referee.act(entry.0, entry.1).ok()?;
        }
        start
    }
}
