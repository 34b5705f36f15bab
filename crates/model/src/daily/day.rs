//! A date of the player's own calendar.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

const FIRST_YEAR: u32 = 1970;

/// The days since 1 January 1970.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Day(pub u32);

impl Day {
    /// Finds a date, if the calendar has it. Months and days count from 1.
    pub fn on(year: u32, month: u32, day: u32) -> Option<Self> {
        let is_real = (FIRST_YEAR..10_000).contains(&year)
            && (1..=12).contains(&month)
            && (1..=month_length(year, month)).contains(&day);
        let years = (FIRST_YEAR..year).map(year_length);
        let months = (1..month).map(|month| month_length(year, month));
        is_real
            .then(|| Self(years.sum::<u32>() + months.sum::<u32>() + day - 1))
    }

    /// Gives the year, the month and the day of the month.
    pub fn date(self) -> (u32, u32, u32) {
        let (mut year, mut month, mut left) = (FIRST_YEAR, 1, self.0);
        while left >= month_length(year, month) {
            left -= month_length(year, month);
            (year, month) = (year + month / 12, month % 12 + 1);
        }
        (year, month, left + 1)
    }

    /// Lists the days of this day's month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        let (year, month, day) = self.date();
        (self.0 + 1 - day..).take(month_length(year, month) as usize).map(Self)
    }

    /// Counts the days since the last Monday.
    pub fn weekday(self) -> u32 {
        (self.0 + 3) % 7
    }
}

impl fmt::Display for Day {
    /// Writes `2027-01-31`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.date();
        write!(out, "{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = ();

    /// Reads what `Display` writes.
    fn from_str(text: &str) -> Result<Self, ()> {
        let mut numbers = text.split('-').map(str::parse);
        let mut next = || numbers.next().and_then(Result::ok).ok_or(());
        Self::on(next()?, next()?, next()?).ok_or(())
    }
}

/// Counts a year's days.
fn year_length(year: u32) -> u32 {
    let divides = |by| year.is_multiple_of(by);
    365 + u32::from(divides(400) || (divides(4) && !divides(100)))
}

/// Counts a month's days.
fn month_length(year: u32, month: u32) -> u32 {
    match month {
        2 => 28 + year_length(year) - 365,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
