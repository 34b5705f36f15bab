//! Each day's score, under a key of its own (docs/stored-data.md).

use super::Day;
use crate::stored::{Format, Store, StoreFailed};

const FORMAT: Format = Format { kind: "day", migrations: &[] };

/// The first finish of a day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub moves: usize,
    pub ms: u32,
    pub was_aided: bool,
    /// Whether it was begun on its own day. Only then does it add to a streak.
    pub is_on_time: bool,
}

impl Score {
    /// Reads a day's score, if it has one that can be read.
    pub fn of(day: Day, store: &dyn Store) -> Option<Self> {
        let fields = FORMAT.read(&store.get(&key(day))?).ok()?;
        Some(Self {
            moves: fields.get("moves").ok()?,
            ms: fields.get("ms").ok()?,
            was_aided: fields.or("aided", false).ok()?,
            is_on_time: fields.or("on-time", true).ok()?,
        })
    }

    /// Stores this as a day's score, unless the day has one.
    pub fn keep(
        self,
        day: Day,
        store: &mut dyn Store,
    ) -> Result<(), StoreFailed> {
        if store.get(&key(day)).is_some() {
            return Ok(());
        }
        let text = FORMAT.write(&[
            ("moves", &self.moves),
            ("ms", &self.ms),
            ("aided", &self.was_aided),
            ("on-time", &self.is_on_time),
        ]);
        store.set(&key(day), &text)
    }
}

/// Counts the days in a row up to today, or up to yesterday if today is to do.
pub fn streak(today: Day, store: &dyn Store) -> usize {
    let counts =
        |&day: &u32| Score::of(Day(day), store).is_some_and(|s| s.is_on_time);
    (0..today.0).rev().take_while(counts).count()
        + usize::from(counts(&today.0))
}

/// Gives a day's key.
fn key(day: Day) -> String {
    format!("rearrange.day.{day}")
}
