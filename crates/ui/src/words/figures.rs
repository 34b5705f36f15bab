//! Pieces of messages. Numbers avoid floats, whose formatting is heavy.

/// Writes a count with its noun: `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Writes milliseconds as seconds: `12.345`.
pub fn seconds(ms: u32) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}

/// Writes a running clock: `9.4`, `1:09.4`.
pub fn clock(ms: u32) -> String {
    let (minutes, seconds, tenths) =
        (ms / 60_000, ms / 1000 % 60, ms / 100 % 10);
    match minutes {
        0 => format!("{seconds}.{tenths}"),
        _ => format!("{minutes}:{seconds:02}.{tenths}"),
    }
}

/// Writes moves per second, to one decimal.
pub fn pace(moves: usize, ms: u32) -> String {
    let tenths = (moves as u64 * 10_000).checked_div(ms.into()).unwrap_or(0);
    format!("{}.{}", tenths / 10, tenths % 10)
}
