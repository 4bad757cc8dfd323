//! The online protocol: a message on each line, as a server and as a client take it.
#![no_main]

use wuzi_online::{ClientMessage, Invitation, Room, ServerMessage};

libfuzzer_sys::fuzz_target!(|text: &str| {
    Invitation::find(text);
    let mut room = None;
    for (line, now) in text.lines().zip((0..).step_by(1_000)) {
        if let Ok(ServerMessage::State(state)) = serde_json::from_str(line) {
            let _ = state.sheet.referee();
        }
        match (serde_json::from_str(line), &mut room) {
            (Ok(ClientMessage::Hello(hello)), None) => {
                room = Room::new(["a", "b"].map(String::from), hello.conditions.clone(), now).ok();
                let _ = room.as_mut().map(|room| room.enter(&hello, None, now));
            }
            (Ok(ClientMessage::Hello(hello)), Some(room)) => _ = room.enter(&hello, None, now),
            (Ok(ClientMessage::Order(order)), Some(room)) => {
                // Leading blanks are JSON too, so they can say whose order it is.
                let player = usize::from(line.starts_with(' '));
                if room.state(None, now).names[player].is_some() {
                    let _ = room.apply(player, &order, now);
                }
            }
            _ => {}
        }
        if let Some(room) = &mut room {
            room.tick(now);
            let sent =
                serde_json::to_string(&ServerMessage::State(Box::new(room.state(None, now))));
            let Ok(ServerMessage::State(state)) = serde_json::from_str(&sent.unwrap()) else {
                panic!("a client cannot read the state");
            };
            state.sheet.referee().expect("a client can replay the game");
        }
    }
});
