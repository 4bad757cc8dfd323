//! The engine's thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use wuzi_app::{Event, Job};
use wuzi_engine::{Engine, Observer};

use crate::mailbox::Mailbox;

/// Each thread beyond these adds little, and a laptop's fan a lot.
const MOST_THREADS: usize = 32;

struct Watch {
    asked: Instant,
    cancelled: Arc<AtomicBool>,
}

impl Observer for Watch {
    fn elapsed(&self) -> Duration {
        self.asked.elapsed()
    }

    fn should_stop(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

pub(crate) struct Thinker {
    jobs: Sender<(Job, Watch)>,
    cancelled: Arc<AtomicBool>,
}

impl Thinker {
    pub fn new(mailbox: Mailbox) -> Self {
        let (jobs, queue) = channel::<(Job, Watch)>();
        std::thread::spawn(move || {
            let mut engine = Engine::new();
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            engine.set_threads(cores.min(MOST_THREADS));
            for (job, mut watch) in queue.into_iter().filter(|(_, watch)| !watch.should_stop()) {
                mailbox.post(Event::Thought(job.ticket, job.run(&mut engine, &mut watch)));
            }
        });
        Self { jobs, cancelled: Arc::default() }
    }

    pub fn start(&mut self, job: Job) {
        self.stop();
        let watch = Watch { asked: Instant::now(), cancelled: self.cancelled.clone() };
        self.jobs.send((job, watch)).expect("the engine's thread outlives its sender");
    }

    pub fn stop(&mut self) {
        std::mem::take(&mut self.cancelled).store(true, Relaxed);
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.stop();
    }
}
