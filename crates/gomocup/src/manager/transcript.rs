use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

const KEPT_LINES: usize = 12;
const LONGEST_KEPT: usize = 200;

type Listener = Box<dyn Fn(&str) + Send + Sync>;

/// What has passed between the manager and an engine. Each line begins with `>` if it was sent to the
/// engine, `<` if it came from its stdout, `!` if from its stderr, and `=` if it is the manager's note.
#[derive(Default)]
pub struct Transcript {
    last: Mutex<VecDeque<String>>,
    listener: Option<Listener>,
}

impl Transcript {
    /// The listener hears every line as it passes.
    pub fn heard_by(listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Box::new(listener)), ..Self::default() }
    }

    fn last(&self) -> MutexGuard<'_, VecDeque<String>> {
        self.last.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn last_lines(&self) -> Vec<String> {
        self.last().iter().map(|line| line.chars().take(LONGEST_KEPT).collect()).collect()
    }

    pub(super) fn add(&self, mark: char, line: &str) {
        let line = format!("{mark} {line}");
        if let Some(listener) = &self.listener {
            listener(&line);
        }
        let mut last = self.last();
        if last.len() == KEPT_LINES {
            last.pop_front();
        }
        last.push_back(line);
    }
}
