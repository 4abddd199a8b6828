//! Workers on Windows: started ahead of need, each in a Job Object that bounds its memory,
//! forbids other processes, and kills it when bareme lets go or dies.

use std::io::{self, Read, Write};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::time::Duration;

use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_ACTIVE_PROCESS,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOB_OBJECT_LIMIT_PROCESS_MEMORY,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation, SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::{DETACHED_PROCESS, GetProcessTimes};

use super::common::{Ahead, Confinement, POLL, Usage};
use crate::exam::Limits;

/// A job's memory limit covers Python and numpy too.
const PYTHON_MB: u64 = 200;

pub struct Launcher(Ahead<Process>);

impl Launcher {
    pub fn new(mut command: Command, _fork: bool, limits: Limits) -> io::Result<Self> {
        // Without a console, a worker gets no Ctrl-C and cannot write to the teacher's.
        command.creation_flags(DETACHED_PROCESS).stdin(Stdio::piped()).stdout(Stdio::piped());
        Ok(Self(Ahead::new(move || Process::start(&mut command, limits))))
    }

    pub fn launch(&self, _: Option<Confinement>) -> io::Result<Process> {
        self.0.take()
    }
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn job(limits: Limits) -> io::Result<OwnedHandle> {
    // SAFETY: both arguments are optional.
    let handle = unsafe { CreateJobObjectW(std::ptr::null(), std::ptr::null()) };
    succeeded(i32::from(!handle.is_null()))?;
    // SAFETY: the handle is new, valid, and owned by nothing else.
    let job = unsafe { OwnedHandle::from_raw_handle(handle) };
    let mut wanted = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    wanted.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | JOB_OBJECT_LIMIT_ACTIVE_PROCESS
        | JOB_OBJECT_LIMIT_PROCESS_MEMORY
        | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    wanted.BasicLimitInformation.ActiveProcessLimit = 1;
    wanted.ProcessMemoryLimit = usize::try_from((limits.memory_mb + PYTHON_MB) << 20).unwrap_or(usize::MAX);
    let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&wanted) as u32);
    // SAFETY: the pointer and the size are those of the structure that this class takes.
    succeeded(unsafe { SetInformationJobObject(handle, class, (&raw const wanted).cast(), size) })?;
    Ok(job)
}

/// Pipes have no time limit on Windows, so a thread waits on each of them.
pub struct Process {
    child: Child,
    requests: Sender<Vec<u8>>,
    answers: Receiver<Vec<u8>>,
    unread: io::Cursor<Vec<u8>>,
    job: OwnedHandle,
}

impl Process {
    fn start(command: &mut Command, limits: Limits) -> io::Result<Self> {
        let job = job(limits)?;
        let mut child = command.spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (mut input, mut output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let (requests, to_write) = channel::<Vec<u8>>();
        std::thread::spawn(move || to_write.iter().try_for_each(|bytes| input.write_all(&bytes)));
        let (was_read, answers) = sync_channel(64);
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(count @ 1..) = output.read(&mut buffer) {
                if was_read.send(buffer[..count].to_vec()).is_err() {
                    break;
                }
            }
        });
        let process = Self { child, requests, answers, unread: io::Cursor::default(), job };
        // The worker is sent no program until it is in the job.
        // SAFETY: `process` keeps both handles open.
        succeeded(unsafe { AssignProcessToJobObject(process.job.as_raw_handle(), process.child.as_raw_handle()) })?;
        Ok(process)
    }

    pub fn usage(&self) -> Usage {
        let [mut created, mut exited, mut kernel, mut user] = [FILETIME::default(); 4];
        let handle = self.child.as_raw_handle();
        // SAFETY: the handle is open, and each pointer is to a FILETIME of its own.
        unsafe { GetProcessTimes(handle, &mut created, &mut exited, &mut kernel, &mut user) };
        let ticks = |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
        Usage { processor: Duration::from_nanos((ticks(kernel) + ticks(user)) * 100), asleep: None }
    }

    pub fn ask_for_traceback(&self) -> bool {
        false
    }
}

impl Read for Process {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.position() >= self.unread.get_ref().len() as u64 {
            match self.answers.recv_timeout(POLL) {
                Ok(bytes) => self.unread = io::Cursor::new(bytes),
                Err(RecvTimeoutError::Timeout) => return Err(io::ErrorKind::TimedOut.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.unread.read(buffer)
    }
}

impl Write for Process {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.requests.send(bytes.to_vec()).map_err(|_| io::ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only for a process that is gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A console that no shell shares was opened by a double click.
pub fn has_own_console() -> bool {
    let mut sharing = [0; 2];
    // SAFETY: the length given is the buffer's.
    unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(sharing.as_mut_ptr(), 2) == 1 }
}
