//! The file of exported results (docs/stored-data.md).

use crate::stored::{Fault, Record, Step};
use rearrange::Board;
use serde::{Deserialize, Serialize};

const FORMAT: &str = "rearrange-results";
const VERSION: u32 = 1;

/// Writes results as JSON, one a line.
pub fn export(records: &[Record]) -> String {
    let line = |record| serde_json::to_string(&Entry::of(record)).ok();
    let lines: Vec<_> = records.iter().filter_map(line).collect();
    let heading = format!(r#""format":"{FORMAT}","version":{VERSION}"#);
    format!("{{{heading},\"results\":[\n{}\n]}}\n", lines.join(",\n"))
}

/// Reads all of a file's results, or ends a sentence about it with why not.
pub fn import(text: &str) -> Result<Vec<Record>, String> {
    let damaged = |why: &dyn std::fmt::Display| format!("is damaged ({why})");
    let foreign = || "is not a file of Rearrange results".to_string();
    let heading = match serde_json::from_str::<Heading>(text) {
        Ok(heading) if heading.format == FORMAT => heading,
        Err(error) if error.is_eof() && text.contains(FORMAT) => {
            return Err(damaged(&"its end is missing"));
        }
        Err(error) if text.contains(FORMAT) => return Err(damaged(&error)),
        _ => return Err(foreign()),
    };
    Fault::check_version(Some(heading.version), VERSION)
        .map_err(|fault| fault.to_string())?;
    let body: Body = serde_json::from_str(text).map_err(|e| damaged(&e))?;
    let read = |(number, entry): (usize, Entry)| {
        entry.read().map_err(|why| damaged(&format!("result {number}: {why}")))
    };
    (1..).zip(body.results).map(read).collect()
}

/// The part of a file that every version keeps.
#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u32,
}

/// The rest of a file.
#[derive(Deserialize)]
struct Body {
    results: Vec<Entry>,
}

/// One result in a file.
#[derive(Serialize, Deserialize)]
struct Entry {
    id: String,
    date: u64,
    /// Named here so that a missing time is damage and not a DNF.
    #[serde(deserialize_with = "Option::deserialize")]
    ms: Option<u32>,
    board: String,
    moves: String,
    times: Vec<u32>,
}

impl Entry {
    /// Puts a record into the file's terms.
    fn of(record: &Record) -> Self {
        let (moves, times): (Vec<_>, _) =
            record.steps.iter().map(|step| (step.slide, step.ms)).unzip();
        Self {
            id: record.id.clone(),
            date: record.date,
            ms: record.ms,
            board: record.start.to_string(),
            moves: record.start.notation(&moves),
            times,
        }
    }

    /// Checks the entry by playing it.
    fn read(self) -> Result<Record, Box<dyn std::error::Error>> {
        let start: Board = self.board.parse()?;
        let moves = start.clone().apply(&self.moves)?;
        if moves.len() != self.times.len() {
            return Err("it needs one time for each move".into());
        }
        let steps = moves.into_iter().zip(self.times);
        let steps = steps.map(|(slide, ms)| Step { slide, ms }).collect();
        let record =
            Record { id: self.id, date: self.date, ms: self.ms, start, steps };
        record.check()?;
        Ok(record)
    }
}
