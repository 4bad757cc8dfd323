//! A real room, with no sockets, in which the player under test is number 0.

use fastrand::Rng;
use wuzi_online::{Command, Hello, Order, Proposal, Room, State};

use crate::app::tests::fake_engine::any_action;
use crate::online::connection::{Connect, News};
use crate::online::event::OnlineEvent;
use crate::{Event, Ticket};

pub struct FakeServer {
    ticket: Ticket,
    room: Room,
}

fn hello(token: &str) -> Hello {
    Hello { token: token.repeat(32), ..Hello::default() }
}

impl FakeServer {
    pub fn new(connect: Connect, now: u64) -> Self {
        let mut room =
            Room::new(["a".repeat(32), "b".repeat(32)], connect.conditions, now).unwrap();
        room.enter(&hello("0"), now).unwrap();
        Self { ticket: connect.ticket, room }
    }

    pub fn state(&self, now: u64) -> State {
        self.room.state(Some(0), now)
    }

    pub fn event(&self, news: News) -> Event {
        OnlineEvent::News(self.ticket, news).into()
    }

    pub fn news(&mut self, now: u64) -> Event {
        self.room.tick(now);
        let state = Box::new(self.state(now));
        let date = format!("online {}", state.began);
        self.event(News::State { state, address: "ws://wuzi.test/".to_owned(), date })
    }

    pub fn take(&mut self, order: &Order, now: u64) {
        let _ = self.room.apply(0, order, now);
    }

    /// The friend joins first, if they have not yet.
    pub fn friend_does(&mut self, command: Command, now: u64) {
        self.room.enter(&hello("1"), now).unwrap();
        let id = self.room.state(Some(1), now).you.unwrap().ack + 1;
        let _ = self.room.apply(1, &Order { id, command }, now);
    }

    pub fn any_command(&self, rng: &mut Rng, now: u64) -> Command {
        let state = self.state(now);
        let what = rng.choice([Proposal::Takeback, Proposal::Draw, Proposal::Rematch]).unwrap();
        match (rng.u32(..12), state.proposal) {
            (0, _) => Command::Resign,
            (1, _) => Command::Propose { what },
            (2..7, Some((_, what))) => Command::Answer { what, accept: rng.u32(..4) > 0 },
            _ => Command::Act {
                action: any_action(&state.sheet.referee().unwrap(), rng),
                revision: state.revision,
            },
        }
    }
}
