//! Writes times and rates in digits.

/// What stands in place of a figure that does not exist yet.
pub const NO_FIGURE: &str = "–";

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

/// Writes a clock in whole seconds: `9`, `1:09`.
pub fn plain_clock(ms: u32) -> String {
    let mut text = clock(ms);
    text.truncate(text.len() - 2);
    text
}

/// Writes minutes and whole seconds: `0:09`.
pub fn minutes(ms: u32) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

/// Writes moves per second, to one decimal.
pub fn pace(moves: usize, ms: u32) -> String {
    let tenths = (moves as u64 * 10_000).checked_div(ms.into()).unwrap_or(0);
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// Writes thousandths to two decimals.
pub fn hundredths(thousandths: u32) -> String {
    let rounded = thousandths.saturating_add(5) / 10;
    format!("{}.{:02}", rounded / 100, rounded % 100)
}
