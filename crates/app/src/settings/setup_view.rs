//! The form in which a game is set up, to be played here or online.

use wuzi_engine::{Bot, Level};
use wuzi_library::Mode;
use wuzi_record::{Player, printable};
use wuzi_rules::{Color, Rule, Size, TimeControl};

use crate::context::Context;
use crate::library::event::FileEvent;
use crate::opponent::Opponent;
use crate::platform::FilePurpose;
use crate::play::event::NewGame;
use crate::settings::event::SettingsChange;
use crate::settings::fields::{self, Setting, choice, scale, stops_with};
use crate::settings::presets::{PRESETS, TIME_CONTROLS};
use crate::settings::setup::Setup;
use crate::settings::start::Start;
use crate::view::action::{Action, Icon};
use crate::view::field::ChoiceStyle::{Buttons, Menu, Scale};
use crate::view::field::{Field, Input, TextInput};
use crate::view::parts::{Card, Part, Tone};
use crate::view::screen::View;
use crate::view::{keys, menus};

const THINK_MS: &[u32] =
    &[100, 250, 500, 1_000, 2_000, 3_000, 5_000, 10_000, 20_000, 30_000, 60_000];
const MINUTES: [u32; 14] = [1, 2, 3, 5, 7, 10, 15, 20, 25, 30, 45, 60, 90, 120];
const INCREMENTS: [u32; 10] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60];
const SECONDS_A_MOVE: [u32; 11] = [1, 2, 3, 5, 10, 15, 20, 30, 60, 120, 300];

pub(crate) fn view(mode: Mode, cx: &Context) -> View {
    let texts = &cx.texts;
    let setup = cx.settings.setups.of(mode);
    let mut players = Vec::new();
    for seat in 0..mode.people() {
        let unnamed = texts.seat_name(&Player::default(), mode, seat);
        let label = texts.name_label(mode, seat);
        players.push(name(label, unnamed, move |s| &mut s.setups.of_mut(mode).names[seat], cx));
    }
    for seat in mode.people()..2 {
        players.extend(opponent(mode, seat, cx));
    }
    if setup.opponents[mode.people()..].iter().any(Opponent::is_timed) {
        let think = fields::seconds(
            "setup-think",
            move |s| &mut s.setups.of_mut(mode).think_ms,
            THINK_MS,
            cx,
        );
        players.push(think.into());
    }
    let seats = setup.seats(mode);
    let names = [0, 1].map(|seat| texts.seat_name(&seats[seat], mode, seat));
    let mut view = View::titled(texts.mode(mode));
    let start = texts.offer("action-start", NewGame::Start(mode)).main(Icon::Play);
    let form = Form { first: players, names, has_clocks: true, start };
    add_form(&mut view, form, move |s| s.setups.of_mut(mode), cx);
    let switch_color = SettingsChange::new(move |settings| {
        let setup = settings.setups.of_mut(mode);
        setup.first_color = !setup.first_color;
    });
    view.actions.push(texts.offer("setup-first-color", switch_color).key_only(keys::SWITCH_COLOR));
    view
}

pub(crate) fn name(
    label: String,
    unnamed: String,
    name: impl Setting<String>,
    cx: &Context,
) -> Part {
    let input =
        TextInput { placeholder: unnamed, longest: Setup::LONGEST_NAME, ..fields::text(name, cx) };
    Field::new(label, Input::Text(input)).into()
}

fn opponent(mode: Mode, seat: usize, cx: &Context) -> Vec<Part> {
    let texts = &cx.texts;
    let bots = Bot::all().map(|bot| (Opponent::Bot(bot), texts.bot_name(bot.number())));
    let levels = Level::all()
        .map(|level| (Opponent::Level(level), texts.with("levels", &[("levels", &level)])));
    let label = if mode == Mode::Watch {
        texts.opponent_label(mode, seat)
    } else {
        texts.get("name-opponent")
    };
    let field = choice(
        label,
        Menu,
        move |s| &mut s.setups.of_mut(mode).opponents[seat],
        bots.chain(levels),
        cx,
    );
    let hint = match &cx.settings.setups.of(mode).opponents[seat] {
        Opponent::Level(level) => texts.level_summary(*level),
        Opponent::Bot(bot) => texts.bot_summary(*bot),
        Opponent::Engine(path) => printable(path),
    };
    let mut parts = vec![field.hint(hint).into()];
    if cx.platform.page.is_none() {
        let pick = texts.offer("action-engine", FileEvent::Pick(FilePurpose::Engine(mode, seat)));
        parts.push(Part::Actions(menus::with_files([pick], cx)));
    }
    parts
}

pub(crate) struct Form {
    /// What comes before the fields that every game has.
    pub first: Vec<Part>,
    /// Of the two seats.
    pub names: [String; 2],
    pub has_clocks: bool,
    /// It is off while the choices do not go together.
    pub start: Action,
}

pub(crate) fn add_form(view: &mut View, form: Form, place: impl Setting<Setup>, cx: &Context) {
    let Form { first, names, has_clocks, start } = form;
    let texts = &cx.texts;
    let setup = place(&mut cx.settings.clone()).clone();
    let starters = [false, true].into_iter().zip(names.clone());
    let rules = Rule::ALL.map(|rule| (rule, texts.rule(rule)));
    let board = PRESETS.map(|preset| {
        Action::new(texts.preset(preset), SettingsChange::new(move |s| place(s).choose(preset)))
            .selected(setup.preset() == Some(preset))
    });
    let openings = Start::all().map(|start| (start, texts.start(start)));
    let usual = [
        choice(
            texts.get("setup-first"),
            Buttons,
            move |s| &mut place(s).second_seat_starts,
            starters,
            cx,
        ),
        choice(texts.get("setup-rule"), Buttons, move |s| &mut place(s).rule, rules, cx)
            .hint(texts.rule_summary(setup.rule, setup.connect)),
        Field::new(texts.get("setup-board"), Input::Choice(Buttons, board.into())),
        choice(texts.get("setup-opening"), Menu, move |s| &mut place(s).opening, openings, cx)
            .hint(texts.start_summary(setup.opening)),
    ];
    let timing = has_clocks.then(|| clock(texts.get("setup-clock"), 0, &setup, place, cx));
    let usual = usual.into_iter().chain(timing).map(Part::from);
    view.add(Part::card(String::new(), first.into_iter().chain(usual).collect()));

    let colors = Color::ALL.map(|color| (color, texts.color(color)));
    let sides = || Size::MIN_SIDE..=Size::MAX_SIDE;
    let number = |value: i32| value.to_string();
    let mut rare = vec![
        choice(
            texts.get("setup-first-color"),
            Buttons,
            move |s| &mut place(s).first_color,
            colors,
            cx,
        ),
        scale(texts.get("setup-width"), move |s| &mut place(s).width, sides(), number, cx),
        scale(texts.get("setup-height"), move |s| &mut place(s).height, sides(), number, cx),
        scale(texts.get("setup-connect"), move |s| &mut place(s).connect, sides(), number, cx),
    ];
    if has_clocks {
        rare.extend(clock_times(0, &setup, place, cx));
        rare.push(clock(
            texts.with("setup-clock-of", &[("name", &names[1])]),
            1,
            &setup,
            place,
            cx,
        ));
        rare.extend(clock_times(1, &setup, place, cx));
    }
    let parts = rare.into_iter().map(Part::from).collect();
    view.add(Part::Card(Card { title: texts.get("setup-more"), is_folded: true, parts }));

    let verdict = setup.checked_rules(texts);
    match &verdict {
        Ok(rules) => view.subtitle = texts.conditions(*rules, setup.terms()),
        Err(why) => view.add(Part::Text(Tone::Warning, why.clone())),
    }
    view.set_main(Action { off: verdict.err(), ..start });
}

/// The first seat's clock sets both, and the second's then gives odds.
fn clock_option(
    label: String,
    control: Option<TimeControl>,
    seat: usize,
    setup: &Setup,
    place: impl Setting<Setup>,
) -> Action {
    let change = SettingsChange::new(move |s| place(s).clocks.0[seat..].fill(control));
    Action::new(label, change).selected(setup.clocks.0[seat] == control)
}

fn clock(
    label: String,
    seat: usize,
    setup: &Setup,
    place: impl Setting<Setup>,
    cx: &Context,
) -> Field {
    let present = setup.clocks.0[seat];
    let controls =
        TIME_CONTROLS.into_iter().chain((!TIME_CONTROLS.contains(&present)).then_some(present));
    let option =
        |control| clock_option(cx.texts.time_control(control), control, seat, setup, place);
    Field::new(label, Input::Choice(Menu, controls.map(option).collect()))
}

/// The numbers of a seat's clock, one by one.
fn clock_times(seat: usize, setup: &Setup, place: impl Setting<Setup>, cx: &Context) -> Vec<Field> {
    let field = |key, stops: &[u32], unit: u32, present, control: &dyn Fn(u32) -> TimeControl| {
        let option = |millis| {
            let label = (f64::from(millis) / f64::from(unit)).to_string();
            clock_option(label, Some(control(millis)), seat, setup, place)
        };
        let stops = stops_with(stops.iter().map(|stop| stop * unit), present);
        Field::new(cx.texts.get(key), Input::Choice(Scale, stops.into_iter().map(option).collect()))
    };
    match setup.clocks.0[seat] {
        None => Vec::new(),
        Some(TimeControl::Game { base, increment }) => vec![
            field("setup-minutes", &MINUTES, 60_000, base, &|base| TimeControl::Game {
                base,
                increment,
            }),
            field("setup-increment", &INCREMENTS, 1_000, increment, &|increment| {
                TimeControl::Game { base, increment }
            }),
        ],
        Some(TimeControl::PerMove(millis)) => {
            vec![field("setup-per-move", &SECONDS_A_MOVE, 1_000, millis, &TimeControl::PerMove)]
        }
    }
}
