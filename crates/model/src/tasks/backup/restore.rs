//! Merges a backup into what this device has. Nothing is removed.

use super::{FORMAT, Item, Kind, merging, reader::Reader};
use crate::{
    Record,
    export::Merge,
    platform::{Batch, File, Platform, Table, Value},
    results::Summary,
    stored::{Entries, StoreFailed},
    tasks::{
        SLICE_MS, Slices,
        import::{ImportFailure, digest_new_results, held_results},
        photos::Album,
        result_store::ResultStore,
    },
};

/// A place in a bigger file could not be counted.
const MOST_BYTES: f64 = 4e9;
/// A browser's small store holds far less than this.
const MOST_ENTRY_BYTES: usize = 50_000_000;
/// The results that are written at a time.
const BATCH: usize = 400;
/// The share of the work that checking the file takes.
const CHECKING_SHARE: f64 = 0.4;

/// What a backup added.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub results: usize,
    pub days: usize,
    pub games: usize,
    pub photos: usize,
    pub lessons: usize,
    pub levels: usize,
    pub has_settings: bool,
    /// Entries that this release cannot read, which are kept for one that can.
    pub unreadable: usize,
    /// Results that were left out for having the id of a different one.
    pub clashing: usize,
    /// Whether the storage failed before all was added.
    pub is_partial: bool,
}

/// Says whether a file starts as a backup does.
pub async fn is_backup(platform: &impl Platform, file: &File) -> bool {
    platform
        .read_text(file, 200)
        .await
        .is_some_and(|start| start.contains(FORMAT.name))
}

/// Checks all of a backup, and only then adds what is new in it.
pub async fn restore<P: Platform>(
    results: &ResultStore<P>,
    file: &File,
    progress: impl Fn(f64),
) -> Result<Restored, ImportFailure> {
    let platform = &results.platform;
    let entries =
        check(platform, file, |done| progress(CHECKING_SHARE * done)).await?;
    let mut adding = Adding {
        merge: held_results(results).await?,
        album: Album::read(platform)
            .await
            .map_err(|_| ImportFailure::Storage)?,
        batch: Vec::new(),
        restored: Restored::default(),
    };
    let had_results = !adding.merge.is_empty();
    let (mut reader, mut slices) =
        (Reader::new(platform, file), Slices::new(platform, SLICE_MS));
    let mut outcome = Ok(());
    while outcome.is_ok()
        && let Some(item) = reader.next().await?
    {
        outcome = adding.add(item, platform).await;
        if slices.pause_if_due().await {
            progress(
                CHECKING_SHARE + (1.0 - CHECKING_SHARE) * reader.progress(),
            );
        }
    }
    let outcome = outcome.and(adding.flush(platform).await);
    let Adding { merge, album, mut restored, .. } = adding;
    let merged =
        merging::merge(platform, entries, &album, had_results, &mut restored)
            .await;
    restored.is_partial = outcome.and(merged).is_err();
    restored.clashing = merge.tally.clashing;
    digest_new_results(results, &merge.tally).await;
    platform.persist();
    Ok(restored)
}

/// Reads a whole backup and changes nothing. It gives the small store's entries.
async fn check(
    platform: &impl Platform,
    file: &File,
    progress: impl Fn(f64),
) -> Result<Entries, ImportFailure> {
    if file.bytes > MOST_BYTES {
        return Err(ImportFailure::BackupTooBig);
    }
    let (mut reader, mut slices) =
        (Reader::new(platform, file), Slices::new(platform, SLICE_MS));
    let (mut entries, mut entry_bytes) = (Entries::new(), 0);
    while let Some(item) = reader.next().await? {
        let is_sound = match item.kind {
            Kind::Result => Record::is_sound(&item.key, &item.text),
            Kind::UnreadableResult => true,
            Kind::Picture => item.jpeg().is_some(),
            Kind::Entry => {
                entry_bytes += item.key.len() + item.text.len();
                entries.insert(item.key, item.text);
                entry_bytes <= MOST_ENTRY_BYTES
            }
        };
        if !is_sound {
            return Err(reader.damage());
        }
        if slices.pause_if_due().await {
            progress(reader.progress());
        }
    }
    Ok(entries)
}

/// The database's side of a restore that is under way.
struct Adding {
    merge: Merge,
    album: Album,
    /// New results that are still to be written.
    batch: Batch,
    restored: Restored,
}

impl Adding {
    /// Adds a result or a picture, if it is new.
    async fn add(
        &mut self,
        item: Item,
        platform: &impl Platform,
    ) -> Result<(), StoreFailed> {
        match item.kind {
            Kind::Entry => {}
            Kind::Result => {
                if Summary::read(item.key.clone())
                    .is_some_and(|new| self.merge.admit(&new))
                {
                    self.batch.push((item.key, Value::Text(item.text)));
                }
                if self.batch.len() == BATCH {
                    self.flush(platform).await?;
                }
            }
            Kind::UnreadableResult => {
                let keys = [item.key.clone()];
                if platform.get(Table::Results, &keys).await? == [None] {
                    platform
                        .put(
                            Table::Results,
                            vec![(item.key, Value::Text(item.text))],
                        )
                        .await?;
                    self.restored.unreadable += 1;
                }
            }
            Kind::Picture => {
                let jpeg = item.jpeg().unwrap_or_default();
                let is_new = self
                    .album
                    .add(platform, &item.key, item.version, jpeg)
                    .await?;
                self.restored.photos += usize::from(is_new);
            }
        }
        Ok(())
    }

    /// Writes the results that wait.
    async fn flush(
        &mut self,
        platform: &impl Platform,
    ) -> Result<(), StoreFailed> {
        let (count, batch) =
            (self.batch.len(), std::mem::take(&mut self.batch));
        if count > 0 {
            platform.put(Table::Results, batch).await?;
        }
        self.restored.results += count;
        Ok(())
    }
}
