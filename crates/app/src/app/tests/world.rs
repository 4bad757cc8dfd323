//! An application, and a host that answers only when it is told to.

use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use fastrand::Rng;
use wuzi_library::{PairStore, Pairs, Store};
use wuzi_record::Record;

use crate::app::tests::fake_engine;
use crate::app::tests::fake_server::FakeServer;
use crate::*;

pub const SAMPLE: &str = "(;GM[4]PB[Ada]RE[B+R];B[hh]C[centre](;W[ig];B[jh])(;W[gg]C[other]))";

pub fn record(text: &str) -> Record {
    wuzi_record::read(text.as_bytes(), &Default::default()).unwrap().records.remove(0)
}

/// Clones share their contents, so that a test can look at what the library holds.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub pairs: BTreeMap<String, String>,
    pub is_full: bool,
    has_refused: bool,
    changed: Vec<String>,
}

impl Memory {
    pub fn contents(&self) -> RefMut<'_, Contents> {
        self.0.borrow_mut()
    }
}

impl Pairs for Memory {
    fn name(&self) -> String {
        "memory".to_owned()
    }

    fn keys(&self) -> Vec<String> {
        self.contents().pairs.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.contents().pairs.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) {
        let mut contents = self.contents();
        contents.has_refused |= contents.is_full;
        if !contents.is_full {
            contents.pairs.insert(key.to_owned(), value.to_owned());
            contents.changed.push(key.to_owned());
        }
    }

    fn remove(&mut self, key: &str) {
        assert!(!key.starts_with("game/"), "only a host erases games");
        let mut contents = self.contents();
        if !contents.is_full {
            contents.pairs.remove(key);
        }
    }

    fn take_changed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.contents().changed)
    }
}

pub struct World {
    pub app: App,
    pub library: PairStore<Memory>,
    pub memory: Memory,
    /// What has been asked of the host and not answered. A job stays even if it is cancelled.
    pub asked: Vec<Effect>,
    /// What the server has said and the application has not yet heard.
    pub news: VecDeque<Event>,
    pub server: FakeServer,
    pub rng: Rng,
    pub millis: u64,
    settings: String,
}

impl World {
    pub fn new(prepare: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = Settings::default();
        prepare(&mut settings);
        let memory = Memory::default();
        let mut world = Self {
            settings: settings.to_toml(),
            app: App::new(settings, Language::English, 0),
            library: PairStore::new(memory.clone()),
            memory,
            asked: Vec::new(),
            news: VecDeque::new(),
            server: FakeServer::new(),
            rng: Rng::with_seed(0),
            millis: 0,
        };
        world.send(Route::Home);
        world
    }

    pub fn start(mode: Mode, prepare: impl FnOnce(&mut Setup)) -> Self {
        let mut world = Self::new(|settings| prepare(settings.setups.of_mut(mode)));
        world.send(NewGame::Start(mode));
        world
    }

    /// Nothing but what was stored outlasts it.
    pub fn crash(&mut self) {
        self.app = App::new(
            Settings::from_toml(&self.settings).unwrap(),
            Language::English,
            self.rng.u64(..),
        );
        self.asked.clear();
        self.news.clear();
        self.server.perform(Effect::Disconnect, self.millis);
        self.app.set_last_seat(last_seat(&self.server.keys));
        self.millis += 1_000;
    }

    pub fn restart(&mut self) {
        self.send(Event::QuitAnyway);
        self.crash();
        self.send(Route::Home);
    }

    pub fn now(&self) -> String {
        let seconds = self.millis / 1_000;
        format!("2026-12-25 {:02}:{:02}:{:02}", seconds / 3_600, seconds / 60 % 60, seconds % 60)
    }

    /// Gives the application one event, and answers nothing.
    pub fn handle(&mut self, event: Event) {
        self.app.set_now(self.now(), self.millis);
        for effect in self.app.handle(event) {
            match effect {
                Effect::SaveSettings(settings) => self.settings = settings.to_toml(),
                Effect::Connect(_) | Effect::Send(_) | Effect::Disconnect => {
                    self.server.perform(effect, self.millis);
                    self.news.extend(self.server.exchange(self.millis));
                }
                other => self.asked.push(other),
            }
        }
    }

    /// Carries an effect out, and returns its answer if it has one.
    pub fn perform(&mut self, effect: Effect) -> Option<Event> {
        let now = self.now();
        Some(match effect {
            Effect::Library(ticket, request) => {
                self.memory.contents().has_refused = false;
                let reply = answer(&mut self.library, request, &now);
                let full = Problem::Library { path: "memory".to_owned(), cause: "full".to_owned() };
                Event::LibraryReply(
                    ticket,
                    if self.memory.contents().has_refused { Err(full) } else { reply },
                )
            }
            Effect::Think(job) => {
                Event::Engine(job.ticket, fake_engine::reply(&job.work, &mut self.rng))
            }
            Effect::AskEngine(job) => {
                let mv = fake_engine::any_move(&job.game, &mut self.rng);
                Event::Engine(job.ticket, EngineReply::Act(wuzi_rules::Action::Move(mv)))
            }
            Effect::WakeAfter(ticket, _) => Event::Woken(ticket),
            Effect::FrontEnd(FrontEndTask::PickFiles(purpose)) => {
                FileEvent::Picked(purpose, vec!["a.sgf".into()]).into()
            }
            Effect::FrontEnd(FrontEndTask::Paste) => {
                FileEvent::Pasted(self.rng.choice(["h8 i9 j8", "h8i9\nh8h9"]).unwrap().to_owned())
                    .into()
            }
            Effect::File(FileRequest::Open(source)) => FileReply::Opened {
                source,
                record: Box::new(record(SAMPLE)),
                games: self.rng.usize(1..3),
            }
            .into(),
            Effect::File(FileRequest::ReadAll(_)) => {
                FileReply::Read([record(SAMPLE)].into()).into()
            }
            Effect::File(FileRequest::Import(..)) => {
                let mut imported = record(SAMPLE);
                imported.header.date = now;
                FileReply::Imported(self.library.import(&[imported]).unwrap_or_default()).into()
            }
            Effect::File(FileRequest::Write(path, ..)) => {
                FileReply::Written(path, Vec::new()).into()
            }
            _ => return None,
        })
    }

    /// The next answer of a host whose library and server keep nobody waiting.
    pub fn prompt_answer(&mut self) -> Option<Event> {
        match self.asked.iter().position(|effect| matches!(effect, Effect::Library(..))) {
            Some(index) => {
                let effect = self.asked.remove(index);
                self.perform(effect)
            }
            None => self.news.pop_front(),
        }
    }

    pub fn send(&mut self, event: impl Into<Event>) {
        self.handle(event.into());
        while let Some(event) = self.prompt_answer() {
            self.handle(event);
        }
    }

    /// Answers every job and timer so far, cancelled or not.
    pub fn answer(&mut self) {
        for effect in std::mem::take(&mut self.asked) {
            if let Some(event) = self.perform(effect) {
                self.send(event);
            }
        }
    }

    /// Takes in whatever the server has to say by now.
    pub fn listen(&mut self) {
        self.news.extend(self.server.exchange(self.millis));
        while let Some(event) = self.prompt_answer() {
            self.handle(event);
        }
    }

    /// Lets the time pass a second at a time, with every timer going off.
    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.millis += 1_000;
            self.listen();
            self.answer();
        }
    }

    pub fn friend_does(&mut self, command: wuzi_online::Command) {
        self.server.friend_does(command, self.millis);
        self.listen();
    }

    pub fn view(&self) -> View {
        self.app.view()
    }

    /// The action of this name, or else the first whose name begins so, whether it is off or not.
    pub fn offered(&self, name: &str) -> Option<Action> {
        let view = self.view();
        let begin_so =
            view.all_actions().into_iter().filter(|action| action.name().starts_with(name));
        begin_so.min_by_key(|action| action.name() != name).cloned()
    }

    /// Takes the actions whose names are parted by `>`.
    pub fn choose(&mut self, names: &str) {
        for name in names.split(" > ") {
            let action =
                self.offered(name).unwrap_or_else(|| panic!("no {name} at {}", self.app.route()));
            self.send(action.take().unwrap_or_else(|| panic!("{name} is off: {:?}", action.off)));
        }
    }

    pub fn place(&mut self, points: &str) {
        for point in points.split(' ') {
            self.send(self.view().board.unwrap().choose.event(point.parse().unwrap()));
        }
    }

    pub fn type_in(&mut self, label: &str, text: &str) {
        let view = self.view();
        let event = view.leaves().find_map(|part| match part {
            Part::Field(Field { label: own, input: Input::Text(input), .. }) if own == label => {
                Some(input.change.event(text.to_owned()))
            }
            _ => None,
        });
        self.send(event.unwrap());
    }

    /// The stones on the board that have a number, in its order.
    pub fn moves(&self) -> String {
        let mut stones = self.view().board.unwrap().view.stones;
        stones.retain(|stone| stone.number.is_some());
        stones.sort_by_key(|stone| stone.number);
        Vec::from_iter(stones.iter().map(|stone| stone.point.to_string())).join(" ")
    }

    pub fn stones(&self) -> usize {
        self.view().board.unwrap().view.stones.len()
    }

    pub fn scoreboard(&self) -> Scoreboard {
        self.view().scoreboard.unwrap()
    }

    /// All the words on the screen but those of its actions.
    pub fn words(&self) -> String {
        let view = self.view();
        let mut words = Vec::from_iter(view.dialog.iter().map(|dialog| dialog.text.clone()));
        words.extend(view.alert.iter().map(|alert| alert.0.clone()));
        words.extend(view.note.iter().map(|note| note.text.clone()));
        words.extend(
            view.scoreboard
                .iter()
                .flat_map(|board| [board.status.clone(), board.demand.clone().unwrap_or_default()]),
        );
        for part in view.leaves() {
            match part {
                Part::Text(_, text) => words.push(text.clone()),
                Part::List(_, items) => words.extend(
                    items.iter().map(|item| format!("{}: {}", item.title, item.lines.join(", "))),
                ),
                Part::Field(Field { input: Input::Text(input), .. }) => {
                    words.push(input.value.clone())
                }
                _ => {}
            }
        }
        words.join("\n")
    }

    #[track_caller]
    pub fn assert_says(&self, text: &str) {
        assert!(self.words().contains(text), "no {text:?} in\n{}", self.words());
    }
}
