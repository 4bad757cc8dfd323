//! Protocol 1 as it was released. A message may gain fields, and must keep those it has.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wuzi_online::{ClientMessage, Conditions, ServerMessage};

fn contains(written: &Value, released: &Value) -> bool {
    match released {
        Value::Object(fields) => fields
            .iter()
            .all(|(name, value)| written.get(name).is_some_and(|field| contains(field, value))),
        _ => written == released,
    }
}

fn assert_written_as_read<Message: Serialize + DeserializeOwned>(lines: &str) {
    for line in lines.lines() {
        let message: Message = serde_json::from_str(line).expect(line);
        let written = serde_json::to_value(message).unwrap();
        assert!(contains(&written, &serde_json::from_str(line).unwrap()), "{line}\n{written}");
    }
}

#[test]
fn released_client_messages_are_read_and_written_alike() {
    assert_written_as_read::<ClientMessage>(include_str!("data/client-1.jsonl"));
}

#[test]
fn released_server_messages_are_read_and_written_alike() {
    assert_written_as_read::<ServerMessage>(include_str!("data/server-1.jsonl"));
}

#[test]
fn a_released_hello_may_leave_out_its_code_and_conditions() {
    let text = r#"{"type": "hello", "version": 1, "name": "Ada", "token": "secret"}"#;
    let Ok(ClientMessage::Hello(hello)) = serde_json::from_str(text) else { panic!("{text}") };
    assert_eq!((hello.code, hello.conditions), (None, Conditions::default()));
}
