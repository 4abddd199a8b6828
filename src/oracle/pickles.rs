//! Has a worker read a teacher's pickle file, so that its records can be shown.

use crate::file_content::FileContent;
use crate::runner::Session;
use crate::runner::protocol::{Batch, Run};
use crate::text::Result;
use crate::value::Value;

const NAME: &str = "records.dat";

/// `None` unless it holds plain data, which can be pickled again as it was. `session` may hold any program.
pub fn unpickled(session: &mut Session, pickle: &FileContent) -> Result<Option<FileContent>> {
    let batch = Batch { collect: vec![NAME.into()], ..Batch::default() };
    let run = Run { files: [(NAME.into(), pickle.clone())].into(), ..Run::default() };
    let is_plain = |leaf: &Value| !matches!(leaf, Value::Opaque(_) | Value::Object(..) | Value::Class(_));
    let read = session.run_one(&batch, run)?.files.remove(NAME);
    Ok(read.filter(|it| it.records().is_some_and(|records| records.iter().flat_map(Value::leaves).all(is_plain))))
}
