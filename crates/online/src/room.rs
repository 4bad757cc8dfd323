//! Two players, their games and their talk. Times are Unix milliseconds, supplied by the caller.

use serde::{Deserialize, Serialize};
use wuzi_rules::{Action, Ending, Game, Outcome, Referee, Rules, Terms};

use crate::{
    Command, Conditions, Entry, Hello, LONGEST_CHAT, LONGEST_NAME, Order, Proposal, Reason,
    ScoreSheet, State, You,
};

const CHAT_KEPT: usize = 20;
const MOST_SPECTATORS: u32 = 50;
const HOUR: u64 = 3_600_000;

type Refused = (Reason, String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Occupant {
    name: String,
    token: String,
    ack: u64,
    #[serde(skip)]
    connections: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub code: String,
    pub watch_code: String,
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
    #[serde(skip)]
    turn_began: u64,
    #[serde(skip)]
    spectators: u32,
    #[serde(skip, default = "placeholder")]
    referee: Referee,
}

fn placeholder() -> Referee {
    Referee::new(Game::new(Rules::default()), Terms::default())
}

/// Without what could steer a terminal or reorder a line.
fn plain(text: &str, longest: usize) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.trim().chars().take(longest).map(|c| if steers(c) { ' ' } else { c }).collect()
}

fn not_now<T>(detail: &str) -> Result<T, Refused> {
    Err((Reason::NotNow, detail.to_owned()))
}

impl Room {
    pub fn new(
        [code, watch_code]: [String; 2],
        conditions: Conditions,
        now: u64,
    ) -> Result<Self, String> {
        let referee = conditions.referee()?;
        let sheet = ScoreSheet { conditions, log: Vec::new(), result: None };
        Ok(Self {
            code,
            watch_code,
            players: Vec::new(),
            sheet,
            game: 1,
            revision: 0,
            began: now,
            score: [0; 3],
            proposal: None,
            chat: Vec::new(),
            visited: now,
            turn_began: now,
            spectators: 0,
            referee,
        })
    }

    /// Readies a room that was read from storage. Nobody is charged for the time since its last move.
    pub fn restore(&mut self, now: u64) -> Result<(), String> {
        self.referee = self.sheet.referee()?;
        self.turn_began = now;
        Ok(())
    }

    pub fn player_with(&self, token: &str) -> Option<usize> {
        self.players.iter().position(|player| player.token == token)
    }

    /// Seats a client, or lets it watch. Returns its number as a player.
    pub fn enter(&mut self, hello: &Hello, now: u64) -> Result<Option<usize>, Refused> {
        let invited = hello.code.as_ref().is_none_or(|code| *code == self.code);
        // A second copy on the same computer knows the first one's token, and wants the free seat.
        let is_free_to_take =
            |&player: &usize| self.players.len() == 2 || self.players[player].connections == 0;
        let earlier = hello
            .earlier
            .as_ref()
            .and_then(|token| self.player_with(token))
            .filter(is_free_to_take);
        let player = match self.player_with(&hello.token).or(earlier) {
            Some(player) if invited => player,
            None if invited && self.players.len() < 2 => {
                self.players.push(Occupant {
                    name: plain(&hello.name, LONGEST_NAME),
                    token: String::new(),
                    ack: 0,
                    connections: 0,
                });
                self.began = now;
                self.turn_began = now;
                self.players.len() - 1
            }
            _ if self.spectators == MOST_SPECTATORS => {
                return Err((Reason::Full, format!("a room holds {MOST_SPECTATORS} spectators")));
            }
            _ => {
                self.spectators += 1;
                return Ok(None);
            }
        };
        self.players[player].token.clone_from(&hello.token);
        self.players[player].connections += 1;
        self.visited = now;
        Ok(Some(player))
    }

    /// For each [`Room::enter`] that succeeded, with what it returned.
    pub fn leave(&mut self, player: Option<usize>, now: u64) {
        match player {
            Some(player) => {
                self.players[player].connections -= 1;
                self.visited = now;
            }
            None => self.spectators -= 1,
        }
    }

    fn is_in_play(&self) -> bool {
        self.players.len() == 2 && self.referee.game().outcome().is_none()
    }

    /// A game that both players have left is kept for a day, and any other room for an hour.
    pub fn is_abandoned(&self, now: u64) -> bool {
        let patience = if self.is_in_play() { 24 * HOUR } else { HOUR };
        self.players.iter().all(|player| player.connections == 0)
            && now.saturating_sub(self.visited) > patience
    }

    fn running(&self, now: u64) -> u32 {
        if self.is_in_play() {
            now.saturating_sub(self.turn_began).try_into().unwrap_or(u32::MAX)
        } else {
            0
        }
    }

    /// Ends the game if a clock has run out, and says whether one has.
    pub fn tick(&mut self, now: u64) -> bool {
        self.referee.flag(self.running(now)).map(|outcome| self.end(outcome)).is_some()
    }

    fn end(&mut self, outcome: Outcome) {
        // Every caller has seen that the game is in play.
        let _ = self.referee.end(outcome);
        self.sheet.set_outcome(Some(outcome));
        self.proposal = None;
    }

    /// A refused order is dealt with too, and changes nothing else.
    pub fn apply(&mut self, player: usize, order: &Order, now: u64) -> Result<(), Refused> {
        self.tick(now);
        if order.id <= self.players[player].ack {
            return Ok(());
        }
        self.players[player].ack = order.id;
        self.visited = now;
        match order.command {
            Command::Chat { ref text } if text.chars().count() > LONGEST_CHAT => {
                return Err((
                    Reason::TooLarge,
                    format!("a line of chat has up to {LONGEST_CHAT} characters"),
                ));
            }
            Command::Chat { ref text } => {
                self.chat.push((player, plain(text, LONGEST_CHAT)));
                self.chat.drain(..self.chat.len().saturating_sub(CHAT_KEPT));
            }
            Command::Answer { what, .. } if self.proposal != Some((1 - player, what)) => {
                return not_now("that is not proposed");
            }
            Command::Answer { accept: false, .. } => self.proposal = None,
            Command::Answer { what, .. } => self.carry_out(what, 1 - player, now)?,
            Command::Propose { what } => self.propose(what, player, now)?,
            _ if !self.is_in_play() => return not_now("no game is in play"),
            Command::Resign => self.end(Outcome::win(
                !self.referee.color(self.sheet.conditions.seat(player)),
                Ending::Resignation,
            )),
            Command::Act { revision, .. } if revision != self.revision => {
                return not_now("the position has changed");
            }
            Command::Act { action, .. } => self.act(player, action, now)?,
        }
        Ok(())
    }

    fn act(&mut self, player: usize, action: Action, now: u64) -> Result<(), Refused> {
        if self.sheet.conditions.player(self.referee.to_act()) != player {
            return not_now("it is not your turn");
        }
        let millis = self.running(now);
        self.referee
            .act(action, millis)
            .map_err(|refusal| (Reason::Illegal, refusal.to_string()))?;
        self.sheet.log.push(Entry(action, millis));
        self.sheet.set_outcome(self.referee.game().outcome());
        // A player may offer a draw and then move; any other move withdraws or declines a proposal.
        self.proposal.take_if(|proposal| {
            *proposal != (player, Proposal::Draw) || self.sheet.result.is_some()
        });
        self.revision += 1;
        self.turn_began = now;
        Ok(())
    }

    fn propose(&mut self, what: Proposal, player: usize, now: u64) -> Result<(), Refused> {
        let possible = match what {
            Proposal::Takeback => {
                self.is_in_play() && self.sheet.before_last_turn(player).is_some()
            }
            Proposal::Draw => self.is_in_play(),
            Proposal::Rematch => self.referee.game().outcome().is_some(),
        };
        if !possible {
            return not_now("that cannot be proposed now");
        } else if what != Proposal::Takeback && self.proposal == Some((1 - player, what)) {
            return self.carry_out(what, player, now);
        }
        self.proposal = Some((player, what));
        Ok(())
    }

    fn carry_out(&mut self, what: Proposal, proposer: usize, now: u64) -> Result<(), Refused> {
        match what {
            Proposal::Draw => self.end(Outcome::draw(Ending::Agreement)),
            Proposal::Takeback => {
                self.sheet.log.truncate(self.sheet.before_last_turn(proposer).unwrap_or(usize::MAX))
            }
            Proposal::Rematch => {
                let winner = self.referee.game().outcome().and_then(|outcome| outcome.winner);
                self.score[winner
                    .map_or(2, |color| self.sheet.conditions.player(self.referee.seat(color)))] +=
                    1;
                self.sheet.conditions.opener ^= 1;
                (self.sheet.log, self.sheet.result, self.game, self.began) =
                    (Vec::new(), None, self.game + 1, now);
            }
        }
        self.proposal = None;
        self.revision += 1;
        self.restore(now).map_err(|detail| (Reason::Illegal, detail))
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
            names: [0, 1].map(|player| Some(self.players.get(player)?.name.clone())),
            present: [0, 1].map(|player| {
                self.players.get(player).is_some_and(|player| player.connections > 0)
            }),
            page: false,
            spectators: self.spectators,
            score: self.score,
            proposal: self.proposal,
            chat: self.chat.clone(),
            you: player.map(you),
        }
    }
}
