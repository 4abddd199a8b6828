//! What differs between systems: starting, watching, confining and ending a worker process.

#[cfg(target_os = "linux")]
mod affinity;
mod common;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
pub use affinity::on_one_core;
pub use common::{POLL, Usage};
#[cfg(target_os = "linux")]
pub use linux::filter;
#[cfg(unix)]
pub use unix::{Launcher, Process, command_line, end_workers, has_own_console};
#[cfg(windows)]
pub use windows::{Launcher, Process, command_line, end_workers, has_own_console};

/// The seccomp program that workers load, in hexadecimal.
#[cfg(not(target_os = "linux"))]
pub fn filter() -> String {
    String::new()
}

#[cfg(not(target_os = "linux"))]
pub fn on_one_core<R>(work: impl FnOnce() -> R) -> R {
    work()
}
