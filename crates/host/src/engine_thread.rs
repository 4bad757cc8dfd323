//! The engine's thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use wuzi_app::{EngineJob, Event, Job};
use wuzi_engine::{Engine, Observer};

use crate::mailbox::Mailbox;
use crate::outside_engines::OutsideEngines;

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

/// How many threads a search at full strength uses.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS)
}

pub(crate) enum Order {
    Own(Box<Job>),
    Outside(Box<EngineJob>),
    DismissEngines,
    Finish,
}

pub(crate) struct EngineThread {
    orders: Sender<(Order, Watch)>,
    cancelled: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl EngineThread {
    pub fn new(mailbox: Mailbox) -> Self {
        let (orders, queue) = channel::<(Order, Watch)>();
        let thread = std::thread::spawn(move || {
            let (mut engine, mut outside_engines) = (Engine::new(), OutsideEngines::default());
            engine.set_threads(cores());
            for (order, mut watch) in queue {
                match order {
                    Order::Finish => return,
                    Order::DismissEngines => outside_engines = OutsideEngines::default(),
                    _ if watch.should_stop() => {}
                    Order::Own(job) => job.run(&mut engine, &mut watch, &mut |thought| {
                        mailbox.post(Event::EngineReply(job.ticket, thought))
                    }),
                    Order::Outside(job) => outside_engines
                        .answer(&job, &|| watch.should_stop())
                        .into_iter()
                        .for_each(|event| mailbox.post(event)),
                }
            }
        });
        Self { orders, cancelled: Arc::default(), thread: Some(thread) }
    }

    /// Cancels the order before.
    pub fn start(&mut self, order: Order) {
        self.stop();
        let watch = Watch { asked: Instant::now(), cancelled: self.cancelled.clone() };
        // Only a panic ends the thread early, and that has been reported.
        let _ = self.orders.send((order, watch));
    }

    pub fn stop(&mut self) {
        std::mem::take(&mut self.cancelled).store(true, Relaxed);
    }
}

/// Waits for the thread, so that no outside engine is left running.
impl Drop for EngineThread {
    fn drop(&mut self) {
        self.start(Order::Finish);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
