//! The forms for a name, a new room and a new tournament.

use wuzi_online::{Ask, Conditions, Hello, LONGEST_NAME, Plan};
use wuzi_rules::{Clocks, OpeningRule, Rule};

use crate::context::Context;
use crate::event::Event;
use crate::online::event::{LobbyEvent, OnlineEvent};
use crate::play::opening::first_stones;
use crate::settings::fields::{self, choice, switch};
use crate::settings::presets::TIME_CONTROLS;
use crate::settings::setup_view::{self, Form};
use crate::view::action::{Action, Icon};
use crate::view::field::ChoiceStyle::{Buttons, Menu};
use crate::view::field::{Field, Input, TextInput};
use crate::view::parts::{Part, Tone};
use crate::view::screen::View;

const DAYS: [u8; 5] = [0, 1, 3, 7, 14];
const ROUNDS: [u32; 8] = [0, 3, 4, 5, 6, 7, 9, 11];

/// What the form asks of a new room; `None` while an opening is looked for, or if it makes no sense.
pub(crate) fn wishes(has_lobby: bool, again: Event, cx: &mut Context) -> Option<Hello> {
    let setup = cx.settings.setups.online.clone();
    let game = first_stones(&setup, again, cx)?.map_err(|why| cx.tell(why)).ok()?;
    let mut conditions = Conditions::new(&game, setup.terms(), setup.second_seat_starts.into());
    let online = &cx.settings.online;
    if has_lobby && online.days > 0 {
        (conditions.days, conditions.clocks) = (online.days, Clocks::default());
    }
    let (listed, rated) = (has_lobby && online.listed, has_lobby && online.rated);
    if rated && !conditions.can_be_rated() {
        cx.tell_key("refused-unrated");
        return None;
    }
    Some(Hello { conditions, listed, rated, ..Hello::default() })
}

pub(super) fn name(cx: &Context) -> View {
    let texts = &cx.texts;
    let input = TextInput {
        longest: LONGEST_NAME,
        takes_focus: true,
        submit: Some(texts.offer("action-done", Event::Back)),
        ..fields::text(|s| &mut s.setups.online.names[0], cx)
    };
    let field = Field::self_named(texts.get("setup-name"), input).hint(texts.get("name-hint"));
    let mut view = View::titled(texts.get("setup-name"));
    view.add(Part::card(String::new(), vec![field.into()]));
    view
}

fn add_game(view: &mut View, first: Vec<Part>, has_clocks: bool, start: Action, cx: &Context) {
    let names = ["name-you", "name-opponent"].map(|key| cx.texts.get(key));
    // Hosting opens a port, which a stray key must not do.
    let form = Form { first, names, has_clocks, start: start.main_without_enter(Icon::Online) };
    setup_view::add_form(view, form, |s| &mut s.setups.online, cx);
    view.subtitle.clear();
}

pub(super) fn add_hosting(view: &mut View, cx: &Context) {
    let texts = &cx.texts;
    let intro = vec![
        Part::Text(Tone::Heading, texts.get("online-new-game")),
        Part::Text(Tone::Quiet, texts.get("online-reach")),
    ];
    add_game(view, intro, true, texts.offer("action-host", OnlineEvent::Host), cx);
}

pub(super) fn invitation(has_lobby: bool, has_server: bool, cx: &Context) -> View {
    let texts = &cx.texts;
    let mut view = View::titled(texts.get("action-invite"));
    if !has_server {
        add_hosting(&mut view, cx);
        return view;
    }
    let mut first = Vec::new();
    if has_lobby {
        let pace = |days| if days == 0 { texts.get("pace-live") } else { texts.days_a_move(days) };
        let paces = DAYS.map(|days| (days, pace(days)));
        let fields = [
            choice(texts.get("pace"), Menu, |s| &mut s.online.days, paces, cx),
            switch("invite-listed", |s| &mut s.online.listed, cx),
            switch("invite-rated", |s| &mut s.online.rated, cx),
        ];
        first.extend(fields.map(Part::from));
    }
    let has_clocks = !has_lobby || cx.settings.online.days == 0;
    add_game(&mut view, first, has_clocks, texts.offer("action-create", OnlineEvent::Invite), cx);
    if cx.platform.page.is_none() {
        view.add(Part::Actions(vec![texts.offer("action-host-here", OnlineEvent::Host)]));
    }
    view
}

pub(super) fn tournament(cx: &Context) -> View {
    let (texts, evening) = (&cx.texts, &cx.settings.online.evening);
    let title = TextInput {
        longest: LONGEST_NAME,
        placeholder: texts.get("evening"),
        ..fields::text(|s| &mut s.online.evening.title, cx)
    };
    let systems = ROUNDS.map(|rounds| (rounds, texts.system(rounds)));
    let rules = Rule::ALL.map(|rule| (rule, texts.rule(rule)));
    let openings = OpeningRule::ALL.iter().map(|&rule| (rule, texts.opening_rule(rule)));
    let clocks = TIME_CONTROLS.into_iter().flatten().map(|it| (it, texts.time_control(Some(it))));
    let fields = [
        Field::new(texts.get("evening-title"), Input::Text(title)),
        choice(texts.get("evening-system"), Menu, |s| &mut s.online.evening.rounds, systems, cx)
            .hint(texts.get(if evening.rounds == 0 {
                "evening-all-hint"
            } else {
                "evening-swiss-hint"
            })),
        choice(texts.get("setup-rule"), Buttons, |s| &mut s.online.evening.format.rule, rules, cx),
        choice(
            texts.get("setup-opening"),
            Menu,
            |s| &mut s.online.evening.format.opening,
            openings,
            cx,
        ),
        choice(texts.get("setup-clock"), Menu, |s| &mut s.online.evening.format.clock, clocks, cx),
        switch("invite-rated", |s| &mut s.online.evening.rated, cx),
    ];
    let plan = Plan {
        title: evening.title.clone(),
        rounds: evening.rounds,
        conditions: evening.format.conditions(),
        rated: evening.rated,
    };
    let mut view = View::titled(texts.get("evening"));
    view.add(Part::Text(Tone::Quiet, texts.get("evening-how")));
    view.add(Part::card(String::new(), fields.map(Part::from).into()));
    let open =
        texts.offer("action-open-evening", LobbyEvent::Ask(Ask::Open { plan: Box::new(plan) }));
    view.set_main(open.main_without_enter(Icon::Calendar));
    view
}
