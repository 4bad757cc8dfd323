//! What an online game shows and offers.

use wuzi_online::{Invitation, LONGEST_CHAT};
use wuzi_record::{Record, printable};
use wuzi_rules::{Move, Rule, Seat};

use crate::context::Context;
use crate::documents::id::GameId;
use crate::documents::open::Documents;
use crate::library::event::FileEvent;
use crate::online::event::OnlineEvent;
use crate::online::room::{Known, Question, Room};
use crate::play::event::PlayEvent;
use crate::route::{Route, Tab};
use crate::texts::bundle::Texts;
use crate::texts::phrases::joined;
use crate::view::action::{Action, Icon};
use crate::view::board::BoardView;
use crate::view::field::{Field, Handler, Input, TextInput};
use crate::view::moves::add_game_moves;
use crate::view::parts::{Part, Tone};
use crate::view::scoreboard::{Phase, Scoreboard};
use crate::view::screen::{Board, Dialog, Steering, View};
use crate::view::{keys, menus};

impl Room {
    /// The links for the opponent and for spectators. Only players have them.
    pub fn invitations(&self) -> Option<[String; 2]> {
        let (known, you) = self.known.as_ref().zip(self.you())?;
        Some([&you.code, &you.watch_code].map(|code| {
            let invitation =
                Invitation { address: known.address.clone(), code: Some(code.clone()) };
            // A server that gives out the page has invitations that open anywhere.
            printable(&if known.state.page {
                invitation.for_browser()
            } else {
                invitation.to_string()
            })
        }))
    }

    pub fn chat(&self, texts: &Texts) -> Vec<String> {
        let line = |(by, text): &(usize, String)| {
            texts.with("chat-line", &[("name", &self.name(*by, texts)), ("text", text)])
        };
        self.state().into_iter().flat_map(|state| &state.chat).map(line).collect()
    }
}

pub(crate) fn view(room: &Room, documents: &Documents, cx: &Context) -> View {
    let texts = &cx.texts;
    let Some(known) = &room.known else { return View::titled(texts.get("online-connecting")) };
    let referee = &known.referee;
    let mut view = View::titled(texts.conditions(referee.game().rules(), referee.terms()));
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
        add_invitation(&mut view, room, known, cx);
        return view;
    }
    if let Some((words, is_ours_to_answer)) = room.proposal(texts) {
        view.add(Part::Text(Tone::Accent, words));
        if is_ours_to_answer {
            view.add(Part::Actions(vec![
                texts.offer("action-accept", OnlineEvent::Answer(true)).keys(keys::ACCEPT),
                texts.offer("action-decline", OnlineEvent::Answer(false)).keys(keys::DECLINE),
            ]));
        }
    }
    add_game_moves(&mut view, documents[known.document].record(), room.looking_at, texts);
    view.add(Part::Chat(room.chat(texts)));
    if room.you().is_some() {
        view.add(chat_field(room, texts));
    }
    view
}

fn chat_field(room: &Room, texts: &Texts) -> Field {
    let input = TextInput {
        placeholder: texts.get("online-chat"),
        longest: LONGEST_CHAT,
        submit: Some(texts.offer("action-send", OnlineEvent::SendChat)),
        shortcuts: keys::CHAT,
        ..TextInput::new(&room.typed_chat, OnlineEvent::TypeChat)
    };
    Field::new(texts.get("online-chat"), Input::Text(input))
}

fn add_invitation(view: &mut View, room: &Room, known: &Known, cx: &Context) {
    let texts = &cx.texts;
    let Some([url, _]) = room.invitations() else { return };
    if cx.platform.has_files {
        let key = if cx.platform.can_share {
            "action-share-invitation"
        } else {
            "action-copy-invitation"
        };
        view.set_main(texts.offer(key, FileEvent::Share(url.clone())).main(Icon::Share));
    }
    view.add(Part::Link { url, qr_name: known.state.page.then(|| texts.get("online-qr")) });
    if room.is_host && cx.platform.page.is_none() {
        let key = if known.state.page { "online-reach" } else { "online-no-page" };
        view.add(Part::Text(Tone::Quiet, texts.get(key)));
    }
}

fn actions(room: &Room, known: &Known, game: GameId, cx: &Context) -> Vec<Action> {
    let texts = &cx.texts;
    let mut actions = Vec::new();
    if room.is_over() {
        let rematch = texts.offer("action-rematch", PlayEvent::Rematch { swap_sides: true });
        actions
            .extend(room.you().map(|_| rematch.main_without_enter(Icon::Rematch).keys(keys::SWAP)));
        let study = |key, tab| texts.offer(key, Route::Study(game, tab));
        actions.push(study("action-review", Tab::Review).bar(Icon::Review).keys(keys::REVIEW));
        actions.push(study("action-replay", Tab::Moves).bar(Icon::Replay).keys(keys::MOVES));
    } else if room.is_playing() {
        actions.push(texts.offer("action-undo", PlayEvent::Undo).bar(Icon::Undo).keys(keys::UNDO));
        actions.push(
            texts.offer("action-draw", PlayEvent::OfferDraw).bar(Icon::Draw).keys(keys::DRAW),
        );
        actions.push(
            texts.offer("action-resign", PlayEvent::Resign).bar(Icon::Resign).keys(keys::RESIGN),
        );
        if known.referee.game().rules().rule() == Rule::Renju {
            let can_pass =
                room.may_act() && known.referee.check(wuzi_rules::Action::Move(Move::Pass)).is_ok();
            let pass = texts
                .offer("action-pass", PlayEvent::Move(Move::Pass))
                .icon(Icon::Step)
                .keys(keys::PASS);
            actions.push(pass.off_if(!can_pass, texts, "note-no-pass-now"));
        }
    }
    let watch = room.invitations().map(|[_, url]| {
        texts.offer("action-copy-watch-link", FileEvent::Copy(url)).icon(Icon::Share)
    });
    actions.extend(menus::with_files(watch, cx));
    actions.extend(menus::numbers(cx));
    actions.extend(menus::settings_and_help(cx));
    actions
}

fn dialog(question: Question, room: &Room, cx: &Context) -> Option<Dialog> {
    let texts = &cx.texts;
    let (key, answer) = match question {
        Question::Resign => (
            "question-resign",
            texts.offer("action-resign", PlayEvent::ResignFor(room.own_seat()?)),
        ),
        Question::Leave => (
            if cx.platform.page.is_some() {
                "question-leave-online"
            } else {
                "question-leave-desktop"
            },
            texts.offer("action-leave", OnlineEvent::ConfirmLeave),
        ),
    };
    Some(Dialog::new(texts.get(key), vec![answer], texts))
}

fn scoreboard(room: &Room, Known { state, referee, .. }: &Known, texts: &Texts) -> Scoreboard {
    let outcome = referee.game().outcome();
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
        bar.wins = state.score[player(seat)].saturating_add(u32::from(winner == Some(seat)));
    }
    scoreboard.near = room.own_seat().unwrap_or(scoreboard.near);
    let about = |key, player| texts.with(key, &[("name", &room.name(player, texts))]);
    scoreboard.status = match winner {
        _ if !room.is_connected && outcome.is_none() => texts.get("online-reconnecting"),
        _ if room.awaits_opponent() => texts.get("online-waiting"),
        Some(_) if winner == room.own_seat() => texts.get("result-you-win"),
        Some(winner) => about("result-win", player(winner)),
        None if outcome.is_some() => texts.get("result-draw"),
        None if room.may_act() => texts.get("status-your-turn"),
        None => about("status-turn", player(referee.to_act())),
    };
    scoreboard.demand.take_if(|_| room.awaits_opponent());
    let is_away = |&player: &usize| !state.present[player] && !room.awaits_opponent();
    let away = (0..2).filter(is_away).map(|player| about("online-away", player));
    let watching = (state.spectators > 0)
        .then(|| texts.with("online-spectators", &[("number", &state.spectators)]));
    // The demand takes the detail's place on the screen.
    let shown = scoreboard.demand.as_mut().unwrap_or(&mut scoreboard.detail);
    *shown = joined([std::mem::take(shown)].into_iter().chain(away).chain(watching));
    scoreboard
}
