//! The results under one set of rules: their order, bests and averages.

use crate::Record;

/// What a list shows of one result, read from its key alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub key: String,
    pub date: u64,
    /// The time taken, or none for a DNF.
    pub ms: Option<u32>,
    pub moves: usize,
    game_length: usize,
}

/// Results, oldest first.
#[derive(Default)]
pub struct Results(pub Vec<Summary>);

/// An average of the latest results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Average {
    TooFew,
    Dnf,
    Ms(u32),
}

impl Results {
    /// Puts results in order at some date, one for each game.
    ///
    /// A second tab that opens on a running game files a DNF for it; if the
    /// first tab then finishes, the finish is what counts.
    pub fn new(mut all: Vec<Summary>, now: u64) -> Self {
        all.sort_by(|a, b| a.key.cmp(&b.key));
        all.dedup_by(|later, kept| {
            let is_same = later.game() == kept.game();
            if is_same && kept.ms.is_none() {
                std::mem::swap(later, kept);
            }
            is_same
        });
        // One that is dated in the future must not stay the latest for ever.
        let is_past = |date| date <= now + Record::CLOCK_SLACK;
        all.sort_by_key(|result| (is_past(result.date), result.date));
        Self(all)
    }

    /// Averages the last so many, less the best and worst 5%, rounded up.
    pub fn average(&self, count: usize) -> Average {
        let Some(first) = self.0.len().checked_sub(count) else {
            return Average::TooFew;
        };
        let mut times: Vec<_> = self.0[first..].iter().map(|r| r.ms).collect();
        times.sort_by_key(|&ms| (ms.is_none(), ms));
        let dropped = count.div_ceil(20);
        let kept = &times[dropped..count - dropped];
        let sum: Option<u64> = kept.iter().map(|ms| ms.map(u64::from)).sum();
        let kept = kept.len() as u64;
        sum.map_or(Average::Dnf, |sum| {
            Average::Ms(((sum + kept / 2) / kept) as u32)
        })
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
    pub fn best_time(&self) -> Option<u32> {
        self.0.iter().filter_map(|result| result.ms).min()
    }

    /// Gives the fewest moves of a finished game.
    pub fn fewest_moves(&self) -> Option<usize> {
        self.0.iter().filter(|r| r.ms.is_some()).map(|r| r.moves).min()
    }
}

impl Summary {
    /// Gives the start that all keys of this game share: its rules and id.
    pub fn game(&self) -> &str {
        &self.key[..self.game_length]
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
        Some(Self { key, date, ms, moves, game_length })
    }
}

#[cfg(test)]
mod tests;
