//! What must hold after every step of a walk. It knows only what was asked for, what the screens
//! show and what the library holds; it shares no code with what it checks but the record's tree.

use std::collections::{BTreeMap, BTreeSet};

use wuzi_library::Store;
use wuzi_record::{NodeId, Player, Record};
use wuzi_rules::{Ending, Outcome, Position, Seat};

use crate::app::screen::Screen;
use crate::app::tests::world::World;
use crate::documents::document::Document;
use crate::*;

/// Every move by the moves that lead to it, and every comment likewise.
type Work = BTreeSet<(String, Option<String>)>;

fn path_to(record: &Record, node: NodeId) -> String {
    record
        .path(node)
        .into_iter()
        .filter_map(|node| record.action(node))
        .map(|action| format!("{action};"))
        .collect()
}

fn work_in(record: &Record) -> Work {
    let mut work = Work::new();
    for node in record.nodes() {
        let path = path_to(record, node);
        let comment = &record.notes(node).comment;
        if !comment.is_empty() {
            work.insert((path.clone(), Some(comment.clone())));
        }
        work.insert((path, None));
    }
    work
}

#[derive(Clone, Debug, PartialEq)]
struct MainLine {
    moves: String,
    result: Option<Outcome>,
}

fn main_line(record: &Record) -> MainLine {
    MainLine { moves: path_to(record, record.end()), result: record.header.result }
}

/// All that a player would notice of a live game.
#[derive(Clone, Debug, PartialEq)]
struct Standing {
    line: MainLine,
    seats: [(Player, usize, u32); 2],
    draws: u32,
    is_paused: bool,
    rated_score: Option<f64>,
}

#[derive(Clone)]
struct Seen {
    work: Work,
    line: MainLine,
    standing: Option<Standing>,
    clocks: [Option<u32>; 2],
    library_id: Option<i64>,
    has_own_work: bool,
}

fn see(document: &Document) -> Seen {
    let line = main_line(document.record());
    let live = document.live();
    let standing = live.map(|game| Standing {
        line: line.clone(),
        seats: Seat::ALL.map(|seat| {
            (
                game.seats()[seat as usize].clone(),
                game.series().player(seat),
                game.series().wins(seat),
            )
        }),
        draws: game.series().draws,
        is_paused: game.is_paused(),
        rated_score: game.rated_score(),
    });
    let clocks =
        Seat::ALL.map(|seat| live.and_then(|game| game.referee().time_left(seat, game.running())));
    Seen {
        work: work_in(document.record()),
        line,
        standing,
        clocks,
        library_id: document.library_id(),
        has_own_work: false,
    }
}

struct Row {
    text: String,
    record: Record,
    is_deleted: bool,
}

#[derive(Default)]
pub struct Model {
    open: BTreeMap<DocumentId, Seen>,
    /// The unfinished games that were put away, by their number in the library.
    left: BTreeMap<i64, Seen>,
    rows: BTreeMap<i64, Row>,
    /// What the player has asked to remove or replace.
    given_up: Work,
    deleted: BTreeSet<i64>,
    editor: Option<Position>,
}

impl Model {
    pub fn forget_the_run(&mut self) {
        self.open.clear();
        self.editor = None;
    }

    /// Gives the application the event, and checks what comes of it.
    pub fn step(&mut self, world: &mut World, event: Event) {
        let may_go = self.asked_to_remove(world, &event);
        let refereed = match &world.app.current.screen {
            Screen::Play(play) => Some(play.document),
            _ => None,
        };
        let is_for_referee = matches!(event, Event::Play(_) | Event::Engine(..) | Event::Woken(_));
        // Its cause becomes a comment, which alone is not worth storing.
        let is_forfeit = matches!(event, Event::Engine(_, EngineReply::Forfeit(_)));
        let is_for_server = matches!(event, Event::Online(OnlineEvent::News(..)));
        let is_for_editor = matches!(
            event,
            Event::Editor(_) | Event::Position(PositionEvent::Edit) | Event::LibraryReply(..)
        );
        let online = world.app.room.as_ref().and_then(Room::document);
        world.handle(event);

        self.read_library(world);
        let mut open = BTreeMap::new();
        for (id, document) in world.app.documents.iter() {
            let mut now = see(document);
            if let Some(before) = self.open.remove(&id) {
                let gone: Vec<_> = before
                    .work
                    .difference(&now.work)
                    .filter(|lost| !may_go.contains(lost))
                    .collect();
                assert!(gone.is_empty(), "work has gone unasked: {gone:?}");
                let has_flagged =
                    now.line.result.is_some_and(|result| result.ending == Ending::Timeout);
                if !(refereed == Some(id) && (is_for_referee || has_flagged)) {
                    assert_eq!(
                        before.standing, now.standing,
                        "a live game has changed without its referee"
                    );
                }
                if online == Some(id) && !is_for_server {
                    assert_eq!(
                        before.line, now.line,
                        "an online game has changed without its server"
                    );
                }
                let is_own = online != Some(id) && !is_forfeit;
                now.has_own_work = before.has_own_work || (now.work != before.work && is_own);
            } else if let Some(left) = now.library_id.and_then(|id| self.left.remove(&id)) {
                assert_eq!(
                    (&left.standing, left.clocks),
                    (&now.standing, now.clocks),
                    "a game is not as it was left"
                );
            }
            if let Some(id) = now.library_id {
                self.left.remove(&id);
            }
            open.insert(id, now);
        }
        for closed in std::mem::replace(&mut self.open, open).into_values() {
            self.check_closed(closed);
        }
        let editor = world.app.editor.position();
        if let Some(before) = self.editor.replace(editor.clone()).filter(|_| !is_for_editor) {
            assert!(
                before.stones().eq(editor.stones()),
                "the editor's position has changed by itself"
            );
        }
        let view = world.view();
        check_screen(world, &view);
        if !world.app.cx.library.is_busy() {
            self.check_stored_is_shown(world, &view);
        }
    }

    fn asked_to_remove(&mut self, world: &World, event: &Event) -> Work {
        if let Event::Library(LibraryEvent::Delete(id)) = event {
            self.deleted.insert(*id);
        }
        if let Event::Online(OnlineEvent::News(..)) = event {
            // The players may have agreed to take back any move of the game itself.
            let online = world.app.room.as_ref().and_then(Room::document);
            let Some(seen) = online.and_then(|id| self.open.get(&id)) else { return Work::new() };
            let mut work = seen.work.clone();
            work.retain(|(path, comment)| comment.is_none() && seen.line.moves.starts_with(path));
            self.given_up.extend(work.iter().cloned());
            return work;
        }
        let (Screen::Study(study), Some(record)) = (&world.app.current.screen, world.app.record())
        else {
            return Work::new();
        };
        let here = path_to(record, study.node());
        let is_asked = world.view().dialog.is_some();
        let mut work = work_in(record);
        work.retain(|(path, comment)| match event {
            Event::Study(StudyEvent::Comment(..)) => *path == here && comment.is_some(),
            Event::Study(StudyEvent::ConfirmDeleteBranch) => is_asked && path.starts_with(&here),
            Event::Study(StudyEvent::Undo | StudyEvent::Redo) => true,
            _ => false,
        });
        self.given_up.extend(work.iter().cloned());
        work
    }

    fn read_library(&mut self, world: &World) {
        let pairs = &world.memory.contents().pairs.clone();
        for id in self.rows.keys() {
            assert!(pairs.contains_key(&format!("game/{id}")), "game {id} has left the library");
        }
        for (key, text) in pairs {
            let Some(id) = key.strip_prefix("game/").map(|id| id.parse().unwrap()) else {
                continue;
            };
            if self.rows.get(&id).is_some_and(|row| row.text == *text) {
                continue;
            }
            let kept: serde_json::Value = serde_json::from_str(text).unwrap();
            let record = crate::app::tests::world::record(kept["sgf"].as_str().unwrap());
            let row = Row { text: text.clone(), record, is_deleted: kept["deleted"] == true };
            assert!(!row.is_deleted || self.deleted.contains(&id), "game {id} was deleted unasked");
            if let Some(before) = self.rows.get(&id) {
                let work = work_in(&row.record);
                let gone: Vec<_> = work_in(&before.record)
                    .into_iter()
                    .filter(|old| !work.contains(old) && !self.given_up.contains(old))
                    .collect();
                assert!(gone.is_empty(), "stored work has gone unasked: {gone:?}");
            }
            self.rows.insert(id, row);
        }
    }

    fn check_closed(&mut self, closed: Seen) {
        let holds_it = |row: &Row| closed.work.is_subset(&work_in(&row.record));
        assert!(
            !closed.has_own_work || self.rows.values().any(holds_it),
            "work was closed unstored: {:?}",
            closed.work
        );
        // The step that closed it may have stopped its clock, or found the flag fallen.
        let is_as_stored =
            |id: &i64| self.rows.get(id).is_some_and(|row| main_line(&row.record) == closed.line);
        if let Some(id) = closed.library_id.filter(is_as_stored)
            && closed.standing.is_some()
            && closed.line.result.is_none()
        {
            self.left.insert(id, closed);
        }
    }

    /// While the library has nothing more to do.
    fn check_stored_is_shown(&self, world: &mut World, view: &View) {
        let app = &world.app;
        let is_unstored = |id| app.documents.unstored().any(|unstored| unstored == id);
        for (id, seen) in self.open.iter().filter(|(id, _)| !is_unstored(**id)) {
            assert!(
                seen.library_id.is_some()
                    || !seen.has_own_work
                    || app.documents[*id].is_being_typed_in()
            );
            let Some(row) = seen.library_id.and_then(|id| self.rows.get(&id)) else { continue };
            let is_shared =
                self.open.values().filter(|other| other.library_id == seen.library_id).count() > 1;
            if is_shared || app.documents[*id].is_being_typed_in() {
                continue;
            }
            assert_eq!(
                (main_line(&row.record), work_in(&row.record)),
                (seen.line.clone(), seen.work.clone())
            );
            let is_at_head = view.all_actions().iter().all(|action| {
                !matches!(action.event, Event::Play(PlayEvent::LookAt(None)))
                    || action.rank != Rank::Main
            });
            if matches!(&app.current.screen, Screen::Play(play) if play.document == *id)
                && is_at_head
                && view.dialog.is_none()
            {
                let game = row.record.game_at(row.record.end());
                let shown = view
                    .board
                    .as_ref()
                    .unwrap()
                    .view
                    .stones
                    .iter()
                    .map(|stone| (stone.point, stone.color));
                assert!(shown.eq(game.position().stones()), "the board is not the stored game");
                let is_over = view.scoreboard.as_ref().unwrap().phase == Phase::Over;
                assert_eq!(
                    is_over,
                    row.record.header.result.is_some(),
                    "the result is not the stored one"
                );
            }
        }
        for action in view.all_actions().into_iter().filter(|action| action.off.is_none()) {
            match action.event {
                Event::Library(LibraryEvent::Delete(id)) => assert!(!self.rows[&id].is_deleted),
                Event::Library(LibraryEvent::Restore(id)) => {
                    assert!(self.rows.get(&id).is_none_or(|row| row.is_deleted))
                }
                _ => {}
            }
        }
        if app.route() == Route::Editor && !app.cx.library.has_failed_writes() {
            let shown = Vec::from_iter(app.editor.position().stones());
            let stored =
                world.library.draft("editor").unwrap().map(|record| record.game_at(NodeId::ROOT));
            assert_eq!(
                shown,
                Vec::from_iter(stored.iter().flat_map(|game| game.position().stones()))
            );
        }
    }
}

fn check_screen(world: &World, view: &View) {
    let route = world.app.route();
    assert_eq!(route.to_string().parse(), Ok(route.clone()));
    assert_eq!(
        view.back.as_ref().and_then(Action::take).is_some(),
        route != Route::Home,
        "no way back from {route}"
    );
    assert!(
        !view.title.is_empty()
            && view.ranked(Rank::Main).count() <= 1
            && view.ranked(Rank::Bar).count() <= 5
    );
    let Some(scoreboard) = &view.scoreboard else { return };
    if let Some(dialog) = view.dialog.as_ref().filter(|_| scoreboard.phase == Phase::Over) {
        let is_about_game =
            |answer: &Action| matches!(answer.event, Event::Play(_) | Event::Online(_));
        assert!(!dialog.answers.iter().any(is_about_game), "a question has outlasted its game");
    }
    if matches!(route, Route::Game(_)) && scoreboard.phase == Phase::Other {
        let is_work = |effect: &Effect| {
            matches!(effect, Effect::Think(_) | Effect::AskEngine(_) | Effect::WakeAfter(..))
        };
        assert!(world.asked.iter().any(is_work), "the computer would be thinking for ever");
    }
}
