//! The results under one set of rules: their order, and their digest.

mod digest;

pub use digest::{AVERAGES, Average, Digest};

use crate::Record;
use serde::{Deserialize, Serialize};

/// What a list shows of one result, read from its key alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub key: String,
    pub date: u64,
    /// The time taken, or none for a DNF.
    pub ms: Option<u32>,
    /// The slides of single tiles, and the moves in the list's own metric.
    pub moves: usize,
    pub counted: usize,
    pub session: u64,
    game_length: usize,
}

/// Results, oldest first.
#[derive(Default)]
pub struct SortedResults(pub Vec<Summary>);

impl SortedResults {
    /// Puts results in order at some date, one for each game.
    ///
    /// A second tab that opens on a running game files a DNF for it; if the
    /// first tab then finishes, the finish is what counts.
    pub fn new(mut all: Vec<Summary>, now: u64) -> Self {
        all.sort_unstable_by(|a, b| a.key.cmp(&b.key));
        all.dedup_by(|later, kept| {
            let is_same = later.game() == kept.game();
            if is_same && kept.ms.is_none() {
                std::mem::swap(later, kept);
            }
            is_same
        });
        // One that is dated in the future must not stay the latest for ever.
        let is_past = |date| date <= now + Record::CLOCK_SLACK;
        let when = |result: &Summary| (is_past(result.date), result.date);
        all.sort_unstable_by(|a, b| (when(a), &a.key).cmp(&(when(b), &b.key)));
        Self(all)
    }

    /// Says whether a result is quicker, and whether shorter, than all others.
    pub fn is_beaten_by(&self, record: &Record) -> (bool, bool) {
        let key = record.key();
        let others =
            Self(self.0.iter().filter(|r| r.key != key).cloned().collect());
        (
            others.best_time().is_none_or(|best| record.ms < Some(best)),
            others.fewest_moves().is_none_or(|best| record.moves.len() < best),
        )
    }

    /// Gives the shortest time.
    fn best_time(&self) -> Option<u32> {
        self.0.iter().filter_map(|result| result.ms).min()
    }

    /// Gives the fewest moves of a finished game.
    fn fewest_moves(&self) -> Option<usize> {
        self.0.iter().filter(|r| r.ms.is_some()).map(|r| r.moves).min()
    }
}

impl Summary {
    /// Gives the start that all keys of this game share: its rules and id.
    pub fn game(&self) -> &str {
        &self.key[..self.game_length]
    }

    /// Gives the key of its rules.
    pub fn rules_key(&self) -> &str {
        self.key.split(' ').next().unwrap_or_default()
    }

    /// Reverses [`Record::key`].
    pub fn read(key: String) -> Option<Self> {
        let mut words = key.split(' ');
        let game_length = words.next()?.len() + words.next()?.len() + 2;
        let date = words.next()?.parse().ok()?;
        let ms = match words.next()? {
            "DNF" => None,
            ms => Some(ms.parse().ok()?),
        };
        let moves = words.next()?.parse().ok()?;
        let session = words.next().map_or(Some(0), |word| word.parse().ok())?;
        Some(Self {
            key,
            date,
            ms,
            moves,
            counted: moves,
            session,
            game_length,
        })
    }
}

#[cfg(test)]
mod tests;
