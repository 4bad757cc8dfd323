use std::collections::BTreeSet;

use fastrand::Rng;
use wuzi_book::deepen::{Found, Task, next_task};
use wuzi_book::drill::{Memory, answers};
use wuzi_book::*;
use wuzi_record::{Judgement, NodeId, Record};
use wuzi_rules::{Move, Point, Rule, Rules, Size};

fn record(text: &str) -> Record {
    wuzi_record::read_str(text, &Default::default()).unwrap().records.remove(0)
}

fn key(text: &str) -> Key {
    let record = record(text);
    Key::of(record.game_at(record.end()).position())
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn upright(record: &Record, node: NodeId) -> Place {
    Place { node, orientation: Orientation::upright(record.rules().size()) }
}

fn orientations(size: Size) -> Vec<Orientation> {
    let turns =
        std::iter::successors(Some(Orientation::upright(size)), |way| Some(way.turned())).take(4);
    turns.flat_map(|way| [way, way.flipped()]).collect()
}

fn add_any_move(editor: &mut Editor, parent: NodeId, rng: &mut Rng) -> NodeId {
    let game = editor.record().game_at(parent);
    let center = game.rules().size().center();
    let near = Vec::from_iter(game.position().empty_points().filter(|at| at.distance(center) <= 1));
    editor.add(parent, Some((game.to_move(), rng.choice(near).map_or(Move::Pass, Move::Place))))
}

/// Its moves are so close together that many positions come twice.
fn any_book(rules: Rules, nodes: usize, rng: &mut Rng) -> Record {
    let (mut record, mut editing) = (Record::new(rules), Editing::default());
    let (mut editor, mut all) = (editing.step(&mut record, None), vec![NodeId::ROOT]);
    for _ in 0..nodes {
        all.push(add_any_move(&mut editor, all[rng.usize(..all.len())], rng));
    }
    record
}

fn keys(record: &Record) -> BTreeSet<Key> {
    record.nodes().map(|node| Key::of(record.game_at(node).position())).collect()
}

#[test]
fn a_key_ignores_the_order_and_the_orientation_and_nothing_else() {
    assert_eq!(key("h8h9i9j8g8"), key("g8j8i9h9h8"));
    assert_eq!(key("h8h9i9"), key("h8g8g7"));
    let different = [
        "h8h9i9",
        "h8i9h9",
        "h8h9i10",
        "h7h8i8",
        "(;SZ[19];B[hh];W[hg];B[ig])",
        "(;AB[hh][ig]AW[hg]PL[B])",
    ];
    assert_eq!(BTreeSet::from_iter(different.map(key)).len(), different.len());
}

/// Keys are in users' libraries and training logs.
#[test]
fn keys_never_change() {
    assert_eq!(key("h8h9i9j8"), Key(14_219_834_638_886_044_672));
}

#[test]
fn the_index_finds_every_position_whichever_way_it_is_turned() {
    let mut rng = Rng::with_seed(1);
    for size in [Size::default(), Size::new(9, 7).unwrap()] {
        let book = any_book(Rules::five_in_a_row(size, Rule::Freestyle).unwrap(), 80, &mut rng);
        let index = Index::of(&book);
        let stones = |place: Place| {
            let line = line(&book, place.node, place.orientation);
            Vec::from_iter(line.game_at(line.end()).position().stones())
        };
        for (node, orientation) in book.nodes().skip(1).zip(orientations(size).into_iter().cycle())
        {
            let wanted = Place { node, orientation };
            let before = Place { node: book.parent(node).unwrap(), orientation };
            if let Some(own) = book.turn(node).unwrap().1.point() {
                assert_eq!(
                    stones(index.after(&book, before, orientation.point(own)).unwrap()),
                    stones(wanted)
                );
            }
            assert!(
                index.twins(&book, wanted).into_iter().all(|twin| stones(twin) == stones(wanted))
            );
            let line = line(&book, node, orientation);
            assert_eq!(
                stones(seek(&book, line.game_at(line.end()).position()).unwrap()),
                stones(wanted)
            );
        }
    }
}

#[test]
fn a_move_that_transposes_into_the_book_is_one_of_its_moves() {
    let book = record("(;B[hh];W[hg](;B[ig];W[jh];B[gh];W[aa])(;B[gh];W[jh]))");
    let leaf = book.nodes().last().unwrap();
    let all = Index::of(&book).continuations(&book, upright(&book, leaf));
    assert_eq!(
        Vec::from_iter(all.iter().map(|next| (next.mv.to_string(), next.is_own))),
        [("i9".to_owned(), false)]
    );
}

fn edit_at_random(editor: &mut Editor, rng: &mut Rng) {
    let node = rng.choice(Vec::from_iter(editor.record().nodes())).unwrap();
    let text = rng.choice(["", "a]b", "好棋"]).unwrap();
    match rng.u32(..8) {
        0 => editor.remove(node),
        1 => editor.promote(node),
        2 => editor.change_notes(node, |notes| notes.comment = text.to_owned()),
        3 => editor.change_header(|header| header.title = text.to_owned()),
        4 => editor.set_rule(rng.choice(Rule::ALL).unwrap()),
        5 => _ = editor.merge(&any_book(Rules::default(), 6, rng)),
        6 => {
            let evaluation =
                Evaluation { value: Value::Chance(rng.u16(1..999)), depth: 3, searched: 0 };
            editor.change_notes(node, |notes| evaluation.keep_in(notes));
        }
        _ => _ = add_any_move(editor, node, rng),
    }
}

#[test]
fn any_edits_can_be_undone_and_redone() {
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let (mut book, mut editing) =
            (any_book(Rules::default(), 20, &mut rng), Editing::default());
        let mut states = vec![book.clone()];
        for _ in 0..30 {
            edit_at_random(&mut editing.step(&mut book, None), &mut rng);
            states.push(book.clone());
        }
        states.dedup();
        let mut undone = vec![book.clone()];
        while editing.can_undo(&book) {
            editing.undo(&mut book);
            undone.push(book.clone());
            assert!(
                keys(&book).into_iter().all(|key| editing
                    .index_of(&book)
                    .nodes_with(&book, key)
                    .count()
                    > 0)
            );
        }
        undone.dedup();
        assert!(undone.iter().rev().eq(&states), "seed {seed}");
        while editing.can_redo(&book) {
            editing.redo(&mut book);
        }
        assert_eq!(Some(&book), states.last());
    }
}

#[test]
fn the_changes_to_a_large_book_make_the_same_book_and_the_same_postings() {
    let all_postings = |record: &Record| {
        let mut all = Vec::new();
        postings(record, NodeId::ROOT, |_, posting| all.push(posting));
        all.sort();
        all
    };
    let mut rng = Rng::with_seed(2);
    let (mut book, mut editing) = (any_book(Rules::default(), 5_001, &mut rng), Editing::default());
    let mut stored = from_sgf(&to_sgf(&book).unwrap()).unwrap();
    let mut index = all_postings(&stored);
    editing.mark_stored(&book);
    for step in 0..200 {
        match step % 5 {
            4 => _ = editing.undo(&mut book),
            _ => edit_at_random(&mut editing.step(&mut book, None), &mut rng),
        }
    }
    for logged in editing.changes().unwrap() {
        logged.change.apply(&mut stored).unwrap();
        index.extend(&logged.added);
        for gone in &logged.removed {
            index.swap_remove(index.iter().position(|posting| posting == gone).unwrap());
        }
    }
    index.sort();
    assert!(stored == book && index == all_postings(&book));
}

#[test]
fn merging_adds_each_missing_position_once() {
    let mut rng = Rng::with_seed(3);
    let [mut ours, theirs] = [(); 2].map(|()| any_book(Rules::default(), 60, &mut rng));
    let expected = &keys(&ours) | &keys(&theirs);
    let (missing, mut editing) = (expected.len() - keys(&ours).len(), Editing::default());
    assert_eq!(editing.step(&mut ours, None).merge(&theirs), Some(missing));
    assert_eq!(keys(&ours), expected);
    let flipped = turned(&theirs, Orientation::upright(Size::default()).flipped());
    assert_eq!(editing.step(&mut ours, None).merge(&flipped), Some(0));
    assert_eq!(editing.step(&mut ours, None).merge(&record("(;SZ[19];B[hh])")), None);
}

#[test]
fn merging_keeps_both_comments_and_turns_the_labels() {
    let mut ours = record("(;B[hh];W[hg];B[ig]C[ours])");
    let theirs = record("(;B[hh];W[hg];B[gg]C[theirs]LB[fh:a];W[fh])");
    Editing::default().step(&mut ours, None).merge(&theirs);
    assert_eq!(ours, record("(;B[hh];W[hg];B[ig]C[ours\ntheirs]LB[jh:a];W[jh])"));
}

fn grow(book: &mut Record, task: Task, lines: &[(&str, Value)]) {
    let lines = lines
        .iter()
        .map(|(moves, value)| (moves.split(' ').map(point).collect(), *value))
        .collect();
    Editing::default().step(book, None).grow(task, &Found { lines, depth: 9 });
}

fn value(book: &Record, node: NodeId) -> Value {
    Evaluation::of(book.notes(node)).unwrap().value
}

#[test]
fn deepening_backs_a_win_up_and_a_loss_only_when_every_move_loses() {
    let mut book = record("h8i9k9");
    let start = book.end();
    let step = |book: &mut Record, lines: &[(&str, Value)]| {
        // As after a restart.
        *book = from_sgf(&to_sgf(book).unwrap()).unwrap();
        let task = next_task(book, start).unwrap();
        grow(book, task, lines);
    };
    step(
        &mut book,
        &[("a1", Value::Chance(400)), ("a2", Value::Chance(300)), ("a3", Value::Chance(200))],
    );
    assert_eq!(value(&book, start), Value::Chance(400));
    for _ in 0..3 {
        step(&mut book, &[("b5 b6 b7", Value::Win(3))]);
    }
    assert!(book.children(start).all(|child| value(&book, child) == Value::Win(3)));
    assert_eq!(book.line_from(start).count(), 5, "the proof is kept");
    assert!(!value(&book, start).is_proved(), "a fourth move may hold");

    let lost = ["a1", "a2", "a3", "a4", "a5"].map(|first| (first, Value::Loss(4)));
    step(&mut book, &lost);
    assert_eq!(value(&book, start), Value::Loss(4));
    assert_eq!(value(&book, book.parent(start).unwrap()), Value::Win(5));
    assert_eq!(next_task(&book, start), None);
}

#[test]
fn a_forgotten_position_is_due_at_once_and_a_known_one_ever_later() {
    let book = record("(;B[hh](;W[hg];B[ig])(;W[ig];B[jh]))");
    let (index, mut memory) = (Index::of(&book), Memory::default());
    let due = |memory: &Memory, day| memory.due(&book, &index, NodeId::ROOT, day);
    memory.add(key("h8h9"), 10, true);
    memory.add(key("h8g7"), 10, false);
    let [forgotten] = due(&memory, 10)[..] else { panic!() };
    let here = upright(&book, book.next(NodeId::ROOT).unwrap());
    for seed in 0..8 {
        let reply = memory.reply(&book, &index, here, Some(forgotten), &mut Rng::with_seed(seed));
        assert_eq!(reply.unwrap().mv.to_string(), "i9");
    }
    memory.add(key("h8i9"), 10, true);
    memory.add(key("h8i9"), 11, true);
    assert_eq!([10, 13, 14].map(|day| due(&memory, day).len()), [0, 1, 2]);
}

#[test]
fn a_move_that_the_book_calls_bad_is_no_answer() {
    let mut book = record("(;B[hh](;W[hg])(;W[ig]))");
    book.notes_mut(book.end()).set_judgement(Some(Judgement::Bad));
    let right = answers(&book, &Index::of(&book), upright(&book, book.next(NodeId::ROOT).unwrap()));
    assert_eq!(Vec::from_iter(right.iter().map(|next| next.mv.to_string())), ["i9"]);
}

#[test]
fn a_branch_takes_along_the_lines_that_it_transposes_into() {
    let book = record("(;B[hh];W[hg](;B[ig];W[jh];B[gh]C[met];W[aa])(;B[gh];W[jh]))");
    let fork = book.children(book.nodes().nth(2).unwrap()).nth(1).unwrap();
    let branch = Index::of(&book).branch(&book, upright(&book, fork));
    assert_eq!(branch, record("(;XI[book];B[hh];W[hg];B[gh];W[jh];B[ig]C[met];W[aa])"));
}
