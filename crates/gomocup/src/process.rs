//! A child process that is talked to in lines, cannot block us, and does not outlive us.

use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel, sync_channel};
use std::time::Duration;

use crate::inbox::read_line;

/// How long a program gets to obey END.
const EXIT_TIMEOUT: Duration = Duration::from_millis(100);

struct Counted<R>(R, Arc<AtomicU64>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&length| _ = self.1.fetch_add(length as u64, Relaxed))
    }
}

pub(crate) struct Process {
    child: Child,
    input: Sender<String>,
    pub lines: Receiver<String>,
    /// The bytes that it has printed.
    pub printed: Arc<AtomicU64>,
}

impl Process {
    /// Runs the program in its own folder, where engines keep their data.
    pub fn spawn(program: &Path) -> io::Result<Self> {
        let found = program.canonicalize().ok();
        let mut command = Command::new(if found.is_some() {
            std::path::absolute(program)?
        } else {
            program.to_owned()
        });
        if let Some(folder) = found.as_deref().and_then(Path::parent) {
            command.current_dir(folder);
        }
        confine(&mut command);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).expect("both were piped");

        let (input, commands) = channel::<String>();
        std::thread::spawn(move || {
            commands.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        let (sender, lines) = sync_channel(256);
        let printed = Arc::<AtomicU64>::default();
        let mut output = BufReader::new(Counted(stdout, printed.clone()));
        std::thread::spawn(move || {
            std::iter::from_fn(|| read_line(&mut output)).try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, input, lines, printed })
    }

    /// If the program has gone, the wait for its answer will say so.
    pub fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}\r\n"));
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
        let asked = std::time::Instant::now();
        while EXIT_TIMEOUT
            .checked_sub(asked.elapsed())
            .is_some_and(|left| self.lines.recv_timeout(left).is_ok())
        {}
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
