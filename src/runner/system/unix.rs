//! Workers on Linux and macOS: forked from a warm Python, or started one by one.

use std::io::{self, IoSlice, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags, sendmsg};
use rustix::process::{Pid, Signal, kill_process};

use super::common::{Ahead, Confinement, POLL, Usage};
#[cfg(target_os = "linux")]
use super::linux::{ruleset, usage};
use crate::exam::Limits;

/// A worker that takes no request for this long has been tampered with.
const WRITE_TIME: Duration = Duration::from_secs(60);

pub struct Launcher(Source);

enum Source {
    Forked(Arc<Mutex<ForkServer>>),
    Started(Ahead<Process>),
}

impl Launcher {
    pub fn new(mut command: Command, fork: bool, _: Limits) -> io::Result<Self> {
        // In a group of their own, workers do not take Ctrl-C for a KeyboardInterrupt.
        command.process_group(0).stdout(Stdio::null());
        if fork {
            let (child, link) = spawn(&mut command)?;
            let server = ForkServer { child, link, finished: Vec::new() };
            return Ok(Self(Source::Forked(Arc::new(Mutex::new(server)))));
        }
        Ok(Self(Source::Started(Ahead::new(move || {
            let (child, link) = spawn(&mut command)?;
            Ok(Process { pid: Pid::from_child(&child), link, parent: Parent::Bareme(child) })
        }))))
    }

    pub fn launch(&self, confinement: Option<Confinement>) -> io::Result<Process> {
        let process = match &self.0 {
            Source::Started(ahead) => ahead.take()?,
            Source::Forked(server) => {
                let (link, theirs) = UnixStream::pair()?;
                let pid = server.lock().expect("no panic under this lock").fork(&theirs)?;
                Process { pid, link, parent: Parent::Server(Arc::clone(server)) }
            }
        };
        #[cfg(target_os = "linux")]
        if matches!(process.parent, Parent::Server(_)) {
            super::affinity::bring_along(process.pid);
        }
        process.link.set_read_timeout(Some(POLL))?;
        process.link.set_write_timeout(Some(WRITE_TIME))?;
        let rules = confinement.and_then(ruleset);
        send(&process.link, &[0], rules.as_ref().map(AsFd::as_fd))?;
        Ok(process)
    }
}

fn spawn(command: &mut Command) -> io::Result<(Child, UnixStream)> {
    let (link, theirs) = UnixStream::pair()?;
    let child = command.stdin(OwnedFd::from(theirs)).spawn();
    // The command must let go of the other end, or the worker's death would go unseen.
    command.stdin(Stdio::null());
    Ok((child?, link))
}

fn send(link: &UnixStream, bytes: &[u8], descriptor: Option<BorrowedFd>) -> io::Result<()> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut extras = SendAncillaryBuffer::new(&mut space);
    if descriptor.is_some() {
        extras.push(SendAncillaryMessage::ScmRights(descriptor.as_slice()));
    }
    sendmsg(link, &[IoSlice::new(bytes)], &mut extras, SendFlags::empty())?;
    Ok(())
}

struct ForkServer {
    child: Child,
    link: UnixStream,
    /// Killed and not yet reaped. Until a worker is reaped, its id cannot pass to another process.
    finished: Vec<Pid>,
}

impl ForkServer {
    fn fork(&mut self, channel: &UnixStream) -> io::Result<Pid> {
        // The latest to finish may still be dying, and waiting for it would hold up the fork.
        let reaped = if self.finished.len() > 2 { self.finished.remove(0).as_raw_pid() } else { 0 };
        send(&self.link, &reaped.to_ne_bytes(), Some(channel.as_fd()))?;
        let mut answer = [0; 4];
        self.link.read_exact(&mut answer)?;
        Pid::from_raw(i32::from_ne_bytes(answer).max(0)).ok_or(io::ErrorKind::InvalidData.into())
    }
}

impl Drop for ForkServer {
    fn drop(&mut self) {
        // Its workers have ended, so it has nothing to clear up. These fail only for a process that is gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub struct Process {
    pid: Pid,
    link: UnixStream,
    parent: Parent,
}

enum Parent {
    Bareme(Child),
    Server(Arc<Mutex<ForkServer>>),
}

impl Process {
    pub fn usage(&self) -> Usage {
        usage(self.pid.as_raw_pid()).unwrap_or_default()
    }

    pub fn ask_for_traceback(&self) -> bool {
        kill_process(self.pid, Signal::USR1).is_ok()
    }
}

impl Read for Process {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.link.read(buffer)
    }
}

impl Write for Process {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.link.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only for a process that is gone.
        let _ = kill_process(self.pid, Signal::KILL);
        match &mut self.parent {
            Parent::Bareme(child) => drop(child.wait()),
            Parent::Server(server) => drop(server.lock().map(|mut it| it.finished.push(self.pid))),
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn ruleset(_: Confinement) -> Option<OwnedFd> {
    None
}

#[cfg(not(target_os = "linux"))]
fn usage(pid: i32) -> Option<Usage> {
    let output = Command::new("/bin/ps").args(["-o", "state=,time=", "-p", &pid.to_string()]).output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout);
    let (state, time) = text.trim().split_once(' ')?;
    let seconds = time.trim().split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))?;
    Some(Usage { processor: Duration::try_from_secs_f64(seconds).ok()?, asleep: Some(state.starts_with(['S', 'I'])) })
}

/// Only Windows opens a console for a double click.
pub fn has_own_console() -> bool {
    false
}

/// Only Windows passes a command as one line.
pub fn command_line() -> Option<String> {
    None
}

/// Here a folder can be removed while workers are in it, and they end by themselves once bareme is gone.
pub fn end_workers() {}
