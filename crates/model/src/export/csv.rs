//! Results as rows for a spreadsheet. No cell holds text that a player typed,
//! and none starts as a formula does.

use crate::{Record, pasted};
use chrono::NaiveDateTime;
use csv::{Terminator, WriterBuilder};

const COLUMNS: [&str; 13] = [
    "date",
    "size",
    "holes",
    "goal",
    "mode",
    "session",
    "finished",
    "ms",
    "moves",
    "multi-tile moves",
    "tiles per second",
    "scramble",
    "solution",
];
/// A longer cell would spill into Excel's next row.
const LONGEST_CELL: usize = 32_000;

/// Converts milliseconds since 1970 to the player's own date and time.
type LocalTime<'a> = &'a dyn Fn(u64) -> NaiveDateTime;

/// Writes a row for each of some results.
pub fn rows(records: &[Record], local: LocalTime) -> String {
    write(records.iter().map(|record| cells(record, local)))
}

/// Writes the row of column names.
pub fn header() -> String {
    write([COLUMNS.map(String::from)].into_iter())
}

/// Writes rows of cells.
fn write(rows: impl Iterator<Item = [String; COLUMNS.len()]>) -> String {
    let mut writer =
        WriterBuilder::new().terminator(Terminator::CRLF).from_writer(vec![]);
    for row in rows {
        writer.write_record(row).expect("rows of one length fit in memory");
    }
    let bytes = writer.into_inner().expect("memory takes every byte");
    String::from_utf8(bytes).expect("the cells are text")
}

/// Gives a result's cells.
fn cells(record: &Record, local: LocalTime) -> [String; COLUMNS.len()] {
    let (rules, moves) = (&record.rules, record.move_count());
    let join = |texts: Vec<String>| {
        Some(texts.join(" | "))
            .filter(|text| text.len() <= LONGEST_CELL)
            .unwrap_or_default()
    };
    let thousandths = record
        .ms
        .and_then(|ms| (moves as u64 * 1_000_000).checked_div(ms.into()));
    let solutions =
        record.legs().map(|(start, moves)| pasted::solution(start, moves));
    [
        local(record.date).to_string(),
        format!("{}x{}", rules.size.columns, rules.size.rows),
        rules.holes.to_string(),
        rules.goal.name(),
        rules.mode.to_string(),
        match record.session {
            0 => "first".into(),
            began => local(began).to_string(),
        },
        record.ms.map_or("DNF", |_| "yes").into(),
        record.ms.map(|ms| ms.to_string()).unwrap_or_default(),
        moves.to_string(),
        record.multi_tile_count().to_string(),
        thousandths
            .map(|n| format!("{}.{:02}", n / 1000, n % 1000 / 10))
            .unwrap_or_default(),
        join(record.legs().map(|(start, _)| start.to_string()).collect()),
        join(solutions.collect()),
    ]
}
