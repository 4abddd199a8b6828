//! Chooses, among the files handed in beside a program, those that its worker gets.

use std::collections::BTreeMap;
use std::sync::Arc;

/// A hand-in may hold a whole project or a pile of photographs, which no exam needs.
const MAX_FILES: usize = 200;
const MAX_BYTES: usize = 8 << 20;

/// By path, with one character for each byte. Modules come first, then the smallest files.
pub fn for_worker(files: &[(String, Arc<[u8]>)], largest: u64) -> BTreeMap<String, String> {
    let mut files: Vec<_> =
        files.iter().filter(|(path, bytes)| stays_inside(path) && bytes.len() as u64 <= largest).collect();
    files.sort_by_key(|(path, bytes)| (!path.to_lowercase().ends_with(".py"), bytes.len()));
    let mut room = MAX_BYTES;
    let mut chosen = BTreeMap::new();
    for (path, bytes) in files.into_iter().take(MAX_FILES) {
        let Some(left) = room.checked_sub(bytes.len()) else { continue };
        room = left;
        chosen.insert(path.clone(), bytes.iter().copied().map(char::from).collect());
    }
    chosen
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
        assert_eq!(for_worker(&files, 10), BTreeMap::from([("a/b.ui".to_owned(), "éé".to_owned())]));
    }

    #[test]
    fn a_module_is_kept_among_too_many_files() {
        let mut files: Vec<_> = (0..MAX_FILES).map(|n| (format!("{n}.txt"), Arc::from([]))).collect();
        files.push(("outils.py".to_owned(), Arc::from(*b"pass")));
        let chosen = for_worker(&files, 10);
        assert!(chosen.len() == MAX_FILES && chosen.contains_key("outils.py"));
    }
}
