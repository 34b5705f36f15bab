//! Results as rows for a spreadsheet. No cell holds text that a player typed,
//! and none starts as a formula does.

use crate::{Record, pasted};

/// The first row.
pub const HEADER: &str = "date,size,holes,goal,mode,session,finished,ms,moves,\
                          multi-tile moves,tiles per second,scramble,solution\r\n";
/// A longer cell would spill into Excel's next row.
const MOST_CELL: usize = 32_000;

/// Writes a result's row, given a way to write a moment in local time.
pub fn write(record: &Record, local: &dyn Fn(u64) -> String) -> String {
    let (rules, moves) = (&record.rules, record.move_count());
    let join = |texts: Vec<String>| {
        Some(texts.join(" | "))
            .filter(|text| text.len() <= MOST_CELL)
            .unwrap_or_default()
    };
    let thousandths = record
        .ms
        .and_then(|ms| (moves as u64 * 1_000_000).checked_div(ms.into()));
    let cells = [
        local(record.date),
        format!("{}x{}", rules.size.columns, rules.size.rows),
        rules.holes.to_string(),
        rules.goal.name(),
        rules.mode.to_string(),
        if record.session == 0 {
            "first".into()
        } else {
            local(record.session)
        },
        record.ms.map_or("DNF", |_| "yes").into(),
        record.ms.map(|ms| ms.to_string()).unwrap_or_default(),
        moves.to_string(),
        record.multi_tile_count().to_string(),
        thousandths
            .map(|n| format!("{}.{:02}", n / 1000, n % 1000 / 10))
            .unwrap_or_default(),
        join(record.legs().map(|(start, _)| start.to_string()).collect()),
        join(
            record
                .legs()
                .map(|(start, moves)| pasted::solution(start, moves))
                .collect(),
        ),
    ];
    let quoted = |cell: String| {
        if cell.contains(',') { format!("\"{cell}\"") } else { cell }
    };
    cells.map(quoted).join(",") + "\r\n"
}
