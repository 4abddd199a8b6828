//! What differs between systems: starting, watching, confining and ending a worker process.

#[cfg(target_os = "linux")]
mod affinity;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::JoinHandle;
use std::time::Duration;

#[cfg(target_os = "linux")]
pub use affinity::on_one_core;
#[cfg(target_os = "linux")]
pub use linux::filter;
#[cfg(unix)]
pub use unix::{Launcher, Process, has_own_console};
#[cfg(windows)]
pub use windows::{Launcher, Process, has_own_console};

/// How long a read from a worker waits before the clock is looked at.
const POLL: Duration = Duration::from_millis(50);

/// The scratch folder, and the other files that may be read.
pub type Confinement<'a> = (&'a Path, &'a [PathBuf]);

#[derive(Default)]
pub struct Usage {
    pub processor: Duration,
    /// Whether the process is waiting for something, where the system says.
    pub asleep: Option<bool>,
}

/// The seccomp program that workers load, in hexadecimal.
#[cfg(not(target_os = "linux"))]
pub fn filter() -> String {
    String::new()
}

#[cfg(not(target_os = "linux"))]
pub fn on_one_core<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Workers started ahead of need, so that Python's start-up overlaps with marking.
///
/// One lasting thread starts them all, because Linux kills a worker when the thread that
/// started it ends.
struct Ahead {
    ready: Option<Mutex<Receiver<io::Result<Process>>>>,
    starter: Option<JoinHandle<()>>,
}

impl Ahead {
    fn new(mut start: impl FnMut() -> io::Result<Process> + Send + 'static) -> Self {
        let (sender, ready) = sync_channel(0);
        let starter = std::thread::spawn(move || while sender.send(start()).is_ok() {});
        Self { ready: Some(Mutex::new(ready)), starter: Some(starter) }
    }

    fn take(&self) -> io::Result<Process> {
        let taken = self.ready.as_ref().and_then(|ready| ready.lock().ok()?.recv().ok());
        taken.unwrap_or_else(|| Err(io::ErrorKind::BrokenPipe.into()))
    }
}

impl Drop for Ahead {
    fn drop(&mut self) {
        self.ready = None;
        self.starter.take().map(JoinHandle::join);
    }
}
