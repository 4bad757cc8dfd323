//! Saving a game in a slot, and loading one.

use wuzi_library::{Mode, SLOTS, Slot};
use wuzi_record::NodeId;

use crate::context::Context;
use crate::documents::id::DocumentId;
use crate::documents::main_line;
use crate::documents::open::Documents;
use crate::play::event::SlotEvent;
use crate::play::start;
use crate::route::Route;
use crate::storage::request::Request;
use crate::texts::phrases::joined;
use crate::ticket::Ticket;
use crate::view::action::Action;
use crate::view::board::BoardView;
use crate::view::parts::{Item, ListStyle, Part};
use crate::view::screen::{Dialog, View};

type AllSlots = [Option<Slot>; SLOTS];

/// A game's screen uses it too, for a quick save. It is reset whenever the screen changes.
#[derive(Default)]
pub(crate) struct Slots {
    /// Every choice waits for the slots as they are now, since another copy may have changed them.
    asked: Option<(Ticket, Option<SlotEvent>)>,
    shown: Option<Box<AllSlots>>,
    /// The taken slot that the player is asked about.
    question: Option<usize>,
}

/// The mode of the game being played, if it has slots.
fn mode_of(playing: Option<DocumentId>, documents: &Documents) -> Option<Mode> {
    Some(documents[playing?].live()?.mode()).filter(|&mode| mode != Mode::Watch)
}

fn save(number: usize, playing: Option<DocumentId>, documents: &Documents, cx: &mut Context) {
    if let Some(id) = playing.filter(|_| number < SLOTS) {
        let record = Box::new(documents[id].snapshot());
        cx.ask_library(Request::SaveSlot { number, depth: main_line::depth(&record), record });
    }
}

impl Slots {
    pub fn refresh(&mut self, mode: Mode, cx: &mut Context) {
        self.asked = Some((cx.ask_library(Request::Slots(mode)), None));
    }

    pub fn close_dialog(&mut self) {
        self.question = None;
    }

    pub fn handle(
        &mut self,
        event: SlotEvent,
        playing: Option<DocumentId>,
        documents: &Documents,
        cx: &mut Context,
    ) {
        let mode = match event {
            SlotEvent::Replace(number) => {
                if self.question.take() == Some(number) {
                    save(number, playing, documents, cx);
                }
                return;
            }
            SlotEvent::Load(mode, _) => Some(mode).filter(|&mode| mode != Mode::Watch),
            SlotEvent::Save(_) => mode_of(playing, documents),
        };
        match mode {
            Some(mode) => self.asked = Some((cx.ask_library(Request::Slots(mode)), Some(event))),
            None => cx.tell_key("note-no-slots"),
        }
    }

    pub fn take_slots(
        &mut self,
        ticket: Ticket,
        slots: Box<AllSlots>,
        playing: Option<DocumentId>,
        documents: &mut Documents,
        cx: &mut Context,
    ) {
        let Some((_, wish)) = self.asked.take_if(|(asked, _)| *asked == ticket) else { return };
        match wish {
            Some(SlotEvent::Save(chosen)) => {
                let age = |&number: &usize| slots[number].as_ref().map(|slot| slot.order);
                let number = chosen.or((0..SLOTS).min_by_key(age)).unwrap_or(0);
                match slots.get(number) {
                    Some(Some(_)) => self.question = Some(number),
                    _ => save(number, playing, documents, cx),
                }
            }
            Some(SlotEvent::Load(_, number)) => match slots.get(number).cloned().flatten() {
                Some(slot) => start::from_slot(slot, documents, cx),
                None => cx.tell(cx.texts.with("note-slot-empty", &[("number", &(number + 1))])),
            },
            _ => {}
        }
        self.shown = Some(slots);
    }

    pub fn dialog(&self, cx: &Context) -> Option<Dialog> {
        let number = self.question?;
        let text = cx.texts.with("question-replace-slot", &[("number", &(number + 1))]);
        let replace = cx.texts.offer("action-replace", SlotEvent::Replace(number));
        Some(Dialog::new(text, vec![replace], &cx.texts))
    }

    pub fn view(
        &self,
        mode: Mode,
        playing: Option<DocumentId>,
        documents: &Documents,
        cx: &Context,
    ) -> View {
        let texts = &cx.texts;
        let tab = |tab| Action::new(texts.mode(tab), Route::Slots(tab)).selected(tab == mode);
        let can_save = mode_of(playing, documents) == Some(mode);
        let slots = self.shown.iter().flat_map(|slots| slots.iter().enumerate());
        let items = slots.map(|(number, slot)| item(mode, number, slot.as_ref(), can_save, cx));
        let mut view = View::titled(texts.get("action-slots"));
        view.add(Part::Tabs([Mode::Computer, Mode::TwoPlayers].map(tab).into()));
        view.add(Part::List(ListStyle::Tiles, items.collect()));
        view
    }
}

fn item(mode: Mode, number: usize, slot: Option<&Slot>, can_save: bool, cx: &Context) -> Item {
    let texts = &cx.texts;
    let numbered = |key| texts.with(key, &[("number", &(number + 1))]);
    let load =
        texts.offer("action-load", SlotEvent::Load(mode, number)).named(numbered("slot-load-from"));
    let mut item = Item {
        title: numbered("slot"),
        lines: vec![texts.get("slot-empty")],
        picture: Some(BoardView::of(&wuzi_rules::Position::new(Default::default()))),
        actions: vec![load.off_if(slot.is_none(), texts, "slot-empty")],
        ..Item::default()
    };
    if can_save {
        let save = texts.offer("action-save", SlotEvent::Save(Some(number)));
        item.actions.insert(0, save.named(numbered("slot-save-in")));
    }
    if let Some(Slot { record, depth, saved, .. }) = slot {
        let node = record.line_from(NodeId::ROOT).nth(*depth).unwrap_or_else(|| record.end());
        let moves = record.path(node).into_iter().filter_map(|node| record.turn(node)).count();
        let when = joined([texts.date(saved), texts.move_count(moves)]);
        item.lines = vec![texts.versus(&record.header.players), when];
        item.picture = Some(BoardView::at(record, node, &record.game_at(node)));
    }
    item
}
