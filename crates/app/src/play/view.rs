//! What a game shows and offers.

use wuzi_engine::Bot;
use wuzi_library::Mode;
use wuzi_record::Record;
use wuzi_rules::{Move, Rule, Seat};

use crate::context::Context;
use crate::documents::id::GameId;
use crate::documents::live::LiveGame;
use crate::documents::main_line;
use crate::documents::open::Documents;
use crate::play::coaching::{is_coached, threats};
use crate::play::event::{NewGame, PlayEvent, SlotEvent};
use crate::play::state::{PlayScreen, Question};
use crate::route::{Route, Tab};
use crate::settings::event::SettingsChange;
use crate::settings::fields;
use crate::study::event::PositionEvent;
use crate::view::action::{Action, Icon};
use crate::view::board::BoardView;
use crate::view::field::Handler;
use crate::view::moves::add_game_moves;
use crate::view::parts::{Part, Tone, star_signs};
use crate::view::scoreboard::{Phase, Scoreboard, portrait};
use crate::view::screen::{Board, Dialog, Steering, View};
use crate::view::{keys, menus};

struct Shown<'a> {
    screen: &'a PlayScreen,
    id: GameId,
    game: &'a LiveGame,
    record: &'a Record,
    cx: &'a Context,
}

pub(crate) fn view(screen: &PlayScreen, documents: &Documents, cx: &Context) -> View {
    let document = &documents[screen.document];
    let game = document.live().expect("only a live game is played");
    let id = documents.game_id(screen.document);
    Shown { screen, id, game, record: document.record(), cx }.view()
}

impl Shown<'_> {
    fn view(&self) -> View {
        let Self { game, cx, .. } = self;
        let texts = &cx.texts;
        let mut view = View::titled(texts.game_title(self.record.rules(), game.referee().terms()));
        view.board = Some(self.board());
        view.scoreboard = Some(self.scoreboard());
        view.dialog = self.screen.question.map(|question| self.dialog(question));
        view.actions = if game.is_over() { self.after_the_game() } else { self.during_the_game() };
        view.actions.extend(self.menu());
        if let Some(warning) = &self.screen.advice.warning {
            view.add(Part::Text(Tone::Warning, texts.remark(warning)));
            view.add(Part::Actions(vec![
                texts.offer("action-insist", PlayEvent::Insist).keys(keys::KEEP),
            ]));
            view.set_main(texts.offer("action-take-back", PlayEvent::Undo).main(Icon::Undo));
        }
        if let Some((_, stars)) = game.victory(self.record) {
            view.add(Part::Text(
                Tone::Plain,
                format!("{} {}", star_signs(stars), texts.get(&format!("victory-{stars}"))),
            ));
        }
        if game.is_over() && self.screen.has_just_counted {
            view.add(Part::Text(
                Tone::Quiet,
                texts.rating_change("rating-changed", &cx.progress.rating()),
            ));
        } else if let Some(key) = self.rating_key() {
            view.add(Part::Text(Tone::Quiet, texts.get(key)));
        }
        add_game_moves(&mut view, self.record, self.screen.looking_at, texts);
        if game.mode() == Mode::Watch && !game.is_over() {
            view.add(fields::watching_pace("settings-pace", cx));
        }
        view
    }

    fn phase(&self) -> Phase {
        match () {
            () if self.game.is_over() => Phase::Over,
            () if self.screen.advice.warning.is_some() => Phase::Warning,
            () if self.screen.is_thinking() => Phase::Other,
            () if self.game.is_paused() => Phase::Paused,
            () if self.game.is_persons_turn() => Phase::Person,
            () => Phase::Other,
        }
    }

    fn board(&self) -> Board {
        let Self { game, record, .. } = self;
        let advice = &self.screen.advice;
        let mut view = BoardView::at(record, main_line::head(record), game.game());
        view.mark_opening(game.referee(), game.is_persons_turn() && !game.is_paused());
        view.hint = advice.point;
        view.area = advice.area;
        if is_coached(game, self.cx) || advice.shows_threats {
            view.rows = threats(game);
        }
        if let Some(warning) = &advice.warning {
            // A missed win has no punishment, and is left for the player to find.
            view.show_line(warning.punishment().iter().copied(), !warning.color);
        }
        let is_steered =
            game.mode() != Mode::Watch && matches!(self.phase(), Phase::Person | Phase::Other);
        Board {
            view,
            choose: Handler::new(|point| PlayEvent::Move(Move::Place(point))),
            steering: if is_steered { Steering::All } else { Steering::None },
        }
    }

    fn scoreboard(&self) -> Scoreboard {
        let Self { game, cx, .. } = self;
        let series = game.series();
        let mut scoreboard =
            Scoreboard::new(game.referee(), game.running(), self.phase(), series.draws, &cx.texts);
        for (player, seat) in scoreboard.players.iter_mut().zip(Seat::ALL) {
            player.name = game.name(seat, &cx.texts);
            player.portrait = portrait(&game.seats()[seat as usize]);
            player.wins = series.wins(seat);
        }
        let first_player = Seat::ALL[series.player(Seat::ALL[0])];
        let near = game.person_and_opponent().map_or(first_player, |(person, _)| person);
        Scoreboard { status: self.status(), near, ..scoreboard }
    }

    fn status(&self) -> String {
        let Self { game, cx, .. } = self;
        let texts = &cx.texts;
        let is_you = |seat: Seat| {
            game.mode() == Mode::Computer
                && game.is_person(seat)
                && game.seats()[seat as usize].name.is_empty()
        };
        let about = |key, seat| texts.with(key, &[("name", &game.name(seat, texts))]);
        let actor = game.referee().to_act();
        let winner = game.game().outcome().and_then(|outcome| outcome.winner);
        match (self.phase(), winner.map(|color| game.referee().seat(color))) {
            (_, Some(winner)) if is_you(winner) => texts.get("result-you-win"),
            (_, Some(winner)) => about("result-win", winner),
            (Phase::Over, _) => texts.get("result-draw"),
            (Phase::Warning, _) => texts.get("status-coach"),
            (Phase::Paused, _) => texts.get("status-paused"),
            _ if is_you(actor) => texts.get("status-your-turn"),
            _ if game.is_persons_turn() => about("status-turn", actor),
            _ => about("status-thinking", actor),
        }
    }

    /// What the game means for the rating, where the player would wonder.
    fn rating_key(&self) -> Option<&'static str> {
        self.game.person_and_opponent()?;
        match self.game.rated_score() {
            Some(rated) if self.game.score() == Some(rated) => Some("rated-counted"),
            Some(0.0) => Some("rated-before-loss"),
            Some(1.0) => Some("rated-before-win"),
            Some(_) => Some("rated-before-draw"),
            None if !self.game.is_over() || self.record.rules().connect() != 5 => None,
            None if self.game.has_had_help(self.record) => Some("unrated-help"),
            None => Some("unrated-kind"),
        }
    }

    fn dialog(&self, question: Question) -> Dialog {
        let Self { game, cx, .. } = self;
        let texts = &cx.texts;
        let (text, answers) = match (question, game.person_and_opponent()) {
            (Question::Draw, _) => {
                let name = game.name(game.referee().to_act(), texts);
                let accept = texts.offer("action-accept", PlayEvent::AcceptDraw);
                (texts.with("proposal-draw", &[("name", &name)]), vec![accept])
            }
            (Question::Resign, Some((person, _))) => {
                let key = if game.is_rated(self.record) {
                    "question-resign-rated"
                } else {
                    "question-resign"
                };
                (texts.get(key), vec![texts.offer("action-resign", PlayEvent::ResignFor(person))])
            }
            (Question::Resign, None) => {
                let resign = |seat| {
                    let name = game.name(seat, texts);
                    let color = texts.color(game.referee().color(seat));
                    let label =
                        texts.with("action-resign-for", &[("name", &name), ("color", &color)]);
                    Action::new(label, PlayEvent::ResignFor(seat))
                };
                (texts.get("question-who-resigns"), Seat::ALL.map(resign).into())
            }
        };
        Dialog::new(text, answers, texts)
    }

    fn undo(&self) -> Action {
        let action =
            self.cx.texts.offer("action-undo", PlayEvent::Undo).bar(Icon::Undo).keys(keys::UNDO);
        action.off_if(self.game.undo_target(self.record).is_none(), &self.cx.texts, "note-no-undo")
    }

    fn study(&self, key: &str, tab: Tab) -> Action {
        self.cx.texts.offer(key, Route::Study(self.id, tab))
    }

    /// The bar keeps its buttons and their order from the first move to the last.
    fn during_the_game(&self) -> Vec<Action> {
        let Self { game, cx, .. } = self;
        let texts = &cx.texts;
        let mode = game.mode();
        let redo = texts.offer("action-redo", PlayEvent::Redo).keys(keys::REDO);
        let redo = redo.off_if(game.redo_target(self.record).is_none(), texts, "note-no-redo");
        let mut actions = vec![self.undo(), redo.bar_if(mode != Mode::Computer, Icon::Redo)];
        let can_pause = mode == Mode::Watch || game.has_clocks();
        let pause = match game.is_paused() {
            true => texts.offer("action-resume", PlayEvent::Pause(false)).keys(keys::ENTER),
            false => texts.offer("action-pause", PlayEvent::Pause(true)),
        };
        let pause = pause.keys(keys::PAUSE);
        if can_pause {
            actions.push(pause.bar(if game.is_paused() { Icon::Resume } else { Icon::Pause }));
        } else if game.is_paused() {
            actions.push(pause.main_without_enter(Icon::Resume));
        }
        if mode == Mode::Watch {
            actions
                .push(texts.offer("action-step", PlayEvent::Step).bar(Icon::Step).keys(keys::STEP));
        } else {
            actions.extend(self.for_a_person(can_pause));
        }
        actions.push(self.study("action-replay", Tab::Moves).icon(Icon::Replay).keys(keys::MOVES));
        actions
    }

    fn for_a_person(&self, can_pause: bool) -> Vec<Action> {
        let Self { game, cx, .. } = self;
        let texts = &cx.texts;
        let is_against_computer = game.mode() == Mode::Computer;
        let hint = texts.offer("action-hint", PlayEvent::Hint).keys(keys::HINT);
        let hint = hint.off_if(!game.is_persons_turn(), texts, "note-not-your-turn");
        let hint = hint.off_if(game.is_paused(), texts, "note-paused");
        let mut actions = vec![hint.bar_if(is_against_computer || !can_pause, Icon::Hint)];
        if is_against_computer {
            let coach = texts.offer("action-coach", SettingsChange::new(|s| s.coach ^= true));
            let coach = coach.keys(keys::COACH).selected(cx.settings.coach);
            actions.push(coach.bar_if(!can_pause, Icon::Coach));
        }
        actions.push(
            texts.offer("action-resign", PlayEvent::Resign).bar(Icon::Resign).keys(keys::RESIGN),
        );
        let threats = texts.offer("action-threats", PlayEvent::Threats).icon(Icon::Coach);
        let has_shapes = self.record.rules().connect() == 5;
        actions.push(threats.keys(keys::THREATS).off_if(!has_shapes, texts, "note-needs-five"));
        let draw = texts.offer("action-offer-draw", PlayEvent::OfferDraw);
        let draw = draw.icon(Icon::Draw).keys(keys::DRAW);
        actions.push(draw.off_if(!game.can_offer_draw(), texts, "note-no-draw-now"));
        if self.record.rules().rule() == Rule::Renju {
            let pass = texts
                .offer("action-pass", PlayEvent::Move(Move::Pass))
                .icon(Icon::Step)
                .keys(keys::PASS);
            actions.push(pass.off_if(!game.can_pass(), texts, "note-no-pass-now"));
        }
        actions
    }

    fn after_the_game(&self) -> Vec<Action> {
        let texts = &self.cx.texts;
        let rematch = |key, swap_sides| texts.offer(key, PlayEvent::Rematch { swap_sides });
        let review = self.study("action-review", Tab::Review).bar(Icon::Review).keys(keys::REVIEW);
        let replay = self.study("action-replay", Tab::Moves).keys(keys::MOVES);
        let next = self.game.victory(self.record).and_then(|(bot, _)| Bot::new(bot.number() + 1));
        let again = rematch("action-rematch", false);
        let (main, last) = match next {
            Some(bot) => {
                let label =
                    texts.with("opponents-next", &[("name", &texts.bot_name(bot.number()))]);
                let next = Action::new(label, NewGame::Against(bot)).main(Icon::Next);
                (next, vec![again.bar(Icon::Rematch), replay.icon(Icon::Replay)])
            }
            None => (again.main(Icon::Rematch), vec![replay.bar(Icon::Replay)]),
        };
        let usual = vec![
            main,
            self.undo(),
            rematch("action-swap-short", true)
                .named(texts.get("action-swap"))
                .bar(Icon::Swap)
                .keys(keys::SWAP),
            review.off_if(self.record.moves().next().is_none(), texts, "review-no-moves"),
        ];
        [usual, last].concat()
    }

    fn menu(&self) -> Vec<Action> {
        let Self { game, cx, .. } = self;
        let texts = &cx.texts;
        let mut actions = menus::numbers(cx);
        if game.mode() != Mode::Watch {
            actions.push(
                texts
                    .offer("help-key-quick-save", SlotEvent::Save(None))
                    .icon(Icon::Save)
                    .keys(keys::QUICK_SAVE),
            );
            actions.push(
                texts
                    .offer("action-slots", Route::Slots(game.mode()))
                    .icon(Icon::Open)
                    .keys(keys::SLOTS),
            );
        }
        actions.push(texts.offer("action-edit-position", PositionEvent::Edit).icon(Icon::Edit));
        actions.extend(menus::position(cx));
        actions.extend(menus::settings_and_help(cx));
        actions
    }
}
