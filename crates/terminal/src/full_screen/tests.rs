use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event as Input, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::Color;
use tempfile::TempDir;
use wuzi_app::{GameId, Language, Mode, NewGame, OnlineEvent, Route, Scope, Settings, Tab};
use wuzi_host::{Home, Launch};

use super::*;

struct Player {
    session: Session,
    screen: Screen,
    terminal: Terminal<TestBackend>,
    _home: TempDir,
}

impl Player {
    fn new(language: Language, look: Look, prepare: impl FnOnce(&mut Settings)) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut session =
            Launch { language: Some(language), ..Launch::new(Home::at(home.path())) }.start();
        session.change_settings(prepare);
        session.set_terminal();
        Self {
            session,
            screen: Screen::new(look),
            terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(),
            _home: home,
        }
    }

    fn screen(&mut self) -> String {
        let buffer =
            self.terminal.draw(|frame| self.screen.draw(frame, &self.session)).unwrap().buffer;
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
        self.screen.act(Gesture::of(&input).unwrap(), &mut self.session);
    }

    /// `\n` is Enter, `^` Up, `_` Down, `<` Left, `>` Right and `!` Escape.
    fn press(&mut self, keys: &str) {
        let special = [
            ('\n', KeyCode::Enter),
            ('^', KeyCode::Up),
            ('_', KeyCode::Down),
            ('<', KeyCode::Left),
            ('>', KeyCode::Right),
            ('\t', KeyCode::Tab),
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
    player.press("s>\n_王小明wasd");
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
        s.setups.two_players.choose(wuzi_app::Preset { side: 26, connect: 5 })
    });
    player.session.send(NewGame::Start(Mode::TwoPlayers));
    player.press(&format!("{}\n", "sd".repeat(15)));
    assert_eq!(player.session.view().board.as_ref().unwrap().view.last, "z1".parse().ok());
    insta::assert_snapshot!("scrolled", player.screen());
}

#[test]
fn a_game_is_saved_finished_replayed_and_loaded() {
    let mut player = Player::new(Language::English, Look::Letters, |s| {
        s.setups.two_players.choose(wuzi_app::PRESETS[3])
    });
    player.press("s\n\nw\nl_\n");
    assert!(player.screen().contains("Saved in slot 1"));
    // The last Enter is one too many, and must not hide the result.
    player.press("d\naa\nss\n\n");
    insta::assert_snapshot!("finished", player.screen());
    player.press("!");
    player.choose("Library");
    player.choose("Black vs White");
    player.press("<");
    let screen = player.screen();
    let (_, date) = screen.lines().nth(2).unwrap().rsplit_once(" · ").unwrap();
    insta::assert_snapshot!("replay", screen.replace(date, "DATE"));
    player.press("!!");
    player.choose("Saves");
    player.press("d_\n");
    assert_eq!(player.session.view().board.as_ref().unwrap().view.stones.len(), 2);
}

#[test]
fn every_screen_survives_every_size() {
    let mut player = Player::new(Language::Chinese, Look::Discs, |s| {
        s.setups.two_players.choose(wuzi_app::Preset { side: 26, connect: 5 })
    });
    let events: [Event; 14] = [
        Route::Setup(Mode::Watch).into(),
        NewGame::Start(Mode::TwoPlayers).into(),
        wuzi_app::PlayEvent::Move("z26".parse().unwrap()).into(),
        wuzi_app::PlayEvent::Resign.into(),
        wuzi_app::SlotEvent::Save(None).into(),
        Route::Slots(Mode::TwoPlayers).into(),
        Route::Library(Scope::All).into(),
        Route::Study(GameId::Stored(1), Tab::Analysis).into(),
        Route::Editor.into(),
        Route::Lobby.into(),
        Route::Rating.into(),
        Route::Help.into(),
        Route::Home.into(),
        Event::Back,
    ];
    for event in events {
        player.session.send(event);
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
    player.session.send(NewGame::Start(Mode::TwoPlayers));
    "h8 h9 g9 i9 i7 i10 a1 j11 b1 g8 a3 k12"
        .split(' ')
        .for_each(|point| player.place(point.parse().unwrap()));
    player.press("c");
    player.wait_for("Accuracy");
    player.press("f");
    let screen = player.screen();
    assert!(
        screen.contains("Move 9 lost the game for Black") && screen.contains(" 3 "),
        "{screen}"
    );
    player.press("t");
    player.place("j6".parse().unwrap());
    player.wait_for("Back to the review");
}

#[test]
fn a_lesson_is_begun() {
    let mut player = Player::new(Language::Chinese, Look::Plain, |_| {});
    player.choose("学习");
    player.press("\n");
    insta::assert_snapshot!("puzzle", player.screen());
    player.place("j8".parse().unwrap());
    player.wait_for("你赢了");
    player.press("\n");
    assert!(player.screen().contains("2/4"));
}

#[test]
fn more_has_the_actions_and_the_fields_that_have_no_key() {
    let mut player = Player::new(Language::English, Look::Letters, |_| {});
    player.session.send(NewGame::Start(Mode::TwoPlayers));
    player.press("\nv\t_good!");
    assert!(player.screen().contains("good"), "{}", player.screen());
    player.press("!g2");
    assert!(player.screen().contains("White resigned"));
}

impl Player {
    /// Moves down the open menu to the row that says this, and presses Enter.
    fn choose(&mut self, label: &str) {
        let is_there = (0..60).any(|_| {
            self.screen().contains(&format!("> {label}")) || {
                self.press("_");
                false
            }
        });
        assert!(is_there, "no {label} in\n{}", self.screen());
        self.press("\n");
    }
}

#[test]
fn a_game_is_pasted_copied_saved_and_found_among_the_recent_files() {
    let mut player = Player::new(Language::English, Look::Plain, |_| {});
    let path = player._home.path().join("kept").display().to_string();
    player.choose("Library");
    player.choose("Paste moves");
    player.press("1. H8 I9\n\t");
    player.choose("Copy moves");
    assert_eq!(player.screen.to_copy.as_deref(), Some("h8i9"));
    assert!(player.screen().contains("\nh8i9\n"));
    player.press("\n\t");
    player.choose("Save as");
    path.chars().for_each(|c| player.input(Input::Key(KeyCode::Char(c).into())));
    player.press("\n");
    player.wait_for("kept.sgf");
    player.press("!");
    player.choose("kept.sgf");
    player.wait_for("2. i9");
}

#[test]
fn line_after_line_goes_to_the_chat_and_none_to_the_board() {
    let [mut host, mut guest] = ["Ada", "Bo"].map(|name| {
        Player::new(Language::English, Look::Letters, |settings| {
            settings.listen = "127.0.0.1:0".into();
            settings.setups.online.names[0] = name.into();
        })
    });
    host.session.send(OnlineEvent::Host);
    host.screen();
    host.wait_for("Waiting for an opponent");
    let [invitation, _] = host.session.app().room().unwrap().invitations().unwrap();
    guest.session.send(OnlineEvent::Join(invitation));
    guest.wait_for("Ada to move");
    host.wait_for("Your turn");
    host.press("thello\ngood game\n!");
    guest.wait_for("Ada: good game");
    assert!(guest.screen().contains("Ada: hello") && guest.screen().contains("Ada to move"));
    host.wait_for("Your turn");
}

#[test]
fn no_key_row_or_note_is_cut_at_80_by_24_in_any_language() {
    let squeezed = |text: &str| text.replace([' ', '\n'], "");
    let mut cut = std::collections::BTreeSet::new();
    for language in Language::ALL {
        let mut player = Player::new(language, Look::Letters, |_| {});
        for step in include_str!("../../../app/tests/data/tour.txt").split_whitespace() {
            let is_taken = (0..20_000).any(|_| {
                if !player.session.poll() {
                    std::thread::sleep(Duration::from_millis(2));
                }
                player.session.follow(step)
            });
            let screen = squeezed(&player.screen());
            assert!(is_taken, "no {step} in\n{}", player.screen());
            let (view, texts) = (player.session.view(), player.session.app().texts());
            let mut wanted = Vec::from_iter(view.note.iter().map(|note| note.text.clone()));
            if view.board.is_none() {
                let lines = rows::rows(view, 75).into_iter().filter(|row| row.picture.is_none());
                let lines = lines.map(|row| row.line(None, 75, texts));
                wanted.extend(lines.filter(|line| line.width() > 75).map(|line| line.to_string()));
            } else if view.dialog.is_none() {
                wanted.extend(table::listed(view).iter().map(|action| action.label.clone()));
            }
            wanted.retain(|text| !screen.contains(&squeezed(text)));
            cut.extend(wanted.into_iter().map(|text| format!("{language:?}, {step}: {text}")));
        }
        let texts = player.session.app().texts();
        for key in ["tui-menu-advice", "tui-board-advice", "tui-aim-advice", "tui-invitation-below"]
        {
            assert!(ratatui::text::Line::from(texts.get(key)).width() <= 80, "{language:?}: {key}");
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}
