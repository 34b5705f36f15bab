//! Reads what the list of results shows, and no more than it must.

use super::{
    QUIET_SLICE_MS, Slices,
    result_store::{RecordError, ResultStore},
};
use crate::{
    Record, Rules,
    platform::{Platform, Table},
    results::{Digest, SortedResults, Summary},
    splits::{Split, SplitsBy, splits, sums},
    stored::StoreFailed,
};
use rearrange::Metric;
use std::{collections::BTreeMap, rc::Rc};

/// The results listed at first, and added by each press for more.
pub const PAGE: usize = 100;
/// Fewer results are read as fast as their digest.
const WORTH_A_DIGEST: usize = 500;

/// Which results are wanted, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub rules: Rules,
    pub session: u64,
    pub metric: Metric,
    pub splits_by: SplitsBy,
    /// How many of the latest to list.
    pub count: usize,
}

/// What one read of the store gave.
pub struct Listing {
    pub digest: Digest,
    /// Oldest first, each with its details unless those cannot be read.
    pub latest: Vec<(Summary, Option<Rc<Details>>)>,
    /// How the details are split.
    pub splits_by: SplitsBy,
    /// After a failure, the digest covers only the results at hand.
    pub others: Result<OtherResults, StoreFailed>,
    pub has_unsaved: bool,
}

/// What the database holds beside the listed results.
pub struct OtherResults {
    /// All rules that have results.
    pub rules: Vec<Rules>,
    pub can_restore: bool,
}

/// Which personal bests a result sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub is_fastest: bool,
    pub is_shortest: bool,
}

/// What only the whole of a result tells.
#[derive(Debug, PartialEq, Eq)]
pub struct Details {
    pub multi_tile_moves: usize,
    pub splits: Vec<Split>,
    /// A finished game of Fewest moves, for the solver to compare with.
    pub record: Option<Record>,
}

/// Details that were worked out before, by their results' keys.
pub type KnownDetails = BTreeMap<String, Rc<Details>>;

/// Shows the stored digest at once, and then the truth if that differs.
pub async fn read<P: Platform>(
    store: &ResultStore<P>,
    query: &Query,
    known: &KnownDetails,
    show: impl Fn(Listing),
) {
    let platform = &store.platform;
    let is_enough = query.count <= PAGE && !store.has_waiting();
    let stored = Digest::load(&query.rules, query.metric, &*platform.store());
    if let Some(mut digest) = stored.filter(|_| is_enough)
        && digest.turn_to_session(query.session)
    {
        let (keys, latest) = (digest.keys, digest.latest.clone().into());
        show(complete(store, (digest, latest, Ok(())), query, known).await);
        let prefix = query.rules.key_prefix();
        if platform.count(Table::Results, &prefix).await == Ok(keys) {
            return;
        }
    }
    let read = make_digest(store, query);
    show(complete(store, read.await, query, known).await);
}

/// Says whether a result is quicker, and whether shorter, than all others
/// under its rules. It is neither if those cannot be read.
pub async fn personal_bests<P: Platform>(
    store: &ResultStore<P>,
    record: &Record,
) -> Bests {
    let (all, read) = store.summaries(&record.rules.key_prefix()).await;
    let (is_fastest, is_shortest) = SortedResults(all).is_beaten_by(record);
    read.map(|()| Bests { is_fastest, is_shortest }).unwrap_or_default()
}

/// A digest, the latest results, and whether the database could be read.
type Digested = (Digest, Vec<Summary>, Result<(), StoreFailed>);

/// Reads every result under some rules, and stores their digest if they are many.
pub(super) async fn make_digest<P: Platform>(
    store: &ResultStore<P>,
    query: &Query,
) -> Digested {
    let &Query { ref rules, session, metric, count: latest, .. } = query;
    let (platform, today) = (&store.platform, store.platform.date());
    let (all, read) = store.summaries(&rules.key_prefix()).await;
    let (keys, SortedResults(mut all)) =
        (all.len(), SortedResults::new(all, today));
    let read = match metric {
        Metric::Single => read,
        Metric::Multi => read.and(count_pushes(store, &mut all).await),
    };
    let latest = all[all.len().saturating_sub(latest)..].to_vec();
    let mut digest = Digest::new(rules, session);
    let mut slices = Slices::new(platform, QUIET_SLICE_MS);
    for (index, result) in all.into_iter().enumerate() {
        digest.push(result);
        if index % 64 == 63 {
            slices.pause_if_due().await;
        }
    }
    digest.keys = keys;
    if read.is_ok() && !store.has_waiting() && keys >= WORTH_A_DIGEST {
        digest.save(rules, metric, &mut *platform.store());
    } else {
        Digest::forget(&rules.key(), &mut *platform.store());
    }
    (digest, latest, read)
}

/// Works out each result's pushes from its moves, which its key does not have.
/// One that cannot be read keeps its count of single tiles, which is no lower.
async fn count_pushes<P: Platform>(
    store: &ResultStore<P>,
    all: &mut [Summary],
) -> Result<(), StoreFailed> {
    let mut slices = Slices::new(&store.platform, QUIET_SLICE_MS);
    for some in all.chunks_mut(PAGE) {
        let keys: Vec<_> =
            some.iter().map(|result| result.key.clone()).collect();
        for (result, record) in some.iter_mut().zip(store.records(&keys).await)
        {
            match record {
                Ok(record) => result.counted = record.multi_tile_count(),
                Err(RecordError::StoreFailed) => return Err(StoreFailed),
                Err(_) => {}
            }
            slices.pause_if_due().await;
        }
    }
    Ok(())
}

/// Adds the details of the latest results, and what else the list offers.
async fn complete<P: Platform>(
    store: &ResultStore<P>,
    (digest, latest, read): Digested,
    query: &Query,
    known: &KnownDetails,
) -> Listing {
    let keys = latest.iter().map(|result| result.key.clone());
    let keys: Vec<_> = keys.filter(|key| !known.contains_key(key)).collect();
    let mut slices = Slices::new(&store.platform, QUIET_SLICE_MS);
    let mut details = known.clone();
    for (record, key) in store.records(&keys).await.into_iter().zip(keys) {
        let new = record.map(|record| Details::of(record, query.splits_by));
        details.extend(new.map(|new| (key, Rc::new(new))));
        slices.pause_if_due().await;
    }
    let detailed = |result: Summary| {
        let details = details.remove(&result.key);
        (result, details)
    };
    let latest = latest.into_iter().map(detailed).collect();
    let others = async {
        read?;
        let can_restore = store.last_deletion().await?.is_some();
        Ok(OtherResults { rules: store.rules().await?, can_restore })
    };
    let (others, has_unsaved) = (others.await, store.has_unsaved);
    Listing { digest, latest, splits_by: query.splits_by, others, has_unsaved }
}

impl Default for Query {
    /// Asks for the first page of the classic game's results.
    fn default() -> Self {
        let (rules, splits_by, metric) = Default::default();
        Self { rules, session: 0, metric, splits_by, count: PAGE }
    }
}

impl Listing {
    /// Lists the latest results, oldest first, each with its place among all.
    pub fn numbered(
        &self,
    ) -> impl Iterator<Item = (usize, &Summary, Option<&Rc<Details>>)> {
        let numbered = (self.older() + 1..).zip(&self.latest);
        numbered.map(|(number, (result, details))| {
            (number, result, details.as_ref())
        })
    }

    /// Counts the results that are too old to be listed.
    pub fn older(&self) -> usize {
        self.digest.count.saturating_sub(self.latest.len())
    }

    /// Adds up the splits of the session's listed finishes, and counts those.
    pub fn split_sums(&self) -> (Vec<Split>, usize) {
        let counts =
            |it: &Summary| it.ms.is_some() && self.digest.is_in_session(it);
        let rows = self.latest.iter().filter(|row| counts(&row.0));
        let solves: Vec<_> =
            rows.filter_map(|row| Some(&row.1.as_ref()?.splits[..])).collect();
        (sums(solves.iter().copied()), solves.len())
    }
}

impl Details {
    /// Works the details out.
    fn of(record: Record, by: SplitsBy) -> Self {
        let is_compared =
            record.rules.mode.scores_moves() && record.ms.is_some();
        Self {
            multi_tile_moves: record.multi_tile_count(),
            splits: splits(&record, by),
            record: is_compared.then_some(record),
        }
    }
}
