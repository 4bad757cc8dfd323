//! Storing follows from a change, here and nowhere else; and each of the library's answers goes
//! to whoever asked.

use wuzi_coach::Progress;

use crate::app::screen::Screen;
use crate::app::state::App;
use crate::documents::document::{Document, StoreOutcome};
use crate::documents::id::{DocumentId, GameId};
use crate::effect::Effect;
use crate::online::room::state::Room;
use crate::problem::Problem;
use crate::storage::request::Reply;
use crate::ticket::Ticket;

const RETRY_MS: u32 = 5_000;

impl App {
    /// After any event. Changed documents go before any question, whose answer thus includes them.
    pub(super) fn store_changes(&mut self) {
        let cx = &mut self.cx;
        if !cx.library.is_busy() {
            let store = self.documents.next_to_store(|| cx.ticket());
            if let Some((ticket, request)) = store.or_else(|| cx.library.pop()) {
                cx.library.mark_sent(ticket, &request);
                cx.effects.push(Effect::Library(ticket, request));
            }
        }
        let has_failures =
            cx.library.has_failed_writes() || self.documents.unstored().next().is_some();
        if has_failures && self.retry.is_none() {
            self.retry = Some(cx.wake_after(RETRY_MS));
        }
        let online = self.room.as_ref().and_then(Room::document);
        let used: Vec<DocumentId> =
            self.screens().filter_map(Screen::document).chain(online).collect();
        self.documents.close_unused(&used);
    }

    pub(super) fn retry_storing(&mut self) {
        self.documents.retry();
        self.cx.library.retry();
    }

    pub(super) fn take_library_reply(&mut self, ticket: Ticket, reply: Result<Reply, Problem>) {
        let awaited = self.awaited.take_if(|(asked, _)| *asked == ticket).map(|(_, route)| route);
        if let Screen::Library(library) = &mut self.current.screen {
            library.take_outcome(ticket, reply.is_err(), &mut self.cx);
        }
        if let Screen::Study(study) = &mut self.current.screen {
            let document = &mut self.documents[study.document];
            study.take_library_reply(ticket, reply.as_ref().ok(), document, &mut self.cx);
        }
        if let Some(room) = &mut self.room {
            let found =
                if let Ok(Reply::EarlierPart(found)) = &reply { found.clone() } else { None };
            room.take_earlier_part(ticket, found.map(|game| *game), &mut self.documents);
        }
        match reply {
            Ok(reply) => {
                self.cx.library.succeeded(ticket);
                self.take_answer(ticket, reply, awaited.is_some());
            }
            Err(problem) => {
                self.documents.stored(ticket, StoreOutcome::Failed);
                if self.cx.library.failed(ticket, &problem) {
                    self.cx.report(&problem);
                }
            }
        }
        // A game that could not be read has been reported. Puzzles can be done without the library.
        if let Some(route) = awaited
            && route.game().is_none_or(|game| self.documents.find(game).is_some())
        {
            self.arrive(route);
        }
    }

    fn take_answer(&mut self, ticket: Ticket, reply: Reply, is_awaited: bool) {
        let playing = self.playing();
        let cx = &mut self.cx;
        match (reply, &mut self.current.screen) {
            (Reply::Stored(version), screen) => {
                if self.documents.is_parting(ticket, version) {
                    cx.alert(cx.texts.get("record-parted"));
                }
                self.documents.stored(ticket, StoreOutcome::Stored(version));
                match screen {
                    Screen::Home(home) => home.refresh(cx),
                    Screen::Library(library) => library.refresh_unless_edited(cx),
                    _ => {}
                }
            }
            (Reply::Overtaken, _) => self.documents.stored(ticket, StoreOutcome::Overtaken),
            (Reply::Imported(imported), _) => self.take_imported(imported),
            (Reply::Game(game), _) => {
                if is_awaited && self.documents.find(GameId::Stored(game.version.id)).is_none() {
                    self.documents.add(Document::stored(*game));
                }
            }
            (Reply::Listing(listing), Screen::Home(home)) => home.take_listing(ticket, *listing),
            (Reply::Listing(listing), Screen::Library(library)) => {
                library.take_listing(ticket, *listing, cx)
            }
            (Reply::Slots(slots), _) => {
                self.slots.take_slots(ticket, slots, playing, &mut self.documents, cx)
            }
            (Reply::SlotSaved(number), screen) => {
                cx.tell(cx.texts.with("note-slot-saved", &[("number", &(number + 1))]));
                if matches!(screen, Screen::Slots(_)) {
                    self.close_screen();
                }
            }
            (Reply::Training(training), _) => {
                let games =
                    training.rated_games.iter().map(|game| (game.opponent_rating, game.score));
                cx.progress =
                    Progress::new(&training.own_puzzles, &training.attempts, games.collect());
            }
            (Reply::EditorPosition(stored), _) => self.editor.take_stored(stored, cx),
            (Reply::Done | Reply::Listing(_) | Reply::EarlierPart(_), _) => {}
        }
    }
}
