//! Saving to slots and loading from them.

use wuzi_library::{Mode, SLOTS, Slot};

use super::{App, Question, Screen};
use crate::storage::{Request, node_at};
use crate::{BoardView, Play};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotEvent {
    Show(Mode),
    /// Saves the game being played in a slot, numbered from 0; or with `None` in the next free one,
    /// or the oldest.
    Save(Option<usize>),
    Load(Mode, usize),
}

/// A slot as it is shown.
pub struct SlotView {
    pub board: BoardView,
    pub saved: String,
    pub moves: usize,
    pub players: wuzi_rules::ByColor<wuzi_record::Player>,
}

pub struct Slots {
    pub mode: Mode,
    pub slots: [Option<SlotView>; SLOTS],
    /// Whether a game of this mode is being played.
    pub can_save: bool,
}

fn view(slot: &Slot) -> SlotView {
    let (record, node) = (&slot.record, node_at(&slot.record, slot.depth));
    SlotView {
        board: BoardView::at(record, node, &record.game_at(node)),
        saved: slot.saved.clone(),
        moves: record.path(node).into_iter().filter_map(|node| record.turn(node)).count(),
        players: record.header.players.clone(),
    }
}

impl App {
    /// Every choice waits for the slots as they are now, since another copy may have changed them.
    pub(super) fn handle_slots(&mut self, event: SlotEvent) {
        let mode = match event {
            SlotEvent::Show(mode) | SlotEvent::Load(mode, _) => Some(mode),
            SlotEvent::Save(_) => self.current_play().map(Play::mode),
        };
        match mode.filter(|&mode| mode != Mode::Watch) {
            Some(mode) => {
                self.slot_wish = Some(event);
                self.shared.request(Request::Slots(mode));
            }
            None => self.shared.tell(self.shared.texts.get("note-no-slots")),
        }
    }

    pub(super) fn got_slots(&mut self, mut slots: [Option<Slot>; SLOTS]) {
        match self.slot_wish.take() {
            Some(SlotEvent::Show(mode)) => {
                let can_save = self.current_play().is_some_and(|play| play.mode() == mode);
                let screen = Screen::Slots(Box::new(Slots {
                    mode,
                    slots: slots.map(|slot| slot.as_ref().map(view)),
                    can_save,
                }));
                if matches!(self.screen, Screen::Slots(_)) {
                    self.screen = screen
                } else {
                    self.open(screen)
                }
            }
            Some(SlotEvent::Save(chosen)) => {
                let free_or_oldest =
                    (0..SLOTS).min_by_key(|&number| slots[number].as_ref().map(|slot| slot.order));
                match chosen.or(free_or_oldest).filter(|&number| number < SLOTS) {
                    Some(number) if slots[number].is_some() => {
                        self.question = Some(Question::ReplaceSlot(number))
                    }
                    number => number.into_iter().for_each(|number| self.save_slot(number)),
                }
            }
            Some(SlotEvent::Load(_, number)) => {
                match slots.get_mut(number).and_then(Option::take) {
                    Some(Slot { mut record, depth, .. }) => {
                        crate::play::unrate(&mut record);
                        self.resume(record, depth, None);
                    }
                    None => self.shared.tell(
                        self.shared.texts.with("note-slot-empty", &[("number", &(number + 1))]),
                    ),
                }
            }
            None => {}
        }
    }

    pub(super) fn save_slot(&mut self, number: usize) {
        if let Screen::Play(play) = &mut self.screen {
            play.store(&mut self.shared);
        }
        let Some(play) = self.current_play() else { return };
        let request = Request::SaveSlot {
            number,
            record: Box::new(play.record().clone()),
            depth: play.depth(),
        };
        self.shared.request(request);
    }

    pub(super) fn slot_saved(&mut self, number: usize) {
        if matches!(self.screen, Screen::Slots(_)) {
            self.close();
        }
        self.shared.tell(self.shared.texts.with("note-slot-saved", &[("number", &(number + 1))]));
    }
}
