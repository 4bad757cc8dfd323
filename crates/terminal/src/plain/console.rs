//! Lines in and out, and waiting for the player, the computer or Ctrl+C at once.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{Receiver, Sender, channel};

use wuzi_app::{App, Event, Route, Session, Texts, Ticket, View};
use wuzi_record::{decode_text, narrow};

const LONGEST_LINE: u64 = 4096;

/// Why the conversation ends.
pub(super) enum Halt {
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) type Step<T = ()> = Result<T, Halt>;

enum Signal {
    Line(String),
    /// The input has ended, or the player pressed Ctrl+C.
    End,
    HostAnswered,
}

pub(super) struct Console {
    pub session: Session,
    signals: Receiver<Signal>,
    /// A line is read only when one is wanted, so a script's lines wait their turn.
    want_line: Sender<()>,
    is_reading: bool,
    /// A line that came after its question had been overtaken.
    early_line: Option<String>,
    last_note: Option<Ticket>,
}

fn read_line() -> Option<String> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    (&mut input)
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)
        .ok()
        .filter(|&length| length > 0)?;
    if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    Some(decode_text(&line).trim().to_owned())
}

impl Console {
    pub fn new(mut session: Session) -> Self {
        let (signal, signals) = channel();
        let (want_line, wants) = channel();
        let [on_answer, on_interrupt] = [signal.clone(), signal.clone()];
        session.set_waker(move || drop(on_answer.send(Signal::HostAnswered)));
        // Without the handler Ctrl+C still ends the program, and the game is stored already.
        let _ = ctrlc::set_handler(move || drop(on_interrupt.send(Signal::End)));
        std::thread::spawn(move || {
            wants
                .iter()
                .try_for_each(|()| signal.send(read_line().map_or(Signal::End, Signal::Line)))
        });
        Self { session, signals, want_line, is_reading: false, early_line: None, last_note: None }
    }

    pub fn app(&self) -> &App {
        self.session.app()
    }

    pub fn view(&self) -> &View {
        self.session.view()
    }

    pub fn texts(&self) -> &Texts {
        self.app().texts()
    }

    pub fn say(&self, text: impl Display) -> Step {
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    pub fn say_key(&self, key: &str) -> Step {
        self.say(self.texts().get(key))
    }

    /// Prints what the application has to say, and settles its question if it has one.
    pub fn report(&mut self) -> Step {
        // Why an online game has failed is for the command to report.
        while let Some((alert, _)) =
            self.view().alert.as_ref().filter(|_| self.app().route() != Route::Lobby)
        {
            writeln!(io::stderr(), "{alert}")?;
            self.session.send(Event::DismissAlert);
        }
        if let Some(note) = self.view().note.clone().filter(|note| Some(note.id) != self.last_note)
        {
            self.last_note = Some(note.id);
            self.say(note.text)?;
        }
        let Some(dialog) = &self.view().dialog else { return Ok(()) };
        let question = dialog.text.clone();
        let answers = dialog.answers.clone();
        let chosen = if answers.len() == 1 {
            self.ask_until(&format!("{question} (y/n)"), "n", |answer, texts| {
                match answer.to_lowercase().as_str() {
                    "y" | "yes" | "是" => Ok(1),
                    "n" | "no" | "否" => Ok(0),
                    _ => Err(texts.get("plain-yes-or-no")),
                }
            })?
        } else {
            let labels: Vec<String> = answers.iter().map(|answer| answer.label.clone()).collect();
            self.choose_under(&question, &labels, Some("action-cancel"), 0)?
        };
        // The game may have ended while the player was thinking it over.
        let answer = chosen.checked_sub(1).filter(|_| self.view().dialog.is_some());
        self.send(answer.map_or(Event::Cancel, |index| answers[index].event.clone()))
    }

    pub fn send(&mut self, event: impl Into<Event>) -> Step {
        self.session.send(event);
        self.report()
    }

    /// Blocks until the host has answered once.
    pub fn wait(&mut self) -> Step {
        loop {
            // Looked at first, or computers that never keep us waiting could not be interrupted.
            while let Ok(signal) = self.signals.try_recv() {
                self.hear(signal)?;
            }
            if self.session.poll() {
                return self.report();
            }
            self.hear(self.signals.recv().unwrap_or(Signal::End))?;
        }
    }

    fn hear(&mut self, signal: Signal) -> Step {
        match signal {
            Signal::Line(line) => {
                self.early_line = Some(line);
                self.is_reading = false;
            }
            Signal::End => return Err(Halt::Quit),
            Signal::HostAnswered => {}
        }
        Ok(())
    }

    /// The line as it was typed.
    pub fn ask(&mut self, prompt: &str) -> Step<String> {
        self.ask_unless(prompt, |_| false).map(Option::unwrap_or_default)
    }

    /// The same, or `None` as soon as an answer from the host has `overtaken` the question.
    pub fn ask_unless(
        &mut self,
        prompt: &str,
        overtaken: impl Fn(&Self) -> bool,
    ) -> Step<Option<String>> {
        write!(io::stdout(), "{prompt}> ")?;
        io::stdout().flush()?;
        if self.early_line.is_none() && !std::mem::replace(&mut self.is_reading, true) {
            let _ = self.want_line.send(());
        }
        let mut heard = Ok(());
        while heard.is_ok() && self.early_line.is_none() && !overtaken(self) {
            if !self.session.poll() {
                heard = self.hear(self.signals.recv().unwrap_or(Signal::End));
            }
        }
        // A terminal has echoed the line end of an answer; nothing else has.
        if self.early_line.is_none() || !io::stdin().is_terminal() {
            self.say("")?;
        }
        heard?;
        let line = self.early_line.take();
        if line.is_none() {
            self.report()?;
        }
        Ok(line)
    }

    /// Asks until `read` accepts the answer, which is `default` if only Enter is pressed.
    pub fn ask_until<T>(
        &mut self,
        prompt: &str,
        default: impl Display,
        read: impl Fn(&str, &Texts) -> Result<T, String>,
    ) -> Step<T> {
        loop {
            let typed = narrow(&self.ask(&format!("{prompt} [{default}]"))?);
            let answer =
                if typed.trim().is_empty() { default.to_string() } else { typed.trim().to_owned() };
            match read(&answer, self.texts()) {
                Ok(value) => return Ok(value),
                Err(_) if answer.eq_ignore_ascii_case("quit") => return Err(Halt::Quit),
                Err(complaint) => self.say(complaint)?,
            }
        }
    }

    pub fn ask_number(
        &mut self,
        prompt: &str,
        default: usize,
        least: usize,
        most: usize,
    ) -> Step<usize> {
        self.ask_until(prompt, default, |answer, texts| {
            let number = answer
                .trim_end_matches('.')
                .parse()
                .ok()
                .filter(|number| (least..=most).contains(number));
            number.ok_or_else(|| {
                texts.with("plain-bad-choice", &[("least", &least), ("most", &most)])
            })
        })
    }

    /// Offers `options` numbered from 1, and `zero` if given. Returns the number chosen.
    pub fn choose(
        &mut self,
        title_key: &str,
        options: &[String],
        zero: Option<&str>,
        default: usize,
    ) -> Step<usize> {
        self.choose_under(&self.texts().get(title_key), options, zero, default)
    }

    fn choose_under(
        &mut self,
        title: &str,
        options: &[String],
        zero: Option<&str>,
        default: usize,
    ) -> Step<usize> {
        self.say(format_args!("\n{title}"))?;
        options
            .iter()
            .zip(1..)
            .try_for_each(|(option, number)| self.say(format_args!("{number:>3}. {option}")))?;
        if let Some(key) = zero {
            self.say(format_args!("  0. {}", self.texts().get(key)))?;
        }
        self.ask_number(
            &self.texts().get("plain-choice"),
            default,
            usize::from(zero.is_none()),
            options.len(),
        )
    }
}
