//! Decides which results of a file to take, beside those already held.

use crate::{Record, Rules, results::Summary};
use std::collections::BTreeMap;

/// The games that are held, and what has become of a file's so far.
#[derive(Default)]
pub struct Merge {
    /// Each game's date, time and moves, by its rules and id.
    held: BTreeMap<String, (u64, Option<u32>, usize)>,
    pub tally: Tally,
}

/// What became of a file's results.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The new ones, by their rules.
    pub added: Vec<(Rules, usize)>,
    pub known: usize,
    /// Finishes of games that were held as a DNF.
    pub finished: usize,
    /// Those left out for having the id of a different result.
    pub clashing: usize,
}

impl Merge {
    /// Notes a result that is held.
    pub fn hold(&mut self, result: &Summary) {
        let score = (result.date, result.ms, result.moves);
        let held = self.held.entry(result.game().into()).or_insert(score);
        if held.1.is_none() {
            *held = score;
        }
    }

    /// Says whether a file's result is to be stored, and counts it.
    pub fn admit(&mut self, record: &Record) -> bool {
        let Some(new) = Summary::read(record.key()) else { return false };
        let tally = &mut self.tally;
        let (count, is_wanted) = match self.held.get(new.game()) {
            None => (tally.added_under(&record.rules), true),
            Some(&held) if held == (new.date, new.ms, new.moves) => {
                (&mut tally.known, false)
            }
            // A second tab files a DNF for a game that the first may finish.
            Some(&(date, ..)) if date == new.date && new.ms.is_none() => {
                (&mut tally.known, false)
            }
            Some(&(date, None, _)) if date == new.date => {
                (&mut tally.finished, true)
            }
            Some(_) => (&mut tally.clashing, false),
        };
        *count += 1;
        if is_wanted {
            self.hold(&new);
        }
        is_wanted
    }
}

impl Tally {
    /// Lends the count of new results under some rules.
    fn added_under(&mut self, rules: &Rules) -> &mut usize {
        let index = self.added.iter().position(|entry| entry.0 == *rules);
        let index = index.unwrap_or_else(|| {
            self.added.push((rules.clone(), 0));
            self.added.len() - 1
        });
        &mut self.added[index].1
    }
}
