//! Decides which results of a file to take, beside those already held.

use crate::results::Summary;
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
    /// The new ones, by the keys of their rules.
    pub added: BTreeMap<String, usize>,
    /// The latest session among them, if there were no results before.
    pub first_session: Option<u64>,
    pub known: usize,
    /// Finishes of games that were held as a DNF.
    pub finished: usize,
    /// Those left out for having the id of a different result.
    pub clashing: usize,
}

impl Merge {
    /// Says whether no result is held.
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// Notes a result that is held.
    pub fn hold(&mut self, result: &Summary) {
        let score = (result.date, result.ms, result.moves);
        let held = self.held.entry(result.game().into()).or_insert(score);
        if held.1.is_none() {
            *held = score;
        }
    }

    /// Says whether a file's result is to be stored, and counts it.
    pub fn admit(&mut self, new: &Summary) -> bool {
        let tally = &mut self.tally;
        if self.held.is_empty() || tally.first_session.is_some() {
            // A session cannot begin after its result.
            tally.first_session =
                tally.first_session.max(Some(new.session.min(new.date)));
        }
        let (count, is_wanted) = match self.held.get(new.game()) {
            None => {
                (tally.added.entry(new.rules_key().into()).or_default(), true)
            }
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
            self.hold(new);
        }
        is_wanted
    }
}
