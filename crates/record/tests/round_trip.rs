//! Seeded property tests.

mod common;

use std::collections::BTreeMap;

use fastrand::Rng;
use wuzi_record::*;
use wuzi_rules::*;

fn text(rng: &mut Rng) -> String {
    let pieces = [
        "a",
        "]",
        "\\",
        "(;B[aa])",
        "五子",
        "é",
        "'; DROP TABLE games;--",
        "<b>&",
        "x\ny",
        ":",
        "😀",
        "<database>",
    ];
    (0..rng.usize(1..4)).map(|_| rng.choice(pieces).unwrap()).collect()
}

/// A tree that every format with trees can hold, or with `anything` one that only SGF can.
fn random_record(rng: &mut Rng, anything: bool) -> Record {
    let size = if anything && rng.bool() {
        Size::new(rng.i32(6..=26), rng.i32(3..=26)).unwrap()
    } else {
        Size::default()
    };
    let odd = Rules::new(
        size,
        rng.i32(4..=6),
        rng.choice(Rule::ALL).unwrap(),
        rng.choice(Color::ALL).unwrap(),
    );
    let mut record = Record::new(
        odd.ok()
            .filter(|_| anything)
            .unwrap_or(Rules::five_in_a_row(size, Rule::Freestyle).unwrap()),
    );
    let mut nodes = vec![NodeId::ROOT];
    for _ in 0..rng.usize(..40) {
        let parent =
            if rng.bool() { nodes[nodes.len() - 1] } else { nodes[rng.usize(..nodes.len())] };
        let game = record.game_at(parent);
        let free: Vec<Point> = game.position().empty_points().collect();
        let [point, other] = [(); 2].map(|()| free[rng.usize(..free.len())]);
        let mv = if rng.u8(..20) == 0 { Move::Pass } else { Move::Place(point) };
        let color = if anything && rng.u8(..8) == 0 { !game.to_move() } else { game.to_move() };
        if record.child_with(parent, color, mv).is_some() {
            continue;
        }
        nodes.push(record.add(parent, (!anything || rng.u8(..8) > 0).then_some((color, mv))));
        let notes = record.notes_mut(nodes[nodes.len() - 1]);
        match rng.u8(..if anything { 10 } else { 4 }) {
            0 => notes.comment = text(rng),
            1 => notes.labels.push((other, text(rng))),
            2 => notes.marked = true,
            4 if point != other => notes
                .setup
                .push((other, rng.choice([None, Some(Color::White), Some(Color::Black)]).unwrap())),
            5 => notes.to_move = rng.choice(Color::ALL),
            6 => notes.millis = Some(rng.u32(..)),
            7 => notes.offered.push(other),
            _ => {}
        }
    }
    if anything {
        let header = &mut record.header;
        let kinds = [PlayerKind::Unknown, PlayerKind::Human, PlayerKind::Level(10)];
        header.players = ByColor::from_fn(|_| Player {
            name: text(rng),
            kind: rng.choice(kinds.clone()).unwrap(),
        });
        (header.event, header.title, header.date) =
            (text(rng), text(rng), "2026-12-25 09:30:00".to_owned());
        header.details.insert("PC".to_owned(), text(rng));
        header.result = Some(Outcome {
            winner: rng.choice(Color::ALL).filter(|_| rng.bool()),
            ending: *rng.choice(Ending::ALL).unwrap(),
        });
    }
    record.header.result = record.game_at(record.end()).outcome();
    record
}

fn read_back(records: &[Record], format: Format) -> Vec<Record> {
    let reading = read(&write(records, format).unwrap().bytes, &ReadOptions::default()).unwrap();
    assert_eq!(reading.warnings, []);
    reading.records
}

#[test]
fn sgf_and_renlib_give_back_the_record() {
    for mut rng in (0..300).map(Rng::with_seed) {
        let records = [(); 2].map(|()| random_record(&mut rng, true));
        assert_eq!(read_back(&records, Format::Sgf), records);
        let library = [random_record(&mut rng, false)];
        assert_eq!(write(&library, Format::RenLib).unwrap().omitted, [].into());
        assert_eq!(read_back(&library, Format::RenLib), library);
    }
}

/// Every position in a tree, with the comments there, without regard to how it is reached.
fn positions(record: &Record, nodes: impl Iterator<Item = NodeId>) -> BTreeMap<String, String> {
    let mut all = BTreeMap::<_, String>::new();
    for node in nodes {
        let stones = format!("{:?}", Vec::from_iter(record.game_at(node).position().stones()));
        *all.entry(stones).or_default() += &record.notes(node).comment;
    }
    all
}

#[test]
fn any_record_survives_each_format_or_the_omission_is_reported() {
    use Omission::{Colors, Comments, Details, LaterMoves, Marks, Setup, Times, Variations};
    for seed in 0..160 {
        let records = [random_record(&mut Rng::with_seed(seed), seed % 4 > 0)];
        let [record] = &records;
        for format in [Format::Psq, Format::RenLib, Format::MoveText] {
            let Ok(Written { bytes, omitted, .. }) = write(&records, format) else {
                assert!(format == Format::RenLib && record.rules().size() != Size::default());
                continue;
            };
            // A reader must be told what the writer has said is missing.
            let mut options = ReadOptions::default();
            let rules = record.rules();
            options.size = omitted.contains(&Omission::Size).then_some(rules.size());
            options.first = omitted.contains(&Colors).then_some(rules.first());
            if omitted.contains(&Omission::Rule) {
                (options.rule, options.connect) = (Some(rules.rule()), Some(rules.connect()));
            }
            let back = read(&bytes, &options).unwrap().records.remove(0);
            let holds = |is_kept: bool, excuses: &[Omission]| {
                let is_excused = excuses.iter().any(|excuse| omitted.contains(excuse));
                assert!(is_kept || is_excused, "{format:?}, {excuses:?}: {}", common::sgf(record));
            };
            let [own_end, end] = [record, &back].map(|r| positions(r, [r.end()].into_iter()));
            let [own, kept] = [record, &back].map(|r| positions(r, r.nodes()));
            let has_comment = |node| {
                let (stones, comment) = positions(record, [node].into_iter()).pop_first().unwrap();
                comment.is_empty() || kept.get(&stones).is_some_and(|all| all.contains(&comment))
            };
            let count = |r: &Record, of: fn(&Notes) -> usize| {
                r.nodes().map(|n| of(r.notes(n))).sum::<usize>()
            };
            let keeps_any = |of| count(record, of) == 0 || count(&back, of) > 0;
            holds(back.rules() == rules, &[]);
            holds(own_end.keys().eq(end.keys()), &[LaterMoves]);
            holds(
                own.keys().all(|stones| kept.contains_key(stones)),
                &[Variations, LaterMoves, Setup],
            );
            holds(record.nodes().all(has_comment), &[Comments, Variations, LaterMoves]);
            holds(
                count(record, |n| n.labels.len()) == count(&back, |n| n.labels.len()),
                &[Marks, Variations, LaterMoves],
            );
            holds(keeps_any(|n| n.offered.len()), &[Marks]);
            holds(keeps_any(|n| n.marked.into()), &[Marks, Variations, LaterMoves]);
            holds(keeps_any(|n| n.millis.is_some().into()), &[Times, Variations, LaterMoves]);
            holds(back.header.result == record.header.result, &[Omission::Result, LaterMoves]);
            holds(back.header.players == record.header.players, &[Details]);
        }
    }
}

#[test]
fn no_bytes_panic_a_reader_or_the_writers_after_it() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/cases"));
    let mut cases =
        Vec::from_iter(folder.unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap()));
    cases.sort();
    let mut accepted = 0;
    for mut rng in (0..6_000).map(Rng::with_seed) {
        let mut bytes: Vec<u8> = match rng.usize(..12) {
            format @ 0..4 => {
                write(&[random_record(&mut rng, format == 0)], Format::ALL[format]).unwrap().bytes
            }
            4 => include_bytes!("data/database.rif").to_vec(),
            5 => b"15\n15\n2\n7 7\n8 8\n".to_vec(),
            6 => b"A\nB\n1,2,3\n4,5,6\n".to_vec(),
            7 => b"\x03\x70\xf0\x71".to_vec(),
            8..11 => rng.choice(&cases).unwrap().clone(),
            _ => (0..rng.usize(..60)).map(|_| rng.u8(..)).collect(),
        };
        for _ in 0..rng.usize(..4) {
            let (at, from) = (rng.usize(..=bytes.len()), rng.usize(..=bytes.len()));
            let insert = match rng.u8(..4) {
                0 => vec![rng.u8(..)],
                1 => bytes[from..bytes.len().min(from + 9)].to_vec(),
                2 => rng
                    .choice(["(", ")", ";", "[", "]", "-9223372036854775808", "五", "\0", "\n"])
                    .unwrap()
                    .into(),
                _ => Vec::new(),
            };
            bytes.splice(at..bytes.len().min(at + rng.usize(..4)), insert);
        }
        if let Ok(reading) = read(&bytes, &ReadOptions::default()) {
            accepted += 1;
            let written =
                Format::ALL[..4].iter().filter(|&&format| write(&reading.records, format).is_ok());
            assert!(written.count() >= 3);
        }
    }
    assert!((1_000..5_000).contains(&accepted), "{accepted}");
}
