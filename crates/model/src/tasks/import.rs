//! Merges all of a file's results, or none of them.

use super::{
    SLICE_MS, Slices,
    listing::{Query, make_digest},
    result_store::{ResultStore, entry},
};
use crate::{
    Rules,
    export::{ImportError, Merge, Outline, Tally},
    platform::{File, Platform, Table},
    results::Digest,
    results::Summary,
    settings::Settings,
    stored::StoreFailed,
};
use std::{cell::RefCell, rc::Rc};

/// Well over 100,000 results, and still little enough to hold at once.
const MOST_BYTES: usize = 256_000_000;
/// The most results that are handed to the database at a time.
const BATCH: usize = 400;
/// The share of the work that finding the results in the file takes.
const OUTLINE_SHARE: f64 = 0.1;

/// Why nothing was imported.
#[derive(Debug)]
pub enum ImportFailure {
    TooBig,
    BackupTooBig,
    Unreadable,
    File(ImportError),
    Storage,
}

/// Imports a file, and reports the share of the work that is done.
pub async fn import<P: Platform>(
    store: &ResultStore<P>,
    file: &File,
    progress: impl Fn(f64) + 'static,
) -> Result<Tally, ImportFailure> {
    let outline = outline(&store.platform, file, &progress).await?;
    let tally = merge(store, outline, progress).await?;
    digest_new_results(store, &tally).await;
    store.platform.persist();
    Ok(tally)
}

/// Reads a file, and finds its results.
async fn outline(
    platform: &impl Platform,
    file: &File,
    progress: &impl Fn(f64),
) -> Result<Outline, ImportFailure> {
    if file.bytes > MOST_BYTES as f64 {
        return Err(ImportFailure::TooBig);
    }
    let text = platform.read_text(file, MOST_BYTES).await;
    let text = text.ok_or(ImportFailure::Unreadable)?;
    let mut outline = Outline::new(text.into_bytes());
    let mut slices = Slices::new(platform, SLICE_MS);
    while outline.advance().map_err(ImportFailure::File)? {
        if slices.pause_if_due().await {
            progress(OUTLINE_SHARE * outline.progress());
        }
    }
    Ok(outline)
}

/// Checks and stores a file's results in one transaction, a batch at a time.
async fn merge<P: Platform>(
    store: &ResultStore<P>,
    outline: Outline,
    progress: impl Fn(f64) + 'static,
) -> Result<Tally, ImportFailure> {
    let merge = held_results(store).await?;
    let state = Rc::new(RefCell::new((merge, None)));
    let (shared, platform, mut next) =
        (state.clone(), store.platform.clone(), 0);
    let next_batch = move || {
        let (merge, error) = &mut *shared.borrow_mut();
        let (mut batch, first) = (Vec::new(), next);
        let end = platform.now() + SLICE_MS;
        while batch.len() < BATCH
            && (next == first || platform.now() < end)
            && let Some(record) = outline.result(next)
        {
            let record = record.map_err(|why| {
                *error = Some(why);
                StoreFailed
            })?;
            let is_new = Summary::read(record.key())
                .is_some_and(|new| merge.admit(&new));
            batch.extend(is_new.then(|| entry(&record)));
            next += 1;
        }
        let share = next as f64 / outline.count().max(1) as f64;
        progress(OUTLINE_SHARE + (1.0 - OUTLINE_SHARE) * share);
        Ok((next > first).then_some(batch))
    };
    let written = store.platform.put_batches(Table::Results, next_batch).await;
    match (written, state.take()) {
        (Ok(()), (merge, _)) => Ok(merge.tally),
        (Err(_), (_, Some(error))) => Err(ImportFailure::File(error)),
        (Err(_), (_, None)) => Err(ImportFailure::Storage),
    }
}

/// Prepares to merge a file's results with those that are held.
pub(super) async fn held_results<P: Platform>(
    store: &ResultStore<P>,
) -> Result<Merge, ImportFailure> {
    let (held, read) = store.summaries("").await;
    read.map_err(|_| ImportFailure::Storage)?;
    let (mut merge, mut slices) =
        (Merge::default(), Slices::new(&store.platform, SLICE_MS));
    for results in held.chunks(BATCH) {
        results.iter().for_each(|result| merge.hold(result));
        slices.pause_if_due().await;
    }
    Ok(merge)
}

/// Digests any rules that have gained many results, so that they open at once.
pub(super) async fn digest_new_results<P: Platform>(
    store: &ResultStore<P>,
    tally: &Tally,
) {
    let own =
        Settings::load(&*store.platform.store()).unwrap_or_default().session;
    let many = tally.added.iter().filter(|added| *added.1 > BATCH);
    for rules in many.filter_map(|added| Rules::from_key(added.0)) {
        let session = own.max(tally.first_session.unwrap_or(0));
        let query = Query { rules, session, count: 0, ..Query::default() };
        Digest::forget(&query.rules.key(), &mut *store.platform.store());
        let _ = make_digest(store, &query).await;
    }
}
