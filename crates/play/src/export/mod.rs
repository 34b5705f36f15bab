//! The file of exported results (docs/stored-data.md).
//!
//! A file can hold a hundred thousand results, so it is written and read one
//! result at a time, and the caller can pause between any two.

mod merge;
mod outline;

pub use merge::{Merge, Tally};
pub use outline::Outline;

use crate::{Flaw, Record, Rules, TimedMove, stored::ReadError};
use rearrange::{Board, BoardError, MoveError};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "rearrange-results";
/// Version 1 lacks `goal` and `mode`, which have defaults.
const VERSION: usize = 2;

/// What stands between two results of a file.
pub const SEPARATOR: &str = ",\n";
/// What follows the last.
pub const CLOSING: &str = "\n]}\n";

/// Why a file is not imported.
#[derive(Debug)]
pub enum ImportError {
    /// It is no file of results.
    Foreign,
    Version(ReadError),
    CutShort,
    /// It is no JSON from this byte on.
    Malformed(usize),
    /// This result, counted from 1, is not sound.
    Result(usize, EntryError),
}

/// What is wrong with one result of a file.
#[derive(Debug)]
pub enum EntryError {
    Json(serde_json::Error),
    Board(BoardError),
    Moves(MoveError),
    /// Its goal or its mode is unknown.
    Rules,
    /// It has not one time for each move.
    Times,
    Flaw(Flaw),
}

/// Writes what comes before a file's first result.
pub fn opening() -> String {
    format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"results\":[\n")
}

/// Writes one result as a line of JSON.
pub fn write(record: &Record) -> String {
    let (moves, times): (Vec<_>, _) =
        record.moves.iter().map(|made| (made.slide, made.ms)).unzip();
    let entry = Entry {
        id: record.id.clone(),
        date: record.date,
        ms: record.ms,
        goal: Some(record.rules.goal.name()),
        mode: Some(record.rules.mode.name().into()),
        board: record.start.to_string(),
        moves: record.start.notation(&moves),
        times,
    };
    serde_json::to_string(&entry).unwrap_or_default()
}

/// Reads one result, and checks it by playing it.
fn read(json: &[u8]) -> Result<Record, EntryError> {
    let entry: Entry =
        serde_json::from_slice(json).map_err(EntryError::Json)?;
    let start: Board = entry.board.parse().map_err(EntryError::Board)?;
    let classic = Rules::default();
    let rules = Rules::named(
        &start,
        entry.goal.as_deref().unwrap_or(&classic.goal.name()),
        entry.mode.as_deref().unwrap_or(classic.mode.name()),
    );
    let rules = rules.ok_or(EntryError::Rules)?;
    let moves = start.clone().apply(&entry.moves).map_err(EntryError::Moves)?;
    if moves.len() != entry.times.len() {
        return Err(EntryError::Times);
    }
    let moves = moves.into_iter().zip(entry.times);
    let moves = moves.map(|(slide, ms)| TimedMove::own(slide, ms)).collect();
    let Entry { id, date, ms, .. } = entry;
    let record = Record { id, date, ms, rules, start, moves };
    record.check_as_score().map_err(EntryError::Flaw)?;
    Ok(record)
}

/// One result in a file.
#[derive(Serialize, Deserialize)]
struct Entry {
    id: String,
    date: u64,
    /// Named here so that a missing time is damage and not a DNF.
    #[serde(deserialize_with = "Option::deserialize")]
    ms: Option<u32>,
    goal: Option<String>,
    mode: Option<String>,
    board: String,
    moves: String,
    times: Vec<u32>,
}

#[cfg(test)]
mod tests;
