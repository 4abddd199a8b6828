//! Whatever the tree and the options, every file belongs to a row or is listed as ignored.

use std::collections::{BTreeSet, HashSet};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::intake::gather::Gatherer;
use crate::intake::{Intake, Layout, Options};

const FOLDERS: &str = "Ali|Rim|ali|104201|104202|07-Sami|4 Info 1|4SI2|20260512|old|Bac2026|corrigé|venv|.git|.cache|\
    report|reference|PC01|فرح|Ali_7_assignsubmission_file|Rim_8_assignsubmission_file_|__MACOSX";
const FILES: &str = "Vie.py|vie.py|Ali.py|Ali.pdf|Vie_Rim.py|outils.py|essai.py|corrige.py|104203.ui|104201.py.bak|\
    mots.txt|liste.csv|marking.json|exam.toml|.DS_Store|sans-extension|Mona_9_assignsubmission_file_Vie.py|\
    aya_101_5001_Vie-1.py|TP_e1_attempt_2026-05-01-10-00-00_Vie.py|TP_e1_attempt_2026-05-01-11-00-00_Vie.py|\
    TP_e1_attempt_2026-05-01-11-00-00.txt";

fn tree(random: &mut ChaCha8Rng) -> Vec<(String, String)> {
    let (folders, files): (Vec<_>, Vec<_>) = (FOLDERS.split('|').collect(), FILES.split('|').collect());
    let mut places = vec![String::new()];
    for _ in 0..random.random_range(1..10) {
        places.push(format!("{}{}/", places.choose(random).unwrap(), folders.choose(random).unwrap()));
    }
    let mut paths = BTreeSet::new();
    for _ in 0..random.random_range(1..20) {
        paths.insert(format!("{}{}", places.choose(random).unwrap(), files.choose(random).unwrap()));
    }
    let uses = ["", "", "import outils", "open('mots.txt')", "import Ali"];
    paths.into_iter().map(|path| (path.clone(), format!("#{path}\n{}", uses.choose(random).unwrap()))).collect()
}

fn read(files: &[(String, String)], options: Options) -> Intake {
    let mut gatherer = Gatherer::default();
    gatherer.add_uploads(files).unwrap();
    options.sort(gatherer.top, "Vie.py")
}

fn rows(intake: &Intake) -> Vec<(String, String)> {
    intake.submissions.iter().map(|it| (it.id.clone(), it.fingerprint())).collect()
}

#[test]
fn every_file_is_accounted_for_whatever_the_order() {
    for seed in 0..400 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut files = tree(random);
        let layout = *[Layout::Auto, Layout::Auto, Layout::Folders, Layout::Files].choose(random).unwrap();
        let options = Options { layout, depth: random.random_bool(0.3).then(|| random.random_range(0..4)) };
        let intake = read(&files, options);

        let programs = intake.submissions.iter().flat_map(|it| &it.program).map(|it| &it.bytes[..]);
        let others = intake.submissions.iter().flat_map(|it| &it.others).map(|it| &it.bytes[..]);
        let kept: HashSet<_> = programs.chain(others).collect();
        for (path, text) in &files {
            let covers = |ignored: &str| ignored == path || (ignored.ends_with('/') && path.starts_with(ignored));
            let is_ignored = intake.ignored.iter().any(|it| covers(&it.path));
            assert!(kept.contains(text.as_bytes()) != is_ignored, "seed {seed}: {path} in {files:#?}");
        }
        let ids: HashSet<_> = intake.submissions.iter().map(|it| &it.id).collect();
        assert_eq!(ids.len(), intake.submissions.len(), "seed {seed}");

        files.reverse();
        assert_eq!(rows(&read(&files, options)), rows(&intake), "seed {seed}");
    }
}
