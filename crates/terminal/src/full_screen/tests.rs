use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event as Input, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::Color;
use tempfile::TempDir;
use wuzi_app::{Mode, Settings};
use wuzi_host::{Home, Launch};

use super::*;

struct Player {
    session: Session,
    view: View,
    terminal: Terminal<TestBackend>,
    _home: TempDir,
}

impl Player {
    fn new(language: Language, look: Look, prepare: impl FnOnce(&mut Settings)) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut session =
            Launch { language: Some(language), ..Launch::new(Home::at(home.path())) }.start();
        session.change_settings(prepare);
        Self {
            session,
            view: View::new(look),
            terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(),
            _home: home,
        }
    }

    fn screen(&mut self) -> String {
        let buffer =
            self.terminal.draw(|frame| self.view.draw(frame, self.session.app())).unwrap().buffer;
        let row = |cells: &[ratatui::buffer::Cell]| {
            let (mut text, mut cells) = (String::new(), cells.iter());
            while let Some(cell) = cells.next() {
                text += cell.symbol();
                // A wide character covers the next cell.
                cells
                    .by_ref()
                    .take(ratatui::text::Span::raw(cell.symbol()).width() - 1)
                    .for_each(drop);
            }
            text.trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(usize::from(buffer.area.width).max(1)).map(row).collect()
    }

    fn input(&mut self, input: Input) {
        self.screen();
        self.view
            .handle(&input, self.session.app())
            .into_iter()
            .for_each(|event| self.session.send(event));
    }

    /// `\n` is Enter, `^` Up, `_` Down, `<` Left and `!` Escape.
    fn press(&mut self, keys: &str) {
        let special = [
            ('\n', KeyCode::Enter),
            ('^', KeyCode::Up),
            ('_', KeyCode::Down),
            ('<', KeyCode::Left),
            ('!', KeyCode::Esc),
        ];
        for c in keys.chars() {
            self.input(Input::Key(
                special.iter().find(|key| key.0 == c).map_or(KeyCode::Char(c), |key| key.1).into(),
            ));
        }
    }

    fn click(&mut self, column: u16, row: u16) {
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.input(Input::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
    }
}

#[test]
fn a_game_in_chinese_fits_80_by_24_and_uses_no_colour_when_told() {
    let mut player = Player::new(Language::Chinese, Look::Plain, |_| {});
    player.press("s\n_王小明wasd");
    insta::assert_snapshot!("setup", player.screen());
    player.press("^\n\nwd\n");
    player.click(4, 16);
    player.click(4, 16);
    insta::assert_snapshot!("game", player.screen());
    assert!(
        player
            .terminal
            .backend()
            .buffer()
            .content
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
}

#[test]
fn a_large_board_scrolls_to_the_cursor() {
    let mut player = Player::new(Language::English, Look::Letters, |s| {
        (s.setup.width, s.setup.height) = (26, 26)
    });
    player.session.send(Event::Start(Mode::TwoPlayers));
    player.press(&format!("{}\n", "sd".repeat(15)));
    assert_eq!(player.session.app().play().unwrap().board().last, "z1".parse().ok());
    insta::assert_snapshot!("scrolled", player.screen());
}

#[test]
fn a_game_is_saved_finished_replayed_and_loaded() {
    let mut player =
        Player::new(Language::English, Look::Letters, |s| s.setup.choose(wuzi_app::PRESETS[3]));
    player.press("s\n\n\nw\nl_\n");
    assert!(player.screen().contains("Saved in slot 1"));
    player.press("d\naa\nss\n");
    insta::assert_snapshot!("finished", player.screen());
    player.press("!___\n_______\n<");
    insta::assert_snapshot!("replay", player.screen());
    player.press("!!____\nd_\n");
    assert_eq!(player.session.app().play().unwrap().moves().len(), 2);
}

#[test]
fn every_screen_survives_every_size() {
    let mut player =
        Player::new(Language::Chinese, Look::Discs, |s| (s.setup.width, s.setup.height) = (26, 26));
    let events: [fn() -> Event; 8] = [
        || Event::OpenSetup(Mode::Watch),
        || Event::Start(Mode::TwoPlayers),
        || wuzi_app::PlayEvent::Move("z26".parse().unwrap()).into(),
        || wuzi_app::SlotEvent::Save(None).into(),
        || wuzi_app::SlotEvent::Show(Mode::TwoPlayers).into(),
        || Event::OpenLibrary,
        || wuzi_app::ShelfEvent::Open(1).into(),
        || Event::Quit,
    ];
    for event in events {
        player.session.send(event());
        for (width, height) in [0, 1, 29, 30, 31, 73, 200]
            .into_iter()
            .flat_map(|w| [0, 1, 10, 11, 19, 70].map(|h| (w, h)))
        {
            player.terminal.backend_mut().resize(width, height);
            player.press("_");
            let too_small = player.screen().contains("太小");
            assert!(
                width < 29 || height == 0 || too_small == (width < 30 || height < 10),
                "{width}×{height}"
            );
        }
    }
}

/// Runs itself again inside tmux, and there panics in full screen.
#[test]
#[ignore = "needs tmux"]
fn a_panic_gives_the_terminal_back() {
    if std::env::var_os("WUZI_TEST_PANIC").is_some() {
        with_terminal(|_| panic!("on purpose")).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let tmux = |args: &[&str]| {
        let output = std::process::Command::new("tmux")
            .arg("-S")
            .arg(folder.path().join("socket"))
            .args(args)
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let program = std::env::current_exe().unwrap();
    let script = format!(
        "WUZI_TEST_PANIC=1 RUST_BACKTRACE=0 {program:?} --ignored --nocapture a_panic; stty -a; tmux wait-for -S done; sleep 60"
    );
    tmux(&["new-session", "-d", "-y", "100", &script, ";", "wait-for", "done"]);
    let (modes, screen) = (
        tmux(&["display", "-p", "#{alternate_on}#{mouse_any_flag}"]),
        tmux(&["capture-pane", "-p"]),
    );
    tmux(&["kill-server"]);
    assert!(
        modes.trim() == "00" && screen.contains("on purpose") && screen.contains(" icanon"),
        "{modes} {screen}"
    );
}

impl Player {
    fn wait_for(&mut self, text: &str) {
        for _ in 0..20_000 {
            if self.screen().contains(text) {
                return;
            } else if !self.session.poll() {
                std::thread::sleep(Duration::from_millis(2));
            }
        }
        panic!("no {text} in\n{}", self.screen());
    }

    /// Clicks a point of a 15×15 board.
    fn place(&mut self, point: wuzi_rules::Point) {
        self.click(4 + 2 * point.column() as u16, 16 - point.row() as u16);
    }
}

#[test]
fn a_game_is_reviewed_and_its_mistake_tried_again() {
    let mut player = Player::new(Language::English, Look::Letters, |_| {});
    player.session.send(Event::Start(Mode::TwoPlayers));
    "h8 h9 g9 i9 i7 i10 a1 j11 b1 g8 a3 k12"
        .split(' ')
        .for_each(|point| player.place(point.parse().unwrap()));
    player.press("c");
    player.wait_for("Turning point");
    player.press("f");
    let screen = player.screen();
    assert!(screen.contains("9. Missed win: b1") && screen.contains(" 3 "), "{screen}");
    player.press("t");
    player.place("j6".parse().unwrap());
    player.wait_for("Back to the review");
}

#[test]
fn a_puzzle_is_solved() {
    let mut player = Player::new(Language::Chinese, Look::Plain, |_| {});
    player.press("_____\n\n");
    insta::assert_snapshot!("puzzle", player.screen());
    player.place(player.session.app().standing().puzzles.puzzle(0).0.answer);
    player.wait_for("解对了");
    player.press("!");
    assert!(player.screen().contains("(1/12)"));
}
