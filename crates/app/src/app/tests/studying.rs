//! Books, the explorer, annotations and exports, as a club player uses them.

use wuzi_library::Store;
use wuzi_record::{DrawOptions, Format, Record};
use wuzi_rules::{Color, Move, Rule};

use crate::app::tests::world::{SAMPLE, World, record};
use crate::*;

const BOOK: &str =
    "(;GN[Mine];B[hh];W[hg](;B[ig]C[Kagetsu]LB[jh:a];W[jh];B[gh]C[strong];W[ih])(;B[hf];W[ih]))";

fn studying(sgf: &str) -> World {
    let mut world = World::new(|_| {});
    world.library.import(&[record(sgf)]).unwrap();
    world.send(Route::Study(GameId::Stored(1), Tab::Moves));
    world
}

impl World {
    fn labels(&self) -> Vec<String> {
        self.view()
            .board
            .unwrap()
            .view
            .labels
            .iter()
            .map(|(point, text)| format!("{point}:{text}"))
            .collect()
    }

    fn stored(&mut self, id: i64) -> Record {
        self.library.game(id).unwrap().record
    }

    fn written(&mut self, name: &str) -> (Record, DrawOptions) {
        self.send(FileEvent::Picked(FilePurpose::SaveAs, vec![name.into()]));
        let Some(Effect::File(FileRequest::Write(_, record, options))) = self.asked.pop() else {
            panic!()
        };
        (*record, options)
    }
}

#[test]
fn a_mirrored_line_shows_the_books_labels_turned_and_adds_nothing() {
    let mut world = studying(BOOK);
    world.place("h8 h7 g7");
    assert_eq!((world.moves(), world.labels()), ("h8 h7 g7".to_owned(), vec!["f8:a".to_owned()]));
    world.assert_says("Kagetsu");
    world.choose("a: f8 > Next move");
    assert_eq!(world.moves(), "h8 h7 g7 f8 i8");
    assert_eq!(world.stored(1), record(BOOK));

    world.place("a2");
    let stored = world.stored(1);
    assert_eq!(
        stored.turn(stored.nodes().nth(7).unwrap()),
        Some((Color::White, "o14".parse().unwrap()))
    );
}

#[test]
fn a_finished_game_without_names_stays_a_game_when_it_gets_variations() {
    let won = "(;B[hh];W[hi];B[gi];W[ii];B[gg];W[ig];B[gh];W[ih];B[gf];W[gj];B[ge])";
    let mut world = studying(won);
    world.choose("Previous move > Previous move");
    world.place("k9");
    assert_eq!(world.stored(1).nodes().count(), 13);
    assert!(!wuzi_book::is_book(&world.stored(1)));

    let (game, mut observer) = (record(won), wuzi_engine::Unobserved);
    let turns = wuzi_coach::Turn::all(&game);
    let review = wuzi_coach::Coach::new(&mut observer).review(&turns, |_, _| {}).unwrap();
    let annotated = Texts::new(Language::English).annotated(&game, &review);
    assert!(annotated.nodes().count() > 12 && !wuzi_book::is_book(&annotated));
}

#[test]
fn a_transposed_line_joins_the_book_and_steps_back_the_way_it_came() {
    let mut world = studying(BOOK);
    world.place("h8 h9 g8 j8");
    assert_eq!(world.labels(), ["i9:A"]);
    world.place("i9");
    world.assert_says("strong");
    assert_eq!(world.labels(), ["i8:A"]);
    world.choose("Previous move");
    assert_eq!(world.moves(), "h8 h9 g8 j8");
    world.choose("To the end");
    assert_eq!(world.stones(), 6);
}

#[test]
fn in_a_game_a_mirrored_move_is_a_variation() {
    let mut world = studying(SAMPLE);
    world.choose("To the start > Next move");
    world.place("g7");
    assert_eq!(world.stored(1).nodes().count(), record(SAMPLE).nodes().count() + 1);
}

#[test]
fn every_kind_of_edit_is_stored_and_undone() {
    let mut world = studying(SAMPLE);
    world.choose("Edit > Letter");
    world.place("a1 a2");
    world.choose("Triangle");
    world.place("h8 a1");
    world.choose("Interesting move > Details");
    for (field, text) in [
        ("Title", "Final"),
        ("White player", " 小明 "),
        ("Date", "2026/3/5"),
        ("Tags, with commas between", "a,，b"),
    ] {
        world.type_in(field, &text[..1]);
        world.type_in(field, text);
    }
    world.choose("Renju > Drawn");
    let expected = "(;GM[4]RU[renju]GN[Final]PB[Ada]PW[小明]DT[2026-03-05]XG[a, b]RE[0];B[hh]C[centre]\
        (;W[ig];B[jh]LB[an:B]TR[hh]IT[])(;W[gg]C[other]))";
    assert_eq!(world.stored(1), record(expected));

    world.choose("Moves > Previous move > Previous move > B: > Make this the main line > Delete from this move > Delete");
    assert_eq!(world.stored(1).header.result, None);
    world.assert_says("The result belonged to the old main line");
    let mut steps = 0;
    while world.offered("Undo").is_some() {
        world.choose("Undo");
        steps += 1;
    }
    assert_eq!((steps, world.stored(1)), (13, record(SAMPLE)));
    (0..11).for_each(|_| world.choose("Redo"));
    assert_eq!(world.stored(1), record(expected));
}

#[test]
fn another_rule_may_decide_the_game_or_reopen_it() {
    let mut world = studying("h8a1i8a3j8a5l8a7m8a9k8");
    world.choose("Edit > Details > Renju");
    assert_eq!(world.stored(1).header.result.unwrap().winner, Some(Color::White));
    world.send(StudyEvent::Rule(Rule::Standard));
    assert_eq!(world.stored(1).header.result, None);
}

#[test]
fn undoing_a_title_does_not_take_back_a_resignation() {
    let mut world = World::start(Mode::Computer, |_| {});
    world.place("h8");
    world.answer();
    world.send(Route::Study(GameId::Stored(1), Tab::Details));
    world.type_in("Title", "Hopeless");
    world.choose("Back to the game > Resign > Resign");
    world.send(Route::Study(GameId::Stored(1), Tab::Edit));
    world.choose("Undo");
    let header = world.stored(1).header;
    assert!(header.title.is_empty() && header.result.is_some());
}

#[test]
fn the_explorer_filters_plays_and_lists() {
    let mut world = studying(BOOK);
    let games =
        ["(;PB[Ada]PW[Bo]RE[B+R];B[hh];W[ig])", "(;PB[Bo]PW[Ada]RE[W+R];B[hh];W[hi];B[gi])"];
    world.library.import(&games.map(record)).unwrap();
    world.choose("Next move > Explore");
    let moves = |world: &World| {
        let view = world.view();
        let Some(Part::Explorer(explorer)) = view.parts.get(2) else { panic!() };
        Vec::from_iter(
            explorer
                .moves
                .iter()
                .flatten()
                .map(|next| (next.point.to_string(), next.results, next.books.clone())),
        )
    };
    assert_eq!(
        moves(&world),
        [
            ("h9".to_owned(), [0, 0, 1], "Mine".to_owned()),
            ("g7".to_owned(), [1, 0, 0], String::new())
        ]
    );
    world.type_in("Player", "ada");
    world.send(FilterEvent::Color(Some(Color::White)));
    assert_eq!(moves(&world), [("h9".to_owned(), [0, 0, 1], String::new())]);

    world.choose("Games and books with h9");
    world.assert_says("1 game");
    world.choose("Replay");
    assert_eq!((world.view().title, world.moves()), ("Bo vs Ada".to_owned(), "h8 h9".to_owned()));
}

#[test]
fn a_branch_becomes_a_book_and_is_merged_back() {
    let mut world = studying(BOOK);
    world.place("h8 h9 h10");
    world.choose("Explore > New book from here");
    assert_eq!(
        (world.view().title, world.moves()),
        ("Mine · h8 h9 h10".to_owned(), "h8 h9 h10".to_owned())
    );
    world.place("a1");
    assert_eq!(world.stored(2).nodes().count(), 6);

    world.send(Route::Study(GameId::Stored(1), Tab::Merge));
    world.choose("Mine · h8");
    world.assert_says("1 new move");
    world.choose("From a file");
    world.answer();
    world.answer();
    world.assert_says("2 new moves");
    world.choose("Undo > Undo");
    assert_eq!(world.stored(1), record(BOOK));
}

#[test]
fn text_is_found_in_any_case_and_back_leaves_only_the_tool() {
    let mut world = studying(BOOK);
    world.choose("Explore > Find text");
    world.type_in("Text in comments and labels", "STRONG");
    world.choose("5. g8");
    assert_eq!(world.moves(), "h8 h9 i9 j8 g8");
    world.send(Event::Back);
    assert_eq!(world.app.route(), Route::Study(GameId::Stored(1), Tab::Explore));
}

#[test]
fn a_drill_hides_the_book_and_brings_back_what_was_missed() {
    let mut world = studying(BOOK);
    world.place("h8 h9");
    world.choose("Explore > Drill > Play White");
    world.answer();
    let asked = world.moves();
    assert_eq!(world.labels(), [""; 0]);
    world.place("a1");
    world.assert_says("The book does not play a1");
    assert_eq!((world.moves(), world.stored(1)), (asked.clone(), record(BOOK)));

    for _ in 0..4 {
        world.restart();
        world.send(Route::Study(GameId::Stored(1), Tab::Moves));
        world.place("h8 h9");
        world.choose("Explore > Drill > Play White (1 due)");
        world.answer();
        assert_eq!(world.moves(), asked);
    }
    world.place(if asked.ends_with("i9") { "j8" } else { "g8" });
    world.assert_says("Known: 1 of 1 · Due again: 0");
}

#[test]
fn deepening_stores_each_result_and_goes_on_after_a_restart() {
    let mut world = studying(BOOK);
    world.choose("To the end > Explore > Deepen > Deepen from here");
    (0..3).for_each(|_| world.answer());
    world.crash();
    assert_eq!(world.stored(1).nodes().count(), record(BOOK).nodes().count() + 3);
    world.send(Route::Study(GameId::Stored(1), Tab::Deepen));
    world.send(StudyEvent::Step(6));
    world.assert_says("3 positions searched");
    world.choose("Go on from here");
    world.answer();
    world.choose("Stop");
    world.answer();
    world.assert_says("4 positions searched");
}

#[test]
fn a_played_game_is_not_deepened() {
    let mut world = studying(SAMPLE);
    world.send(Route::Study(GameId::Stored(1), Tab::Deepen));
    world.assert_says("This is for books");
}

#[test]
fn an_analysis_is_remembered_switched_off_and_added_to_the_tree() {
    let mut world = studying("(;PB[Ada];B[hh])");
    world.choose("Turn the board > Analyse");
    (0..2).for_each(|_| world.answer());
    let best = world.view().board.unwrap().view.candidates[0].point;
    world.choose("Add the line > Engine > Next move");
    assert_eq!(world.moves(), format!("h8 {best}"));
    assert!(!world.asked.iter().any(|effect| matches!(effect, Effect::Think(_))));
    world.restart();
    world.send(Route::Study(GameId::Stored(1), Tab::Analysis));
    world.choose("Previous move");
    world.assert_says("Remembered for White: 60%");
}

#[test]
fn a_picture_is_of_the_screen_and_a_record_is_whole() {
    let mut world = studying(BOOK);
    world.place("h8 h9 i9");
    world.choose("Flip the board > Export a picture > Crop > Number from this move");
    assert_eq!(world.moves(), "g9");
    let (picture, options) = world.written("a.png");
    assert_eq!(picture, record("(;B[hh];W[hg];B[gg]LB[fh:a])"));
    assert_eq!((options.unnumbered, options.is_cropped), (2, true));
    assert_eq!(world.written("a.gif").0.moves().count(), 6);
    assert_eq!(world.written("a.sgf").0, record(BOOK));
    assert!(encode_for("Mine.lib".as_ref(), &[record(BOOK)], &options).unwrap().omitted.is_empty());
    assert!(!wuzi_record::write(&[record(BOOK)], Format::RenLib).unwrap().omitted.is_empty());
}

fn large_book() -> World {
    let mut book = record("h8");
    for point in Vec::from_iter(book.rules().size().points()).into_iter().cycle().take(5_100) {
        book.add(
            book.next(wuzi_record::NodeId::ROOT).unwrap(),
            Some((Color::White, Move::Place(point))),
        );
    }
    studying(&wuzi_book::to_sgf(&book).unwrap())
}

#[test]
fn edits_to_a_large_book_outlast_a_full_disk_and_are_stored_as_changes() {
    let mut world = large_book();
    let tree = world.memory.contents().pairs["tree/1"].clone();
    world.place("h8 h9 i9");
    world.memory.contents().is_full = true;
    world.place("j8 g8");
    world.memory.contents().is_full = false;
    world.answer();
    assert!(world.memory.contents().pairs["tree/1"] == tree);
    let shown = world.app.record().unwrap().clone();
    assert!(shown.nodes().count() == 5_105 && world.stored(1) == shown);
}

#[test]
fn a_large_book_that_another_copy_has_changed_is_stored_apart() {
    let mut world = large_book();
    let mut theirs = world.library.game(1).unwrap();
    theirs.record.header.title = "Theirs".to_owned();
    world.library.store(Some(theirs.version), &theirs.record, None).unwrap();
    world.place("h8 h9 i9 j8");
    world.assert_says("stored beside it");
    let shown = world.app.record().unwrap().clone();
    assert!(world.stored(1) == theirs.record && world.stored(2) == shown);
}
