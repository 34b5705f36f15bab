//! Each day's score, under a key of its own (docs/stored-data.md).

use super::Day;
use crate::{
    game::Game,
    platform::Device,
    stages::{MUCH_HELP, stars_on},
    stored::{Format, Store, StoreFailed},
};

/// The start of the days' keys.
const PREFIX: &str = "rearrange.day.";
const FORMAT: Format = Format { kind: "day", migrations: &[] };

/// The first finish of a day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub moves: usize,
    pub ms: u32,
    /// The help that it had, counted in hints.
    pub hints: usize,
    /// Whether it was begun on its own day. Only then does it add to a streak.
    pub is_on_time: bool,
}

impl Score {
    /// Scores a day's game that has been won.
    pub fn of_game(game: &Game, day: Day, device: &dyn Device) -> Self {
        let record = game.record();
        // A puzzle that is opened just before midnight may be begun after it.
        let grace = u32::from(device.day_of(game.opened) <= day);
        Self {
            moves: record.moves.len(),
            ms: record.ms.unwrap_or(0),
            hints: game.help_taken(),
            is_on_time: device.day_of(record.date).0 <= day.0 + grace,
        }
    }

    /// Gives the stars that it earns on its day's board.
    pub fn stars(self, day: Day) -> usize {
        day.board().map_or(1, |board| stars_on(&board, self.moves, self.hints))
    }

    /// Lists every day's score that can be read.
    pub fn all(store: &dyn Store) -> Vec<(Day, Self)> {
        let days =
            store.keys(PREFIX).into_iter().filter_map(|key| day_of(&key));
        days.filter_map(|day| Some((day, Self::of(day, store)?))).collect()
    }

    /// Lists the keys of those that cannot.
    pub fn unreadable_keys(store: &dyn Store) -> Vec<String> {
        let is_unreadable = |key: &String| {
            day_of(key).is_none_or(|day| Self::of(day, store).is_none())
        };
        store.keys(PREFIX).into_iter().filter(is_unreadable).collect()
    }

    /// Takes this score from another device, and says whether it added anything.
    /// A day that has a score keeps it, but counts for the streak if either does.
    pub fn merge(
        self,
        day: Day,
        store: &mut dyn Store,
    ) -> Result<bool, StoreFailed> {
        match Self::of(day, store) {
            None if store.get(&key(day)).is_none() => self.write(day, store)?,
            Some(own) if self.is_on_time && !own.is_on_time => {
                Self { is_on_time: true, ..own }.write(day, store)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Reads a day's score, if it has one that can be read.
    pub fn of(day: Day, store: &dyn Store) -> Option<Self> {
        let fields = FORMAT.read(&store.get(&key(day))?).ok()?;
        Some(Self {
            moves: fields.get("moves").ok()?,
            ms: fields.get("ms").ok()?,
            // A release that did not count hints gave one star for any.
            hints: fields
                .or(
                    "hints",
                    if fields.or("aided", false).ok()? { MUCH_HELP } else { 0 },
                )
                .ok()?,
            is_on_time: fields.or("on-time", true).ok()?,
        })
    }

    /// Stores this as a day's score, unless the day has one.
    pub fn keep(
        self,
        day: Day,
        store: &mut dyn Store,
    ) -> Result<(), StoreFailed> {
        store.get(&key(day)).map_or_else(|| self.write(day, store), |_| Ok(()))
    }

    /// Stores this as a day's score.
    fn write(self, day: Day, store: &mut dyn Store) -> Result<(), StoreFailed> {
        let text = FORMAT.write(&[
            ("moves", &self.moves),
            ("ms", &self.ms),
            ("aided", &(self.hints > 0)),
            ("hints", &self.hints),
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
    format!("{PREFIX}{day}")
}

/// Reverses [`key`].
fn day_of(key: &str) -> Option<Day> {
    key.strip_prefix(PREFIX)?.parse().ok()
}
