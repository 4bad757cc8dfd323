//! The players' talk, and the screen for it.

use wuzi_online::{Command, LONGEST_CHAT};

use crate::context::Context;
use crate::online::event::RoomEvent;
use crate::online::room::state::Room;
use crate::route::Route;
use crate::settings::values::Settings;
use crate::texts::bundle::Texts;
use crate::view::action::Icon;
use crate::view::field::{Field, TextInput};
use crate::view::parts::{Part, Tone};
use crate::view::screen::View;

/// A phrase is sent as its English words, which any client can show, so those must never change.
const PHRASES: [(&str, &str); 8] = [
    ("phrase-hello", "Hello!"),
    ("phrase-luck", "Good luck!"),
    ("phrase-nice", "Nice move!"),
    ("phrase-oops", "Oops!"),
    ("phrase-moment", "One moment, please."),
    ("phrase-good-game", "Good game!"),
    ("phrase-thanks", "Thank you!"),
    ("phrase-bye", "I have to go."),
];
const MOST_MUTED: usize = 100;
const LONGEST_NOTE: usize = 32;

impl Room {
    /// What the settings know the opponent by: their identity, or else only this game.
    fn opponent_key(&self) -> Option<String> {
        let (known, opponent) = self.known.as_ref().zip(self.opponent())?;
        let id = known.state.profiles[opponent].as_ref().map(|profile| profile.id.to_string());
        let id = id.or_else(|| Some(self.you()?.watch_code.get(..8)?.to_owned()))?;
        Some(format!("{}#{id}", wuzi_online::Invitation::origin(&known.address)))
    }

    fn is_muted(&self, settings: &Settings) -> bool {
        self.opponent_key().is_some_and(|key| settings.online.muted.contains(&key))
    }

    /// Each line with its speaker, but for those of a muted opponent.
    pub(crate) fn lines(&self, settings: &Settings) -> Vec<(usize, String)> {
        let muted = self.opponent().filter(|_| self.is_muted(settings));
        let all = self.state().into_iter().flat_map(|state| &state.chat);
        all.filter(|(by, _)| Some(*by) != muted).cloned().collect()
    }

    pub fn chat(&self, settings: &Settings, texts: &Texts) -> Vec<String> {
        let line = |(by, text): (usize, String)| {
            let phrase = PHRASES.iter().find(|(_, words)| *words == text);
            let text = phrase.map_or(text, |(key, _)| texts.get(key));
            texts.with("chat-line", &[("name", &self.name(by, texts)), ("text", &text)])
        };
        self.lines(settings).into_iter().map(line).collect()
    }

    /// The last line, unless it is the player's own, short enough for a note that hides no clock.
    pub(crate) fn latest_heard(&self, cx: &Context) -> Option<String> {
        let (by, _) = self.lines(&cx.settings).pop()?;
        let line = self.chat(&cx.settings, &cx.texts).pop()?;
        let shown = match line.char_indices().nth(LONGEST_NOTE) {
            Some((end, _)) => format!("{}…", &line[..end]),
            None => line,
        };
        self.you().is_none_or(|you| you.player != by).then_some(shown)
    }

    pub(super) fn talk(&mut self, event: &RoomEvent, cx: &mut Context) {
        match *event {
            RoomEvent::TypeChat(ref text) => self.typed_chat.clone_from(text),
            RoomEvent::SendChat if !self.typed_chat.trim().is_empty() => {
                let text = std::mem::take(&mut self.typed_chat);
                self.send(Command::Chat { text: text.chars().take(LONGEST_CHAT).collect() }, cx);
            }
            RoomEvent::Say(place) if let Some((key, text)) = PHRASES.get(place) => {
                self.send(Command::Chat { text: (*text).to_owned() }, cx);
                cx.raise(Route::Room);
                let (name, text) = (cx.texts.get("name-you"), cx.texts.get(key));
                cx.tell(cx.texts.with("chat-line", &[("name", &name), ("text", &text)]));
            }
            RoomEvent::Mute(is_on) if let Some(key) = self.opponent_key() => {
                cx.change_settings(|settings| {
                    let muted = &mut settings.online.muted;
                    muted.retain(|other| *other != key);
                    muted.splice(..0, is_on.then_some(key));
                    muted.truncate(MOST_MUTED);
                })
            }
            _ => {}
        }
    }

    pub(super) fn chat_input(&self, texts: &Texts) -> TextInput {
        TextInput {
            longest: LONGEST_CHAT,
            submit: Some(texts.offer("action-send", RoomEvent::SendChat)),
            ..TextInput::new(&self.typed_chat, RoomEvent::TypeChat)
        }
    }
}

/// The field comes first, where a phone's keyboard cannot cover it, and the lines last, where
/// they push no button about.
pub(super) fn view(room: &Room, cx: &Context) -> View {
    let texts = &cx.texts;
    let mut view = View::titled(texts.get("action-chat"));
    let Some((state, opponent)) = room.state().zip(room.opponent()) else {
        view.add(Part::Chat(room.chat(&cx.settings, texts)));
        return view;
    };
    let input = TextInput { takes_focus: !cx.platform.is_touch, ..room.chat_input(texts) };
    view.add(Field::self_named(texts.get("online-chat"), input));
    let phrase =
        |(place, (key, _)): (usize, &(&str, &str))| texts.offer(key, RoomEvent::Say(place));
    view.add(Part::Actions(PHRASES.iter().enumerate().map(phrase).collect()));
    let is_muted = room.is_muted(&cx.settings);
    if state.blocked || is_muted {
        let key = if state.blocked { "chat-blocked" } else { "chat-muted" };
        view.add(Part::Text(
            Tone::Quiet,
            texts.with(key, &[("name", &room.name(opponent, texts))]),
        ));
    }
    view.add(Part::Chat(room.chat(&cx.settings, texts)));
    let mute = texts.offer("action-mute", RoomEvent::Mute(!is_muted));
    view.actions.push(mute.bar(Icon::Muted).selected(is_muted));
    if state.profiles.iter().all(Option::is_some) && !state.blocked {
        view.actions.push(texts.offer("action-block", RoomEvent::Block).bar(Icon::Shield));
    }
    view
}
