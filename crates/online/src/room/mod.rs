//! Two players, their games and their talk. Times are Unix milliseconds, supplied by the caller.

mod orders;
mod seats;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Ending, Game, Outcome, Referee, Rules, Terms};

use crate::{ABSENCE_MS, Conditions, DAY_MS, EDITION, Proposal, ScoreSheet, State, You};
use seats::Occupant;

const MINUTE_MS: u64 = 60_000;
const HOUR_MS: u64 = 60 * MINUTE_MS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub code: String,
    pub watch_code: String,
    /// A tournament's game has a result even if it is never played, and no rematch.
    #[serde(default)]
    pub is_binding: bool,
    players: Vec<Occupant>,
    sheet: ScoreSheet,
    game: u32,
    revision: u64,
    began: u64,
    score: [u32; 3],
    proposal: Option<(usize, Proposal)>,
    chat: Vec<(usize, String)>,
    /// When a player was last here.
    visited: u64,
    /// Whether the clocks wait for both players to show up.
    #[serde(default)]
    is_waiting: bool,
    #[serde(default)]
    turn_began: u64,
    #[serde(skip)]
    has_begun: bool,
    #[serde(skip)]
    spectators: u32,
    #[serde(skip, default = "placeholder")]
    referee: Referee,
}

fn placeholder() -> Referee {
    Referee::new(Game::new(Rules::default()), Terms::default())
}

fn since(then: u64, now: u64) -> u32 {
    now.saturating_sub(then).try_into().unwrap_or(u32::MAX)
}

impl Room {
    pub fn new(
        [code, watch_code]: [String; 2],
        conditions: Conditions,
        now: u64,
    ) -> Result<Self, String> {
        Ok(Self {
            code,
            watch_code,
            is_binding: false,
            players: Vec::new(),
            game: 1,
            revision: 0,
            began: now,
            score: [0; 3],
            proposal: None,
            chat: Vec::new(),
            visited: now,
            is_waiting: !conditions.is_correspondence(),
            turn_began: now,
            has_begun: false,
            spectators: 0,
            referee: conditions.referee()?,
            sheet: ScoreSheet { conditions, log: Vec::new(), result: None },
        })
    }

    /// Readies a room that was read from storage. The time that the server was down costs nobody
    /// a game: a live turn starts afresh, and a correspondence move has at least an hour left.
    pub fn restore(&mut self, now: u64) -> Result<(), String> {
        self.replay()?;
        let most_spent = self.allowance().map_or(0, |allowance| allowance - HOUR_MS);
        self.turn_began = self.turn_began.clamp(now.saturating_sub(most_spent), now);
        for player in &mut self.players {
            player.left = now;
        }
        Ok(())
    }

    fn replay(&mut self) -> Result<(), String> {
        self.referee = self.sheet.referee()?;
        self.has_begun = self.sheet.has_begun();
        Ok(())
    }

    pub fn sheet(&self) -> &ScoreSheet {
        &self.sheet
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// The present game's number, from 1.
    pub fn game(&self) -> u32 {
        self.game
    }

    pub fn began(&self) -> u64 {
        self.began
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting && self.is_in_play()
    }

    pub fn is_over(&self) -> bool {
        self.sheet.result.is_some()
    }

    pub fn is_in_play(&self) -> bool {
        self.players.len() == 2 && !self.is_over()
    }

    pub fn to_act(&self) -> usize {
        self.sheet.conditions.player(self.referee.to_act())
    }

    fn color(&self, player: usize) -> Color {
        self.referee.color(self.sheet.conditions.seat(player))
    }

    /// Each player's, if the game has a result.
    pub fn points(&self) -> Option<[f64; 2]> {
        let winner = self.referee.game().outcome().filter(|_| !self.sheet.is_aborted())?.winner;
        Some([0, 1].map(|player| winner.map_or(0.5, |won| f64::from(won == self.color(player)))))
    }

    /// For a move of a correspondence game.
    fn allowance(&self) -> Option<u64> {
        let conditions = &self.sheet.conditions;
        conditions.is_correspondence().then(|| u64::from(conditions.days) * DAY_MS)
    }

    pub fn hours_left(&self, now: u64) -> Option<u32> {
        let left = self.allowance()?.saturating_sub(self.running(now).into());
        self.is_in_play().then_some((left / HOUR_MS) as u32)
    }

    /// Whether both players have been gone for longer than such a room is kept.
    pub fn is_abandoned(&self, now: u64) -> bool {
        let patience = match self.allowance() {
            _ if self.is_over() && self.has_begun => HOUR_MS,
            _ if self.is_over() => 10 * MINUTE_MS,
            // Their clocks will end these.
            _ if self.is_binding => u64::MAX,
            Some(_) if self.is_in_play() => u64::MAX,
            Some(_) => 7 * DAY_MS,
            None if self.has_begun => DAY_MS,
            None => 30 * MINUTE_MS,
        };
        self.is_vacant() && now.saturating_sub(self.visited) > patience
    }

    fn running(&self, now: u64) -> u32 {
        if self.is_in_play() && !self.is_waiting { since(self.turn_began, now) } else { 0 }
    }

    /// Ends the game if time has run out, and says whether it has.
    pub fn tick(&mut self, now: u64) -> bool {
        if !self.is_in_play() {
            return false;
        }
        let running = self.running(now);
        let is_overdue = self.allowance().is_some_and(|allowance| u64::from(running) >= allowance);
        if is_overdue || self.referee.flag(running).is_some() {
            self.forfeit(self.to_act(), Ending::Timeout);
        } else if self.is_binding && self.is_waiting && since(self.turn_began, now) >= ABSENCE_MS {
            match (0..2).find(|&player| self.has_shown_up(player, now)) {
                Some(player) => self.forfeit(1 - player, Ending::Abandonment),
                None => self.abort(),
            }
        }
        self.is_over()
    }

    /// Ends an unfinished game against a player. One that never began is aborted, not lost.
    pub fn forfeit(&mut self, loser: usize, ending: Ending) {
        if self.has_begun || self.is_binding {
            self.end(Outcome::win(!self.color(loser), ending));
        } else {
            self.abort();
        }
    }

    fn abort(&mut self) {
        self.end(Outcome::draw(Ending::Unstated));
        self.sheet.abort();
    }

    fn end(&mut self, outcome: Outcome) {
        // Every caller has seen that the game is not over.
        let _ = self.referee.end(outcome);
        self.sheet.set_outcome(Some(outcome));
        self.proposal = None;
    }

    pub fn state(&self, player: Option<usize>, now: u64) -> State {
        let you = |player: usize| You {
            player,
            ack: self.players[player].ack,
            code: self.code.clone(),
            watch_code: self.watch_code.clone(),
        };
        State {
            sheet: self.sheet.clone(),
            game: self.game,
            revision: self.revision,
            began: self.began,
            running: self.running(now),
            names: [0, 1].map(|player| self.name(player).map(str::to_owned)),
            present: [0, 1].map(|player| self.is_present(player)),
            spectators: self.spectators,
            score: self.score,
            proposal: self.proposal,
            chat: self.chat.clone(),
            you: player.map(you),
            edition: EDITION,
            waiting: self.is_waiting(),
            away: [0, 1].map(|player| self.away(player, now)),
            ..State::default()
        }
    }
}
