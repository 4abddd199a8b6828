//! What the back ends of all systems share.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::JoinHandle;
use std::time::Duration;

/// How long a read from a worker waits before the clock is looked at.
pub const POLL: Duration = Duration::from_millis(50);

/// The scratch folder, and the other files that may be read.
pub type Confinement<'a> = (&'a Path, &'a [PathBuf]);

#[derive(Default)]
pub struct Usage {
    pub processor: Duration,
    /// Whether the process is waiting for something, where the system says.
    pub asleep: Option<bool>,
}

/// Workers started ahead of need, so that Python's start-up overlaps with marking. None is started until the first
/// is asked for.
///
/// One lasting thread starts them all, because Linux kills a worker when the thread that
/// started it ends.
pub struct Ahead<P> {
    ready: Option<Mutex<Receiver<Option<io::Result<P>>>>>,
    starter: Option<JoinHandle<()>>,
}

impl<P: Send + 'static> Ahead<P> {
    pub fn new(mut start: impl FnMut() -> io::Result<P> + Send + 'static) -> Self {
        let (sender, ready) = sync_channel(0);
        let starter = std::thread::spawn(move || {
            // A send waits for a taker, so the first only says that there is one.
            let mut next = None;
            while sender.send(next).is_ok() {
                next = Some(start());
            }
        });
        Self { ready: Some(Mutex::new(ready)), starter: Some(starter) }
    }

    pub fn take(&self) -> io::Result<P> {
        let taken = self.ready.as_ref().and_then(|ready| ready.lock().ok()?.iter().flatten().next());
        taken.unwrap_or_else(|| Err(io::ErrorKind::BrokenPipe.into()))
    }
}

impl<P> Drop for Ahead<P> {
    fn drop(&mut self) {
        self.ready = None;
        self.starter.take().map(JoinHandle::join);
    }
}
