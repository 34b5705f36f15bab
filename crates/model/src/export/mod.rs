//! The file of exported results (docs/stored-data.md).
//!
//! A file can hold a hundred thousand results, so it is written and read one
//! result at a time, and the caller can pause between any two.

pub mod csv;
mod merge;
mod outline;
mod scanner;

pub use merge::{Merge, Tally};
pub use outline::Outline;
pub use scanner::{FileFormat, Scanner, Step};

use crate::{
    Flaw, Leg, Record, Rules, TimedMove,
    stored::{ReadError, read_board},
};
use rearrange::{Board, BoardError, MoveError};
use serde::{Deserialize, Serialize};

/// Version 1 lacks `goal`, `mode`, `session` and `later`, which have defaults.
const FORMAT: FileFormat =
    FileFormat { name: "rearrange-results", version: 2, list: "results" };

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
    /// A backup's item at this byte is not sound.
    BadItem(usize),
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
    FORMAT.opening()
}

/// Writes one result as a line of JSON.
pub fn write(record: &Record) -> String {
    let played = |start: &Board, moves: &[TimedMove]| {
        let (moves, times): (Vec<_>, _) =
            moves.iter().map(|made| (made.slide, made.ms)).unzip();
        Played {
            board: start.to_string(),
            moves: start.notation(&moves),
            times,
        }
    };
    let Played { board, moves, times } = played(&record.start, &record.moves);
    let entry = Entry {
        id: record.id.clone(),
        date: record.date,
        ms: record.ms,
        goal: Some(record.rules.goal.name()),
        mode: Some(record.rules.mode.to_string()),
        session: record.session,
        board,
        moves,
        times,
        later: record
            .later
            .iter()
            .map(|leg| played(&leg.start, &leg.moves))
            .collect(),
    };
    serde_json::to_string(&entry).unwrap_or_default()
}

/// Reads one result, and checks it by playing it.
fn read(json: &[u8]) -> Result<Record, EntryError> {
    let Entry { id, date, ms, goal, mode, session, board, moves, times, later } =
        serde_json::from_slice(json).map_err(EntryError::Json)?;
    let Leg { start, moves } = read_leg(Played { board, moves, times })?;
    let (goal, mode) = (goal.as_deref(), mode.as_deref());
    let rules =
        Rules::named(&start, goal.unwrap_or("rows"), mode.unwrap_or("single"));
    let rules = rules.ok_or(EntryError::Rules)?;
    let later = later.into_iter().map(read_leg).collect::<Result<_, _>>()?;
    let record = Record { id, date, ms, rules, start, moves, later, session };
    record.check_as_score().map_err(EntryError::Flaw)?;
    Ok(record)
}

/// Reads one board of a result.
fn read_leg(played: Played) -> Result<Leg, EntryError> {
    // Nearly every board is in the clean form, which reads faster.
    let start = read_board(&played.board).or_else(|_| played.board.parse());
    let start: Board = start.map_err(EntryError::Board)?;
    let moves =
        start.clone().apply(&played.moves).map_err(EntryError::Moves)?;
    if moves.len() != played.times.len() {
        return Err(EntryError::Times);
    }
    let moves = moves.into_iter().zip(played.times);
    Ok(Leg {
        start,
        moves: moves.map(|(slide, ms)| TimedMove::own(slide, ms)).collect(),
    })
}

/// One board of a result in a file.
#[derive(Serialize, Deserialize)]
struct Played {
    board: String,
    moves: String,
    times: Vec<u32>,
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
    #[serde(default)]
    session: u64,
    board: String,
    moves: String,
    times: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<Played>,
}

#[cfg(test)]
mod tests;
