//! Keeps a digest of each large set of results, so that none is read to be shown.

use crate::{
    store::ResultStore,
    transfer::{QUIET_MS, pause},
};
use rearrange_play::{
    Record, Rules,
    results::{Digest, Results, Summary},
    stored::{Store, StoreFailed},
};
use rearrange_ui::{LocalStore, dom};

/// Fewer results are read as fast as their digest.
const WORTH_KEEPING: usize = 500;

/// Gives the stored digest of some rules, which may be stale.
pub fn stored(rules: &Rules) -> Option<Digest> {
    Digest::read(&LocalStore::open().get(&key(&rules.key()))?)
}

/// Reads every result under some rules, and gives their digest and the latest.
///
/// After a failure, those are of the results at hand.
pub async fn make(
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
    keep(rules, Some(&digest).filter(|_| is_sound));
    (digest, latest, read)
}

/// Brings a stored digest up to date with a result that has just been filed.
pub fn follow(record: &Record) {
    let both = stored(&record.rules).zip(Summary::read(record.key()));
    let followed =
        both.and_then(|(mut digest, new)| digest.follow(new).then_some(digest));
    keep(&record.rules, followed.as_ref());
}

/// Drops the digest of the rules that some key starts with.
pub fn forget(result_key: &str) {
    LocalStore::open()
        .remove(&key(result_key.split(' ').next().unwrap_or_default()));
}

/// Stores a digest, or else leaves none.
fn keep(rules: &Rules, digest: Option<&Digest>) {
    let (mut store, key) = (LocalStore::open(), key(&rules.key()));
    if digest.is_none_or(|digest| store.set(&key, &digest.write()).is_err()) {
        store.remove(&key);
    }
}

/// Names the place of the digest for the rules with some key.
fn key(rules: &str) -> String {
    format!("{}{rules}", Digest::PREFIX)
}
