//! Reads the manager's lines on a thread of its own, so that a search hears STOP.

use std::io::{BufReader, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

use super::command::Command;
use crate::lines::read_line;

/// Room for the largest board's stones several times over.
const MOST_WAITING_LINES: usize = 4096;
/// A script that closes the input after its last command still wants a real answer, and a manager
/// that says END waits about a second.
const GRACE: Duration = Duration::from_millis(300);

#[derive(Default)]
struct Signals {
    /// The number of the last line that said STOP.
    stop: AtomicU64,
    /// The number of the last line of any kind.
    latest: AtomicU64,
    ended: AtomicBool,
}

/// Tells one search how long ago it was asked for, and whether it is still wanted.
pub struct Interrupt {
    signals: Arc<Signals>,
    line: u64,
    asked: Instant,
}

impl Interrupt {
    pub fn elapsed(&self) -> Duration {
        self.asked.elapsed()
    }

    pub fn is_raised(&self) -> bool {
        self.signals.stop.load(Relaxed) > self.line
            || (self.signals.ended.load(Relaxed) && self.elapsed() > GRACE)
    }

    /// Whether the manager has said anything since, or has gone.
    pub fn has_news(&self) -> bool {
        self.signals.latest.load(Relaxed) > self.line || self.signals.ended.load(Relaxed)
    }
}

pub(crate) struct Inbox {
    lines: Receiver<(u64, String)>,
    signals: Arc<Signals>,
    line: u64,
}

impl Inbox {
    pub fn new(input: impl Read + Send + 'static) -> Self {
        let (sender, lines) = sync_channel(MOST_WAITING_LINES);
        let signals = Arc::<Signals>::default();
        let raised = signals.clone();
        std::thread::spawn(move || {
            let mut input = BufReader::new(input);
            for (number, line) in (1..).zip(std::iter::from_fn(|| read_line(&mut input))) {
                match Command::parse(&line) {
                    Ok(Command::Stop) => raised.stop.store(number, Relaxed),
                    Ok(Command::End) => raised.ended.store(true, Relaxed),
                    _ => {}
                }
                raised.latest.store(number, Relaxed);
                if sender.send((number, line)).is_err() {
                    break;
                }
            }
            raised.ended.store(true, Relaxed);
        });
        Self { lines, signals, line: 0 }
    }

    pub fn next(&mut self) -> Option<String> {
        let line;
        (self.line, line) = self.lines.recv().ok()?;
        Some(line)
    }

    /// For a search that the last line asked for.
    pub fn interrupt(&self) -> Interrupt {
        Interrupt { signals: self.signals.clone(), line: self.line, asked: Instant::now() }
    }
}
