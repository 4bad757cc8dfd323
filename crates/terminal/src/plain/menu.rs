use wuzi_app::{Event, Mode, Screen, Setup, ShelfEvent};
use wuzi_engine::Level;
use wuzi_record::printable;
use wuzi_rules::{Color, Rule, Rules, Size};

use super::console::{Console, Talk};
use super::{game, replay};

type SideRowAndRule = (i32, i32, Rule);

/// The games on offer, as side, row length and rule; `None` asks for a size.
const GAMES: [(&str, Option<SideRowAndRule>); 5] = [
    ("plain-gomoku-15", Some((15, 5, Rule::Freestyle))),
    ("plain-gomoku-20", Some((20, 5, Rule::Freestyle))),
    ("preset-tic-tac-toe", Some((3, 3, Rule::Freestyle))),
    ("plain-other-game", None),
    ("plain-renju", Some((15, 5, Rule::Renju))),
];

pub(super) fn run(console: &mut Console, rules: Option<Rules>) -> Talk {
    loop {
        console.send(Event::Home)?;
        let keys =
            ["mode-computer", "mode-two-players", "mode-watch", "action-continue", "plain-replay"];
        match console.choose(
            "title",
            &keys.map(|key| console.texts().get(key)),
            Some("action-quit"),
            1,
        )? {
            0 => return Ok(()),
            4 if console.app().resumable().is_none() => {
                console.say_key("plain-nothing-to-continue")?
            }
            4 => console.send(Event::Continue)?,
            5 => replay_stored(console)?,
            number => start(console, Mode::ALL[number - 1], rules)?,
        }
        game::run(console)?;
    }
}

fn start(console: &mut Console, mode: Mode, rules: Option<Rules>) -> Talk {
    let mut setup = console.app().settings().setup.clone();
    setup.adopt(rules.map_or_else(|| ask_rules(console), Ok)?);
    (setup.opening, setup.clocks) =
        if rules.is_some() { (setup.opening, setup.clocks) } else { Default::default() };
    ask_players(console, &mut setup, mode)?;
    let seats = setup.seats(mode);
    let names = [0, 1].map(|seat| console.texts().seat_name(&seats[seat], mode, seat));
    setup.second_seat_starts = console.choose("setup-first", &names, None, 1)? == 2;
    console.session.change_settings(|settings| settings.setup = setup);
    console.send(Event::Start(mode))
}

fn ask_rules(console: &mut Console) -> Talk<Rules> {
    let chosen =
        console.choose("plain-game", &GAMES.map(|(key, _)| console.texts().get(key)), None, 1)?;
    if let Some((side, connect, rule)) = GAMES[chosen - 1].1 {
        return Ok(Size::new(side, side)
            .and_then(|size| Rules::new(size, connect, rule, Color::Black))
            .unwrap_or_default());
    }
    let size: Size =
        console.ask_until(&console.texts().get("plain-size"), 15, |answer, texts| {
            answer
                .parse()
                .or_else(|_| answer.replace([' ', ','], "x").parse())
                .map_err(|_| texts.get("plain-bad-size"))
        })?;
    let longest = size.width().max(size.height());
    console.ask_until(&console.texts().get("setup-connect"), longest.min(5), |answer, texts| {
        let connect = answer
            .parse()
            .map_err(|_| texts.with("plain-bad-choice", &[("least", &3), ("most", &longest)]))?;
        Rules::new(size, connect, Rule::Freestyle, Color::Black)
            .map_err(|error| texts.rules_error(error))
    })
}

fn ask_players(console: &mut Console, setup: &mut Setup, mode: Mode) -> Talk {
    for (seat, (level, engine)) in setup.computers_mut(mode).into_iter().enumerate() {
        let prompt = format!("{} (1-{})", console.texts().level_label(mode, seat), Level::MAX);
        let number =
            console.ask_number(&prompt, level.number().into(), 1, Level::MAX.number().into())?;
        (*level, *engine) = (Level::new(number as u8).unwrap_or(*level), None);
    }
    for seat in 0..mode.people() {
        let current = console.texts().seat_name(&setup.seats(mode)[seat], mode, seat);
        let typed =
            console.ask(&format!("{} [{current}]", console.texts().name_label(mode, seat)))?;
        if !typed.is_empty() {
            setup.names[seat] = printable(&typed).chars().take(Setup::LONGEST_NAME).collect();
        }
    }
    Ok(())
}

fn replay_stored(console: &mut Console) -> Talk {
    console.send(Event::OpenLibrary)?;
    while let Screen::Library(shelf) = console.app().screen() {
        let (ids, mut options): (Vec<i64>, Vec<String>) = shelf
            .listing
            .entries
            .iter()
            .map(|entry| (entry.id, console.texts().entry(entry)))
            .unzip();
        if ids.is_empty() {
            return console.say_key("plain-no-games");
        }
        let next_page = shelf.page + 1;
        options.extend((next_page < shelf.pages()).then(|| console.texts().get("action-next")));
        match console.choose("action-library", &options, Some("action-back"), 1)? {
            0 => return Ok(()),
            number => console.send(
                ids.get(number - 1).map_or(ShelfEvent::Page(next_page), |&id| ShelfEvent::Open(id)),
            )?,
        }
    }
    replay::run(console)
}
