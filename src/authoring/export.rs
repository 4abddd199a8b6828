//! The pupils' copy of an exam: expected results in, and hidden cases, reference and mistakes out.

use crate::exam::{EXAM_FILE, EXPECTED_FILE, ExpectedFile, FORMAT, SUPPLIED_FOLDER};
use crate::oracle::Suite;
use crate::text::Result;

/// The files of the copy, by name.
pub fn export(suite: &Suite) -> Result<Vec<(String, String)>> {
    let exam = &suite.exam;
    // Written again from its values, since a teacher's comments may give answers away.
    let mut table: toml::Table = exam.folder.read(EXAM_FILE)?.parse()?;
    table.retain(|key, _| !["seed", "life", "equivalent", "samples"].contains(&key));
    for question in table
        .get_mut("question")
        .and_then(toml::Value::as_array_mut)
        .into_iter()
        .flatten()
        .filter_map(toml::Value::as_table_mut)
    {
        question.retain(|key, _| !["case", "cases", "hide", "drop", "engine"].contains(&key));
    }

    let public = suite.cases.iter().map(|cases| cases.iter().filter(|case| !case.hidden).cloned().collect());
    let expected =
        ExpectedFile { format: FORMAT, cases: exam.questions.iter().map(|it| it.id.clone()).zip(public).collect() };
    let expected = serde_json::to_string(&expected).expect("cases are plain data");
    let mut files = vec![(EXAM_FILE.into(), table.to_string()), (EXPECTED_FILE.into(), expected)];
    for (path, bytes) in &exam.supplied {
        files.push((format!("{SUPPLIED_FOLDER}/{path}"), String::from_utf8_lossy(bytes).into_owned()));
    }
    Ok(files)
}
