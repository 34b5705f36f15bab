//! Reads what the section of results shows, and no more than it must.

use crate::{digests, result_list::Details, store::ResultStore};
use rearrange_play::{
    Rules,
    results::{Digest, Summary},
    splits::SplitsBy,
    stored::StoreFailed,
};
use rearrange_ui::database::ObjectStore;

/// The results listed at first, and added by each press for more.
pub const PAGE: usize = 100;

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
        digests::make(store, &wanted.rules, wanted.session, wanted.listed)
            .await;
    complete(digest, latest, listed).await;
}
