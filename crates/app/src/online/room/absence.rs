//! Who is missing, the opponent, the host or the network, and what can be done about it.

use wuzi_online::ABSENCE_MS;

use crate::context::Context;
use crate::online::event::RoomEvent;
use crate::online::link::connection::Trouble;
use crate::online::room::state::Room;
use crate::texts::bundle::Texts;
use crate::view::action::{Action, Icon};

/// A countdown's step, long enough for a screen reader to say it.
const STEP_SECONDS: u64 = 10;

enum Missing {
    Opponent,
    Host,
    Connection(Trouble),
}

impl Room {
    pub(super) fn note_outage(&mut self, trouble: Trouble, cx: &Context) {
        self.outage = match self.outage.take() {
            // That it has stopped says more than that it does not answer.
            Some((since, Trouble::Stopping)) => Some((since, Trouble::Stopping)),
            Some((since, _)) => Some((since, trouble)),
            None => Some((cx.millis, trouble)),
        };
    }

    /// With how many seconds they are still waited for.
    fn missing(&self, now: u64) -> Option<(Missing, u64)> {
        let left = |gone: u64| u64::from(ABSENCE_MS).saturating_sub(gone).div_ceil(1_000);
        if let Some((since, trouble)) = &self.outage {
            let is_hosted = self.state().is_some_and(|state| state.hosted);
            let missing = match is_hosted && !matches!(trouble, Trouble::Refused(_)) {
                true => Missing::Host,
                false => Missing::Connection(trouble.clone()),
            };
            return Some((missing, left(now.saturating_sub(*since))));
        }
        let (known, opponent) = self.known.as_ref().zip(self.opponent())?;
        let state = &known.state;
        let is_missed = self.is_playing_live() && !state.present[opponent] && state.edition > 0;
        let gone = u64::from(state.away[opponent]) + now.saturating_sub(known.heard);
        is_missed.then(|| (Missing::Opponent, left(gone)))
    }

    pub(super) fn count_down(&mut self, cx: &mut Context) {
        if self.countdown.is_none() && self.missing(cx.millis).is_some_and(|(_, left)| left > 0) {
            self.countdown = Some(cx.wake_after(1_000));
        }
    }

    pub(crate) fn has_waited_for_server(&self, now: u64) -> bool {
        self.outage.is_some() && self.missing(now).is_some_and(|(_, left)| left == 0)
    }

    /// Without `counts_down`, it names the whole wait, so that the words stay the same.
    pub(crate) fn absence(&self, counts_down: bool, texts: &Texts, now: u64) -> Option<String> {
        let (missing, left) = self.missing(now)?;
        let can_claim =
            self.state().is_some_and(|it| it.sheet.has_begun() || it.tournament.is_some());
        let has_stopped = matches!(self.outage, Some((_, Trouble::Stopping)));
        let (key, player) = match missing {
            Missing::Connection(Trouble::Unreachable(_) | Trouble::Silent)
                if self.known.is_some() =>
            {
                let key =
                    if self.unconfirmed.is_empty() { "online-down" } else { "online-down-kept" };
                return Some(texts.get(key));
            }
            Missing::Connection(trouble) => return Some(texts.trouble(&trouble)),
            Missing::Host if left == 0 || self.is_over() => ("online-host-gone", 0),
            Missing::Host if has_stopped => ("online-host-left", 0),
            Missing::Host => ("online-host-silent", 0),
            Missing::Opponent if !can_claim => ("online-away-unbegun", self.opponent()?),
            Missing::Opponent if left == 0 => ("online-gone", self.opponent()?),
            Missing::Opponent => ("online-away-claim", self.opponent()?),
        };
        let seconds = match counts_down {
            true => left.next_multiple_of(STEP_SECONDS),
            false => u64::from(ABSENCE_MS / 1_000),
        };
        Some(texts.with(key, &[("name", &self.name(player, texts)), ("seconds", &seconds)]))
    }

    /// What is offered once the wait is over.
    pub(super) fn remedy(&self, cx: &Context) -> Option<Action> {
        let (missing, _) = self.missing(cx.millis).filter(|(_, left)| *left == 0)?;
        let state = self.state()?;
        let action = match missing {
            Missing::Opponent if state.sheet.has_begun() || state.tournament.is_some() => {
                cx.texts.offer("action-claim", RoomEvent::Claim).icon(Icon::Tick)
            }
            Missing::Opponent => cx.texts.offer("action-abort", RoomEvent::Abort).icon(Icon::Close),
            _ => cx.texts.offer("action-leave-game", RoomEvent::ConfirmLeave).icon(Icon::Back),
        };
        let icon = action.icon?;
        Some(action.main_without_enter(icon))
    }
}
