use std::io::{IsTerminal, stdin};

use wuzi_app::{Action, Event, LibraryEvent, Mode, NewGame, Opponent, Part, Route, Scope, Setup};
use wuzi_engine::Level;
use wuzi_record::printable;
use wuzi_rules::{Color, Rule, Rules, Size};

use super::console::{Console, Step};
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

pub(super) fn run(console: &mut Console, rules: Option<Rules>) -> Step {
    loop {
        console.send(Route::Home)?;
        let keys =
            ["mode-computer", "mode-two-players", "mode-watch", "action-continue", "plain-replay"];
        match console.choose(
            "title",
            &keys.map(|key| console.texts().get(key)),
            Some("action-quit"),
            1,
        )? {
            0 => return Ok(()),
            4 => continue_a_game(console)?,
            5 => replay_stored(console)?,
            number => start(console, Mode::ALL[number - 1], rules)?,
        }
        game::run(console)?;
    }
}

fn start(console: &mut Console, mode: Mode, rules: Option<Rules>) -> Step {
    let mut setup = console.app().settings().setups.of(mode).clone();
    setup.adopt(rules.map_or_else(|| ask_rules(console), Ok)?);
    if rules.is_none() {
        setup.opening = Default::default();
        setup.clocks = Default::default();
    }
    ask_players(console, &mut setup, mode)?;
    let seats = setup.seats(mode);
    let names = [0, 1].map(|seat| console.texts().seat_name(&seats[seat], mode, seat));
    setup.second_seat_starts = console.choose("setup-first", &names, None, 1)? == 2;
    console.session.change_settings(|settings| *settings.setups.of_mut(mode) = setup);
    console.send(NewGame::Start(mode))?;
    while console.app().is_finding_opening() {
        console.wait()?;
    }
    Ok(())
}

fn ask_rules(console: &mut Console) -> Step<Rules> {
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

/// The menu offers only the levels, by their numbers.
const USUAL_LEVEL: Level = Level::new(4).expect("a level");

fn ask_players(console: &mut Console, setup: &mut Setup, mode: Mode) -> Step {
    for seat in mode.people()..2 {
        let prompt = format!("{} (1-{})", console.texts().opponent_label(mode, seat), Level::MAX);
        let usual = match setup.opponents[seat] {
            Opponent::Level(level) => level,
            Opponent::Bot(_) => USUAL_LEVEL,
            Opponent::Engine(_) => Level::MAX,
        };
        let number =
            console.ask_number(&prompt, usual.number().into(), 1, Level::MAX.number().into())?;
        setup.opponents[seat] = Opponent::Level(Level::new(number as u8).unwrap_or(usual));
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

/// The games that the library shows, each with its action of the `wanted` kind.
fn listed(console: &Console, wanted: fn(&Event) -> bool) -> Vec<(String, Event)> {
    let mut games = Vec::new();
    for part in console.view().leaves() {
        let Part::List(_, items) = part else { continue };
        for item in items {
            let words = [&item.title]
                .into_iter()
                .chain(&item.lines)
                .cloned()
                .collect::<Vec<_>>()
                .join(" · ");
            games.extend(
                item.actions
                    .iter()
                    .filter_map(Action::take)
                    .find(wanted)
                    .map(|event| (words, event)),
            );
        }
    }
    games
}

/// Has the player choose among the library's games, page by page.
fn choose_game(console: &mut Console, wanted: fn(&Event) -> bool) -> Step {
    while let Route::Library(_) = console.app().route() {
        let mut options = listed(console, wanted);
        let is_next = |event: &Event| matches!(event, Event::Library(LibraryEvent::NextPage));
        let next = console.view().all_actions().into_iter().filter_map(Action::take).find(is_next);
        options.extend(next.map(|event| (console.texts().get("action-next"), event)));
        let (words, mut events): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        match console.choose("action-library", &words, Some("action-back"), 1)? {
            0 => break,
            number => console.send(events.swap_remove(number - 1))?,
        }
    }
    Ok(())
}

/// A script's "Continue" takes the game played last. A person chooses, if there are several.
fn continue_a_game(console: &mut Console) -> Step {
    let continues = |event: &Event| matches!(event, Event::Go(Route::Game(_)));
    console.send(Route::Library(Scope::InPlay))?;
    let mut games = listed(console, continues);
    match games.len() {
        0 => console.say_key("plain-nothing-to-continue"),
        2.. if stdin().is_terminal() => choose_game(console, continues),
        _ => console.send(games.swap_remove(0).1),
    }
}

fn replay_stored(console: &mut Console) -> Step {
    let replays = |event: &Event| matches!(event, Event::Go(Route::Study(..)));
    console.send(Route::Library(Scope::All))?;
    if listed(console, replays).is_empty() {
        return console.say_key("plain-no-games");
    }
    choose_game(console, replays)?;
    if console.app().replay_place().is_some() { replay::run(console) } else { Ok(()) }
}
