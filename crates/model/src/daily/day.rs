//! A date of the player's own calendar.

use chrono::{Datelike, NaiveDate};
use std::{fmt, str::FromStr};

/// The days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// Takes a date, if it is from 1970 to 9999.
    pub fn of(date: NaiveDate) -> Option<Self> {
        let days = date.to_epoch_days().try_into().ok()?;
        (date.year() < 10_000).then_some(Self(days))
    }

    /// Gives the day's date.
    pub fn date(self) -> NaiveDate {
        NaiveDate::from_epoch_days(self.0 as i32).unwrap_or_default()
    }

    /// Lists the days of this day's month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        let date = self.date();
        (self.0 - date.day0()..).take(date.num_days_in_month().into()).map(Self)
    }

    /// Gives the day's number in its month, from 1.
    pub fn number(self) -> u32 {
        self.date().day()
    }

    /// Counts the days since the last Monday.
    pub fn weekday(self) -> u32 {
        self.date().weekday().num_days_from_monday()
    }
}

impl fmt::Display for Day {
    /// Writes `2027-01-31`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.date().fmt(out)
    }
}

impl FromStr for Day {
    type Err = ();

    /// Reads what `Display` writes.
    fn from_str(text: &str) -> Result<Self, ()> {
        text.parse().ok().and_then(Self::of).ok_or(())
    }
}
