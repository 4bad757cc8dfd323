//! What an online game shows and offers.

use wuzi_online::{DAY_MS, State};
use wuzi_record::Record;
use wuzi_rules::{Move, Rule, Seat};

use crate::context::Context;
use crate::documents::id::GameId;
use crate::documents::open::Documents;
use crate::library::event::FileEvent;
use crate::online::event::RoomEvent;
use crate::online::room::chat;
use crate::online::room::state::{Known, Question, Room};
use crate::online::servers;
use crate::play::event::PlayEvent;
use crate::route::{OnlinePage, Route, Tab};
use crate::texts::bundle::Texts;
use crate::texts::phrases::joined;
use crate::view::action::{Action, Icon};
use crate::view::board::BoardView;
use crate::view::field::{Field, Handler, TextInput};
use crate::view::moves::add_game_moves;
use crate::view::parts::{Part, Tone};
use crate::view::scoreboard::{Phase, Scoreboard};
use crate::view::screen::{Board, Dialog, Steering, View};
use crate::view::{keys, menus};

impl Room {
    /// The links for the opponent and for spectators. Only players have them.
    pub fn invitations(&self) -> Option<[String; 2]> {
        let (known, you) = self.known.as_ref().zip(self.you())?;
        let link = |code: &String| servers::link(&known.address, code, known.state.page);
        Some([&you.code, &you.watch_code].map(link))
    }
}

pub(crate) fn view(room: &Room, documents: &Documents, cx: &Context) -> View {
    let texts = &cx.texts;
    let absence = room.absence(true, texts, cx.millis);
    let warning = |words| Part::Text(Tone::Warning, words);
    let Some(known) = &room.known else {
        let mut view = View::titled(texts.get("online-connecting"));
        let patience = absence.as_ref().map(|_| texts.get("online-keeps-trying"));
        view.parts.extend(absence.map(warning));
        view.parts.extend(patience.map(|it| Part::Text(Tone::Plain, it)));
        return view;
    };
    let (referee, state) = (&known.referee, &known.state);
    let evening = state.tournament.as_ref().map(|_| texts.get("evening"));
    let conditions = texts.online_conditions(&state.sheet.conditions, state.rated);
    let mut view = View::titled(joined(evening.into_iter().chain([conditions])));
    let shown = Record::from_game(referee.game());
    let mut board = BoardView::at(&shown, shown.end(), referee.game());
    board.mark_opening(referee, room.may_act());
    view.board = Some(Board {
        view: board,
        choose: Handler::new(|point| PlayEvent::Move(Move::Place(point))),
        steering: if room.is_playing() { Steering::All } else { Steering::None },
    });
    view.scoreboard = Some(scoreboard(room, known, texts));
    view.actions = actions(room, known, documents.game_id(known.document), cx);
    view.dialog = room.question.and_then(|question| dialog(question, room, cx));
    if room.awaits_opponent() {
        view.parts.extend(absence.map(warning));
        add_invitation(&mut view, room, known, cx);
        return view;
    }
    match (absence, &mut view.scoreboard) {
        // A small phone has room for it only under the status.
        (Some(words), Some(scoreboard)) if cx.platform.is_touch && scoreboard.demand.is_none() => {
            scoreboard.demand = Some(words)
        }
        (Some(words), _) => view.add(warning(words)),
        (None, _) => view.parts.extend(room.proposal_parts(texts)),
    }
    add_game_moves(&mut view, documents[known.document].record(), room.looking_at, texts);
    // A phone has no room for it beside the board.
    if !cx.platform.is_touch && !state.archived {
        view.add(Part::Chat(room.chat(&cx.settings, texts)));
    }
    if has_field_by_board(cx) && room.you().is_some() {
        let input = TextInput { shortcuts: keys::CHAT, ..room.chat_input(texts) };
        view.add(Field::self_named(texts.get("online-chat"), input));
    }
    view
}

/// In a terminal, the keys would go back to the board after each line.
fn has_field_by_board(cx: &Context) -> bool {
    cx.platform.is_graphical && !cx.platform.is_touch
}

/// The chat's own screen, which keeps an eye on the game.
pub(crate) fn chat_view(room: &Room, cx: &Context) -> View {
    let mut view = chat::view(room, cx);
    if let Some(known) = &room.known {
        let Scoreboard { status, players, near, .. } = scoreboard(room, known, &cx.texts);
        view.subtitle = joined([status].into_iter().chain(players[near as usize].clock.clone()));
    }
    view.dialog = room.question.and_then(|question| dialog(question, room, cx));
    view
}

fn add_invitation(view: &mut View, room: &Room, known: &Known, cx: &Context) {
    let (texts, state) = (&cx.texts, &known.state);
    let Some([url, _]) = room.invitations().filter(|_| !room.is_over()) else { return };
    if cx.platform.has_files {
        let key = if cx.platform.can_share {
            "action-share-invitation"
        } else {
            "action-copy-invitation"
        };
        view.set_main(texts.offer(key, FileEvent::Share(url.clone())).main(Icon::Share));
    }
    view.add(Part::Link { url, qr_name: state.page.then(|| texts.get("online-qr")) });
    let key = match () {
        () if state.hosted && state.page => "online-reach",
        () if state.hosted => "online-no-page",
        () if state.sheet.conditions.is_correspondence() => "online-open-week",
        () if state.listed => "online-open-listed",
        () if state.edition > 0 => "online-open-friend",
        () => return,
    };
    view.add(Part::Text(Tone::Quiet, texts.get(key)));
}

fn actions(room: &Room, known: &Known, game: GameId, cx: &Context) -> Vec<Action> {
    let (texts, state) = (&cx.texts, &known.state);
    let mut actions = match () {
        () if room.is_over() => after_game(room, state, game, texts),
        () if room.is_playing() => during_game(room, known, texts),
        () if room.you().is_some() && state.edition > 0 => {
            vec![texts.offer("action-call-off", RoomEvent::Abort).bar(Icon::Close)]
        }
        () => Vec::new(),
    };
    if let Some(remedy) = room.remedy(cx).filter(|_| !room.is_over()) {
        actions.insert(0, remedy);
    }
    if room.you().is_some() && !room.awaits_opponent() {
        let keys = if has_field_by_board(cx) { &[] } else { keys::CHAT };
        actions.push(texts.offer("action-chat", Route::Chat).bar(Icon::Chat).keys(keys));
    }
    if let Some(you) = room.you().filter(|_| state.edition > 0) {
        let naming = Route::Online(OnlinePage::Name);
        let is_new = state.names[you.player].as_deref() == Some("") && known.log.len() < 2;
        actions.push(match is_new && room.is_playing() && room.remedy(cx).is_none() {
            true => texts.offer("action-add-name", naming).main_without_enter(Icon::Edit),
            false => texts.offer("setup-name", naming).icon(Icon::Edit),
        });
    }
    let is_kept = !state.hosted && !state.sheet.is_aborted() && !state.sheet.log.is_empty();
    let link = match &state.link {
        Some(code) if is_kept && state.sheet.outcome().is_some() => {
            let url = servers::link(&known.address, code, state.page);
            let key = if cx.platform.can_share { "action-share-game" } else { "action-copy-game" };
            Some(texts.offer(key, FileEvent::Share(url)))
        }
        _ => room
            .invitations()
            .map(|[_, url]| texts.offer("action-copy-watch-link", FileEvent::Copy(url))),
    };
    actions.extend(menus::with_files(link.map(|action| action.icon(Icon::Share)), cx));
    actions.extend(menus::numbers(cx));
    actions.extend(menus::settings_and_help(cx));
    actions
}

fn during_game(room: &Room, known: &Known, texts: &Texts) -> Vec<Action> {
    let state = &known.state;
    let can_abort = state.edition > 0 && state.tournament.is_none() && !state.sheet.has_begun();
    let give_up = match can_abort {
        true => texts.offer("action-abort", RoomEvent::Abort).bar(Icon::Close),
        false => texts.offer("action-resign", PlayEvent::Resign).bar(Icon::Resign),
    };
    let mut actions = vec![
        texts.offer("action-undo", PlayEvent::Undo).bar(Icon::Undo).keys(keys::UNDO),
        texts.offer("action-draw", PlayEvent::OfferDraw).bar(Icon::Draw).keys(keys::DRAW),
        give_up.keys(keys::RESIGN),
    ];
    if known.referee.game().rules().rule() == Rule::Renju {
        let can_pass =
            room.may_act() && known.referee.check(wuzi_rules::Action::Move(Move::Pass)).is_ok();
        let pass = texts.offer("action-pass", PlayEvent::Move(Move::Pass)).icon(Icon::Step);
        actions.push(pass.keys(keys::PASS).off_if(!can_pass, texts, "note-no-pass-now"));
    }
    actions
}

fn after_game(room: &Room, state: &State, game: GameId, texts: &Texts) -> Vec<Action> {
    let mut actions = Vec::new();
    if let Some(code) = &state.tournament {
        let standings = Route::Online(OnlinePage::Tournament(code.clone()));
        actions.push(texts.offer("evening-standings", standings).main_without_enter(Icon::List));
    } else if room.you().is_some() && !room.awaits_opponent() && !state.blocked {
        let rematch = texts.offer("action-rematch", PlayEvent::Rematch { swap_sides: true });
        actions.push(rematch.main_without_enter(Icon::Rematch).keys(keys::SWAP));
    }
    if !state.sheet.is_aborted() {
        // Until the library has answered, it is not settled which record they would add to.
        let study = |key, tab| {
            let action = texts.offer(key, Route::Study(game, tab));
            action.off_if(room.lookup.is_some(), texts, "proposal-just-come")
        };
        actions.push(study("action-review", Tab::Review).bar(Icon::Review).keys(keys::REVIEW));
        actions.push(study("action-replay", Tab::Moves).bar(Icon::Replay).keys(keys::MOVES));
    }
    let conditions = &state.sheet.conditions;
    if state.listed && state.rated && !conditions.is_correspondence() && room.you().is_some() {
        actions.push(texts.offer("action-new-opponent", RoomEvent::SeekAgain).bar(Icon::Friends));
    }
    actions
}

fn dialog(question: Question, room: &Room, cx: &Context) -> Option<Dialog> {
    let texts = &cx.texts;
    let is_host = room.state()?.hosted && room.you()?.player == 0;
    let (key, answer) = match question {
        Question::Resign => (
            "question-resign",
            texts.offer("action-resign", PlayEvent::ResignFor(room.own_seat()?)),
        ),
        Question::Abort => ("question-abort", texts.offer("action-abort", RoomEvent::ConfirmAbort)),
        Question::Block => ("question-block", texts.offer("action-block", RoomEvent::ConfirmBlock)),
        Question::Leave => (
            if is_host { "question-leave-hosted" } else { "question-leave-online" },
            texts.offer("action-leave", RoomEvent::ConfirmLeave),
        ),
    };
    let name = room.name(room.opponent()?, texts);
    let seconds = wuzi_online::ABSENCE_MS / 1_000;
    let words = texts.with(key, &[("name", &name), ("seconds", &seconds)]);
    Some(Dialog::new(words, vec![answer], texts))
}

fn scoreboard(room: &Room, Known { state, referee, .. }: &Known, texts: &Texts) -> Scoreboard {
    let outcome = referee.game().outcome().filter(|_| !state.sheet.is_aborted());
    let player = |seat| state.sheet.conditions.player(seat);
    let winner = outcome.and_then(|outcome| outcome.winner).map(|color| referee.seat(color));
    let draws = state.score[2].saturating_add(u32::from(outcome.is_some() && winner.is_none()));
    let phase = match () {
        () if room.is_over() => Phase::Over,
        () if room.may_act() => Phase::Person,
        () => Phase::Other,
    };
    let mut scoreboard = Scoreboard::new(referee, room.timer.millis, phase, draws, texts);
    for (bar, seat) in scoreboard.players.iter_mut().zip(Seat::ALL) {
        bar.name = room.name(player(seat), texts);
        if let Some(profile) = state.profiles[player(seat)].as_ref().filter(|_| state.rated) {
            bar.name = format!("{} ({})", bar.name, texts.online_rating(profile));
        }
        bar.wins = state.score[player(seat)].saturating_add(u32::from(winner == Some(seat)));
        bar.is_to_act &= !room.awaits_opponent();
        if state.sheet.conditions.is_correspondence() && bar.is_to_act {
            let allowed = u64::from(state.sheet.conditions.days) * DAY_MS;
            let hours = allowed.saturating_sub(room.timer.millis.into()).div_ceil(3_600_000);
            bar.clock = Some(texts.hours(hours as u32));
        }
    }
    scoreboard.near = room.own_seat().unwrap_or(scoreboard.near);
    let about = |key, player| texts.with(key, &[("name", &room.name(player, texts))]);
    scoreboard.status = match winner {
        _ if state.sheet.is_aborted() => texts.get("online-aborted"),
        _ if !room.is_connected() && outcome.is_none() => texts.get("online-reconnecting"),
        _ if room.awaits_opponent() => texts.get("online-waiting"),
        Some(_) if winner == room.own_seat() => texts.get("result-you-win"),
        Some(winner) => about("result-win", player(winner)),
        None if outcome.is_some() => texts.get("result-draw"),
        None if room.may_act() => texts.get("status-your-turn"),
        None => about("status-turn", player(referee.to_act())),
    };
    scoreboard.demand.take_if(|_| room.awaits_opponent());
    if state.sheet.is_aborted() {
        scoreboard.demand = Some(texts.get("online-aborted-why"));
    }
    // The demand takes the detail's place on the screen.
    let shown = scoreboard.demand.as_mut().unwrap_or(&mut scoreboard.detail);
    *shown = joined([std::mem::take(shown)].into_iter().chain(remarks(room, state, texts)));
    scoreboard
}

fn remarks(room: &Room, state: &State, texts: &Texts) -> Vec<String> {
    let mut remarks = Vec::new();
    if let Some((gains, you)) = state.gains.zip(room.you()) {
        remarks.push(texts.with("online-gain", &[("gain", &format!("{:+}", gains[you.player]))]));
    }
    if room.is_called_away() {
        remarks.push(texts.get("online-called-away"));
    }
    if state.waiting && state.sheet.conditions.clocks != Default::default() {
        remarks.push(texts.get("online-clocks-wait"));
    }
    // A player in a live game is told at more length.
    let is_worth_saying = (!room.is_playing_live() || state.edition == 0)
        && !(room.awaits_opponent()
            || state.archived
            || state.sheet.conditions.is_correspondence());
    for player in (0..2).filter(|&player| is_worth_saying && !state.present[player]) {
        remarks.push(texts.with("online-away", &[("name", &room.name(player, texts))]));
    }
    if state.spectators > 0 {
        remarks.push(texts.with("online-spectators", &[("number", &state.spectators)]));
    }
    remarks
}
