//! Chooses, among the files handed in beside a program, those that its worker gets.

use std::sync::Arc;

use super::protocol::Beside;
use crate::encoding;

/// A hand-in may hold a whole project or a pile of photographs, which no exam needs.
const MAX_FILES: usize = 200;
const MAX_BYTES: usize = 8 << 20;

/// Modules come first, then the smallest files.
pub fn for_worker(files: &[(String, Arc<[u8]>)], largest: u64) -> Beside {
    let mut files: Vec<_> =
        files.iter().filter(|(path, bytes)| stays_inside(path) && bytes.len() as u64 <= largest).collect();
    files.sort_by_key(|(path, bytes)| (!is_module(path), bytes.len()));
    let mut room = MAX_BYTES;
    let mut chosen = Beside::default();
    for (path, bytes) in files.into_iter().take(MAX_FILES) {
        let Some(left) = room.checked_sub(bytes.len()) else { continue };
        room = left;
        if is_module(path) {
            chosen.modules.insert(path.clone(), encoding::program(bytes));
        }
        chosen.files.insert(path.clone(), bytes.iter().copied().map(char::from).collect());
    }
    chosen
}

fn is_module(path: &str) -> bool {
    path.to_lowercase().ends_with(".py")
}

fn stays_inside(path: &str) -> bool {
    !path.contains(['\\', ':', '\0']) && path.split('/').all(|part| !matches!(part, "" | "." | ".."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_that_fit_in_the_folder_are_sent() {
        let file = |path: &str, size: usize| (path.to_owned(), Arc::from(vec![0xE9; size]));
        let files =
            [file("a/b.ui", 2), file("../up.py", 1), file("/etc/x", 1), file("C:\\x", 1), file("photo.jpg", 11)];
        assert_eq!(
            for_worker(&files, 10).files,
            std::collections::BTreeMap::from([("a/b.ui".to_owned(), "éé".to_owned())])
        );
    }

    #[test]
    fn a_module_is_kept_among_too_many_files() {
        let mut files: Vec<_> = (0..MAX_FILES).map(|n| (format!("{n}.txt"), Arc::from([]))).collect();
        files.push(("outils.py".to_owned(), Arc::from(*b"pass")));
        let chosen = for_worker(&files, 10);
        assert!(chosen.files.len() == MAX_FILES && chosen.modules.contains_key("outils.py"));
    }
}
