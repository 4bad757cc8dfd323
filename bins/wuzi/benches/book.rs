//! A book of 2 million nodes beside 100,000 games, through the application and the real library.
//! Each time includes making the screen's view. The book is opened in a process of its own, whose
//! peak of memory is then the book's; only Linux tells it.

mod games;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use fastrand::Rng;
use wuzi_app::{Event, FileEvent, FilePurpose, GameId, Route, Scope, Session, StudyEvent, Tab};
use wuzi_host::{Home, Launch};
use wuzi_record::{Format, NodeId, Record};
use wuzi_rules::{Color, Move, Point, Rules};

const GAMES: usize = 100_000;
const NODES: usize = 2_000_000;
const SAMPLES: usize = 40;

/// After h8, three moves near the centre from each position, and a comment on every fiftieth.
fn book() -> Record {
    let (mut record, mut rng) = (Record::new(Rules::default()), Rng::with_seed(1));
    let center = record.rules().size().center();
    let near =
        Vec::from_iter(record.rules().size().points().filter(|point| point.distance(center) <= 4));
    let mut nodes = vec![record.add(NodeId::ROOT, Some((Color::Black, Move::Place(center))))];
    for index in 0..NODES {
        let parent = nodes[index / 3];
        let others = record.path(parent).into_iter().chain(record.children(parent));
        let taken: Vec<Point> = others.filter_map(|node| record.turn(node)?.1.point()).collect();
        let point =
            std::iter::repeat_with(|| near[rng.usize(..near.len())]).find(|at| !taken.contains(at));
        nodes.push(
            record
                .add(parent, Some((!record.turn(parent).unwrap().0, Move::Place(point.unwrap())))),
        );
        if index % 50 == 0 {
            record.notes_mut(nodes[index + 1]).comment = "黑胜".to_owned();
        }
    }
    record
}

fn timed(session: &mut Session, event: impl Into<Event>) -> Duration {
    let start = Instant::now();
    session.send(event);
    while session.view().board.is_none() {
        std::thread::sleep(Duration::from_millis(1));
        session.poll();
    }
    assert!(session.view().alert.is_none());
    start.elapsed()
}

fn report(name: &str, times: impl Iterator<Item = Duration>) {
    let mut times = Vec::from_iter(times);
    times.sort();
    println!(
        "{name}: median {:.1?}, slowest {:.1?} of {}",
        times[times.len() / 2],
        times[times.len() - 1],
        times.len()
    );
}

fn open(session: &mut Session, name: &str, event: impl Into<Event>) {
    let time = timed(session, event);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or_default();
    println!("opening {name}: {time:.2?}, peak {}", peak.trim());
}

/// On the bottom two rows, where the book has none.
fn new_move(number: usize) -> StudyEvent {
    StudyEvent::Move(Move::Place(Rules::default().size().points().nth(number).unwrap()))
}

fn back_and_forth(session: &mut Session, name: &str, depth: usize) {
    session.send(StudyEvent::GoTo(NodeId::ROOT));
    let steps = [vec![1; depth], vec![-1; depth]].concat().into_iter().cycle().take(SAMPLES);
    report(name, steps.map(|step| timed(session, StudyEvent::Step(step))));
}

fn measure(source: &str, folder: &Path) {
    let session = &mut Launch::new(Home::at(folder)).start();
    let book = |tab| Route::Study(GameId::Stored(GAMES as i64 + 1), tab);
    if source == "file" {
        open(
            session,
            "the RenLib file",
            FileEvent::Picked(FilePurpose::Open, vec![folder.join("book.lib")]),
        );
        return println!(
            "putting it in the library: {:.2?}",
            timed(session, StudyEvent::AddToLibrary)
        );
    }
    if source == "list" {
        let start = Instant::now();
        session.send(Route::Library(Scope::All));
        assert!(session.view().parts.len() > 3);
        return println!("opening the library: {:.1?}", start.elapsed());
    }
    open(session, source, book(Tab::Moves));
    if source == "from the library" {
        back_and_forth(session, "a step", 13);
        session.send(StudyEvent::Step(6));
        report("a new move, stored", (0..20).map(|number| timed(session, new_move(number))));
        report("an undo, stored", (0..10).map(|_| timed(session, StudyEvent::Undo)));
        println!("the explorer's first answer: {:.1?}", timed(session, book(Tab::Explore)));
        let edits = (20..30).map(|number| timed(session, new_move(number)));
        report("a new move in the explorer, stored and explored", edits);
        back_and_forth(session, "a step in the explorer, among the first four moves", 4);
    }
}

fn main() {
    if let [_, source, folder] = &Vec::from_iter(std::env::args())[..] {
        return measure(source, folder.as_ref());
    }
    let games = games::games_file(GAMES);
    let start = Instant::now();
    assert_eq!(games::import_file(&games), GAMES);
    println!("importing the games: {:.1?}", start.elapsed());
    let written = wuzi_record::write(&[book()], Format::RenLib).unwrap();
    std::fs::write(games.0.path().join("book.lib"), written.bytes).unwrap();
    for source in ["list", "file", "from the library", "it again, after those edits"] {
        let mut child = Command::new(std::env::current_exe().unwrap());
        assert!(child.arg(source).arg(games.0.path()).status().unwrap().success());
    }
}
