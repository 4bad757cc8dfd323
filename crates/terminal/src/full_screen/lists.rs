//! What each screen without a board lists.

use wuzi_app::{
    App, BoardView, Event, Language, Mode, PRESETS, Screen, Settings, Shelf, ShelfEvent, SlotEvent,
    Slots, Start, TIME_CONTROLS,
};
use wuzi_engine::Level;
use wuzi_library::{Filter, GameResult};
use wuzi_rules::{Color, Rule, Size};

use super::menu::{Control, Item, Menu};

/// `None` for the screens with a board.
pub(super) fn menu(app: &App) -> Option<Menu<'_>> {
    let texts = app.texts();
    let (title, mut items) = match app.screen() {
        Screen::Play(_) | Screen::Replay(_) | Screen::Exercise(_) | Screen::Online => return None,
        Screen::Lobby => (
            texts.get("action-online"),
            vec![Item::button(texts.get("action-rejoin"), Event::Rejoin)],
        ),
        Screen::Puzzles => (texts.get("action-puzzles"), puzzles(app)),
        Screen::Rating => (texts.rating(&app.standing().rating), rating(app)),
        Screen::Setup(mode) => (texts.mode(*mode), setup(app, *mode)),
        Screen::Settings => (texts.get("action-settings"), settings(app)),
        Screen::Library(shelf) => (texts.get("action-library"), library(app, shelf)),
        Screen::Slots(slots) => (texts.get("action-slots"), slot_items(app, slots)),
        Screen::Home | Screen::Help | Screen::Editor(_) => (texts.get("title"), home(app)),
    };
    items.push(match app.screen() {
        Screen::Home => Item::button(texts.get("action-quit"), Event::Quit),
        _ => Item::button(texts.get("action-back"), Event::Back),
    });
    let advice = if matches!(app.screen(), Screen::Library(_)) {
        "tui-library-advice"
    } else {
        "tui-menu-advice"
    };
    Some(Menu { title, items, advice })
}

fn home(app: &App) -> Vec<Item<'_>> {
    let texts = app.texts();
    let resume = |record: &wuzi_record::Record| {
        Item::button(texts.get("action-continue"), Event::Continue)
            .detail(texts.versus(&record.header.players))
    };
    let mut items = Vec::from_iter(app.resumable().map(resume));
    items.extend(Mode::ALL.map(|mode| Item::button(texts.mode(mode), Event::OpenSetup(mode))));
    items.push(Item::button(texts.get("action-library"), Event::OpenLibrary));
    items.push(Item::button(texts.get("action-slots"), SlotEvent::Show(Mode::Computer)));
    items.push(Item::button(texts.get("action-puzzles"), Event::OpenPuzzles));
    items.push(Item::button(texts.get("action-rating"), Event::OpenRating));
    items.push(Item::button(texts.get("action-settings"), Event::OpenSettings));
    items
}

fn puzzles(app: &App) -> Vec<Item<'_>> {
    let item = |set| {
        let (solved, all) = app.standing().puzzles.count(set);
        Item::button(format!("{} ({solved}/{all})", app.texts().set(set)), Event::StartPuzzle(set))
    };
    wuzi_coach::Set::ALL.map(item).into()
}

fn rating(app: &App) -> Vec<Item<'_>> {
    let play =
        app.texts().with("rating-play", &[("level", &app.standing().rating.suggested_level())]);
    vec![Item::button(play, Event::PlayRated).detail(app.texts().get("rating-how"))]
}

/// The option `steps` on from the `current` one, going round.
fn turned<T: PartialEq>(options: impl IntoIterator<Item = T>, current: &T, steps: isize) -> T {
    let mut options = Vec::from_iter(options);
    let place = options
        .iter()
        .position(|option| option == current)
        .map_or(0, |place| place as isize + steps);
    options.swap_remove(place.rem_euclid(options.len() as isize) as usize)
}

fn changed(app: &App, change: impl FnOnce(&mut Settings)) -> Event {
    let mut settings = app.settings().clone();
    change(&mut settings);
    Event::ChangeSettings(Box::new(settings))
}

fn setting<'a>(
    app: &'a App,
    label: String,
    value: impl ToString,
    turn: impl Fn(&mut Settings, isize) + 'a,
) -> Item<'a> {
    Item::new(
        label,
        Control::Choice(
            value.to_string(),
            Box::new(move |steps| changed(app, |settings| turn(settings, steps))),
        ),
    )
}

fn setup(app: &App, mode: Mode) -> Vec<Item<'_>> {
    let (texts, mut setup) = (app.texts(), app.settings().setup.clone());
    let verdict = setup
        .checked_rules(texts)
        .map_or_else(|why| why, |rules| texts.conditions(rules, setup.terms()));
    let mut items =
        vec![Item::button(texts.get("action-start"), Event::Start(mode)).detail(verdict)];
    for seat in 0..mode.people() {
        let rename = move |name| changed(app, |settings| settings.setup.names[seat] = name);
        items.push(Item::new(
            texts.name_label(mode, seat),
            Control::Text(setup.names[seat].clone(), Box::new(rename)),
        ));
    }
    for (computer, (&mut level, engine)) in setup.computers_mut(mode).into_iter().enumerate() {
        let turn = move |s: &mut Settings, steps| {
            let (chosen, engine) = s.setup.computers_mut(mode).swap_remove(computer);
            (*chosen, *engine) = (turned(Level::all(), &level, steps), None);
        };
        let (value, detail) = match engine {
            Some(path) => (texts.get("setup-engine"), wuzi_record::printable(path)),
            None => (level.to_string(), texts.level_summary(level)),
        };
        items.push(setting(app, texts.level_label(mode, computer), value, turn).detail(detail));
    }
    let seat = usize::from(setup.second_seat_starts);
    let first = texts.seat_name(&setup.seats(mode)[seat], mode, seat);
    let board = setup
        .preset()
        .map_or_else(|| format!("{}×{}", setup.width, setup.height), |preset| texts.preset(preset));
    let side =
        |value: &mut i32, steps| *value = turned(Size::MIN_SIDE..=Size::MAX_SIDE, value, steps);
    items.extend([
        setting(app, texts.get("setup-first"), first, |s, _| s.setup.second_seat_starts ^= true),
        setting(app, texts.get("setup-first-color"), texts.color(setup.first_color), |s, steps| {
            s.setup.first_color = turned(Color::ALL, &s.setup.first_color, steps);
        }),
        setting(app, texts.get("setup-rule"), texts.rule(setup.rule), |s, steps| {
            s.setup.rule = turned(Rule::ALL, &s.setup.rule, steps)
        })
        .detail(texts.rule_summary(setup.rule, setup.connect)),
        setting(app, texts.get("setup-board"), board, |s, steps| {
            turned(PRESETS.map(Some), &s.setup.preset(), steps)
                .into_iter()
                .for_each(|preset| s.setup.choose(preset));
        }),
        setting(app, texts.get("setup-width"), setup.width, move |s, steps| {
            side(&mut s.setup.width, steps)
        }),
        setting(app, texts.get("setup-height"), setup.height, move |s, steps| {
            side(&mut s.setup.height, steps)
        }),
        setting(app, texts.get("setup-connect"), setup.connect, move |s, steps| {
            side(&mut s.setup.connect, steps)
        }),
        setting(app, texts.get("setup-opening"), texts.start(setup.opening), |s, steps| {
            s.setup.opening = turned(Start::all(), &s.setup.opening, steps)
        })
        .detail(texts.start_summary(setup.opening)),
    ]);
    for (seat, player) in setup.seats(mode).iter().enumerate() {
        // The first clock sets both, and the second gives odds.
        let turn = move |s: &mut Settings, steps| {
            let control = turned(TIME_CONTROLS, &s.setup.clocks.0[seat], steps);
            s.setup.clocks.0[seat..].fill(control);
        };
        let label = format!("{} {}", texts.get("setup-clock"), seat + 1);
        items.push(
            setting(app, label, texts.time_control(setup.clocks.0[seat]), turn)
                .detail(texts.seat_name(player, mode, seat)),
        );
    }
    items
}

fn settings(app: &App) -> Vec<Item<'_>> {
    let (texts, language) = (app.texts(), app.texts().language());
    let time = |key, field: fn(&mut Settings) -> &mut u32, options: &'static [u32]| {
        let millis = *field(&mut app.settings().clone());
        let value = format!("{} {}", f64::from(millis) / 1000.0, texts.get("unit-seconds"));
        setting(app, texts.get(key), value, move |s, steps| {
            *field(s) = turned(options.iter().copied(), &millis, steps)
        })
    };
    vec![
        setting(app, texts.get("settings-language"), language.own_name(), move |s, steps| {
            s.language = Some(turned(Language::ALL, &language, steps));
        }),
        setting(
            app,
            texts.get("action-coach"),
            texts.get(if app.settings().coach { "tui-on" } else { "tui-off" }),
            |s, _| s.coach ^= true,
        )
        .detail(texts.get("settings-coach")),
        time("setup-think", |s| &mut s.think_ms, &[100, 500, 1_000, 2_000, 5_000, 10_000, 30_000])
            .detail(texts.with("levels", &[("levels", &Level::MAX)])),
        time("mode-watch", |s| &mut s.pace_ms, &[0, 100, 300, 1_000, 3_000])
            .detail(texts.get("settings-pace")),
        time("action-replay", |s| &mut s.replay_ms, &[100, 250, 500, 1_000, 3_000])
            .detail(texts.get("settings-pace")),
    ]
}

fn slot_items<'a>(app: &'a App, slots: &'a Slots) -> Vec<Item<'a>> {
    let (texts, mode) = (app.texts(), slots.mode);
    let other = move |steps| {
        SlotEvent::Show(turned([Mode::Computer, Mode::TwoPlayers], &mode, steps)).into()
    };
    let mut items =
        vec![Item::new(texts.get("tui-mode"), Control::Choice(texts.mode(mode), Box::new(other)))];
    for saving in [true, false].into_iter().filter(|&saving| slots.can_save || !saving) {
        for (number, slot) in slots.slots.iter().enumerate() {
            let (key, event) = match saving {
                true => ("slot-save-in", SlotEvent::Save(Some(number))),
                false => ("slot-load-from", SlotEvent::Load(mode, number)),
            };
            let holds = slot
                .as_ref()
                .map_or_else(|| texts.get("slot-empty"), |slot| texts.move_count(slot.moves));
            let mut item = Item::button(
                format!("{} ({holds})", texts.with(key, &[("number", &(number + 1))])),
                event,
            );
            if let Some(slot) = slot {
                item.detail =
                    format!("{} · {}", texts.versus(&slot.players), texts.date(&slot.saved));
                item.preview = Some(slot.board.clone());
            }
            items.push(item);
        }
    }
    items
}

fn filtered(shelf: &Shelf, change: impl FnOnce(&mut Filter)) -> Event {
    let mut filter = shelf.filter.clone();
    change(&mut filter);
    ShelfEvent::Filter(Box::new(filter)).into()
}

fn library<'a>(app: &'a App, shelf: &'a Shelf) -> Vec<Item<'a>> {
    fn or_any<T: PartialEq>(
        value: &mut Option<T>,
        options: impl IntoIterator<Item = T>,
        steps: isize,
    ) {
        *value = turned(options.into_iter().map(Some).chain([None]), value, steps);
    }
    let (texts, filter) = (app.texts(), &shelf.filter);
    let text = |key, field: fn(&mut Filter) -> &mut String| {
        let edit = move |text| filtered(shelf, |filter| *field(filter) = text);
        Item::new(texts.get(key), Control::Text(field(&mut filter.clone()).clone(), Box::new(edit)))
    };
    let choice = |key, value: Option<String>, turn: fn(&mut Filter, isize)| {
        let turn = move |steps| filtered(shelf, |filter| turn(filter, steps));
        Item::new(
            texts.get(key),
            Control::Choice(value.unwrap_or_else(|| texts.get("tui-any")), Box::new(turn)),
        )
    };
    let mut items = vec![
        text("filter-player", |f| &mut f.player),
        choice("tui-mode", filter.mode.map(|mode| texts.mode(mode)), |f, steps| {
            or_any(&mut f.mode, Mode::ALL, steps)
        }),
        choice("setup-rule", filter.rule.map(|rule| texts.rule(rule)), |f, steps| {
            or_any(&mut f.rule, Rule::ALL, steps)
        }),
        choice("tui-result", filter.verdict.map(|v| texts.verdict(v)), |f, steps| {
            or_any(&mut f.verdict, GameResult::ALL, steps)
        }),
        text("filter-from", |f| &mut f.from).detail(texts.get("filter-bad-date")),
        text("filter-to", |f| &mut f.to).detail(texts.get("filter-bad-date")),
    ];
    let turn_page = |steps| ShelfEvent::Page(turned(0..shelf.pages(), &shelf.page, steps)).into();
    let pages =
        Control::Choice(format!("{} / {}", shelf.page + 1, shelf.pages()), Box::new(turn_page));
    let levels = shelf.listing.levels.iter().map(|(level, tally)| {
        format!("{}: {}", texts.with("levels", &[("levels", level)]), texts.tally(*tally))
    });
    let total = texts.with("game-count", &[("count", &shelf.listing.total)]);
    items.push(Item::new(total, pages).detail(levels.collect::<Vec<_>>().join("; ")));
    items.extend(shelf.listing.entries.iter().map(|entry| {
        Item {
            preview: Some(BoardView::of(&entry.position)),
            on_delete: Some(ShelfEvent::Delete(entry.id).into()),
            ..Item::button(texts.versus(&entry.players), ShelfEvent::Open(entry.id))
                .detail(texts.entry(entry))
        }
    }));
    items.extend(
        shelf
            .can_undo()
            .then(|| Item::button(texts.get("action-undo-delete"), ShelfEvent::UndoDelete)),
    );
    items
}
