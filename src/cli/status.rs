//! Exit statuses, which scripts rely on.

#[derive(Clone, Copy)]
pub enum Status {
    Done = 0,
    /// `check` found less than full marks, or `verify` a disagreement.
    FoundFaults = 1,
    /// The job could not be done.
    Failed = 2,
    Interrupted = 130,
}

impl Status {
    pub fn of(all_is_well: bool) -> Self {
        if all_is_well { Self::Done } else { Self::FoundFaults }
    }
}
