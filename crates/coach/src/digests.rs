//! Keeps a digest of each large set of results, so that none is read to be shown.

use rearrange_model::{
    Record, Rules,
    results::{Digest, Summary},
    stored::Store,
};
use rearrange_ui::LocalStore;

/// Gives the stored digest of some rules, which may be stale.
pub fn stored(rules: &Rules) -> Option<Digest> {
    Digest::read(&LocalStore::open().get(&key(&rules.key()))?)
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
pub fn keep(rules: &Rules, digest: Option<&Digest>) {
    let (mut store, key) = (LocalStore::open(), key(&rules.key()));
    if digest.is_none_or(|digest| store.set(&key, &digest.write()).is_err()) {
        store.remove(&key);
    }
}

/// Names the place of the digest for the rules with some key.
fn key(rules: &str) -> String {
    format!("{}{rules}", Digest::PREFIX)
}
