//! A child process that is talked to in lines, cannot block us, and does not outlive us.

use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::time::{Duration, Instant};

use super::failure::{Failure, MOST_BYTES};
use super::replies::{is_complaint, refusal};
use super::transcript::Transcript;
use crate::lines::read_line;

/// How long a program gets to obey END.
const EXIT_TIMEOUT: Duration = Duration::from_millis(100);
const CANCEL_CHECK: Duration = Duration::from_millis(20);
/// Of one process's stderr. The rest is dropped, or it could fill a disk with its log.
const MOST_ERROR_BYTES: u64 = 64 << 20;

/// How an engine is run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<String>,
    /// By default its own, where engines keep their data.
    pub folder: Option<PathBuf>,
    /// Keys and values for INFO. They come after the manager's own, and so outrank them.
    pub info: Vec<(String, String)>,
}

impl Program {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    /// A name that is no file here is looked for on the PATH.
    fn command(&self) -> io::Result<Command> {
        let found = self.path.canonicalize().ok();
        let path =
            if found.is_some() { std::path::absolute(&self.path)? } else { self.path.clone() };
        let mut command = Command::new(path);
        if let Some(folder) = self.folder.as_deref().or(found.as_deref().and_then(Path::parent)) {
            command.current_dir(folder);
        }
        command.args(&self.arguments);
        confine(&mut command);
        Ok(command)
    }
}

struct Counted<R>(R, Arc<AtomicU64>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&length| _ = self.1.fetch_add(length as u64, Relaxed))
    }
}

pub(super) struct Process {
    child: Child,
    input: Sender<String>,
    /// Each with the moment when it came, so that the manager's own delays are charged to nobody.
    lines: Receiver<(Instant, String)>,
    /// The bytes that it has printed.
    printed: Arc<AtomicU64>,
    /// It closes once stderr has been read to its end.
    errors: Receiver<()>,
    transcript: Arc<Transcript>,
}

impl Process {
    pub fn spawn(program: &Program, transcript: Arc<Transcript>) -> Result<Self, Failure> {
        let spawn = || {
            program
                .command()?
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
        };
        let mut child = spawn().map_err(|error| Failure::NotStarted(error.to_string()))?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut stdin, stdout), stderr) = pipes.expect("all were piped");

        let (input, commands) = channel::<String>();
        std::thread::spawn(move || {
            commands.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        let (sender, lines) = sync_channel(256);
        let printed = Arc::<AtomicU64>::default();
        let (mut output, notes) =
            (BufReader::new(Counted(stdout, printed.clone())), transcript.clone());
        std::thread::spawn(move || {
            std::iter::from_fn(|| read_line(&mut output)).try_for_each(|line| {
                let came = Instant::now();
                notes.add('<', &line);
                sender.send((came, line))
            })
        });
        let (open, errors) = channel();
        let (mut kept, notes) = (BufReader::new(stderr.take(MOST_ERROR_BYTES)), transcript.clone());
        std::thread::spawn(move || {
            std::iter::from_fn(|| read_line(&mut kept)).for_each(|line| notes.add('!', &line));
            let _ = io::copy(kept.get_mut().get_mut(), &mut io::sink());
            drop(open);
        });
        Ok(Self { child, input, lines, printed, errors, transcript })
    }

    /// If the program has gone, the wait for its answer will say so.
    pub fn send(&self, lines: &str) {
        lines.lines().for_each(|line| self.transcript.add('>', line));
        let _ = self.input.send(format!("{lines}\r\n"));
    }

    /// Sends the question, and returns the first line that `read` understands, and how long that took.
    /// Others are passed over, as the Gomocup judge does, but an engine that has complained and then
    /// says no more is known by its complaint.
    pub fn ask<T>(
        &self,
        question: &str,
        patience: Duration,
        cancelled: &dyn Fn() -> bool,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<(T, Duration), Failure> {
        let printed = self.printed.load(Relaxed);
        self.send(question);
        let asked = Instant::now();
        let mut complaint = None;
        let failure = loop {
            let left = patience.saturating_sub(asked.elapsed());
            match self.lines.recv_timeout(left.min(CANCEL_CHECK)) {
                Ok((came, _)) if came - asked > patience => break Failure::TimedOut,
                Ok((came, line)) => match read(line.trim()) {
                    Some(answer) => return Ok((answer, came - asked)),
                    None if is_complaint(&line) => complaint = Some(line),
                    None => {}
                },
                Err(RecvTimeoutError::Disconnected) => break Failure::Exited,
                Err(RecvTimeoutError::Timeout) if left.is_zero() => break Failure::TimedOut,
                Err(RecvTimeoutError::Timeout) => {}
            }
            if cancelled() {
                return Err(Failure::Cancelled);
            } else if self.printed.load(Relaxed) - printed > MOST_BYTES {
                return Err(Failure::Flooded);
            }
        };
        Err(complaint.map_or(failure, |line| refusal(&line)))
    }
}

/// Gives the program a process group of its own, so that what it starts can be ended with it.
#[cfg(unix)]
fn confine(command: &mut Command) {
    use std::os::unix::process::CommandExt;
    command.process_group(0);
    #[cfg(target_os = "linux")]
    // SAFETY: between fork and exec the closure makes one system call, and neither allocates nor locks.
    unsafe {
        command.pre_exec(|| {
            Ok(rustix::process::set_parent_process_death_signal(Some(
                rustix::process::Signal::KILL,
            ))?)
        });
    }
}

/// Started from the window, an engine would otherwise open a console of its own.
#[cfg(windows)]
fn confine(command: &mut Command) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("END");
        // Its output closes when it ends. It is not reaped yet, so its number cannot have been reused.
        let asked = Instant::now();
        while EXIT_TIMEOUT
            .checked_sub(asked.elapsed())
            .is_some_and(|left| self.lines.recv_timeout(left).is_ok())
        {}
        let has_ended = asked.elapsed() < EXIT_TIMEOUT;
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.kill();
        let status = self.child.wait();
        let _ = self.errors.recv_timeout(EXIT_TIMEOUT);
        if let Some(status) = status.ok().filter(|status| !status.success()) {
            self.transcript.add(
                '=',
                &format!("{}: {status}", if has_ended { "it ended" } else { "it was killed" }),
            );
        }
    }
}
