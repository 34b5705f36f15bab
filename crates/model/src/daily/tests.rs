//! The calendar, the boards that must never change, and streaks.

use super::*;
use crate::stored::tests::Memory;
use std::collections::HashSet;

/// Reads a date that is known to be good.
fn day(text: &str) -> Day {
    text.parse().unwrap()
}

#[test]
fn dates_follow_the_calendar() {
    assert_eq!([day("1970-01-01"), day("2000-03-01")], [Day(0), Day(11_017)]);
    assert_eq!(day("2026-12-25").weekday(), 4);
    assert_eq!(day("2028-02-10").month().last(), Some(day("2028-02-29")));
    for text in
        ["2100-02-29", "2026-13-01", "2026-04-31", "1969-12-31", "2026-1", ""]
    {
        assert_eq!(text.parse::<Day>(), Err(()), "{text}");
    }
    assert!((19_000..23_000).map(Day).all(|any| day(&any.to_string()) == any));
}

#[test]
fn a_date_s_board_and_drawing_never_change() {
    // The generator's published first number for the seed 0.
    assert_eq!(Random::new(0).below(1 << 31), 0x7B1D_CDAF);
    for (date, board, drawing) in [
        ("2026-12-25", "10 12 5 2/11 9 1 13/4 8 14 7/15 6 0 3", "space"),
        ("2040-02-29", "11 8 5 6/15 0 7 12/13 1 9 3/14 10 2 4", "jungle"),
    ] {
        assert_eq!(day(date).board().unwrap().to_string(), board);
        assert_eq!(day(date).theme().to_string(), drawing);
    }
}

#[test]
fn no_board_repeats_in_ten_years_and_no_drawing_in_a_week() {
    let days: Vec<_> = (20_800..24_500).map(Day).collect();
    let boards: HashSet<_> =
        days.iter().map(|day| day.board().unwrap()).collect();
    assert_eq!(boards.len(), days.len());
    for week in days.windows(7) {
        let names: HashSet<_> =
            week.iter().map(|day| day.theme().kind()).collect();
        assert_eq!(names.len(), 7);
    }
}

#[test]
fn the_first_finish_stands_and_a_missed_day_ends_a_streak() {
    let mut store = Memory::sample(2);
    let first = Score { moves: 90, ms: 61_500, hints: 0, is_on_time: true };
    Score { moves: 50, ..first }.keep(day("2026-12-25"), &mut store).unwrap();
    assert_eq!(Score::of(day("2026-12-25"), &store), Some(first));
    first.keep(day("2026-12-24"), &mut store).unwrap();
    Score { is_on_time: false, ..first }
        .keep(day("2026-12-23"), &mut store)
        .unwrap();
    let streaks = ["2026-12-25", "2026-12-26", "2026-12-27"];
    assert_eq!(streaks.map(|today| streak(day(today), &store)), [2, 2, 0]);
}
