//! Workers on Windows: started ahead of need, each in a Job Object that bounds its memory,
//! forbids other processes, and kills it when bareme lets go or dies.

use std::io::{self, Read, Write};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_ACTIVE_PROCESS,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOB_OBJECT_LIMIT_PROCESS_MEMORY,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::DETACHED_PROCESS;

use super::common::{Ahead, Confinement, POLL, Usage};
use crate::exam::Limits;

/// A job's memory limit covers Python and numpy too.
const PYTHON_MB: u64 = 200;

/// The job of each worker that is alive.
static JOBS: Mutex<Vec<Weak<OwnedHandle>>> = Mutex::new(Vec::new());

fn jobs() -> MutexGuard<'static, Vec<Weak<OwnedHandle>>> {
    JOBS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Windows cannot remove a folder that a worker is in. bareme must then end: the lock is kept, so that no other
/// worker starts, and no program is charged with the death of its own.
pub fn end_workers() {
    let jobs = jobs();
    for job in jobs.iter().filter_map(Weak::upgrade) {
        // SAFETY: `job` keeps the handle open.
        unsafe { TerminateJobObject(job.as_raw_handle(), 1) };
    }
    std::mem::forget(jobs);
}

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
    job: Arc<OwnedHandle>,
}

impl Process {
    fn start(command: &mut Command, limits: Limits) -> io::Result<Self> {
        let job = Arc::new(job(limits)?);
        let mut jobs = jobs();
        jobs.retain(|job| job.strong_count() > 0);
        jobs.push(Arc::downgrade(&job));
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

    /// From the job, since under Wine `GetProcessTimes` gives the caller's own. Zero where the system does not say.
    pub fn usage(&self) -> Usage {
        let mut used = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let (job, class) = (self.job.as_raw_handle(), JobObjectBasicAccountingInformation);
        let size = size_of_val(&used) as u32;
        // SAFETY: the handle is open, and the pointer and the size are those of the structure that this class fills.
        unsafe { QueryInformationJobObject(job, class, (&raw mut used).cast(), size, std::ptr::null_mut()) };
        let ticks = (used.TotalUserTime + used.TotalKernelTime).unsigned_abs();
        Usage { processor: Duration::from_nanos(ticks * 100), asleep: None }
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
                Err(RecvTimeoutError::Disconnected) => {
                    // Waits for good after `end_workers`.
                    drop(jobs());
                    return Ok(0);
                }
            }
        }
        self.unread.read(buffer)
    }
}

impl Write for Process {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // A worker that is gone shows when its answer is read.
        let _ = self.requests.send(bytes.to_vec());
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

/// As it was given, before it is split into arguments.
pub fn command_line() -> Option<String> {
    // SAFETY: the system keeps this string, which ends with a zero, for as long as the process lives.
    let units = unsafe {
        let start = windows_sys::Win32::System::Environment::GetCommandLineW();
        std::slice::from_raw_parts(start, (0..).take_while(|at| *start.add(*at) != 0).count())
    };
    String::from_utf16(units).ok()
}
