//! The Landlock rules and the seccomp filter that a worker applies to itself on Linux.

use std::os::fd::OwnedFd;
use std::path::Path;
use std::time::Duration;

use landlock::{ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};

use super::common::{Confinement, Usage};

/// The shared libraries behind Python's own extension modules, and two harmless devices.
const SYSTEM_FILES: [&str; 7] =
    ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache", "/dev/urandom", "/dev/null"];

/// `None` when the kernel has no Landlock.
pub fn ruleset((scratch, python): Confinement) -> Option<OwnedFd> {
    let read = AccessFs::ReadFile | AccessFs::ReadDir;
    let write = AccessFs::WriteFile | AccessFs::Truncate;
    let manage = AccessFs::MakeReg | AccessFs::MakeDir | AccessFs::RemoveFile | AccessFs::RemoveDir | AccessFs::Refer;
    let readable = python.iter().map(|path| path.as_path()).chain(SYSTEM_FILES.map(Path::new));
    let rules = Ruleset::default().handle_access(AccessFs::from_all(ABI::V5)).and_then(Ruleset::create);
    rules
        .and_then(|rules| rules.add_rules(path_beneath_rules(readable, read)))
        .and_then(|rules| rules.add_rules(path_beneath_rules(["/dev/null"], write)))
        .and_then(|rules| rules.add_rules(path_beneath_rules([scratch], read | write | manage)))
        .ok()?
        .into()
}

/// The seccomp program that workers load, in hexadecimal. Empty on an unknown processor.
pub fn filter() -> String {
    compile_filter().unwrap_or_default()
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn compile_filter() -> Option<String> {
    None
}

/// Lists what is allowed, so that a system call added to Linux later is refused.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn compile_filter() -> Option<String> {
    use std::collections::BTreeMap;

    use libc::*;
    use seccompiler::SeccompCmpArgLen::{Dword, Qword};
    use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
    use seccompiler::{BpfProgram, SeccompAction, SeccompCondition, SeccompFilter, SeccompRule};

    #[rustfmt::skip]
    let free = [
        SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
        SYS_close_range, SYS_dup, SYS_dup3, SYS_fsync, SYS_ftruncate, SYS_fstat, SYS_newfstatat,
        SYS_statx, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_readlinkat, SYS_faccessat, SYS_mkdirat,
        SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_mmap, SYS_mprotect, SYS_munmap, SYS_mremap, SYS_brk,
        SYS_madvise, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack,
        SYS_futex, SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_gettimeofday,
        SYS_times, SYS_getrusage, SYS_pselect6, SYS_ppoll, SYS_getpid, SYS_gettid, SYS_getuid,
        SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getrandom, SYS_uname, SYS_sysinfo,
        SYS_sched_yield, SYS_sched_getaffinity, SYS_restart_syscall, SYS_exit, SYS_exit_group,
        #[cfg(target_arch = "x86_64")] SYS_stat, #[cfg(target_arch = "x86_64")] SYS_lstat,
        #[cfg(target_arch = "x86_64")] SYS_access, #[cfg(target_arch = "x86_64")] SYS_readlink,
        #[cfg(target_arch = "x86_64")] SYS_mkdir, #[cfg(target_arch = "x86_64")] SYS_rmdir,
        #[cfg(target_arch = "x86_64")] SYS_unlink, #[cfg(target_arch = "x86_64")] SYS_rename,
        #[cfg(target_arch = "x86_64")] SYS_dup2, #[cfg(target_arch = "x86_64")] SYS_poll,
    ];
    let when = |argument, length, test, value: u64| {
        SeccompRule::new(vec![SeccompCondition::new(argument, length, test, value).ok()?]).ok()
    };
    let one_of = |values: &[u64]| values.iter().map(|v| when(1, Dword, Eq, *v)).collect::<Option<_>>();
    // Before its third version, Landlock lets a file opened for reading be truncated.
    let opening = |flags| {
        let modes = [O_WRONLY, O_RDWR].map(|mode| when(flags, Dword, MaskedEq(O_ACCMODE as u64), mode as u64));
        modes.into_iter().chain([when(flags, Dword, MaskedEq(O_TRUNC as u64), 0)]).collect::<Option<_>>()
    };
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> = free.into_iter().map(|call| (call, vec![])).collect();
    rules.insert(SYS_openat, opening(2)?);
    #[cfg(target_arch = "x86_64")]
    rules.insert(SYS_open, opening(1)?);
    // The other commands can send signals or reach devices.
    rules.insert(SYS_fcntl, one_of(&[F_GETFD, F_SETFD, F_GETFL, F_DUPFD_CLOEXEC].map(|it| it as u64))?);
    rules.insert(SYS_ioctl, one_of(&[TCGETS as _, FIOCLEX as _, FIONCLEX as _])?);
    rules.insert(SYS_prlimit64, vec![when(2, Qword, Eq, 0)?]);

    let refuse = SeccompAction::Errno(EPERM as u32);
    let filter = SeccompFilter::new(rules, refuse, SeccompAction::Allow, std::env::consts::ARCH.try_into().ok()?);
    let mut program = BpfProgram::try_from(filter.ok()?).ok()?;
    // Linux works out the answer to every system call when a filter is loaded, unless it starts by reading
    // an argument. That takes longer than filtering the few calls of a worker. The value is not used.
    let first_argument = std::mem::offset_of!(seccomp_data, args) as u32;
    program.insert(
        0,
        seccompiler::sock_filter { code: (BPF_LD | BPF_W | BPF_ABS) as u16, jt: 0, jf: 0, k: first_argument },
    );
    let bytes =
        program.iter().flat_map(|it| [&it.code.to_ne_bytes()[..], &[it.jt, it.jf], &it.k.to_ne_bytes()].concat());
    Some(bytes.map(|byte| format!("{byte:02x}")).collect())
}

pub fn usage(pid: i32) -> Option<Usage> {
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let fields: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let ticks = |at: usize| fields.get(at)?.parse::<u64>().ok();
    let milliseconds = (ticks(11)? + ticks(12)?) * 1000 / rustix::param::clock_ticks_per_second();
    Some(Usage { processor: Duration::from_millis(milliseconds), asleep: Some(fields[0] == "S") })
}
