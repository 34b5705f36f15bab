//! Reads what the section of results shows, and no more than it must.

use crate::{
    digests,
    result_list::Details,
    store::ResultStore,
    transfer::{QUIET_MS, pause},
};
use rearrange_model::{
    Rules,
    results::{Digest, Results, Summary},
    splits::SplitsBy,
    stored::StoreFailed,
};
use rearrange_ui::{database::ObjectStore, dom};

/// The results listed at first, and added by each press for more.
pub const PAGE: usize = 100;

/// Fewer results are read as fast as their digest.
const WORTH_KEEPING: usize = 500;

/// What is to be shown.
#[derive(Clone, PartialEq)]
pub struct Wanted {
    pub rules: Rules,
    pub session: u64,
    pub splits_by: SplitsBy,
    pub listed: usize,
}

/// What one read of the store gave.
pub struct Reading {
    pub digest: Digest,
    /// Oldest first, with details unless they were known or cannot be read.
    pub latest: Vec<(Summary, Option<Details>)>,
    /// The rules that have results, and whether any result is deleted.
    pub rest: Result<(Vec<Rules>, bool), StoreFailed>,
}

/// Shows the stored digest at once, and then the truth if that differs.
pub async fn read(
    store: &ResultStore,
    wanted: &Wanted,
    known: &[String],
    show: impl Fn(Reading),
) {
    store.file_waiting().await;
    let complete = async |digest,
                          latest: Vec<Summary>,
                          listed: Result<(), StoreFailed>| {
        let is_new = |result: &&Summary| !known.contains(&result.key);
        let keys =
            latest.iter().filter(is_new).map(|result| result.key.clone());
        let mut records = store.records(keys.collect()).await.into_iter();
        let detailed = |result: Summary| {
            let record = is_new(&&result).then(|| records.next()?).flatten();
            (result, record.map(|record| Details::of(record, wanted.splits_by)))
        };
        let latest = latest.into_iter().map(detailed).collect();
        let rest = async {
            listed?;
            Ok((store.rules().await?, store.last_deletion().await?.is_some()))
        };
        show(Reading { digest, latest, rest: rest.await });
    };
    let is_enough = wanted.listed <= PAGE && !store.has_waiting();
    if let Some(mut digest) =
        digests::stored(&wanted.rules).filter(|_| is_enough)
    {
        digest.begin_session(wanted.session);
        let (keys, latest) = (digest.keys, digest.latest.clone().into());
        complete(digest, latest, Ok(())).await;
        if ObjectStore::Results.count(&format!("{} ", wanted.rules.key())).await
            == Ok(keys)
        {
            return;
        }
    }
    let (digest, latest, listed) =
        make_digest(store, &wanted.rules, wanted.session, wanted.listed).await;
    complete(digest, latest, listed).await;
}

/// Reads every result under some rules, and gives their digest and the latest.
///
/// After a failure, those are of the results at hand.
pub async fn make_digest(
    store: &ResultStore,
    rules: &Rules,
    session: u64,
    latest: usize,
) -> (Digest, Vec<Summary>, Result<(), StoreFailed>) {
    let (mut all, prefix) = (Vec::new(), format!("{} ", rules.key()));
    let read = store.each_summary(&prefix, |result| all.push(result)).await;
    let (keys, Results(all)) = (all.len(), Results::new(all, dom::date()));
    let latest = all[all.len().saturating_sub(latest)..].to_vec();
    let mut digest = Digest::new(rules, session, &all, dom::date());
    let mut end = dom::now() + QUIET_MS;
    for (index, result) in all.into_iter().enumerate() {
        digest.push(result);
        if index % 64 == 63 && dom::now() > end {
            pause().await;
            end = dom::now() + QUIET_MS;
        }
    }
    digest.keys = keys;
    let is_sound =
        read.is_ok() && !store.has_waiting() && keys >= WORTH_KEEPING;
    digests::keep(rules, Some(&digest).filter(|_| is_sound));
    (digest, latest, read)
}
