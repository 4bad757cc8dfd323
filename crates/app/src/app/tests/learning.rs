//! The course, the ladder and the puzzles, with the real engine.

use wuzi_coach::course;
use wuzi_engine::Bot;
use wuzi_record::{Player, PlayerKind};

use crate::app::tests::world::World;
use crate::*;

impl World {
    fn try_point(&mut self, point: &str) {
        self.place(point);
        self.answer_with_the_real_engine();
    }

    fn board(&self) -> BoardView {
        self.view().board.unwrap().view
    }

    fn main_label(&self) -> Option<String> {
        self.view().ranked(Rank::Main).next().map(|main| main.label.clone())
    }

    fn follow_hints(&mut self) {
        while self.main_label().is_none() {
            if self.board().hint.is_none() {
                self.choose("Hint");
                self.answer_with_the_real_engine();
            }
            match self.board().hint {
                Some(point) if self.offered("→").is_none() => self.place(&point.to_string()),
                _ => self.choose("→"),
            }
            self.answer_with_the_real_engine();
        }
    }

    /// The puzzle on the screen, by the moves that it knows.
    fn solve_puzzle(&mut self) {
        loop {
            let crate::app::screen::Screen::Exercise(exercise) = &self.app.current.screen else {
                panic!()
            };
            let Some(point) = exercise.next_right_move() else { return };
            self.try_point(&point.to_string());
        }
    }
}

#[test]
fn a_lesson_answers_a_wrong_move_on_the_board_and_keeps_the_best_stars() {
    let mut world = World::new(|_| {});
    for (has_slip, said) in [(false, "★★★"), (true, "★★☆")] {
        world.send(Route::Lesson("stop-the-four".into()));
        world.choose("Start over");
        assert!(world.board().window.is_some() && world.board().hint.is_some());
        if has_slip {
            world.try_point("e5");
            world.assert_says("Now White makes five and wins.");
            assert_eq!(world.board().winning_rows.len(), 1);
            world.choose("Retry");
        }
        for point in ["j8", "h8", "f6"] {
            world.try_point(point);
            world.choose("Continue");
        }
        world.try_point("g9");
        world.assert_says(said);
    }
    world.restart();
    world.choose("Course");
    assert!(world.offered("Stop the four, lesson 4, 3 of 3 stars").is_some());
    assert_eq!(world.main_label().unwrap(), "Continue: Win first");
}

#[test]
fn skipping_goes_on_through_the_whole_course_and_earns_nothing() {
    let mut world = World::new(|_| {});
    world.choose("Course > Start");
    for placed in course::lessons() {
        assert_eq!(world.app.route(), Route::Lesson(placed.lesson.id.clone()));
        (0..=placed.lesson.exercises.len()).for_each(|_| world.choose("Skip"));
    }
    assert_eq!(world.main_label().unwrap(), "Start: Five in a row");
}

#[test]
fn hints_lead_through_fouls_traps_and_openings_and_each_chapter_ends_with_its_game() {
    let mut world = World::new(|_| {});
    for id in ["no-double-three", "the-trap", "swap2", "club-game"] {
        world.send(Route::Lesson(id.into()));
        world.follow_hints();
        while world.main_label().unwrap() == "Continue" {
            world.choose("Continue");
            world.follow_hints();
        }
        world.assert_says("☆ Lesson done.");
    }
    world.choose("Play Monkey");
    assert_eq!(world.view().title, "Renju · 15×15 · Soosõrv-8 · 10 min + 5 s");
    for number in 1..=course::chapters().len() {
        world.send(NewGame::Chapter(number));
        let opponent = &world.app.record().unwrap().seats()[1].kind;
        assert_eq!(opponent.to_string(), course::chapters()[number - 1].game.opponent);
    }
}

/// Against replies far away.
fn win(world: &mut World) {
    let mut replies = ["a1", "c1", "e1", "g1", "i1"].into_iter();
    for point in ["h8", "i8", "j8", "k8", "l8"] {
        if world.scoreboard().phase == Phase::Other {
            let Some(Effect::Think(job)) =
                world.asked.iter().rfind(|it| matches!(it, Effect::Think(_)))
            else {
                panic!()
            };
            world.send(Event::Engine(
                job.ticket,
                EngineReply::Act(replies.next().unwrap().parse().unwrap()),
            ));
        }
        world.place(point);
    }
}

#[test]
fn wins_earn_stars_and_home_then_suggests_the_next_bot() {
    let mut world = World::new(|_| {});
    world.choose("Play the computer");
    assert_eq!(world.scoreboard().players[1].name, "Chick");
    win(&mut world);
    world.assert_says("★★☆");
    world.assert_says("your rating: 564 (+164)");
    assert_eq!(world.main_label().unwrap(), "Next: Rabbit");
    world.choose("Swap sides");
    win(&mut world);
    world.assert_says("★★★");

    world.restart();
    world.choose("Play the computer > Show threats");
    assert_eq!(
        world.app.record().unwrap().seats()[1],
        Player { kind: PlayerKind::Bot(2), ..Player::default() }
    );
    win(&mut world);
    let stars = Vec::from_iter(Bot::all().take(3).map(|bot| world.app.cx.progress.bot_stars(bot)));
    assert_eq!(stars, [3, 1, 0]);
    world.choose("Learn > Opponents");
    assert_eq!(world.main_label().unwrap(), "Play Frog");
}

#[test]
fn the_daily_puzzle_starts_a_streak_and_moves_the_puzzle_rating() {
    let mut world = World::new(|_| {});
    world.choose("Daily puzzle");
    world.solve_puzzle();
    world.assert_says("streak 1");
    world.restart();
    world.choose("Learn > Puzzles");
    world.assert_says("Done · streak 1");
    assert!(world.app.cx.progress.puzzles.rating().now() > 550);
}

#[test]
fn a_rush_ends_with_its_time_or_its_third_miss_and_the_best_is_kept() {
    let mut world = World::new(|_| {});
    world.send(Route::Rush);
    for _ in 0..2 {
        world.solve_puzzle();
        world.answer();
    }
    world.millis += 180_000;
    world.answer();
    world.assert_says("A new best: 2 solved!");
    assert!(world.board().placing.is_none());
    world.choose("Again");
    for _ in 0..3 {
        world.choose("Skip");
        world.answer();
    }
    world.assert_says("The rush is over: 0 solved.");
    world.restart();
    world.choose("Learn > Puzzles");
    world.assert_says("Your best: 2");
}

#[test]
fn a_review_opens_on_the_deciding_move_names_the_threat_and_leads_to_its_lesson() {
    let mut world = World::start(Mode::TwoPlayers, |_| {});
    world.place("h8 h9 i8 i9 f6 j9 a1 k9 o15 g9");
    world.choose("Review");
    world.answer_with_the_real_engine();
    world.assert_says("Move 7 lost the game for Black");
    world.send(StudyEvent::Step(2));
    world.assert_says("o15 makes no difference: the game was already lost at move 7.");
    assert_eq!(world.board().tags[0].text, "Open four");
    world.choose("Go to move 7 > Learn this");
    assert_eq!(world.app.route(), Route::Lesson("open-three".into()));
}
