//! What the name of a folder or a file says of it, taken alone. It is evidence, never a verdict.

use super::content::stem;
use super::natural::{is_digits, runs};

/// These open the name of a class or a room, whatever follows.
const CLASS_WORDS: &str = "classe classes class groupe groupes group grp salle room labo lab section lycee college \
    ecole school terminale premiere seconde promo serie equipe team binome rendus travaux submissions eleves \
    students pupils candidats copies قسم القسم فوج الفوج";
/// These make a class of a short name such as `4 Info 1` or `3SI2`.
const STREAM_WORDS: &str = "info informatique si sti sc sci science sciences exp math maths tech technique eco \
    economie gestion lettres sport nsi snt eme ieme ere er nde th rd annee year grade term ti";
const MACHINE_WORDS: &str = "pc poste post machine ordi ordinateur computer station eleve student pupil candidat user";
const SOLUTION_WORDS: &str =
    "corrige corriges corrigee correction solution solutions prof professeur teacher enseignant";
/// What people call a piece of work, a version of it, or a place to keep it.
const WORK_WORDS: &str = "old ancien ancienne anciens new nouveau nouvelle brouillon brouillons draft drafts backup \
    bak sauvegarde save copie copy essai essais test tests temp tmp final finale fin bis v version ok bon \
    bureau desktop documents document doc docs downloads telechargements mes mon my dossier folder sans titre \
    untitled src source sources code python py pythonproject projet project programme programmes program prog main \
    app script scripts venv lib bin build dist data donnees images img photos ressources resources fichiers \
    files outils utils tools module modules fonctions functions interface ex exo exos exercice exercices exercise \
    q question partie part tp td dm ds dc devoir devoirs controle synthese examen exam epreuve pratique bac \
    travail work rendu envoi archive archives sujet enonce consignes subject readme index liste list notes \
    marks roster bareme retard retardataires late rattrapage de du des la le les et of the مجلد جديد نسخة";

/// A candidate's number is longer than a year.
const MIN_NUMBER_DIGITS: usize = 5;
const MAX_RANK_DIGITS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A learning platform says that it is a pupil's.
    Owned,
    /// `104233`, `104233 Ali`
    Number,
    /// `07-Ali`, from a class collection tool.
    Ranked,
    /// Words that we do not know, as a person's name is.
    Person,
    /// A pupil as easily as a class: `7`, `B`, `PC03`, `20260512`.
    Neutral,
    /// `4 Info 1`, `Groupe A`
    Class,
    /// `old`, `TP 3`, `Vie2`
    Work,
    /// `corrigé`, `Vie_prof`
    Solution,
}

impl Role {
    pub fn may_name_a_pupil(self) -> bool {
        !matches!(self, Self::Class | Self::Work | Self::Solution)
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// The words that can be a person's: `ali` in `Vie_Ali_v2`.
pub fn own_words(name: &str, wanted: &str) -> Vec<String> {
    let exam_words = runs(stem(wanted));
    let lists = [CLASS_WORDS, STREAM_WORDS, MACHINE_WORDS, SOLUTION_WORDS, WORK_WORDS];
    let mut words = runs(name);
    words.retain(|word| {
        word.chars().count() > 1
            && !is_digits(word)
            && !exam_words.contains(word)
            && *word != exam_words.concat()
            && !lists.iter().any(|list| is_among(word, list))
    });
    words
}

pub fn of(name: &str, wanted: &str) -> Role {
    let (words, exam_words) = (runs(name), runs(stem(wanted)));
    let has = |list: &str| words.iter().any(|word| is_among(word, list));
    let first = words.first().map_or("", String::as_str);
    let is_named = !own_words(name, wanted).is_empty();
    if words == exam_words {
        Role::Work
    } else if words.iter().any(|word| is_candidate_number(word)) {
        Role::Number
    } else if is_among(first, CLASS_WORDS) || is_level_and_stream(&words, is_named) {
        Role::Class
    } else if is_named {
        if is_digits(first) && first.len() <= MAX_RANK_DIGITS { Role::Ranked } else { Role::Person }
    } else if has(SOLUTION_WORDS) {
        Role::Solution
    } else if has(MACHINE_WORDS) {
        Role::Neutral
    } else if has(STREAM_WORDS) || has(CLASS_WORDS) {
        Role::Class
    } else if has(WORK_WORDS) || words.iter().any(|word| !is_digits(word) && word.len() > 1) {
        Role::Work
    } else {
        Role::Neutral
    }
}

/// `4 Gamma 1`, `3B`: a school year, then a stream that ends with a number or is one letter.
fn is_level_and_stream(words: &[String], is_named: bool) -> bool {
    match words {
        [level, stream, number] => is_digits(level) && level.len() == 1 && !is_digits(stream) && is_digits(number),
        [level, stream] => is_digits(level) && level.len() == 1 && stream.len() == 1 && !is_digits(stream) && !is_named,
        _ => false,
    }
}

pub fn is_candidate_number(word: &str) -> bool {
    is_digits(word) && word.len() >= MIN_NUMBER_DIGITS && !is_date(word)
}

/// `20260512` or `12052026`, which a pupil's number can also be.
fn is_date(digits: &str) -> bool {
    let fits = |year: &str, month: &str, day: &str| {
        year.starts_with("20") && ("01"..="12").contains(&month) && ("01"..="31").contains(&day)
    };
    digits.len() == 8
        && (fits(&digits[..4], &digits[4..6], &digits[6..]) || fits(&digits[4..], &digits[2..4], &digits[..2]))
}
