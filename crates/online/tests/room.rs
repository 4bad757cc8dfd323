use wuzi_online::*;
use wuzi_rules::{Action, Color, Decision, Ending, Move, OpeningRule, Outcome, Point, Size};

fn hello(token: &str, code: &str) -> Hello {
    Hello {
        name: format!("\u{1b}[2J{token}"),
        token: format!("secret-{token}"),
        code: Some(code.to_owned()),
        ..Hello::default()
    }
}

struct Table {
    room: Room,
    ids: u64,
    now: u64,
}

impl Table {
    fn new(conditions: Conditions) -> Self {
        let mut room = Room::new(["invite".into(), "watch".into()], conditions, 0).unwrap();
        assert_eq!(
            ["a", "b", "c"].map(|token| room.enter(&hello(token, "invite"), None, 0).unwrap()),
            [Some(0), Some(1), None]
        );
        Self { room, ids: 0, now: 0 }
    }

    fn state(&self) -> State {
        self.room.state(None, self.now)
    }

    fn send(&mut self, player: usize, command: Command) -> Result<(), Reason> {
        self.ids += 1;
        self.room
            .apply(player, &Order { id: self.ids, command }, self.now)
            .map_err(|refused| refused.reason)
    }

    fn act(&mut self, player: usize, action: &str) -> Result<(), Reason> {
        self.send(
            player,
            Command::Act { action: action.parse().unwrap(), revision: self.state().revision },
        )
    }
}

#[test]
fn nobody_moves_for_another_or_twice_or_on_an_old_position() {
    let mut table = Table::new(Conditions { opening: OpeningRule::Swap2, ..Conditions::default() });
    assert_eq!(
        [table.act(1, "h8"), table.act(0, "h8"), table.act(0, "h8")],
        [Err(Reason::NotNow), Ok(()), Err(Reason::Illegal)]
    );
    let next = |revision| Command::Act { action: "h9".parse().unwrap(), revision };
    assert_eq!(table.room.apply(0, &Order { id: 2, command: next(1) }, 0), Ok(()));
    assert_eq!((table.send(0, next(0)), table.state().sheet.log.len()), (Err(Reason::NotNow), 1));
}

#[test]
fn a_takeback_a_draw_and_a_rematch_need_the_other_player() {
    let mut table = Table::new(Conditions::default());
    [(0, "h8"), (1, "h9"), (0, "i8"), (1, "i9")]
        .into_iter()
        .for_each(|(player, mv)| table.act(player, mv).unwrap());
    for (what, moves) in [(Proposal::Takeback, 2), (Proposal::Draw, 2), (Proposal::Rematch, 0)] {
        table.send(0, Command::Propose { what }).unwrap();
        assert_eq!(table.send(0, Command::Answer { what, accept: true }), Err(Reason::NotNow));
        table.send(1, Command::Answer { what, accept: true }).unwrap();
        assert_eq!(table.state().sheet.log.len(), moves);
    }
    assert_eq!((table.state().score, table.act(1, "h8")), ([0, 0, 1], Ok(())));
}

#[test]
fn the_clock_decides_and_stands_still_while_the_server_is_down() {
    let mut table =
        Table::new(Conditions { clocks: "1+0".parse().unwrap(), ..Conditions::default() });
    table.now = 59_000;
    table.act(0, "h8").unwrap();
    table.room = serde_json::from_str(&serde_json::to_string(&table.room).unwrap()).unwrap();
    table.now = 900_000;
    table.room.restore(table.now).unwrap();
    table.act(1, "h9").unwrap();
    table.now += 1_000;
    assert_eq!(table.act(0, "i8"), Err(Reason::NotNow));
    assert_eq!(table.state().sheet.outcome(), Some(Outcome::win(Color::White, Ending::Timeout)));
    assert_eq!(
        [3_600_000, 3_600_001].map(|later| table.room.is_abandoned(table.now + later)),
        [false, true]
    );
}

#[test]
fn a_game_is_aborted_or_claimed_only_when_that_is_fair() {
    let mut table = Table::new(Conditions::default());
    table.act(0, "h8").unwrap();
    table.send(1, Command::Abort).unwrap();
    assert!(table.state().sheet.is_aborted() && table.room.points().is_none());
    table.send(0, Command::Propose { what: Proposal::Rematch }).unwrap();
    table.send(1, Command::Propose { what: Proposal::Rematch }).unwrap();
    assert_eq!(
        (table.state().score, table.act(1, "h8"), table.act(0, "h9")),
        ([0; 3], Ok(()), Ok(()))
    );
    assert_eq!(table.send(1, Command::Abort), Err(Reason::NotNow));
    table.room.leave(Some(0), 0);
    table.now = u64::from(ABSENCE_MS) - 1;
    assert_eq!(table.send(1, Command::Claim), Err(Reason::NotNow));
    table.now += 1;
    assert_eq!((table.send(1, Command::Claim), table.room.points()), (Ok(()), Some([0.0, 1.0])));
}

#[test]
fn a_correspondence_move_has_its_days_whoever_is_there_and_an_hour_after_an_outage() {
    let mut table = Table::new(Conditions { days: 3, ..Conditions::default() });
    table.act(0, "h8").unwrap();
    table.act(1, "h9").unwrap();
    table.room = serde_json::from_str(&serde_json::to_string(&table.room).unwrap()).unwrap();
    table.now = 2 * DAY_MS;
    table.room.restore(table.now).unwrap();
    assert_eq!(
        (table.room.hours_left(table.now), table.room.is_abandoned(table.now)),
        (Some(24), false)
    );
    assert_eq!(table.send(1, Command::Claim), Err(Reason::NotNow));
    table.room.restore(9 * DAY_MS).unwrap();
    assert_eq!(
        [3_599_999, 3_600_000].map(|later| table.room.tick(9 * DAY_MS + later)),
        [false, true]
    );
    assert_eq!(table.room.points(), Some([0.0, 1.0]));
}

#[test]
fn spectators_see_no_secret_and_cannot_take_a_seat() {
    let mut room = Room::new(["invite".into(), "watch".into()], Conditions::default(), 0).unwrap();
    room.enter(&hello("a", "invite"), None, 0).unwrap();
    assert_eq!(room.enter(&hello("b", "watch"), None, 0), Ok(None));
    let [public, own] =
        [None, Some(0)].map(|player| serde_json::to_string(&room.state(player, 0)).unwrap());
    assert!(
        !["invite", "secret", "u001b"].iter().any(|word| public.contains(word))
            && !own.contains("secret"),
        "{public}"
    );
    let nobody = Hello { earlier: Some(String::new()), ..hello("c", "invite") };
    let mut kept = Room::new(["invite".into(), "watch".into()], Conditions::default(), 0).unwrap();
    assert_eq!([1, 2].map(|id| kept.seat("", Some(id), 0)), [0, 1]);
    assert_eq!(kept.enter(&nobody, Some(3), 0), Ok(None));
    room.leave(Some(0), 0);
    assert_eq!(
        room.enter(
            &Hello { earlier: Some("secret-a".into()), ..hello("again", "invite") },
            None,
            0
        ),
        Ok(Some(0))
    );
    assert_eq!(
        room.enter(
            &Hello { earlier: Some("secret-again".into()), ..hello("tab", "invite") },
            None,
            0
        ),
        Ok(Some(0))
    );
}

#[test]
fn no_sequence_of_messages_panics_or_makes_an_illegal_game() {
    let mut rng = fastrand::Rng::with_seed(3);
    for &opening in OpeningRule::ALL {
        let mut table = Table::new(Conditions {
            size: Size::new(9, 9).unwrap(),
            opening,
            clocks: "1+1".parse().unwrap(),
            ..Conditions::default()
        });
        let mut longest = 0;
        for _ in 0..8_000 {
            let point = Point::new(rng.i32(2..7), rng.i32(2..10)).unwrap();
            let decision = [
                Decision::Keep,
                Decision::Swap,
                Decision::Extend,
                Decision::Declare(rng.u8(..4)),
                Decision::Offer(point),
            ][rng.usize(..5)];
            let action =
                [Action::Move(Move::Place(point)), Action::Decide(decision)][rng.usize(..2)];
            let what = [Proposal::Takeback, Proposal::Draw, Proposal::Rematch][rng.usize(..3)];
            let command = match rng.u32(..500) {
                0 => Command::Resign,
                1 => Command::Abort,
                2 => Command::Claim,
                3..30 => Command::Propose { what },
                30..80 => Command::Answer { what, accept: rng.bool() },
                80..90 => Command::Chat { text: "五".repeat(rng.usize(..300)) },
                stale => Command::Act {
                    action,
                    revision: table.state().revision + u64::from(stale < 100),
                },
            };
            let mut bytes =
                serde_json::to_vec(&ClientMessage::Order(Order { id: 0, command })).unwrap();
            if rng.u32(..20) == 0 {
                *rng.choice(bytes.iter_mut()).unwrap() = rng.u8(..128);
            }
            if let Ok(ClientMessage::Order(order)) = serde_json::from_slice(&bytes) {
                table.now += rng.u64(..300);
                let _ = table.send(rng.usize(..2), order.command);
            }
            let sheet = table.state().sheet;
            assert_eq!(sheet.referee().unwrap().game().outcome(), sheet.outcome());
            longest = longest.max(sheet.log.len());
        }
        assert!(longest > 8, "{opening}: {longest}");
    }
}

#[test]
fn an_invitation_is_found_however_it_is_pasted() {
    for (text, link) in [
        ("来下棋：ws://10.0.0.2:7555/#AB12。", "ws://10.0.0.2:7555/#ab12"),
        ("Join me at <https://example.org/wuzi#ab12>.", "wss://example.org/wuzi#ab12"),
        (" example.org\n", "ws://example.org:7555/"),
        ("[::1]:80#ab12", "ws://[::1]:80/#ab12"),
    ] {
        assert_eq!(Invitation::find(text).unwrap().to_string(), link);
    }
    assert!(
        ["", "two words", "ftp://example.org", "ws://"]
            .iter()
            .all(|text| Invitation::find(text).is_none())
    );
}
