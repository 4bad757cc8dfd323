//! Hosting a game, or joining one.

use wuzi_online::{Conditions, Invitation};

use crate::context::Context;
use crate::online::connection::{Connect, Target};
use crate::online::event::OnlineEvent;
use crate::play::opening::first_stones;
use crate::settings::setup_view;
use crate::view::action::Icon;
use crate::view::field::{Field, Input, TextInput};
use crate::view::parts::{Part, Tone};
use crate::view::screen::View;

const LONGEST_INVITATION: usize = 1_000;

/// The connection that an event asks for, if it asks for one that can be tried.
pub(crate) fn connection(event: OnlineEvent, cx: &mut Context) -> Option<Connect> {
    let again = event.clone().into();
    let target = match event {
        OnlineEvent::Connect(invitation, name, conditions) => {
            let target = Target::Join(invitation);
            return Some(Connect { ticket: cx.ticket(), target, name, conditions: *conditions });
        }
        OnlineEvent::Host => Target::Host(cx.settings.listen.clone()),
        OnlineEvent::Rejoin => Target::Last,
        OnlineEvent::Join(text) => {
            let Some(invitation) = Invitation::find(&text) else {
                cx.tell_key("online-bad-invitation");
                return None;
            };
            Target::Join(invitation)
        }
        _ => return None,
    };
    let setup = cx.settings.setups.online.clone();
    let mut conditions = Conditions::default();
    if matches!(target, Target::Host(_) | Target::Join(Invitation { code: None, .. })) {
        let game = first_stones(&setup, again, cx)?.map_err(|why| cx.tell(why)).ok()?;
        conditions = Conditions::new(&game, setup.terms(), setup.second_seat_starts.into());
    }
    let [name, _] = setup.names;
    Some(Connect { ticket: cx.ticket(), target, name, conditions })
}

pub(crate) fn view(invitation: &str, cx: &Context) -> View {
    let texts = &cx.texts;
    let name = setup_view::name(
        texts.get("setup-name"),
        texts.get("name-you"),
        |s| &mut s.setups.online.names[0],
        cx,
    );
    let input = TextInput {
        placeholder: texts.get("online-paste"),
        longest: LONGEST_INVITATION,
        submit: Some(texts.offer("action-join", OnlineEvent::JoinTyped)),
        ..TextInput::new(invitation, OnlineEvent::TypeInvitation)
    };
    let invitation = Field::new(texts.get("online-invitation"), Input::Text(input));
    let rejoin = Part::Actions(vec![texts.offer("action-rejoin", OnlineEvent::Rejoin)]);
    let mut view = View::titled(texts.get("action-online"));
    view.add(Part::card(String::new(), vec![name, invitation.into(), rejoin]));

    let reach = if cx.platform.page.is_some() { "online-reach-browser" } else { "online-reach" };
    let intro = vec![
        Part::Text(Tone::Heading, texts.get("online-new-game")),
        Part::Text(Tone::Quiet, texts.get(reach)),
    ];
    let seats = ["name-you", "name-opponent"].map(|key| texts.get(key));
    // Hosting opens a port, which a stray key must not do.
    let host = texts.offer("action-host", OnlineEvent::Host).main_without_enter(Icon::Online);
    setup_view::add_form(&mut view, intro, seats, |s| &mut s.setups.online, host, cx);
    view.subtitle.clear();
    view
}
