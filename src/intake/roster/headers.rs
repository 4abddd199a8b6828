//! What the title of a class list's column says of it, in French, English or Arabic.

use crate::intake::natural::runs;

/// From the surest to the least sure.
const IDS: &str = "id identifiant identifier matricule inscription المعرف cin code numero number num no n رقم الرقم";
const LINES: &str = "numero number num no n ordre rang ligne line رقم الرقم";
const FAMILY_NAMES: &str = "surname lastname last family famille اللقب واللقب";
const GIVEN_NAMES: &str = "prenom prenoms firstname first given forename";
const NAMES: &str = "name names nom noms fullname eleve etudiant candidat apprenant pupil student الاسم اسم التلميذ";
/// A column about somebody or something else: `Nom du père`, `Code établissement`.
const OTHERS: &str = "etablissement lycee college ecole school centre pere mere parent parents tuteur responsable \
    father mother guardian classe class groupe group section professeur prof enseignant teacher matiere cours course \
    fichier file utilisateur user telephone tel phone postal email mail courriel adresse address naissance birth \
    sexe statut status الاب الام الولي الجد المؤسسة الموسسة المعهد المدرسة القسم الاستاذ الهاتف";
const FOOTERS: &str = "total totals sum moyenne effectif المجموع";
const MAX_TITLE_BYTES: usize = 60;

pub struct Title(Vec<String>);

impl Title {
    pub fn of(cell: &str) -> Self {
        Self(if cell.len() < MAX_TITLE_BYTES { runs(cell) } else { Vec::new() })
    }

    fn position_in(&self, list: &str) -> Option<usize> {
        list.split(' ').position(|known| self.0.iter().any(|word| word == known))
    }

    fn has(&self, list: &str) -> bool {
        self.position_in(list).is_some()
    }

    /// Lower is surer.
    pub fn id_rank(&self) -> Option<usize> {
        self.position_in(IDS).filter(|_| !self.has(OTHERS))
    }

    /// `N°`, but not `N° d'inscription`.
    pub fn may_count_lines(&self) -> bool {
        self.0.is_empty() || (self.has(LINES) && self.id_rank() >= Self::of("numero").id_rank())
    }

    pub fn is_name(&self) -> bool {
        (self.has(NAMES) || self.has(GIVEN_NAMES) || self.has("surname lastname اللقب"))
            && !self.has(OTHERS)
            && !self.has(IDS)
    }

    pub fn is_footer(&self) -> bool {
        self.has(FOOTERS)
    }

    fn part(&self) -> Part {
        let (is_given, is_family) = (self.has(GIVEN_NAMES), self.has(FAMILY_NAMES));
        if self.has("complet full fullname") || (is_given && self.has("nom noms")) || (is_family && self.has("الاسم"))
        {
            Part::Whole
        } else if is_given {
            Part::Given
        } else if is_family || self.has("nom noms") {
            Part::Family
        } else {
            Part::Unsaid
        }
    }
}

#[derive(PartialEq)]
enum Part {
    Whole,
    Given,
    Family,
    /// `Name`, which is the other part when one is named.
    Unsaid,
}

/// The one or two columns that hold the pupil's own name.
pub fn name_columns(titles: &[Title]) -> Vec<usize> {
    let first = |part: Part| titles.iter().position(|title| title.is_name() && title.part() == part);
    let (given, family, unsaid) = (first(Part::Given), first(Part::Family), first(Part::Unsaid));
    let mut columns: Vec<_> = match first(Part::Whole) {
        Some(whole) if given.is_none() || family.is_none() => vec![whole],
        _ => [given, family, unsaid].into_iter().flatten().take(2).collect(),
    };
    columns.sort_unstable();
    columns
}
