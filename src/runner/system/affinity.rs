//! Keeps a job and its workers on one core. They take turns, and waking another core at each turn is slow.

use std::collections::BTreeSet;
use std::sync::Mutex;

use rustix::process::Pid;
use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

static TAKEN: Mutex<BTreeSet<usize>> = Mutex::new(BTreeSet::new());

/// Runs `work` on the core that the system has chosen for this thread, unless another job is there.
/// It is chosen anew for each piece of work, so a job leaves a core that has become busy.
pub fn on_one_core<R>(work: impl FnOnce() -> R) -> R {
    let core = sched_getcpu();
    let taken = || TAKEN.lock().expect("no panic under this lock");
    let claim = |_: &CpuSet| core < CpuSet::MAX_CPU && taken().insert(core);
    let Some(allowed) = sched_getaffinity(None).ok().filter(claim) else { return work() };
    let mut only = CpuSet::new();
    only.set(core);
    // A refusal only costs speed.
    let _ = sched_setaffinity(None, &only);
    let was_ordinary = change_policy(libc::SCHED_OTHER, libc::SCHED_BATCH);
    let result = work();
    if was_ordinary {
        change_policy(libc::SCHED_BATCH, libc::SCHED_OTHER);
    }
    let _ = sched_setaffinity(None, &allowed);
    taken().remove(&core);
    result
}

/// A batch thread does not interrupt its worker at each answer, and reads many at once.
fn change_policy(from: libc::c_int, to: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sched_param`, which outlives the call. Both calls concern this thread alone.
    unsafe { libc::sched_getscheduler(0) == from && libc::sched_setscheduler(0, to, &std::mem::zeroed()) == 0 }
}

/// Gives `worker` the cores of this thread.
pub fn bring_along(worker: Pid) {
    let _ = sched_getaffinity(None).and_then(|cores| sched_setaffinity(Some(worker), &cores));
}
