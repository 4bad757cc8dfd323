//! The window as a player uses it, through egui_kittest.

mod desktop;
mod languages;
mod learning;
mod people;
mod play;
mod records;
mod study;

use std::time::Duration;

use egui::{Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::TempDir;
use wuzi_app::{App, BoardView, Language, Phase, Scoreboard, Settings, View};
use wuzi_host::{Home, Launch};
use wuzi_rules::Size;

use crate::Window;
use crate::board::Geometry;

struct Player {
    harness: Harness<'static, Window>,
    home: TempDir,
}

impl Player {
    fn new(prepare: impl FnOnce(&mut Settings)) -> Self {
        let mut settings =
            Settings { language: Some(Language::English), pace_ms: 0, ..Settings::default() };
        prepare(&mut settings);
        let home = tempfile::tempdir().unwrap();
        std::fs::write(Home::at(home.path()).settings(), settings.to_toml()).unwrap();
        Self::at(home)
    }

    fn at(home: TempDir) -> Self {
        let session = Launch { seed: Some(1), ..Launch::new(Home::at(home.path())) }.start();
        let language = session.app().texts().language();
        let builder = Harness::builder()
            .with_size(vec2(800.0, 600.0))
            .with_context_setup(move |ctx| crate::fonts::install(ctx, language));
        let show = |ui: &mut egui::Ui, window: &mut Window| {
            window.update(ui.ctx());
            window.ui(ui);
        };
        let mut harness =
            builder.build_ui_state(show, Window::new(&egui::Context::default(), session));
        harness.run_steps(2);
        Self { harness, home }
    }

    fn restart(self) -> Self {
        drop(self.harness);
        Self::at(self.home)
    }

    fn app(&mut self) -> &App {
        self.harness.state_mut().session().app()
    }

    fn view(&mut self) -> &View {
        self.harness.state_mut().session().view()
    }

    fn board(&mut self) -> BoardView {
        self.view().board.as_ref().expect("a board is on the screen").view.clone()
    }

    fn scoreboard(&mut self) -> &Scoreboard {
        self.view().scoreboard.as_ref().expect("a game is on the screen")
    }

    fn moves(&mut self) -> String {
        let mut stones = self.board().stones;
        stones.sort_by_key(|stone| stone.number);
        Vec::from_iter(stones.iter().map(|stone| stone.point.to_string())).join(" ")
    }

    fn send(&mut self, event: impl Into<wuzi_app::Event>) {
        self.harness.state_mut().session().send(event);
        self.harness.run_steps(3);
    }

    /// Clicks an item of the screen's menu.
    fn more(&mut self, label: &str) {
        self.press(&[Key::F10]);
        self.harness.get_all_by_label(label).last().unwrap().click_accesskit();
        self.harness.run_steps(3);
        if egui::Popup::is_any_open(&self.harness.ctx) {
            egui::Popup::close_all(&self.harness.ctx);
            self.harness.run_steps(2);
        }
    }

    fn write(&mut self, field: &str, text: &str) {
        let is_field = |node: &egui_kittest::Node| {
            format!("{:?}", node.accesskit_node().role()).contains("TextInput")
        };
        self.harness.get_all_by_label(field).find(is_field).unwrap().focus();
        self.harness.run_steps(2);
        self.harness.event(egui::Event::Text(text.to_owned()));
        self.harness.run_steps(2);
    }

    fn paste(&mut self, text: &str) {
        self.harness.event(egui::Event::Paste(text.to_owned()));
        self.harness.run_steps(3);
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) {
        self.wait_until(|player| player.sees(text));
    }

    /// Clicks the last control with this label, which is the one on top. It may be waiting for
    /// another thread or the network.
    #[track_caller]
    fn click(&mut self, label: &str) {
        self.wait_until(|player| {
            let control = player.harness.query_all_by_label(label).last();
            control.is_some_and(|control| !control.accesskit_node().is_disabled())
        });
        self.harness.get_all_by_label(label).last().unwrap().scroll_to_me();
        self.harness.run_steps(4);
        self.harness.get_all_by_label(label).last().unwrap().click();
        self.harness.run_steps(3);
    }

    fn sees(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.harness.run_steps(3);
    }

    fn press(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.press_with(Modifiers::NONE, key));
    }

    fn geometry(&self, size: Size) -> Geometry {
        Geometry::fit(self.harness.get_by_role(egui::accesskit::Role::Canvas).rect(), size)
    }

    fn click_at(&mut self, pos: Pos2) {
        self.click_with(PointerButton::Primary, pos);
    }

    fn click_with(&mut self, button: PointerButton, pos: Pos2) {
        self.harness.hover_at(pos);
        for pressed in [true, false] {
            let modifiers = Modifiers::NONE;
            self.harness.event(egui::Event::PointerButton { pos, button, pressed, modifiers });
        }
        self.harness.run_steps(3);
    }

    /// Clicks a little off each point of a 15×15 board, as a hand does.
    fn place(&mut self, points: &str) {
        for point in points.split(' ') {
            let board = self.geometry(Size::default());
            self.click_at(board.center(point.parse().unwrap()) + vec2(0.3, -0.3) * board.step);
        }
    }

    #[track_caller]
    fn wait_until(&mut self, done: impl Fn(&mut Self) -> bool) {
        let start = std::time::Instant::now();
        while start.elapsed() < Duration::from_secs(60) {
            if done(self) {
                return self.harness.run_steps(2);
            }
            std::thread::sleep(Duration::from_millis(2));
            self.harness.step();
        }
        panic!("it never happened");
    }

    fn wait_for_computer(&mut self) {
        self.wait_until(|player| player.scoreboard().phase != Phase::Other);
    }
}

#[test]
fn a_broken_settings_file_is_reported_and_kept() {
    let home = tempfile::tempdir().unwrap();
    let (path, broken) = (Home::at(home.path()).settings(), "muted = true\nvolume = loud");
    std::fs::write(&path, broken).unwrap();
    let mut player = Player::at(home);
    assert!(player.sees("line 2"));
    assert_eq!(*player.app().settings(), Settings::default());
    player.press(&[Key::M]);
    assert!(player.app().settings().muted);
    assert_eq!(std::fs::read_to_string(path).unwrap(), broken);
}

#[test]
fn an_idle_window_asks_for_no_frames_once_motion_is_reduced() {
    for reduce_motion in [true, false] {
        let mut player = Player::new(|settings| settings.reduce_motion = reduce_motion);
        player.click("Two players");
        player.place("h8");
        player.harness.run_steps(8);
        let delay = player.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
        assert_eq!(delay == Duration::MAX, reduce_motion);
    }
}
