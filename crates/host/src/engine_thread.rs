//! The engine's thread.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use wuzi_app::{EngineJob, EngineReply, Event, Job};
use wuzi_engine::{Engine, Observer};

use crate::mailbox::Mailbox;
use crate::outside_engines::OutsideEngines;

/// Each thread beyond these adds little, and a laptop's fan a lot.
const MOST_THREADS: usize = 32;

struct TaskObserver {
    asked: Instant,
    cancelled: Arc<AtomicBool>,
}

impl Observer for TaskObserver {
    fn elapsed(&self) -> Duration {
        self.asked.elapsed()
    }

    fn should_stop(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

/// How many threads a search at full strength uses.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS)
}

pub(crate) enum Task {
    Own(Box<Job>),
    Outside(Box<EngineJob>),
    DismissEngines,
    Finish,
}

/// [`Job::run`], which a test replaces by one that panics.
pub(crate) type RunJob = fn(&Job, &mut Engine, &mut dyn Observer, &mut dyn FnMut(EngineReply));

pub(crate) struct EngineThread {
    tasks: Sender<(Task, TaskObserver)>,
    cancelled: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl EngineThread {
    pub fn new(mailbox: Mailbox, run_job: RunJob) -> Self {
        let (tasks, queue) = channel();
        let thread = std::thread::spawn(move || work(queue, &mailbox, run_job));
        Self { tasks, cancelled: Arc::default(), thread: Some(thread) }
    }

    /// Cancels the task before.
    pub fn start(&mut self, task: Task) {
        self.stop();
        let observer = TaskObserver { asked: Instant::now(), cancelled: self.cancelled.clone() };
        // The thread listens until it is told to finish.
        let _ = self.tasks.send((task, observer));
    }

    pub fn stop(&mut self) {
        std::mem::take(&mut self.cancelled).store(true, Relaxed);
    }
}

/// Waits for the thread, so that no outside engine is left running.
impl Drop for EngineThread {
    fn drop(&mut self) {
        self.start(Task::Finish);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn work(queue: Receiver<(Task, TaskObserver)>, mailbox: &Mailbox, run_job: RunJob) {
    let mut engine = Engine::new();
    let mut outside = OutsideEngines::default();
    for (task, mut observer) in queue {
        let ticket = match &task {
            Task::Finish => return,
            Task::DismissEngines => {
                outside = OutsideEngines::default();
                continue;
            }
            _ if observer.should_stop() => continue,
            Task::Own(job) => job.ticket,
            Task::Outside(job) => job.ticket,
        };
        let mut post = |reply| mailbox.post(Event::Engine(ticket, reply));
        // Whatever a panic may have left half changed is replaced below.
        let done = catch_unwind(AssertUnwindSafe(|| match &task {
            Task::Own(job) => {
                engine.set_threads(job.threads().unwrap_or_else(cores));
                run_job(job, &mut engine, &mut observer, &mut post)
            }
            Task::Outside(job) => outside.answer(job, &|| observer.should_stop(), &mut post),
            _ => {}
        }));
        tracing::debug!(?ticket, took = ?observer.elapsed(), cancelled = observer.should_stop(), "the engine is done");
        if let Err(panic) = done {
            let cause = message(&*panic);
            tracing::error!(?ticket, cause, "the engine has panicked");
            engine = Engine::new();
            outside = OutsideEngines::default();
            post(EngineReply::Failed(cause.to_owned()));
        }
    }
}

fn message(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("a panic")
}
