//! Importing, listing and searching many games, each also at a tenth of the size. "max alloc" is the
//! peak of the memory that Rust code holds.

mod games;

use divan::Bencher;
use games::{games_file, import_file};
use wuzi_host::Home;
use wuzi_library::{Filter, Library};
use wuzi_record::ReadOptions;

#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

const GAMES: [usize; 2] = [10_000, 100_000];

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

fn main() {
    divan::main();
}
