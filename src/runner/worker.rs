//! One worker process: requests out, answers in, and the clock that is the last resort.

use std::borrow::Cow;
use std::io::{ErrorKind, Read, Write};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use super::protocol::{Ending, Limit};
use super::system::{POLL, Process, Usage};

/// How often one run may restart the clock by reporting that its steps go on.
const MAX_BEATS: usize = 20;
const MAX_ANSWER: usize = 32 << 20;
/// Where the system cannot say that a worker is asleep, this much idleness shows it.
const IDLE_TIME: Duration = Duration::from_secs(20);

pub struct Worker {
    process: Process,
    token: u32,
    pending: Vec<u8>,
    meter: Meter,
    _scratch: TempDir,
}

#[derive(Serialize)]
struct Envelope<T> {
    token: u32,
    #[serde(flatten)]
    message: T,
}

impl Worker {
    /// `scratch` is removed once the process has ended.
    pub fn new(process: Process, scratch: TempDir) -> Self {
        Self { process, token: 0, pending: Vec::new(), meter: Meter::new(), _scratch: scratch }
    }

    /// The processor time used since the last bill, give or take one poll.
    pub fn bill(&mut self) -> Duration {
        if self.meter.read_at.elapsed() >= POLL {
            self.meter.read(&self.process);
        }
        std::mem::take(&mut self.meter.unbilled)
    }

    pub fn ask<T: DeserializeOwned>(&mut self, message: &impl Serialize, time: Duration) -> Result<T, Ending> {
        self.send(message)?;
        self.receive(time, Duration::MAX)
    }

    pub fn send(&mut self, message: &impl Serialize) -> Result<(), Ending> {
        let fault = |message: String| Ending::Fault { message };
        self.token = getrandom::u32().map_err(|error| fault(error.to_string()))?;
        let envelope = Envelope { token: self.token, message };
        let mut line = serde_json::to_vec(&envelope).map_err(|error| fault(error.to_string()))?;
        line.push(b'\n');
        self.process.write_all(&line).map_err(|_| Ending::Died { line: None })
    }

    /// The next answer, unless the worker first dies, uses more than `time` of processor with no sign of progress, or
    /// runs up a bill of more than `credit`.
    pub fn receive<T: DeserializeOwned>(&mut self, time: Duration, credit: Duration) -> Result<T, Ending> {
        let mut clock: Option<Clock> = None;
        let mut searched = 0;
        let (mut stray, mut beats) = (0, 0);
        let mut buffer = [0; 8192];
        let mut line = None;
        let mut late: Option<Instant> = None;
        let mut limit = Limit::Total;
        let token = format!("{} ", self.token);
        loop {
            while let Some(end) = memchr::memchr(b'\n', &self.pending[searched..]) {
                let rest = self.pending.split_off(searched + end + 1);
                let bytes = std::mem::replace(&mut self.pending, rest);
                // Checking is much faster than mending.
                let text = str::from_utf8(&bytes).map_or_else(|_| String::from_utf8_lossy(&bytes), Cow::Borrowed);
                searched = 0;
                match text.split_once(&token) {
                    Some((_, "\"working\"\n")) if beats < MAX_BEATS => (beats, clock) = (beats + 1, None),
                    Some((_, answer)) if late.is_none() => {
                        return serde_json::from_str(answer).map_err(|_| Ending::Died { line: None });
                    }
                    _ => line = line.or_else(|| line_in_traceback(&text)),
                }
                stray += bytes.len();
            }
            searched = self.pending.len();
            let overflowed = stray + searched > MAX_ANSWER;
            match late {
                Some(since) if line.is_some() || since.elapsed() > Duration::from_secs(2) => break,
                None if overflowed => return Err(Ending::Limit { limit: Limit::Output, line: None, endless: false }),
                _ => {}
            }
            let is_waiting = match self.process.read(&mut buffer) {
                Ok(count @ 1..) if !overflowed => {
                    self.pending.extend_from_slice(&buffer[..count]);
                    false
                }
                Err(e) if matches!(e.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted) => {
                    true
                }
                _ if late.is_some() => break,
                _ => return Err(Ending::Died { line }),
            };
            // A prompt answer costs no look at the clock.
            if late.is_none() && (is_waiting || stray > 0) {
                let usage = self.meter.read(&self.process);
                if clock.get_or_insert_with(|| Clock::start(&usage)).is_past(time, &usage) {
                    limit = Limit::Time;
                } else if self.meter.unbilled <= credit {
                    continue;
                }
                if !self.process.ask_for_traceback() {
                    break;
                }
                late = Some(Instant::now());
            }
        }
        Err(Ending::Limit { limit, line, endless: false })
    }
}

/// Adds up processor time from its first reading on.
struct Meter {
    read_at: Instant,
    reading: Option<Duration>,
    unbilled: Duration,
}

impl Meter {
    fn new() -> Self {
        Self { read_at: Instant::now(), reading: None, unbilled: Duration::ZERO }
    }

    fn read(&mut self, process: &Process) -> Usage {
        let usage = process.usage();
        // A system that fails to answer gives zero.
        let last = self.reading.unwrap_or(usage.processor);
        self.unbilled += usage.processor.saturating_sub(last);
        (self.read_at, self.reading) = (Instant::now(), Some(last.max(usage.processor)));
        usage
    }
}

/// Measures processor time, so that a busy machine does not make a program late.
struct Clock {
    first: Duration,
    latest: Duration,
    idle_since: Instant,
}

impl Clock {
    fn start(usage: &Usage) -> Self {
        Self { first: usage.processor, latest: usage.processor, idle_since: Instant::now() }
    }

    fn is_past(&mut self, time: Duration, usage: &Usage) -> bool {
        if usage.processor > self.latest || usage.asleep == Some(false) {
            (self.latest, self.idle_since) = (usage.processor, Instant::now());
        }
        let patience = if usage.asleep.is_some() { time } else { time.max(IDLE_TIME) };
        self.latest.saturating_sub(self.first) > time || self.idle_since.elapsed() > patience
    }
}

/// The program's line in one line of what `faulthandler` prints.
fn line_in_traceback(text: &str) -> Option<usize> {
    text.split_once("File \"<program>\", line ")?.1.split(' ').next()?.parse().ok()
}
