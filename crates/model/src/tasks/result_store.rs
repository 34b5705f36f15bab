//! Where results are kept: one database entry each, so tabs never collide.
//!
//! A new result is first written to the outbox in the small store, because
//! that write survives a page that is closing. Any tab may then move it into
//! the database. If neither takes it, it lasts only as long as the page.

use super::{QUIET_SLICE_MS, Slices};
use crate::{
    Record, Rules,
    platform::{Platform, Table, Value},
    results::{Digest, Summary},
    stored::{ReadError, StoreFailed, set_aside},
};

/// The stored results, and those that the database would not take.
pub struct ResultStore<P> {
    pub platform: P,
    waiting: Vec<Record>,
    /// Whether some waiting result is not even in the outbox.
    pub has_unsaved: bool,
}

/// What happened when the store was opened.
#[derive(Default)]
pub struct Filing {
    /// The results that the database now has.
    pub filed: Vec<Record>,
    /// Why an entry of the outbox was set aside, if one was.
    pub set_aside: Option<ReadError>,
}

impl<P: Platform> ResultStore<P> {
    /// Moves the outbox of any tab into the database, with some results that
    /// the outbox would not take.
    pub async fn open(platform: P, unsaved: Vec<Record>) -> (Self, Filing) {
        let (mut store, mut filing) = (platform.store(), Filing::default());
        let (has_unsaved, mut waiting) = (!unsaved.is_empty(), unsaved);
        for key in store.keys(Record::OUTBOX) {
            match store.get(&key).map(|text| Record::read(&text)) {
                Some(Ok(record)) => waiting.push(record),
                Some(Err(error)) => {
                    // If there is no room, the entry stays where it is.
                    let _ = set_aside(&mut *store, &key, platform.date());
                    filing.set_aside = Some(error);
                }
                None => {}
            }
        }
        let entries = waiting.iter().map(entry).collect();
        if !waiting.is_empty()
            && platform.put(Table::Results, entries).await.is_ok()
        {
            for record in &waiting {
                store.remove(&record.outbox_key());
                Digest::note_filed(record, &mut *store);
            }
            platform.persist();
            filing.filed = std::mem::take(&mut waiting);
        }
        let has_unsaved = has_unsaved && !waiting.is_empty();
        (Self { platform, waiting, has_unsaved }, filing)
    }

    /// Lists the results whose keys start with some text.
    ///
    /// If the database fails, the list still has the waiting results.
    pub async fn summaries(
        &self,
        prefix: &str,
    ) -> (Vec<Summary>, Result<(), StoreFailed>) {
        let stored = self.platform.all_keys(Table::Results, prefix).await;
        let (mut keys, outcome) = match stored {
            Ok(keys) => (keys, Ok(())),
            Err(failed) => (Vec::new(), Err(failed)),
        };
        keys.extend(self.waiting(prefix).map(Record::key));
        let mut slices = Slices::new(&self.platform, QUIET_SLICE_MS);
        let mut summaries = Vec::new();
        for (index, key) in keys.into_iter().enumerate() {
            summaries.extend(Summary::read(key));
            if index % 1024 == 1023 {
                slices.pause_if_due().await;
            }
        }
        (summaries, outcome)
    }

    /// Reads some results whole.
    pub async fn records(
        &self,
        keys: &[String],
    ) -> Vec<Result<Record, RecordError>> {
        let mut stored = self.platform.get(Table::Results, keys).await;
        let mut slices = Slices::new(&self.platform, QUIET_SLICE_MS);
        let mut records = Vec::new();
        for (index, key) in keys.iter().enumerate() {
            let waiting = self.waiting(key).next().cloned();
            let value = stored.as_mut().map(|all| all[index].take());
            records.push(match (waiting, value) {
                (Some(record), _) => Ok(record),
                (_, Err(_)) => Err(RecordError::StoreFailed),
                (_, Ok(None)) => Err(RecordError::Gone),
                (_, Ok(Some(Value::Text(text)))) => {
                    Record::read(&text).map_err(RecordError::Unreadable)
                }
                _ => Err(RecordError::Unreadable(ReadError::Damaged)),
            });
            slices.pause_if_due().await;
        }
        records
    }

    /// Lists the results that are still to be filed.
    pub fn all_waiting(&self) -> &[Record] {
        &self.waiting
    }

    /// Says whether any result is still to be filed.
    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Lists the rules that have results.
    pub async fn rules(&self) -> Result<Vec<Rules>, StoreFailed> {
        let keys = self.platform.first_words(Table::Results).await?;
        Ok(keys.iter().filter_map(|key| Rules::from_key(key)).collect())
    }

    /// Moves a game's results among the deleted ones, under the next number.
    pub async fn delete(&self, game: &str) -> Result<(), StoreFailed> {
        if self.waiting(game).next().is_some() {
            return Err(StoreFailed);
        }
        let last = self.last_deletion().await?;
        let number = last.and_then(|word| word.parse().ok()).unwrap_or(0u64);
        let numbered = |key: String| {
            let new = format!("{:09} {key}", number + 1);
            (key, new)
        };
        let keys = self.platform.all_keys(Table::Results, game).await?;
        let keys: Vec<_> = keys.into_iter().map(numbered).collect();
        Digest::forget(game, &mut *self.platform.store());
        self.platform.rename(Table::Results, Table::Deleted, &keys).await
    }

    /// Brings the last deleted result back, and gives its rules if there was one.
    pub async fn restore(&self) -> Result<Option<Rules>, StoreFailed> {
        let Some(number) = self.last_deletion().await? else { return Ok(None) };
        let plain = |key: String| {
            let new = key.split_once(' ').unwrap_or_default().1.to_string();
            (key, new)
        };
        let keys = self.platform.all_keys(Table::Deleted, &number).await?;
        let keys: Vec<_> = keys.into_iter().map(plain).collect();
        self.platform.rename(Table::Deleted, Table::Results, &keys).await?;
        let rules = keys.first().and_then(|(_, key)| key.split(' ').next());
        rules.inspect(|key| Digest::forget(key, &mut *self.platform.store()));
        Ok(rules.and_then(Rules::from_key))
    }

    /// Gives the number that the keys of the last deleted result start with.
    pub async fn last_deletion(&self) -> Result<Option<String>, StoreFailed> {
        Ok(self.platform.first_words(Table::Deleted).await?.pop())
    }

    /// Lists the waiting results whose keys start with some text.
    fn waiting(&self, prefix: &str) -> impl Iterator<Item = &Record> {
        self.waiting.iter().filter(move |all| all.key().starts_with(prefix))
    }
}

/// Why a listed result could not be read whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    StoreFailed,
    /// Another tab has deleted it.
    Gone,
    Unreadable(ReadError),
}

/// Makes a result's entry for the database.
pub fn entry(record: &Record) -> (String, Value) {
    (record.key(), Value::Text(record.write()))
}
