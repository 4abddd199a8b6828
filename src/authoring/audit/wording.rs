//! An audit as `bareme verify --audit` words it, with the TOML to paste.

use super::{Audit, BUDGET, Survivor};
use crate::authoring::mutants::change;
use crate::authoring::writing::{case_toml, equivalent_toml};
use crate::authoring::{Findings, diff};
use crate::exam::{EXAM_FILE, Exam, Listing};
use crate::text::{Result, Text, t};

impl Audit {
    pub fn findings(&self, exam: &Exam) -> Result<Findings> {
        let source = exam.reference()?;
        let mut lines: Vec<_> = self.survivors.iter().flat_map(|it| survivor(exam, source, it)).collect();
        lines.extend(self.unused.iter().map(|at| exam.equivalents[*at].place.error(t!("audit-unused"))));
        if !self.untried.is_empty() {
            lines.push(t!("audit-untried", count = self.untried.len(), steps = BUDGET / 1_000_000));
            let changes = self.untried.iter().map(|mutant| change(source, mutant));
            lines.extend(changes.map(|(line, becomes)| Text::same(format!("    {line}  →  {becomes}"))));
        }
        for weak in &self.weak_criteria {
            let question = &exam.questions[weak.question];
            let criterion = &question.criteria[weak.criterion].id;
            lines.push(t!("audit-stub", question = question.id, criterion = criterion, body = weak.body));
        }
        lines.push(t!(
            "audit-summary",
            count = self.tried,
            caught = self.tried - self.equivalent - self.survivors.len(),
            equivalent = self.equivalent,
            survivors = self.survivors.len()
        ));
        Ok(Findings { lines, failed: !self.survivors.is_empty() || !self.weak_criteria.is_empty() })
    }
}

fn survivor(exam: &Exam, source: &str, it: &Survivor) -> [Text; 4] {
    let heading = match &it.excuse {
        Some(reason) => t!("audit-not-equivalent", reason = reason),
        None => t!("audit-survivor"),
    };
    let (advice, toml) = match &it.catching {
        Some((question, case)) => {
            let question = &exam.questions[*question];
            let file = if let Listing::Apart(name) = &question.listing { name } else { EXAM_FILE };
            (t!("audit-add-case", question = question.id, file = file), case_toml(exam, case, &question.listing))
        }
        None => {
            let (line, becomes) = it.change(source);
            (t!("audit-no-case", count = it.searched), equivalent_toml(line, becomes))
        }
    };
    [heading, diff(source, &it.mutant), advice, Text::same(toml)]
}
