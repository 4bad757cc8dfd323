//! Going online, and coming back.

use wuzi_online::{Conditions, Invitation};

use super::{App, Question, Screen};
use crate::{Effect, Online, OnlineEvent, PlayEvent, Target};

impl App {
    /// The online game, while it is on the screen.
    pub fn online(&self) -> Option<&Online> {
        self.online.as_ref().filter(|_| matches!(self.screen, Screen::Online))
    }

    pub(super) fn join(&mut self, text: &str) {
        match Invitation::find(text) {
            Some(invitation) => self.go_online(Target::Join(invitation)),
            None => self.shared.tell(self.shared.texts.get("online-bad-invitation")),
        }
    }

    /// A room that is made is as the set-up says.
    pub(super) fn go_online(&mut self, target: Target) {
        let (setup, seed) = (self.shared.settings.setup.clone(), self.shared.rng.u64(..));
        let makes_room =
            matches!(target, Target::Host(_) | Target::Join(Invitation { code: None, .. }));
        let conditions = match makes_room.then(|| setup.game(seed, &self.shared.texts)) {
            Some(Err(why)) => return self.shared.tell(why),
            Some(Ok(game)) => {
                Conditions::new(&game, setup.terms(), setup.second_seat_starts.into())
            }
            None => Conditions::default(),
        };
        self.connect(target, setup.names[0].clone(), conditions);
    }

    pub(super) fn connect(&mut self, target: Target, name: String, conditions: Conditions) {
        self.go_home();
        self.open(Screen::Lobby);
        self.open(Screen::Online);
        self.online = Some(Online::connect(target, name, conditions, &mut self.shared));
    }

    pub(super) fn handle_online(&mut self, event: OnlineEvent) {
        let is_covered = self.online().is_none();
        let Some(online) = &mut self.online else { return };
        let (was_in_progress, old_proposal) =
            (online.is_in_progress(), online.proposal(&self.shared.texts));
        let handled = online.handle(event, &mut self.shared);
        let proposal = online.proposal(&self.shared.texts);
        if is_covered
            && proposal != old_proposal
            && let Some((words, true)) = proposal
        {
            self.shared.tell(words);
        }
        // A rematch calls the player back from looking at the last game.
        let is_called = handled.is_err() || (online.is_in_progress() && !was_in_progress);
        while is_called && self.online.is_some() && self.online().is_none() {
            self.close();
        }
        if let Err(why) = handled {
            self.alerts.push(why);
            self.question = None;
            self.close();
        }
    }

    pub(super) fn play_online(&mut self, event: PlayEvent) {
        self.shared.note = None;
        match &mut self.online {
            // Unlike a local resignation, it cannot be undone.
            Some(online)
                if event == PlayEvent::Resign && online.is_in_progress() && online.is_player() =>
            {
                self.question = Some(Question::Resign)
            }
            online => online.iter_mut().for_each(|online| online.play(event, &mut self.shared)),
        }
    }

    pub(super) fn is_playing_online(&self) -> bool {
        self.online.as_ref().is_some_and(|online| online.is_in_progress() && online.is_player())
    }

    /// Ends the connection once its screen has gone.
    pub(super) fn hang_up_if_left(&mut self) {
        let is_open = !self.has_quit
            && std::iter::once(&self.screen)
                .chain(&self.beneath)
                .any(|screen| matches!(screen, Screen::Online));
        if self.online.take_if(|_| !is_open).is_some() {
            self.shared.effects.push(Effect::Disconnect);
        }
    }
}
