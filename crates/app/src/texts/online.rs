//! Words for what a server says.

use wuzi_online::{Cause, Conditions, PlayerId, Profile, Reason, Refusal};
use wuzi_record::printable;

use crate::online::link::connection::Trouble;
use crate::texts::bundle::Texts;
use crate::texts::phrases::joined;

impl Texts {
    /// A server of another edition may give a cause that has no words here, or none.
    pub fn server_refusal(&self, refusal: &Refusal) -> String {
        let key = match refusal.reason {
            _ if Cause::ALL.iter().any(|&cause| refusal.is(cause)) => &refusal.cause,
            Reason::NoSuchRoom => Cause::NoSuchRoom.name(),
            _ => "other",
        };
        self.with(
            &format!("refused-{key}"),
            &[("limit", &refusal.limit), ("detail", &refusal.detail)],
        )
    }

    pub(crate) fn trouble(&self, trouble: &Trouble) -> String {
        match trouble {
            Trouble::Refused(refusal) => self.server_refusal(refusal),
            Trouble::Unreachable(why) => self.with("online-unreachable", &[("detail", why)]),
            Trouble::Silent => self.get("online-silent"),
            Trouble::Stopping => self.get("online-stopping"),
            Trouble::CannotHost(why) => self.with("online-cannot-host", &[("detail", why)]),
            Trouble::NothingToRejoin => self.get("online-nothing-to-rejoin"),
        }
    }

    pub(crate) fn online_conditions(&self, conditions: &Conditions, is_rated: bool) -> String {
        let game = conditions.referee().map(|it| self.conditions(it.game().rules(), it.terms()));
        let pace = conditions.is_correspondence().then(|| self.days_a_move(conditions.days));
        joined(game.into_iter().chain(pace).chain(is_rated.then(|| self.get("invite-rated"))))
    }

    pub(crate) fn days_a_move(&self, days: u8) -> String {
        self.with("pace-days", &[("count", &days)])
    }

    /// Short enough for a clock's face.
    pub(crate) fn hours(&self, hours: u32) -> String {
        match hours {
            ..48 => self.with("time-hours", &[("number", &hours)]),
            _ => self.with("time-days", &[("number", &(hours / 24))]),
        }
    }

    pub(crate) fn profile_name(&self, player: &Profile) -> String {
        match (player.name.as_str(), player.id) {
            ("", 0) => self.get("name-opponent"),
            ("", id) => self.with("name-guest", &[("number", &id)]),
            (name, _) => printable(name),
        }
    }

    pub(crate) fn online_rating(&self, player: &Profile) -> String {
        format!("{}{}", player.rating, if player.provisional { "?" } else { "" })
    }

    /// With a place from 0, for the player numbered `you` to read.
    pub(crate) fn ranked(&self, place: usize, player: &Profile, you: PlayerId) -> String {
        let line = format!("{}. {}", place + 1, self.profile_name(player));
        joined([line].into_iter().chain((player.id == you).then(|| self.get("name-you"))))
    }

    /// Of a tournament.
    pub(crate) fn system(&self, rounds: u32) -> String {
        match rounds {
            0 => self.get("evening-all"),
            _ => self.with("evening-swiss", &[("rounds", &rounds)]),
        }
    }
}
