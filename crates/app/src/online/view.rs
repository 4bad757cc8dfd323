//! What an online game shows, and what it allows.

use wuzi_online::{Invitation, Proposal};
use wuzi_record::{Record, printable};
use wuzi_rules::{Action, Move, Referee, Seat};

use super::{Online, Table};
use crate::{BoardView, Bout, Document, Texts};

impl Online {
    pub fn board(&self) -> Option<&BoardView> {
        self.table.as_ref().map(|table| &table.board)
    }

    pub fn referee(&self) -> Option<&Referee> {
        self.table.as_ref().map(|table| &table.referee)
    }

    pub(crate) fn record(&self) -> Option<(&Record, Document)> {
        self.table.as_ref().map(|table| (&table.record, table.document))
    }

    pub fn is_host(&self) -> bool {
        self.is_host
    }

    pub fn is_player(&self) -> bool {
        self.you().is_some()
    }

    /// Whether the server has confirmed everything that was sent.
    pub fn is_settled(&self) -> bool {
        self.is_connected && self.unconfirmed.is_empty()
    }

    pub fn awaits_opponent(&self) -> bool {
        self.state().is_some_and(|state| state.names[1].is_none())
    }

    pub fn is_over(&self) -> bool {
        self.referee().is_some_and(|referee| referee.game().outcome().is_some())
    }

    pub fn is_in_progress(&self) -> bool {
        self.table.is_some() && !self.awaits_opponent() && !self.is_over()
    }

    pub fn may_act(&self) -> bool {
        self.is_in_progress() && self.referee().map(Referee::to_act) == self.own_seat()
    }

    pub fn can_pass(&self) -> bool {
        self.may_act()
            && self.referee().is_some_and(|referee| referee.check(Action::Move(Move::Pass)).is_ok())
    }

    /// The links for the opponent and for spectators. Only players have them.
    pub fn invitations(&self) -> Option<[String; 2]> {
        let (table, you) = self.table.as_ref().zip(self.you())?;
        Some([&you.code, &you.watch_code].map(|code| {
            let invitation =
                Invitation { address: table.address.clone(), code: Some(code.clone()) };
            printable(&if self.has_page() {
                invitation.for_browser()
            } else {
                invitation.to_string()
            })
        }))
    }

    /// Whether the server gives out the browser client, so that an invitation opens anywhere.
    pub fn has_page(&self) -> bool {
        self.state().is_some_and(|state| state.page)
    }

    pub(super) fn name(&self, player: usize, texts: &Texts) -> String {
        match self.state().and_then(|state| state.names.get(player)?.as_deref()) {
            None => "…".to_owned(),
            Some("") if self.you().is_some_and(|you| you.player == player) => texts.get("name-you"),
            Some("") if self.is_player() => texts.get("name-opponent"),
            Some("") => texts.with("name-player", &[("seat", &(player + 1))]),
            Some(name) => printable(name),
        }
    }

    /// What has been proposed, and whether it is for the person at this screen to answer.
    pub fn proposal(&self, texts: &Texts) -> Option<(String, bool)> {
        let (by, what) = self.state()?.proposal?;
        let key = match what {
            _ if self.you().is_some_and(|you| you.player == by) => {
                return Some((texts.get("proposal-waiting"), false));
            }
            Proposal::Takeback => "proposal-takeback",
            Proposal::Draw => "proposal-draw",
            Proposal::Rematch => "proposal-rematch",
        };
        Some((
            texts.with(key, &[("name", &self.name(by, texts))]),
            self.is_player() && self.unconfirmed.is_empty(),
        ))
    }

    pub fn chat(&self, texts: &Texts) -> Vec<String> {
        let lines = self.state().into_iter().flat_map(|state| &state.chat);
        lines
            .map(|(by, text)| {
                texts.with("chat-line", &[("name", &self.name(*by, texts)), ("text", text)])
            })
            .collect()
    }

    pub fn bout(&self, texts: &Texts) -> Option<Bout> {
        let Table { state, referee, .. } = self.table.as_ref()?;
        let (outcome, player) =
            (referee.game().outcome(), |seat| state.sheet.conditions.player(seat));
        let winner = outcome.and_then(|outcome| outcome.winner).map(|color| referee.seat(color));
        let draws = state.score[2].saturating_add(u32::from(outcome.is_some() && winner.is_none()));
        let mut bout = Bout::new(referee, self.timer.millis, self.may_act(), draws, texts);
        for (view, seat) in bout.seats.iter_mut().zip(Seat::ALL) {
            view.name = self.name(player(seat), texts);
            view.wins = state.score[player(seat)].saturating_add(u32::from(winner == Some(seat)));
        }
        let about = |key, player| texts.with(key, &[("name", &self.name(player, texts))]);
        bout.status = match winner {
            _ if !self.is_connected && outcome.is_none() => texts.get("online-reconnecting"),
            _ if self.awaits_opponent() => texts.get("online-waiting"),
            Some(_) if winner == self.own_seat() => texts.get("result-you-win"),
            Some(winner) => about("result-win", player(winner)),
            None if outcome.is_some() => texts.get("result-draw"),
            None if self.may_act() => texts.get("status-your-turn"),
            None => about("status-turn", player(referee.to_act())),
        };
        bout.demand.take_if(|_| self.awaits_opponent());
        let away = (0..2)
            .filter(|&player| !state.present[player] && !self.awaits_opponent())
            .map(|player| about("online-away", player));
        let watching = (state.spectators > 0)
            .then(|| texts.with("online-spectators", &[("number", &state.spectators)]));
        // The demand takes the detail's place on the screen.
        let shown = bout.demand.as_mut().unwrap_or(&mut bout.detail);
        let words = Some(std::mem::take(shown)).filter(|words| !words.is_empty());
        *shown = Vec::from_iter(words.into_iter().chain(away).chain(watching)).join(" · ");
        Some(bout)
    }
}
