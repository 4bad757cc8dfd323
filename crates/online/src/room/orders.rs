//! What a player can do in a room.

use wuzi_rules::{Action, Ending, Outcome};

use super::Room;
use crate::{ABSENCE_MS, Cause, Command, Entry, LONGEST_CHAT, Order, Proposal, Refusal, plain};

const CHAT_KEPT: usize = 20;

fn require(holds: bool, cause: Cause) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(cause.into()) }
}

impl Room {
    /// Whether the order has been dealt with before.
    pub fn has_had(&self, player: usize, order: &Order) -> bool {
        order.id <= self.players[player].ack
    }

    /// A refused order is dealt with too, and changes nothing else.
    pub fn apply(&mut self, player: usize, order: &Order, now: u64) -> Result<(), Refusal> {
        self.tick(now);
        if self.has_had(player, order) {
            return Ok(());
        }
        self.players[player].ack = order.id;
        self.visited = now;
        self.look(player, true, now);
        match order.command {
            Command::Chat { ref text } => self.say(player, text)?,
            Command::Answer { what, accept } => {
                require(self.proposal == Some((1 - player, what)), Cause::NotProposed)?;
                self.proposal = None;
                if accept {
                    self.carry_out(what, 1 - player, now)?;
                }
            }
            Command::Propose { what } => self.propose(what, player, now)?,
            Command::Abort => {
                require(!self.is_over(), Cause::NotInPlay)?;
                require(!self.is_binding, Cause::InTournament)?;
                require(!self.has_begun, Cause::HasBegun)?;
                self.abort();
            }
            // It is between the identities, which outlast the room.
            Command::Block => {}
            Command::Unknown => return Err(Cause::Malformed.with_detail("there is no such order")),
            _ if !self.is_in_play() => return Err(Cause::NotInPlay.into()),
            Command::Resign => self.end(Outcome::win(!self.color(player), Ending::Resignation)),
            Command::Claim => {
                if self.allowance().is_some() || self.away(1 - player, now) < ABSENCE_MS {
                    return Err(Cause::NotAway.with_limit(ABSENCE_MS / 1_000));
                }
                self.forfeit(1 - player, Ending::Abandonment);
            }
            Command::Act { action, revision } => {
                require(revision == self.revision, Cause::PositionChanged)?;
                self.act(player, action, now)?;
            }
        }
        Ok(())
    }

    fn say(&mut self, player: usize, text: &str) -> Result<(), Refusal> {
        if text.chars().count() > LONGEST_CHAT {
            return Err(Cause::LongChat.with_limit(LONGEST_CHAT));
        }
        self.chat.push((player, plain(text, LONGEST_CHAT)));
        self.chat.drain(..self.chat.len().saturating_sub(CHAT_KEPT));
        Ok(())
    }

    fn act(&mut self, player: usize, action: Action, now: u64) -> Result<(), Refusal> {
        require(self.to_act() == player, Cause::NotYourTurn)?;
        let millis = self.running(now);
        self.referee.act(action, millis).map_err(|refusal| Cause::Illegal.with_detail(refusal))?;
        self.sheet.log.push(Entry(action, millis));
        self.sheet.set_outcome(self.referee.game().outcome());
        // A player may offer a draw and then move; any other move withdraws or declines a proposal.
        self.proposal.take_if(|proposal| {
            *proposal != (player, Proposal::Draw) || self.sheet.result.is_some()
        });
        self.has_begun = self.has_begun || self.sheet.has_begun();
        self.is_waiting &= !self.has_begun;
        self.revision += 1;
        self.turn_began = now;
        Ok(())
    }

    fn propose(&mut self, what: Proposal, player: usize, now: u64) -> Result<(), Refusal> {
        if what == Proposal::Rematch {
            require(self.is_over() && self.players.len() == 2, Cause::StillInPlay)?;
            require(!self.is_binding, Cause::InTournament)?;
        } else {
            require(self.is_in_play(), Cause::NotInPlay)?;
        }
        if what == Proposal::Takeback {
            require(self.sheet.before_last_turn(player).is_some(), Cause::NothingToTakeBack)?;
        } else if self.proposal == Some((1 - player, what)) {
            return self.carry_out(what, player, now);
        }
        self.proposal = Some((player, what));
        Ok(())
    }

    fn carry_out(&mut self, what: Proposal, proposer: usize, now: u64) -> Result<(), Refusal> {
        match what {
            Proposal::Draw => self.end(Outcome::draw(Ending::Agreement)),
            Proposal::Takeback => {
                self.sheet.log.truncate(self.sheet.before_last_turn(proposer).unwrap_or(usize::MAX))
            }
            Proposal::Rematch => {
                if let Some(points) = self.points() {
                    self.score[points.iter().position(|&points| points == 1.0).unwrap_or(2)] += 1;
                }
                self.sheet.conditions.opener ^= 1;
                self.sheet.log.clear();
                self.sheet.result = None;
                self.game += 1;
                self.began = now;
                self.is_waiting = self.allowance().is_none() && !self.is_present(proposer);
            }
        }
        self.proposal = None;
        self.revision += 1;
        self.turn_began = now;
        self.replay().map_err(|detail| Cause::Illegal.with_detail(detail))
    }
}
