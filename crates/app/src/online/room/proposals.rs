//! Takebacks, draws and rematches: what is proposed, and what came of it.

use wuzi_online::{Command, Proposal, State};
use wuzi_rules::Ending;

use crate::context::Context;
use crate::online::event::RoomEvent;
use crate::online::room::state::Room;
use crate::texts::bundle::Texts;
use crate::view::keys;
use crate::view::parts::{Part, Tone};

/// Longer than a finger takes to land.
const SHIELD_MS: u32 = 700;

fn key(what: Proposal) -> &'static str {
    match what {
        Proposal::Takeback => "proposal-takeback",
        Proposal::Draw => "proposal-draw",
        Proposal::Rematch => "proposal-rematch",
    }
}

fn was_accepted(what: Proposal, old: &State, new: &State) -> bool {
    match what {
        // Only a takeback raises the revision without adding to the log.
        Proposal::Takeback => {
            let spare = |it: &State| it.revision.wrapping_sub(it.sheet.log.len() as u64);
            spare(old) != spare(new)
        }
        Proposal::Draw => new.sheet.outcome().is_some_and(|it| it.ending == Ending::Agreement),
        Proposal::Rematch => old.game != new.game,
    }
}

impl Room {
    /// What has been proposed, in words, and what it is if the person at this screen is to answer.
    pub fn proposal(&self, texts: &Texts) -> Option<(String, Option<Proposal>)> {
        let (by, what) = self.state()?.proposal?;
        if self.you().is_some_and(|you| you.player == by) {
            return Some((texts.get("proposal-waiting"), None));
        }
        let is_ours = self.you().is_some() && self.unconfirmed.is_empty();
        Some((texts.with(key(what), &[("name", &self.name(by, texts))]), is_ours.then_some(what)))
    }

    pub(super) fn proposal_parts(&self, texts: &Texts) -> Vec<Part> {
        let Some((words, ours)) = self.proposal(texts) else { return Vec::new() };
        let answers = |what| {
            let answer = |key, accept| {
                let action = texts.offer(key, RoomEvent::Answer(what, accept));
                action.off_if(self.shield.is_some(), texts, "proposal-just-come")
            };
            Part::Actions(vec![
                answer("action-accept", true).keys(keys::ACCEPT),
                answer("action-decline", false).keys(keys::DECLINE),
            ])
        };
        [Part::Text(Tone::Accent, words)].into_iter().chain(ours.map(answers)).collect()
    }

    /// It must not be taken for one that was made and declined. Its id is still the last used.
    pub(super) fn forget_refused_proposal(&mut self, id: Option<u64>) {
        for order in self.unconfirmed.iter_mut().filter(|order| Some(order.id) == id) {
            if let Command::Propose { .. } = order.command {
                order.command = Command::Unknown;
            }
        }
    }

    /// Returns what to tell a player of a proposal that the new state no longer has.
    pub(super) fn follow_proposal(&mut self, new: &State, cx: &mut Context) -> Option<String> {
        if new.proposal.is_some() && self.state().is_none_or(|old| old.proposal != new.proposal) {
            self.shield = Some(cx.wake_after(SHIELD_MS));
        }
        let (old, you) = self.state().zip(new.you.as_ref())?;
        // A proposal may be answered before any state has shown it.
        let unseen = self.unconfirmed.iter().rev().find_map(|order| match order.command {
            Command::Propose { what } if order.id <= you.ack => Some((you.player, what)),
            _ => None,
        });
        let (by, what) = old.proposal.or(unseen).filter(|&gone| new.proposal != Some(gone))?;
        let is_unchanged = (old.revision, &old.sheet) == (new.revision, &new.sheet);
        let ending = match () {
            () if was_accepted(what, old, new) => {
                return (what == Proposal::Takeback).then(|| cx.texts.get("proposal-taken-back"));
            }
            () if !is_unchanged || new.proposal.is_some() => "lapsed",
            () if by == you.player => "declined",
            () => return Some(cx.texts.get("proposal-you-declined")),
        };
        let name = self.name(self.opponent()?, &cx.texts);
        Some(cx.texts.with(&format!("{}-{ending}", key(what)), &[("name", &name)]))
    }
}
