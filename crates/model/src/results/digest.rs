//! All that a list shows of any number of results, in a constant size.
//!
//! It is kept up to date a result at a time, and stored, so that a hundred
//! thousand results open as fast as a hundred.

use super::Summary;
use crate::{Record, Rules, stored::Store};
use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use rearrange::Metric;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, VecDeque};

/// How many results each average is of.
pub const AVERAGES: [usize; 4] = [5, 12, 50, 100];
const KEPT: usize = 100;
/// A stored digest of another version is made afresh.
const VERSION: &str = "3 ";

/// The figures and the latest of the results under one set of rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest {
    /// The stored keys that it stands for, by which a stale one is known.
    pub keys: usize,
    pub count: usize,
    pub best_time: Option<u32>,
    pub fewest_moves: Option<usize>,
    /// Oldest first.
    pub latest: VecDeque<Summary>,
    /// When each session that has results began.
    pub sessions: BTreeSet<u64>,
    /// The session that the averages are of, and how many results it has.
    pub session: u64,
    pub in_session: usize,
    /// The session's best of each of [`AVERAGES`].
    pub best: [Average; 4],
    /// The session's last scores, with [`DNF`] for none.
    scores: VecDeque<u32>,
    scores_moves: bool,
}

/// An average, in milliseconds or in thousandths of a move. Less is better.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
)]
pub enum Average {
    Of(u32),
    Dnf,
    #[default]
    TooFew,
}

const METRICS: [Metric; 2] = [Metric::Single, Metric::Multi];
const DNF: u32 = u32::MAX;

impl Digest {
    /// The start of the keys that digests are stored under.
    pub const PREFIX: &str = "rearrange.digest.";

    /// Starts on no results, for the averages of one session.
    pub fn new(rules: &Rules, session: u64) -> Self {
        Self {
            session,
            scores_moves: rules.mode.scores_moves(),
            ..Self::default()
        }
    }

    /// Takes the next result in order.
    pub fn push(&mut self, result: Summary) {
        self.count += 1;
        self.sessions.insert(result.session);
        if let Some(ms) = result.ms {
            self.best_time =
                Some(self.best_time.map_or(ms, |best| best.min(ms)));
            let fewest = self.fewest_moves.unwrap_or(result.counted);
            self.fewest_moves = Some(fewest.min(result.counted));
        }
        if self.is_in_session(&result) {
            let moves = (result.counted as u32).saturating_mul(1000);
            let score =
                result.ms.map(|ms| if self.scores_moves { moves } else { ms });
            self.score(score.unwrap_or(DNF));
        }
        self.latest.push_back(result);
        self.latest.drain(..self.latest.len().saturating_sub(KEPT));
    }

    /// Adds a result that has just been stored, and says whether the digest
    /// is still true. It is not if the result belongs before the latest.
    pub fn add_latest(&mut self, result: Summary) -> bool {
        if self.latest.contains(&result) {
            return true;
        }
        let is_next = self
            .latest
            .iter()
            .all(|old| old.date < result.date && old.game() != result.game());
        self.turn_to_session(result.session);
        self.keys += 1;
        self.push(result);
        is_next
    }

    /// Makes the averages those of another session, and says whether that could
    /// be done. It can only for one that has no results yet.
    pub fn turn_to_session(&mut self, session: u64) -> bool {
        if session != self.session && !self.sessions.contains(&session) {
            (self.session, self.in_session) = (session, 0);
            (self.best, self.scores) = Default::default();
        }
        session == self.session
    }

    /// Says whether a result counts toward the averages.
    pub fn is_in_session(&self, result: &Summary) -> bool {
        result.session == self.session
    }

    /// Averages the last so many, less the best and worst 5%, rounded up.
    pub fn average(&self, count: usize) -> Average {
        let Some(first) = self.scores.len().checked_sub(count) else {
            return Average::TooFew;
        };
        let mut scores: Vec<_> = self.scores.range(first..).copied().collect();
        scores.sort_unstable();
        let dropped = count.div_ceil(20);
        let kept = &scores[dropped..count - dropped];
        let (sum, length) = (
            kept.iter().map(|&s| u64::from(s)).sum::<u64>(),
            kept.len() as u64,
        );
        match kept.last() {
            Some(&DNF) => Average::Dnf,
            _ => Average::Of(((sum + length / 2) / length) as u32),
        }
    }

    /// Reads the stored digest of some rules in a metric, which may be out of date.
    pub fn load(
        rules: &Rules,
        metric: Metric,
        store: &dyn Store,
    ) -> Option<Self> {
        Self::read(&store.get(&Self::key(&rules.key(), metric))?)
    }

    /// Stores the digest, or else leaves none.
    pub fn save(&self, rules: &Rules, metric: Metric, store: &mut dyn Store) {
        let key = Self::key(&rules.key(), metric);
        if store.set(&key, &self.write()).is_err() {
            store.remove(&key);
        }
    }

    /// Removes the stored digests of the rules that a result's key starts with.
    pub fn forget(result_key: &str, store: &mut dyn Store) {
        let rules = result_key.split(' ').next().unwrap_or_default();
        METRICS
            .into_iter()
            .for_each(|metric| store.remove(&Self::key(rules, metric)));
    }

    /// Brings any stored digests up to date with a result that was just filed.
    pub fn note_filed(record: &Record, store: &mut dyn Store) {
        for metric in METRICS {
            let Some(mut digest) = Self::load(&record.rules, metric, store)
            else {
                continue;
            };
            let counted = record.count(metric);
            match Summary::read(record.key())
                .map(|new| digest.add_latest(Summary { counted, ..new }))
            {
                Some(true) => digest.save(&record.rules, metric, store),
                _ => Self::forget(&record.key(), store),
            }
        }
    }

    /// Gives the key that a digest is stored under.
    fn key(rules: &str, metric: Metric) -> String {
        let ending = if metric == Metric::Multi { " multi" } else { "" };
        [Self::PREFIX, rules, ending].concat()
    }

    /// Writes the stored form.
    pub fn write(&self) -> String {
        let bytes = postcard::to_allocvec(self).unwrap_or_default();
        VERSION.to_string() + &Base64::encode_string(&bytes)
    }

    /// Reads the stored form, if it can.
    pub fn read(text: &str) -> Option<Self> {
        postcard::from_bytes(
            &Base64::decode_vec(text.strip_prefix(VERSION)?).ok()?,
        )
        .ok()
    }

    /// Adds a score to the session, and sees whether any average is a new best.
    fn score(&mut self, score: u32) {
        self.in_session += 1;
        self.scores.push_back(score);
        for (index, count) in AVERAGES.into_iter().enumerate() {
            // An average falls only if the score that it loses was worse.
            let lost = self.scores.iter().nth_back(count);
            if lost.is_none_or(|&lost| lost > score) {
                self.best[index] = self.best[index].min(self.average(count));
            }
        }
        self.scores.drain(..self.scores.len().saturating_sub(KEPT));
    }
}
