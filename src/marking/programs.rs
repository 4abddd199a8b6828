//! An exam on several programs: finds each in a hand-in, and joins their marks.

use super::mark::{Mark, OtherProgram};
use crate::encoding;
use crate::exam::{Exam, Question};
use crate::review::{HandInReason, MarkingReason, Reason};
use crate::submission::{HandedFile, Program, Submission};
use crate::text::{folded, t};

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The Python files of a hand-in, those at the top first.
fn programs_in(submission: &Submission) -> Vec<Program> {
    let others = submission.others.iter().filter(|file| file.path.to_lowercase().ends_with(".py"));
    let others = others.map(|HandedFile { path, bytes }| Program {
        path: path.clone(),
        file: Some(file_name(path).to_owned()),
        source: encoding::program(bytes),
        bytes: bytes.clone(),
    });
    let mut all: Vec<_> = submission.program.iter().cloned().chain(others).collect();
    all.sort_by_key(|program| (program.source.trim().is_empty(), program.path.matches('/').count()));
    all
}

/// How many of the exam's functions a program defines, and whether its name holds the exam's.
fn likeness(program: &Program, exam: &Exam) -> (usize, bool) {
    let defined = program.source.lines().filter_map(|line| line.strip_prefix("def ")?.split('(').next());
    let asked: Vec<_> = exam.questions.iter().filter_map(Question::function_name).map(|it| folded(it)).collect();
    let stem = folded(exam.file.split('.').next().unwrap_or_default());
    (defined.filter(|name| asked.contains(&folded(name))).count(), folded(file_name(&program.path)).contains(&stem))
}

/// For each part of the exam, the hand-in with that part's program: the file of its name, or else the most like it.
pub fn split(exam: &Exam, submission: &Submission) -> Vec<Submission> {
    let mut free = programs_in(submission);
    let mut chosen: Vec<Option<Program>> = Vec::new();
    for part in &exam.parts {
        let named = free.iter().position(|it| file_name(&it.path).eq_ignore_ascii_case(&part.file));
        chosen.push(named.map(|at| free.remove(at)));
    }
    loop {
        let missing = (0..chosen.len()).filter(|part| chosen[*part].is_none());
        let pairs: Vec<_> = missing.flat_map(|part| (0..free.len()).map(move |at| (part, at))).collect();
        let rated = pairs.iter().rev().map(|(part, at)| (likeness(&free[*at], &exam.parts[*part]), *part, *at));
        // The last file answers the last part, whatever it looks like.
        let best = rated.max_by_key(|it| it.0).filter(|it| it.0 > (0, false) || pairs.len() == 1);
        let Some((_, part, at)) = best else { break };
        chosen[part] = Some(free.remove(at));
    }
    let own = submission.program.iter().map(|it| HandedFile { path: it.path.clone(), bytes: it.bytes.clone() });
    let files: Vec<_> = own.chain(submission.others.iter().cloned()).collect();
    let with_program = |program: Option<Program>| {
        let others =
            files.iter().filter(|file| program.as_ref().is_none_or(|it| it.path != file.path)).cloned().collect();
        Submission { program, others, review: Vec::new(), ..submission.clone() }
    };
    chosen.into_iter().map(with_program).collect()
}

/// `marks` are those of the exam's parts. The first program that was found is the mark's own.
pub fn join(exam: &Exam, submission: &Submission, marks: Vec<Mark>) -> Mark {
    let mut whole = Mark::blank(submission, &exam.questions);
    let is_marked = |path: &str| marks.iter().any(|mark| mark.path.as_deref() == Some(path));
    whole.review.retain(|reason| match reason {
        Reason::HandIn(HandInReason::SeveralPrograms { chosen, others }) => {
            !(is_marked(chosen) && others.split(", ").all(is_marked))
        }
        _ => true,
    });
    let first = marks.iter().position(|mark| mark.path.is_some());
    for (at, (part, mark)) in exam.parts.iter().zip(marks).enumerate() {
        let mut questions = Vec::new();
        for ((asked, entry), marked) in exam.questions.iter().zip(&mut whole.questions).zip(mark.questions) {
            if asked.file == part.file {
                *entry = marked;
                questions.push(asked.id.clone());
                let criteria = entry.criteria.iter_mut().filter(|_| mark.path.is_none() && !asked.is_manual());
                criteria.for_each(|criterion| criterion.reason = Some(t!("program-missing", file = part.file)));
            }
        }
        let Some(path) = mark.path else {
            whole.review.push(Reason::Marking(MarkingReason::ProgramMissing { file: part.file.clone() }));
            continue;
        };
        let in_program = |reason: Reason| match reason {
            Reason::Marking(reason) => {
                Reason::Marking(MarkingReason::InProgram { file: path.clone(), reason: reason.into() })
            }
            other => other,
        };
        whole.review.extend(mark.review.into_iter().map(in_program));
        whole.remarks.extend(mark.remarks.iter().map(|remark| t!("in-question", question = path, what = remark)));
        whole.diagnoses.extend(mark.diagnoses);
        whole.slips.extend(mark.slips);
        match first == Some(at) {
            true => (whole.path, whole.source, whole.mended) = (Some(path), mark.source, mark.mended),
            false => whole.other_programs.push(OtherProgram { path, source: mark.source, questions }),
        }
    }
    whole
}
