//! Long random walks over every action that the views offer, held to the [`Model`], while the host
//! answers late, wrongly ordered or not at all, and the program is restarted.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use wuzi_online::Ask;
use wuzi_rules::{Ending, OpeningRule, Rule};

use crate::app::tests::fake_server::ADDRESS;
use crate::app::tests::model::Model;
use crate::app::tests::world::World;
use crate::*;

const STEPS: usize = 500;
const TEXTS: [&str; 7] = ["", "You", "2026", "好棋", "a]b\\c\nd", "ws://wuzi.test/", "<b>"];

/// Small boards and short clocks, so that games end.
fn any_setups(settings: &mut Settings, rng: &mut Rng) {
    settings.coach = rng.u32(..4) == 0;
    if rng.bool() {
        settings.online.server = ADDRESS.to_owned();
    }
    for setup in settings.setups.all_mut() {
        setup.second_seat_starts = rng.bool();
        setup.clocks =
            rng.choice(["none", "none", "0.5+1", "1,0.5", "8/move"]).unwrap().parse().unwrap();
        match rng.u32(..6) {
            0..3 => setup.choose(PRESETS[3]),
            3 => setup.opening = Start::Rule(*rng.choice(OpeningRule::ALL).unwrap()),
            4 => setup.rule = Rule::Renju,
            _ => {}
        }
    }
}

struct Walk {
    world: World,
    model: Model,
    rng: Rng,
    /// The player's last event, for pressing twice.
    last: Option<Event>,
    trail: Vec<String>,
    visited: HashSet<Discriminant<Route>>,
}

impl Walk {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let world = World::new(|settings| any_setups(settings, &mut rng));
        Self {
            world,
            model: Model::default(),
            rng,
            last: None,
            trail: Vec::new(),
            visited: HashSet::new(),
        }
    }

    fn give(&mut self, event: Event) {
        self.trail
            .push(format!("{} {event:?}", self.world.app.route()).chars().take(150).collect());
        self.model.step(&mut self.world, event);
        self.visited.insert(discriminant(&self.world.app.route()));
    }

    fn step(&mut self) {
        self.world.millis += if self.rng.u32(..60) == 0 { 20_000 } else { self.rng.u64(..700) };
        match self.rng.u32(..1_000) {
            _ if self.world.app.has_quit() => self.restart(),
            0..3 => self.restart(),
            3..5 => self.give(Event::Quit),
            5..12 => self.world.memory.contents().is_full = true,
            12..60 => self.world.memory.contents().is_full = false,
            60..100 if let Some(event) = self.last.clone() => self.give(event),
            100..220 if self.world.server.connector.is_some() => self.stir_the_server(),
            220..400 => self.answer_any(),
            400..480 => self.catch_up(),
            _ if let Some(event) = self.any_choice() => {
                self.last = Some(event.clone());
                self.give(event);
                // Most hosts answer before the next frame.
                if self.rng.u32(..3) > 0 {
                    self.catch_up();
                }
            }
            _ => {}
        }
    }

    fn catch_up(&mut self) {
        while let Some(event) = self.world.prompt_answer() {
            self.give(event);
        }
    }

    /// After a quit the host finishes storing. Otherwise it is a crash.
    fn restart(&mut self) {
        if self.world.app.has_quit() {
            self.catch_up();
        }
        let link = format!("https://wuzi.test/#{}", self.world.app.route());
        self.world.crash();
        self.model.forget_the_run();
        self.last = None;
        self.give(Route::Home.into());
        if self.rng.bool() {
            self.give(Event::FollowLink(link));
        }
    }

    fn answer_any(&mut self) {
        let is_question = |effect: &Effect| {
            !matches!(effect, Effect::Sound(..) | Effect::StopThinking | Effect::DismissEngines)
        };
        self.world.asked.retain(is_question);
        // Mostly one of the latest, since the rest have been overtaken.
        let count = self.world.asked.len();
        let Some(index) = self
            .rng
            .choice(if self.rng.clone().bool() { 0 } else { count.saturating_sub(2) }..count)
        else {
            return;
        };
        let fails = self.rng.u32(..12) == 0;
        let event = match self.world.asked.remove(index) {
            Effect::Think(job) if fails => {
                Some(Event::Engine(job.ticket, EngineReply::Failed("oops".to_owned())))
            }
            Effect::AskEngine(job) if fails => {
                let why = Forfeit { ending: Ending::Crash, cause: "exited", detail: String::new() };
                Some(Event::Engine(job.ticket, EngineReply::Forfeit(why)))
            }
            Effect::Library(
                ticket,
                Request::Game(_) | Request::Store(_) | Request::Slots(_) | Request::Training,
            ) if fails => Some(Event::LibraryReply(
                ticket,
                Err(Problem::Library { path: "memory".to_owned(), cause: "busy".to_owned() }),
            )),
            effect => self.world.perform(effect),
        };
        if let Some(event) = event {
            self.give(event);
        }
    }

    fn stir_the_server(&mut self) {
        let (now, server) = (self.world.millis, &mut self.world.server);
        let conditions = Box::new(self.world.app.settings().online.quick.conditions());
        match (self.rng.u32(..60), self.world.app.route()) {
            (0, _) => server.give_up(),
            (1..4, _) => server.cut(now),
            (4, _) => server.friend_leaves(now),
            (_, Route::Online(OnlinePage::Tournament(code))) => {
                server.friend_asks(Ask::Enter, Some(code), now)
            }
            (_, Route::Lobby) => {
                server.friend_asks(Ask::Seek { conditions, against: 0 }, None, now)
            }
            _ => server.friend_does_anything(&mut self.rng, now),
        }
        self.world.news.extend(server.exchange(now));
    }

    fn any_choice(&mut self) -> Option<Event> {
        let view = self.world.view();
        let rng = &mut self.rng;
        let part = rng.choice(Vec::from_iter(view.leaves()));
        let own = |rank| Vec::from_iter(view.ranked(rank));
        let mut unseen = view.all_actions();
        unseen.retain(|action| match action.take() {
            // The review is the only way to a second try.
            Some(Event::Go(Route::Study(_, Tab::Review))) => !action.is_selected,
            Some(Event::Go(Route::Learn(LearnTab::Puzzles))) => {
                !action.is_selected && !self.visited.contains(&discriminant(&Route::Rush))
            }
            Some(Event::Go(route)) => !self.visited.contains(&discriminant(&route)),
            _ => false,
        });
        let actions = match (rng.u32(..100), &view.board, part) {
            _ if view.dialog.is_some() => view.all_actions(),
            (0..15, ..) if !unseen.is_empty() => unseen,
            _ if unseen
                .iter()
                .any(|action| matches!(action.event, Event::Go(Route::SecondTry(..)))) =>
            {
                unseen
            }
            (0..40, Some(board), _) => {
                let size = board.view.size;
                let is_open = |point: &_| !board.view.barred.contains(point);
                let near = size
                    .points()
                    .filter(is_open)
                    .filter(|point| point.distance(size.center()) <= 3);
                let choices = view.scoreboard.iter().flat_map(|scoreboard| &scoreboard.choices);
                let choice = rng.choice(Vec::from_iter(choices)).and_then(Action::take);
                return choice
                    .or(rng.choice(Vec::from_iter(near)).map(|point| board.choose.event(point)));
            }
            (..58, _, Some(Part::Field(Field { input: Input::Text(input), .. })))
                if rng.u32(..4) > 0 =>
            {
                return Some(input.change.event(rng.choice(TEXTS).unwrap().to_owned()));
            }
            (..58, _, Some(Part::Graph(graph))) => {
                return Some(graph.choose.as_ref()?.event(rng.usize(..graph.values.len())));
            }
            (..58, _, Some(part)) => part.actions(),
            (..66, ..) => own(Rank::Main),
            (..80, ..) => own(Rank::Bar),
            (..88, ..) => own(Rank::Menu),
            (..94, ..) => view.back.iter().collect(),
            (..97, ..) => view.places.iter().collect(),
            _ => view.all_actions(),
        };
        rng.choice(actions)?.take()
    }

    /// Back, and yes to any question about it, must lead Home.
    fn go_home(&mut self) {
        for _ in 0..40 {
            let view = self.world.view();
            let leaves = |action: &&Action| {
                matches!(action.event, Event::Online(OnlineEvent::Room(RoomEvent::ConfirmLeave)))
            };
            let answer = view
                .dialog
                .as_ref()
                .map(|dialog| dialog.answers.iter().find(leaves).unwrap_or(&dialog.cancel));
            let Some(action) = answer.or(view.back.as_ref()) else { return };
            self.give(action.take().unwrap());
        }
        panic!("Back does not lead Home");
    }
}

/// `WUZI_WALKS` asks for more than the usual few.
#[test]
fn no_walk_loses_work_or_changes_a_game_behind_its_referee() {
    let walks = std::env::var("WUZI_WALKS").map_or(24, |walks| walks.parse().unwrap());
    let mut visited = HashSet::new();
    let mut failed_seeds = Vec::new();
    for seed in 0..walks {
        let mut walk = Walk::new(seed);
        let walked = catch_unwind(AssertUnwindSafe(|| {
            (0..STEPS).for_each(|_| walk.step());
            walk.go_home();
        }));
        if walked.is_err() {
            let last_events = &walk.trail[walk.trail.len().saturating_sub(25)..];
            eprintln!("Seed {seed} ended with:\n{}", last_events.join("\n"));
            failed_seeds.push(seed);
        }
        visited.extend(walk.visited);
    }
    assert_eq!(failed_seeds, [0_u64; 0]);
    assert_eq!(visited.len(), 21, "some screen was never reached: {visited:?}");
}
