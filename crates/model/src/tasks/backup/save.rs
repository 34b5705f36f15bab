//! Writes the backup.

use super::{FORMAT, Item, Kind};
use crate::{
    Record,
    export::{CLOSING, SEPARATOR},
    platform::{Platform, Table, Value},
    results::Digest,
    stored::{Entries, Store, StoreFailed},
    tasks::{SLICE_MS, Slices, result_store::ResultStore},
};

/// The results that are read and written at a time.
const PIECE: usize = 200;
/// A photo takes about as long as so many results.
const PHOTO_WEIGHT: usize = 400;

/// Why there is no backup.
#[derive(Debug, PartialEq, Eq)]
pub enum SaveFailure {
    /// The database could not be read. A backup with gaps would mislead.
    Unreadable,
    /// The browser would not make the file.
    Refused,
}

/// Offers the backup as a download, and reports the share that is done.
///
/// `entries` is the small store, with anything that it would not take.
pub async fn save<P: Platform>(
    results: &ResultStore<P>,
    entries: Entries,
    progress: impl Fn(f64),
) -> Result<(), SaveFailure> {
    let platform = &results.platform;
    let mut file = Writer { platform, parts: Vec::new(), is_empty: true };
    file.parts.push(platform.file_part(&FORMAT.opening()));
    write_items(&mut file, results, entries, progress)
        .await
        .map_err(|StoreFailed| SaveFailure::Unreadable)?;
    file.parts.push(platform.file_part(CLOSING));
    let name = format!("rearrange-backup-{}.json", platform.today());
    let parts: Option<_> = file.parts.into_iter().collect();
    let is_offered = parts
        .is_some_and(|all| platform.download(&name, "application/json", all));
    is_offered.then_some(()).ok_or(SaveFailure::Refused)
}

/// Writes the small store, the results and the pictures.
async fn write_items<P: Platform>(
    file: &mut Writer<'_, P>,
    results: &ResultStore<P>,
    entries: Entries,
    progress: impl Fn(f64),
) -> Result<(), StoreFailed> {
    let platform = &results.platform;
    let mut slices = Slices::new(platform, SLICE_MS);
    // Digests can be made again, and waiting results are written as results.
    let is_derived = |key: &str| {
        key.starts_with(Digest::PREFIX) || key.starts_with(Record::OUTBOX)
    };
    let keys: Vec<_> = Store::keys(&entries, "")
        .into_iter()
        .filter(|key| !is_derived(key))
        .collect();
    for keys in keys.chunks(PIECE) {
        let text = |key: &String| Value::Text(entries[key].clone());
        file.write(
            keys.iter()
                .map(|key| Item::new(Kind::Entry, key.clone(), text(key))),
        );
        slices.pause_if_due().await;
    }
    let waiting = results.all_waiting().iter();
    file.write(
        waiting.map(|it| {
            Item::new(Kind::Result, it.key(), Value::Text(it.write()))
        }),
    );
    let result_keys = platform.all_keys(Table::Results, "").await?;
    let picture_keys = crate::tasks::photos::all_keys(platform).await?;
    let (mut done, total) =
        (0, result_keys.len() + PHOTO_WEIGHT * picture_keys.len());
    let pieces = (result_keys
        .chunks(PIECE)
        .map(|keys| (Table::Results, keys, keys.len())))
    .chain(
        picture_keys
            .chunks(1)
            .map(|keys| (Table::Pictures, keys, PHOTO_WEIGHT)),
    );
    for (table, keys, weight) in pieces {
        let mut items = Vec::new();
        for (key, value) in keys.iter().zip(platform.get(table, keys).await?) {
            items.extend(value.map(|it| {
                Item::new(kind_of(table, key, &it), key.clone(), it)
            }));
            slices.pause_if_due().await;
        }
        file.write(items.into_iter());
        done += weight;
        progress(done as f64 / total as f64);
    }
    Ok(())
}

/// Says what kind of item a table's value makes.
fn kind_of(table: Table, key: &str, value: &Value) -> Kind {
    match value {
        _ if table == Table::Pictures => Kind::Picture,
        Value::Text(text) if Record::is_sound(key, text) => Kind::Result,
        _ => Kind::UnreadableResult,
    }
}

/// The parts of the file so far. One that the browser would not take is missing.
struct Writer<'a, P: Platform> {
    platform: &'a P,
    parts: Vec<Option<P::FilePart>>,
    is_empty: bool,
}

impl<P: Platform> Writer<'_, P> {
    /// Adds a part with some items, each on a line.
    fn write(&mut self, items: impl Iterator<Item = Item>) {
        let mut text = String::new();
        for item in items {
            text +=
                if std::mem::take(&mut self.is_empty) { "" } else { SEPARATOR };
            text +=
                &serde_json::to_string(&item).expect("an item is plain JSON");
        }
        self.parts.push(self.platform.file_part(&text));
    }
}
