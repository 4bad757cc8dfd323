//! What stands beside a board: words, and the keys that do something.

use ratatui::crossterm::event::KeyCode;
use ratatui::style::Stylize;
use ratatui::text::Line;
use wuzi_app::{
    App, Bout, Event, Exercise, ExerciseEvent, Mode, Online, OnlineEvent, Play, PlayEvent, Replay,
    ReplayEvent, Reviewing, Screen, SlotEvent, Study, StudyEvent, Tab, Texts,
};
use wuzi_record::printable;
use wuzi_rules::{Action, Move};

use super::board::Look;

/// Plain ASCII from low to high, since East Asian terminals may draw block characters wide.
const HEIGHTS: [char; 5] = ['_', '.', '-', '\'', '^'];

/// A key, the words for it, and what it does. Each is a button too.
pub(super) type Shortcut = (KeyCode, Words, Event);

pub(super) enum Words {
    Key(&'static str),
    Given(String),
}

/// For the choices of an opening rule, along the top of the keyboard.
const CHOICE_KEYS: &str = "1234567890-=";

#[derive(Default)]
pub(super) struct Panel {
    pub lines: Vec<Line<'static>>,
    pub shortcuts: Vec<Shortcut>,
}

/// Values from 0 to 1 as one line of at most `width` characters.
fn sparkline(values: &[f64], width: usize) -> String {
    let height = |values: &[f64]| {
        HEIGHTS[((values[values.len() - 1] * HEIGHTS.len() as f64) as usize).min(HEIGHTS.len() - 1)]
    };
    values.chunks(values.len().div_ceil(width).max(1)).map(height).collect()
}

impl Panel {
    pub fn of(app: &App, look: Look) -> Self {
        let (mut panel, texts) = (Self::default(), app.texts());
        match app.screen() {
            Screen::Play(play) => panel.play(play, texts, look),
            Screen::Online => {
                app.online().into_iter().for_each(|online| panel.online(online, texts, look))
            }
            Screen::Exercise(exercise) => panel.exercise(exercise, texts),
            Screen::Replay(replay) => match replay.study() {
                Study::Review(reviewing) => panel.review(replay, reviewing, texts),
                _ => panel.replay(replay, texts),
            },
            _ => {}
        }
        panel.offer(true, KeyCode::Esc, "action-back", Event::Back);
        panel
    }

    fn say(&mut self, line: impl Into<Line<'static>>) {
        self.lines.push(line.into());
    }

    fn offer(&mut self, offered: bool, key: KeyCode, words: &'static str, event: impl Into<Event>) {
        self.shortcuts.extend(offered.then(|| (key, Words::Key(words), event.into())));
    }

    fn bout(&mut self, bout: Bout, texts: &Texts, look: Look) {
        self.say(bout.heading);
        self.say("");
        for seat in bout.seats {
            let stone = if look == Look::Discs {
                texts.color(seat.color)
            } else {
                ["X", "O"][seat.color as usize].to_owned()
            };
            let (pointer, clock) = (
                if seat.is_to_act { '>' } else { ' ' },
                seat.clock.map(|clock| clock + " ").unwrap_or_default(),
            );
            let line =
                Line::from(format!("{pointer} {stone} [{}] {clock}{}", seat.wins, seat.name));
            self.say(if seat.is_low_on_time { line.reversed() } else { line });
        }
        self.say("");
        self.say(bout.status.bold());
        self.say(bout.demand.unwrap_or(bout.detail));
        let choice = |(key, (words, decision))| {
            (KeyCode::Char(key), Words::Given(words), PlayEvent::Decide(decision).into())
        };
        self.shortcuts.extend(CHOICE_KEYS.chars().zip(bout.choices).map(choice));
    }

    fn online(&mut self, online: &Online, texts: &Texts, look: Look) {
        let Some(bout) = online.bout(texts) else { return };
        let (key, playing) = (KeyCode::Char, online.is_in_progress() && online.is_player());
        self.bout(bout, texts, look);
        self.lines.extend(
            online
                .invitations()
                .filter(|_| online.awaits_opponent())
                .map(|_| Line::from(texts.get("tui-invitation-below"))),
        );
        if let Some((proposal, is_ours_to_answer)) = online.proposal(texts) {
            self.say(proposal.bold());
            self.offer(is_ours_to_answer, key('y'), "action-accept", OnlineEvent::Answer(true));
            self.offer(is_ours_to_answer, key('n'), "action-decline", OnlineEvent::Answer(false));
        }
        let chat = online.chat(texts);
        self.lines.extend(
            chat[chat.len().saturating_sub(3)..]
                .iter()
                .cloned()
                .map(|line| Line::from(line).italic()),
        );
        self.offer(playing, key('u'), "action-undo", PlayEvent::Undo);
        self.offer(playing, key('o'), "action-draw", PlayEvent::OfferDraw);
        self.offer(online.can_pass(), key('p'), "action-pass", PlayEvent::Move(Move::Pass));
        self.offer(playing, key('g'), "action-resign", PlayEvent::Resign);
        self.offer(
            online.is_over() && online.is_player(),
            key('x'),
            "action-rematch",
            PlayEvent::Rematch { swap_sides: true },
        );
        self.offer(online.is_over(), key('c'), "action-review", Event::OpenReview);
    }

    fn play(&mut self, play: &Play, texts: &Texts, look: Look) {
        let (key, over, watched) =
            (KeyCode::Char, play.game().outcome().is_some(), play.mode() == Mode::Watch);
        self.bout(play.bout(texts), texts, look);
        if let Some(warning) = play.warning() {
            self.say(texts.remark(warning));
            self.offer(true, KeyCode::Enter, "action-take-back", PlayEvent::Undo);
            return self.offer(true, key('k'), "action-insist", PlayEvent::Insist);
        }

        self.offer(
            over,
            KeyCode::Enter,
            "action-rematch",
            PlayEvent::Rematch { swap_sides: false },
        );
        self.offer(over, key('x'), "action-swap", PlayEvent::Rematch { swap_sides: true });
        self.offer(over, key('c'), "action-review", Event::OpenReview);
        self.offer(over, key('v'), "action-replay", Event::OpenReplay);
        let pause = if play.is_paused() { "action-resume" } else { "action-pause" };
        self.offer(
            play.can_pause(),
            key(if watched { ' ' } else { 'z' }),
            pause,
            PlayEvent::Pause(!play.is_paused()),
        );
        self.offer(watched && !over, key('.'), "action-step", PlayEvent::Step);
        self.offer(true, key('u'), "action-undo", PlayEvent::Undo);
        self.offer(true, key('r'), "action-redo", PlayEvent::Redo);
        self.offer(!watched && !over, key('h'), "action-hint", PlayEvent::Hint);
        self.offer(play.can_pass(), key('p'), "action-pass", PlayEvent::Move(Move::Pass));
        self.offer(play.can_offer_draw(), key('o'), "action-draw", PlayEvent::OfferDraw);
        self.offer(play.can_resign(), key('g'), "action-resign", PlayEvent::Resign);
        self.offer(!watched, key('l'), "action-slots", SlotEvent::Show(play.mode()));
    }

    fn steps(&mut self) {
        self.offer(true, KeyCode::Left, "action-step-back", ReplayEvent::Step(-1));
        self.offer(true, KeyCode::Right, "action-step-on", ReplayEvent::Step(1));
    }

    fn replay(&mut self, replay: &Replay, texts: &Texts) {
        let (record, key) = (replay.record(), KeyCode::Char);
        self.say(texts.versus(&record.header.players));
        self.say(texts.conditions(record.rules(), record.header.terms));
        self.say(texts.opening(replay.game()).unwrap_or_default());
        self.say(texts.standing(replay.game()).bold());
        self.lines.extend(
            replay.last_move().map(|(number, _, mv)| Line::from(texts.last_move(number, mv))),
        );
        self.lines.extend(
            record
                .notes(replay.node())
                .decision
                .map(|decision| Line::from(texts.action(Action::Decide(decision)))),
        );
        self.lines
            .extend(replay.comment().lines().map(|line| Line::from(printable(line)).italic()));

        self.steps();
        self.offer(true, KeyCode::Home, "action-first", ReplayEvent::Step(isize::MIN));
        self.offer(true, KeyCode::End, "action-last", ReplayEvent::Step(isize::MAX));
        let auto = if replay.is_auto_playing() { "action-pause" } else { "action-auto-play" };
        self.offer(true, key(' '), auto, ReplayEvent::AutoPlay(!replay.is_auto_playing()));
        self.offer(true, key('c'), "action-review", StudyEvent::Show(Tab::Review));
        for (digit, words, mode) in [
            ('1', "mode-computer", Mode::Computer),
            ('2', "mode-two-players", Mode::TwoPlayers),
            ('3', "mode-watch", Mode::Watch),
        ] {
            self.offer(replay.game().outcome().is_none(), key(digit), words, Event::PlayOn(mode));
        }
    }

    fn review(&mut self, replay: &Replay, reviewing: &Reviewing, texts: &Texts) {
        const GRAPH_WIDTH: usize = 40;
        let key = KeyCode::Char;
        let Some(review) = reviewing.review() else {
            self.say(format!(
                "{} {:.0}%",
                texts.get("review-running"),
                100.0 * reviewing.progress()
            ));
            return self.offer(true, key('c'), "action-cancel", StudyEvent::Show(Tab::Moves));
        };
        let (graph, remark) = (review.graph(), reviewing.remark(replay.node()));
        let place = remark.map_or(0, |(number, _)| number) / graph.len().div_ceil(GRAPH_WIDTH);
        self.say(texts.get("review-graph"));
        let spans = sparkline(&graph, GRAPH_WIDTH)
            .chars()
            .enumerate()
            .map(|(index, c)| if index == place { c.reversed() } else { c.not_reversed() })
            .collect::<Vec<_>>();
        self.say(spans);
        self.say(texts.accuracy(review));
        self.say(texts.turning_point(review));
        self.say("");
        self.lines.extend(remark.map(|(number, remark)| {
            Line::from(format!("{number}. {}", texts.full_remark(remark))).bold()
        }));

        let is_error = remark.is_some_and(|(_, remark)| remark.verdict.is_error());
        self.steps();
        self.offer(true, key('e'), "action-next-error", StudyEvent::NextError);
        self.offer(
            is_error,
            key('f'),
            "action-proof",
            StudyEvent::ShowProof(!reviewing.shows_proof()),
        );
        self.offer(is_error, key('t'), "action-try-again", Event::TryAgain);
        self.offer(true, key('c'), "tab-moves", StudyEvent::Show(Tab::Moves));
    }

    fn exercise(&mut self, exercise: &Exercise, texts: &Texts) {
        self.say(exercise.title(texts));
        self.say("");
        self.lines.extend(exercise.question(texts).into_iter().map(Line::from));
        self.say("");
        self.lines.extend(exercise.feedback(texts).map(|feedback| Line::from(feedback).bold()));

        self.shortcuts.extend(
            exercise.next_step().map(|(words, event)| (KeyCode::Enter, Words::Key(words), event)),
        );
        let unsolved = exercise.outcome() != Some(true);
        self.offer(unsolved, KeyCode::Char('h'), "action-reveal", ExerciseEvent::Reveal);
        self.offer(
            unsolved && exercise.place().is_some(),
            KeyCode::Char('n'),
            "action-skip",
            ExerciseEvent::Next,
        );
    }
}
