//! Playing a book against its owner.

use wuzi_book::drill::answers;
use wuzi_book::{Continuation, Key, Place, is_in_tree};
use wuzi_coach::Step;
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Color, Move};

use crate::context::Context;
use crate::documents::document::Document;
use crate::sound::Sound;
use crate::study::cursor::Cursor;
use crate::study::event::StudyEvent;
use crate::ticket::Ticket;
use crate::view::action::{Action, Icon};
use crate::view::board::BoardView;
use crate::view::parts::{Part, Tone};

const REPLY_MS: u32 = 400;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Asking,
    /// The book's moves are shown, and one must be played. It has the player's own, if they made one.
    Missed(Option<Move>),
    Replying(Ticket),
    Done,
}

/// One line, from where the drill began to where the book ends.
struct Run {
    from: Place,
    color: Color,
    /// A position that is due, which the book steers for.
    goal: Option<NodeId>,
    phase: Phase,
}

#[derive(Default)]
pub(super) struct DrillPanel {
    run: Option<Run>,
    asked: usize,
    known: usize,
}

fn key(record: &Record, node: NodeId) -> Key {
    Key::of(record.game_at(node).position())
}

fn right_moves(cursor: &Cursor, document: &Document) -> Vec<Continuation> {
    document
        .index()
        .map(|index| answers(document.record(), index, cursor.place()))
        .unwrap_or_default()
}

/// The positions from `from` on that this colour has to be asked again, the least known first.
fn due(from: NodeId, color: Color, document: &Document, cx: &Context) -> Vec<NodeId> {
    let record = document.record();
    let all = document.index().map(|index| cx.progress.drills.due(record, index, from, cx.today()));
    all.into_iter().flatten().filter(|&node| record.game_at(node).to_move() == color).collect()
}

impl DrillPanel {
    pub fn stop(&mut self) {
        self.run = None;
    }

    /// Whether the book's moves and comments must stay out of sight.
    pub fn is_hiding(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.phase != Phase::Done)
    }

    /// Gives back an event that is not its own, which ends the drill unless it only turns the board.
    pub fn handle(
        &mut self,
        event: StudyEvent,
        cursor: &mut Cursor,
        document: &Document,
        cx: &mut Context,
    ) -> Option<StudyEvent> {
        match (event, self.run.as_ref().map(|run| run.phase)) {
            (StudyEvent::Drill(color), _) => self.start(color, cursor, document, cx),
            (StudyEvent::Move(mv), Some(Phase::Asking | Phase::Missed(_))) => {
                self.answer(Some(mv), cursor, document, cx)
            }
            (StudyEvent::ShowAnswer, Some(Phase::Asking)) => {
                self.answer(None, cursor, document, cx)
            }
            (StudyEvent::ShowAnswer, _) | (StudyEvent::Move(_), Some(_)) => {}
            // A stray stone must not become part of the book that is being learnt.
            (StudyEvent::Move(mv), None) if cursor.after(mv, document).is_none() => {
                cx.tell_key("drill-choose-first")
            }
            (event @ (StudyEvent::Turn | StudyEvent::Flip), _) => return Some(event),
            (event, _) => {
                self.stop();
                return Some(event);
            }
        }
        None
    }

    fn start(&mut self, color: Color, cursor: &mut Cursor, document: &Document, cx: &mut Context) {
        let earlier = self
            .run
            .as_ref()
            .map(|run| run.from)
            .filter(|from| is_in_tree(document.record(), from.node));
        let from = earlier.unwrap_or(cursor.place());
        cursor.go_to(from.node, document.record());
        cursor.orientation = from.orientation;
        let goal = due(from.node, color, document, cx).first().copied();
        self.run = Some(Run { from, color, goal, phase: Phase::Done });
        self.go_on(cursor, document, cx);
    }

    fn go_on(&mut self, cursor: &Cursor, document: &Document, cx: &mut Context) {
        let Some(run) = &mut self.run else { return };
        run.phase = match document.record().game_at(cursor.node).to_move() == run.color {
            true if right_moves(cursor, document).is_empty() => Phase::Done,
            true => Phase::Asking,
            false => Phase::Replying(cx.wake_after(REPLY_MS)),
        };
    }

    /// Only the first try at a position counts.
    fn answer(
        &mut self,
        mv: Option<Move>,
        cursor: &mut Cursor,
        document: &Document,
        cx: &mut Context,
    ) {
        let (Some(run), record) = (&mut self.run, document.record()) else { return };
        let point = mv.and_then(Move::point).map(|point| cursor.orientation.inverse().point(point));
        if point.is_some_and(|point| record.game_at(cursor.node).position().stone(point).is_some())
        {
            return;
        }
        let right = Vec::from_iter(
            right_moves(cursor, document).iter().map(|next| key(record, next.place.node)),
        );
        let next = mv
            .and_then(|mv| cursor.after(mv, document))
            .filter(|next| right.contains(&key(record, next.node)));
        if run.phase == Phase::Asking {
            cx.log(Step::Drill(cx.today(), key(record, cursor.node)), next.is_some());
            self.asked += 1;
            self.known += usize::from(next.is_some());
        }
        let Some(next) = next else { return run.phase = Phase::Missed(mv) };
        cursor.go_on(next, record);
        cx.sound(Sound::Move);
        self.go_on(cursor, document, cx);
    }

    pub fn woken(
        &mut self,
        ticket: Ticket,
        cursor: &mut Cursor,
        document: &Document,
        cx: &mut Context,
    ) {
        let Some(run) = self.run.as_mut().filter(|run| run.phase == Phase::Replying(ticket)) else {
            return;
        };
        let record = document.record();
        let reply =
            |index| cx.progress.drills.reply(record, index, cursor.place(), run.goal, &mut cx.rng);
        let Some(reply) = document.index().and_then(reply) else { return run.phase = Phase::Done };
        cursor.go_on(reply.place, record);
        cx.sound(Sound::Move);
        self.go_on(cursor, document, cx);
    }

    /// On a board without the book's own labels.
    pub fn mark(&self, board: &mut BoardView, cursor: &Cursor, document: &Document) {
        match self.run.as_ref().map(|run| run.phase) {
            Some(Phase::Missed(_)) => {
                let points = Vec::from_iter(
                    right_moves(cursor, document).iter().filter_map(|next| next.mv.point()),
                );
                board.hint = points.first().copied();
                board.labels =
                    points.into_iter().skip(1).map(|point| (point, "○".to_owned())).collect();
            }
            Some(Phase::Replying(_)) => board.placing = None,
            _ => {}
        }
    }

    pub fn main_action(&self, cx: &Context) -> Option<Action> {
        let run = self.run.as_ref().filter(|run| run.phase == Phase::Done)?;
        Some(cx.texts.offer("drill-next", StudyEvent::Drill(run.color)).main(Icon::Next))
    }

    pub fn parts(&self, cursor: &Cursor, document: &Document, cx: &Context) -> Vec<Part> {
        let texts = &cx.texts;
        let Some(run) = &self.run else {
            let start = |color| {
                let count = due(cursor.node, color, document, cx).len();
                let key = if count > 0 { "drill-as-due" } else { "drill-as" };
                let action = Action::new(
                    texts.with(key, &[("color", &texts.color(color)), ("count", &count)]),
                    StudyEvent::Drill(color),
                );
                action.off_if(document.record().next(cursor.node).is_none(), texts, "replay-at-end")
            };
            return vec![
                Part::Actions(Color::ALL.map(start).into()),
                Part::Text(Tone::Quiet, texts.get("drill-what")),
            ];
        };
        let mut parts = vec![match run.phase {
            Phase::Asking | Phase::Replying(_) => Part::Text(
                Tone::Plain,
                texts.with("drill-asking", &[("color", &texts.color(run.color))]),
            ),
            Phase::Missed(mv) => {
                let right = Vec::from_iter(
                    right_moves(cursor, document).iter().map(|next| texts.mv(next.mv)),
                )
                .join(", ");
                let key = if mv.is_some() { "drill-missed" } else { "drill-answer" };
                Part::Text(
                    Tone::Warning,
                    texts.with(
                        key,
                        &[("move", &texts.mv(mv.unwrap_or(Move::Pass))), ("right", &right)],
                    ),
                )
            }
            Phase::Done => Part::Text(Tone::Plain, texts.get("drill-done")),
        }];
        if self.is_hiding() {
            let answer = texts.offer("action-reveal", StudyEvent::ShowAnswer);
            parts.push(Part::Actions(vec![answer.off_if(
                run.phase != Phase::Asking,
                texts,
                "drill-not-asked",
            )]));
        }
        let due = due(run.from.node, run.color, document, cx).len();
        let score = texts
            .with("drill-score", &[("known", &self.known), ("asked", &self.asked), ("due", &due)]);
        parts.push(Part::Text(Tone::Quiet, score));
        parts
    }
}
