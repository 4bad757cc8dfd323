//! Importing, listing and searching many games, and opening a large RenLib file, each also at a tenth
//! of the size. "max alloc" is the peak of the memory that Rust code holds.

use std::fmt::Write;
use std::path::PathBuf;

use divan::Bencher;
use tempfile::TempDir;
use wuzi_host::Home;
use wuzi_library::{Filter, Library};
use wuzi_record::{Format, NodeId, ReadOptions, Record};
use wuzi_rules::{Color, Move, Point, Rules};

#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

const GAMES: [usize; 2] = [10_000, 100_000];

/// A folder with a file of different games of 40 moves, which all begin in the centre.
fn games_file(games: usize) -> (TempDir, PathBuf) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut points: Vec<String> =
        ('d'..='l').flat_map(|x| ('d'..='l').map(move |y| format!("{x}{y}"))).collect();
    points.retain(|point| point != "hh");
    let mut text = String::new();
    for game in 0..games {
        rng.shuffle(&mut points);
        write!(
            text,
            "(;GM[4]RU[renju]PB[Player {}]PW[Player {game}]DT[2020-01-01]RE[B+R];B[hh]",
            game % 500
        )
        .unwrap();
        points
            .iter()
            .zip(["W", "B"].iter().cycle())
            .take(39)
            .for_each(|(at, color)| write!(text, ";{color}[{at}]").unwrap());
        text.push_str(")\n");
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.sgf");
    std::fs::write(&path, text).unwrap();
    (folder, path)
}

fn import_file((folder, path): &(TempDir, PathBuf)) -> usize {
    let (mut library, paths) = (Home::at(folder.path()).library(), std::slice::from_ref(path));
    wuzi_host::import(&mut library, paths, &ReadOptions::default(), drop).unwrap().new
}

#[divan::bench(args = GAMES, sample_count = 1)]
fn import(bencher: Bencher, games: usize) {
    bencher
        .with_inputs(|| games_file(games))
        .bench_local_refs(|file| assert_eq!(import_file(file), games));
}

fn open_and_list(bencher: Bencher, games: usize, filter: &Filter) {
    let file = games_file(games);
    import_file(&file);
    let list = |mut library: Library| library.list(filter, 0..24).unwrap();
    bencher.bench_local(|| assert!(list(Home::at(file.0.path()).library()).total > 0));
}

#[divan::bench(args = GAMES, sample_count = 10)]
fn open_library(bencher: Bencher, games: usize) {
    open_and_list(bencher, games, &Filter::default());
}

/// Every game reached this position, which is the most work.
#[divan::bench(args = GAMES, sample_count = 10)]
fn position_search(bencher: Bencher, games: usize) {
    let record = wuzi_record::read(b"h8", &ReadOptions::default()).unwrap().records.remove(0);
    let position = Some(record.game_at(record.end()).position().clone());
    open_and_list(bencher, games, &Filter { position, ..Filter::default() });
}

#[divan::bench(args = [200_000, 2_000_000], sample_count = 5)]
fn open_renlib(bencher: Bencher, count: usize) {
    let mut record = Record::new(Rules::default());
    let points: Vec<Point> = record.rules().size().points().collect();
    let mut nodes = vec![(NodeId::ROOT, 0)];
    for index in 0..count {
        let (parent, depth) = nodes[index / 3];
        let node = record
            .add(parent, Some((Color::ALL[depth % 2], Move::Place(points[3 * depth + index % 3]))));
        if index % 50 == 0 {
            record.notes_mut(node).comment = "黑胜".to_owned();
        }
        nodes.push((node, depth + 1));
    }
    let bytes = wuzi_record::write(&[record], Format::RenLib).unwrap().bytes;
    bencher.bench_local(|| wuzi_record::read(&bytes, &ReadOptions::default()).unwrap());
}

fn main() {
    divan::main();
}
