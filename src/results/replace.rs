//! Puts a new marking in a results folder, and keeps whatever it would lose. The folder must be locked.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::folder::{self, CSV, EARLIER, Folder, JSON, MOODLE, STORE, WAITING, WORKBOOK};
use super::hand_ins::Packed;
use super::publish;
use super::save::Save;
use crate::class::Class;
use crate::class::Outline;
use crate::class::overrides::{self, Overrides};
use crate::class::succession::{Loss, Succession};
use crate::files;
use crate::text::{Result, Text, t};

/// What becomes of the results in a folder when `next` replaces them.
pub struct Plan {
    loss: Option<Loss>,
    /// Those that hold for `next`.
    overrides: Overrides,
    left_behind: usize,
}

impl Plan {
    /// Fails on an override that fits neither marking.
    pub fn new(folder: &Folder, earlier: Option<&Outline>, next: &Outline) -> Result<Self> {
        let written = Overrides::read(&folder.path, folder.lang(next.origin.as_ref()))?;
        let count = written.count();
        let (loss, overrides) = match earlier.map(|earlier| Succession { earlier, next }) {
            Some(succession) => (succession.loss(), succession.carry(written)?),
            None if folder.has(STORE) => (Some(Loss::Unreadable), written.retain(|_, _, _| false)?),
            None => ([WORKBOOK, CSV, JSON].iter().any(|it| folder.has(it)).then_some(Loss::Unreadable), written),
        };
        let overrides = overrides.stamp(next)?.restamp(|id, stamp| migrated(next, id, stamp?))?;
        overrides.resolve(next)?;
        Ok(Self { loss, left_behind: count - overrides.count(), overrides })
    }
}

/// Today's fingerprint of the work that the first release stamped with `stamp`.
fn migrated(next: &Outline, id: &str, stamp: &str) -> Option<String> {
    let released = next.origin.as_ref()?.released_fingerprints.get(id)?;
    next.pupils.get(id).filter(|_| released == stamp).map(|it| it.fingerprint.clone())
}

/// Applies the overrides to `class` and saves it. Returns what to tell the teacher.
/// A marking that cannot be put in place waits in the folder. `copy` is that of its hand-ins, if it is new.
pub fn replace(folder: &Folder, class: &mut Class, copy: Option<&Packed>, patience: Duration) -> Result<Vec<Text>> {
    let earlier = folder.outline();
    if let Some(earlier) = &earlier {
        // Entries typed since are tied to the work that they were typed for, whatever happens next.
        let stamped = Overrides::read(&folder.path, folder.lang(earlier.origin.as_ref()));
        stamped
            .and_then(|it| it.stamp(earlier)?.save())
            .map_err(|problem| set_waiting(folder, class, copy, problem))?;
    }
    let typed = overrides_on_disk(folder);
    let plan = Plan::new(folder, earlier.as_ref(), &Outline::of(class));
    let plan = plan.map_err(|problem| set_waiting(folder, class, copy, problem))?;
    plan.overrides.apply(class)?;

    let mut save = Save::new(&folder.path);
    let mut notes = keep_earlier(&mut save, folder, earlier.as_ref(), &plan)?;
    notes.extend(publish::stage(&mut save, folder, class, &class.marks.iter().collect::<Vec<_>>())?);
    save.write(Path::new(STORE), |file| store(class, file))?;
    copy.map_or(Ok(()), |it| save.put(folder::input(&it.name), &it.bytes))?;
    if overrides_on_disk(folder) != typed {
        // An editor takes no lock, and has saved while the reports were being made.
        drop(save);
        return replace(folder, class, copy, patience);
    }
    if typed.as_deref() != Some(plan.overrides.text()) {
        save.put(overrides::FILE, plan.overrides.text().as_bytes())?;
    }
    remove_unused(&mut save, earlier.as_ref(), class);
    save.commit(patience).map_err(|problem| set_waiting(folder, class, copy, problem))?;
    Ok(notes)
}

/// Puts in place the marking that was waiting, if there is one.
pub fn resume(folder: &Folder, patience: Duration) -> Result<Vec<Text>> {
    if folder.has(WAITING) { replace(folder, &mut folder.class(WAITING)?, None, patience) } else { Ok(Vec::new()) }
}

fn overrides_on_disk(folder: &Folder) -> Option<String> {
    std::fs::read(folder.path.join(overrides::FILE)).ok().map(|bytes| files::decode(&bytes))
}

fn store(class: &Class, file: &mut dyn Write) -> std::io::Result<()> {
    Ok(serde_json::to_writer(file, class)?)
}

/// Keeps `class` for later, and returns the problem with that news.
fn set_waiting(folder: &Folder, class: &Class, copy: Option<&Packed>, problem: Text) -> Text {
    let bytes = serde_json::to_vec(class).expect("marks are plain data");
    let copied = copy.map_or(Ok(()), |it| files::write(&folder.path.join(folder::input(&it.name)), &it.bytes));
    match copied.and_then(|()| files::write(&folder.path.join(WAITING), &bytes)) {
        Ok(()) => t!("results-waiting", problem = problem),
        Err(_) => problem,
    }
}

fn remove_unused(save: &mut Save, earlier: Option<&Outline>, class: &Class) {
    let used = folder::inputs(class.origin.as_ref());
    let copies = folder::inputs(earlier.and_then(|it| it.origin.as_ref()));
    copies.iter().filter(|name| !used.contains(name)).for_each(|name| save.remove(name));
    if earlier.is_some() && class.origin.as_ref().is_some_and(|it| it.worksheet.is_none()) {
        save.remove(MOODLE);
    }
    save.remove(WAITING);
}

fn keep_earlier(save: &mut Save, folder: &Folder, earlier: Option<&Outline>, plan: &Plan) -> Result<Vec<Text>> {
    let Some(loss) = &plan.loss else { return Ok(Vec::new()) };
    let dated = dated_folder(folder);
    for name in folder.own_files(earlier.and_then(|it| it.origin.as_ref())) {
        save.copy(&name, &dated.join(&name))?;
    }
    let why = match loss {
        Loss::Unreadable => t!("results-unreadable"),
        Loss::OtherExam => t!("results-other-exam"),
        Loss::OtherClass => t!("results-other-class"),
        Loss::Pupils(count) => t!("results-pupils-dropped", count = count),
        Loss::ExamChanged => t!("results-exam-changed"),
    };
    let kept = t!("results-kept", why = why, path = folder.path.join(dated));
    let left = (plan.left_behind > 0).then(|| t!("results-overrides-left", count = plan.left_behind));
    Ok([kept].into_iter().chain(left).collect())
}

fn dated_folder(folder: &Folder) -> PathBuf {
    let now = jiff::ZonedDateTime::now().strftime("%Y-%m-%d_%H-%M-%S").to_string();
    let names = std::iter::once(now.clone()).chain((2..).map(|n| format!("{now}_{n}")));
    let mut places = names.map(|name| Path::new(EARLIER).join(name));
    places.find(|it| !folder.path.join(it).exists()).expect("endless names")
}
