//! Where results are kept: one database entry each, so tabs never collide.
//!
//! A new result waits in `localStorage` until the database has it. If neither
//! will take it, it lasts as long as the page.

use crate::{
    digests,
    transfer::{QUIET_MS, pause},
};
use rearrange_model::{
    Record, Rules,
    results::Summary,
    stored::{ReadError, Store, StoreFailed, set_aside},
};
use rearrange_ui::{
    LocalStore, Messages, Topic,
    database::{
        self, Entry,
        ObjectStore::{Deleted, Results},
    },
    dom, words,
};
use std::cell::RefCell;

/// The stored results, and those that the database does not have yet.
pub struct ResultStore {
    pub messages: &'static Messages,
    waiting: RefCell<Vec<Record>>,
}

impl ResultStore {
    /// Starts with none waiting.
    pub fn new() -> Self {
        Self { messages: Messages::find(), waiting: RefCell::default() }
    }

    /// Takes a result, to be filed before the next read.
    pub fn add(&self, record: Record) {
        let mut waiting = self.waiting.borrow_mut();
        if !waiting.contains(&record) {
            waiting.push(record);
        }
    }

    /// Hands a task each result at hand whose key starts with some text.
    ///
    /// After a failure, the task has had the waiting ones at least.
    pub async fn each_summary(
        &self,
        prefix: &str,
        mut task: impl FnMut(Summary),
    ) -> Result<(), StoreFailed> {
        self.file_waiting().await;
        let mut take = |key| Summary::read(key).into_iter().for_each(&mut task);
        let read = Results.each_key(prefix, &mut take).await;
        self.waiting(prefix).iter().map(Record::key).for_each(take);
        read
    }

    /// Does the same with whole results, or with why one cannot be read.
    pub async fn each_record(
        &self,
        prefix: &str,
        mut task: impl FnMut(Result<Record, ReadError>),
    ) -> Result<(), StoreFailed> {
        self.file_waiting().await;
        let text = |entry: Entry| entry.1.as_string().unwrap_or_default();
        let read =
            Results.each_entry(prefix, |e| task(Record::read(&text(e)))).await;
        self.waiting(prefix).into_iter().map(Ok).for_each(task);
        read
    }

    /// Reads some results whole, with none for one that cannot be read.
    pub async fn records(&self, keys: Vec<String>) -> Vec<Option<Record>> {
        let stored = Results.get_many(keys.clone()).await.unwrap_or_default();
        let (mut records, mut end) = (Vec::new(), dom::now() + QUIET_MS);
        for (key, index) in keys.iter().zip(0..) {
            let text = stored.get(index).as_string();
            let record = text.and_then(|text| Record::read(&text).ok());
            records.push(record.or_else(|| self.waiting(key).pop()));
            if dom::now() > end {
                pause().await;
                end = dom::now() + QUIET_MS;
            }
        }
        records
    }

    /// Says whether any result is still to be filed.
    pub fn has_waiting(&self) -> bool {
        !self.waiting.borrow().is_empty()
    }

    /// Lists the rules that have results.
    pub async fn rules(&self) -> Result<Vec<Rules>, StoreFailed> {
        let keys = Results.first_words().await?;
        Ok(keys.iter().filter_map(|key| Rules::from_key(key)).collect())
    }

    /// Moves a game's results among the deleted ones.
    pub async fn delete(&self, game: &str) -> Result<(), StoreFailed> {
        self.file_waiting().await;
        if !self.waiting(game).is_empty() {
            return Err(StoreFailed);
        }
        let last = self.last_deletion().await?;
        let number =
            last.and_then(|word| word.parse::<u64>().ok()).unwrap_or(0);
        let (mut keys, mut entries) =
            (Vec::new(), Results.entries(game).await?);
        for (key, _) in &mut entries {
            let numbered = format!("{:09} {key}", number + 1);
            keys.push(std::mem::replace(key, numbered));
        }
        digests::forget(game);
        Results.exchange(keys, Deleted, &entries).await
    }

    /// Brings the last deleted result back, and gives its rules if there was one.
    pub async fn restore(&self) -> Result<Option<Rules>, StoreFailed> {
        let Some(number) = self.last_deletion().await? else { return Ok(None) };
        let (mut keys, mut entries) =
            (Vec::new(), Deleted.entries(&number).await?);
        for (key, _) in &mut entries {
            let plain = key.split_once(' ').unwrap_or_default().1.into();
            keys.push(std::mem::replace(key, plain));
        }
        Deleted.exchange(keys, Results, &entries).await?;
        let rules = entries.first().and_then(|entry| entry.0.split(' ').next());
        rules.inspect(|rules| digests::forget(rules));
        Ok(rules.and_then(Rules::from_key))
    }

    /// Gives the number that the keys of the last deleted result start with.
    pub async fn last_deletion(&self) -> Result<Option<String>, StoreFailed> {
        Ok(Deleted.first_words().await?.pop())
    }

    /// Says whether some result would be lost with the page.
    pub fn has_unsaved(&self) -> bool {
        let (store, waiting) = (LocalStore::open(), self.waiting.borrow());
        waiting.iter().any(|record| store.get(&record.outbox_key()).is_none())
    }

    /// Moves the waiting results of any tab into the database, if it takes them.
    pub async fn file_waiting(&self) {
        let mut store = LocalStore::open();
        for key in store.keys(Record::OUTBOX) {
            match store.get(&key).map(|text| Record::read(&text)) {
                Some(Ok(record)) => self.add(record),
                Some(Err(error)) => {
                    let _ = set_aside(&mut store, &key, dom::date());
                    let text = words::set_aside("A saved result", error);
                    self.messages.alert(Topic::Storage, &text);
                }
                None => {}
            }
        }
        let records = self.waiting("");
        let entries: Vec<_> = records.iter().map(entry).collect();
        if !entries.is_empty() && Results.put(&entries).await.is_ok() {
            self.waiting
                .borrow_mut()
                .retain(|record| !records.contains(record));
            records
                .iter()
                .for_each(|record| store.remove(&record.outbox_key()));
            records.iter().for_each(digests::follow);
            database::persist();
        }
    }

    /// Copies the waiting results whose keys start with some text.
    fn waiting(&self, prefix: &str) -> Vec<Record> {
        let wanted = |record: &&Record| record.key().starts_with(prefix);
        self.waiting.borrow().iter().filter(wanted).cloned().collect()
    }
}

/// Makes a result's entry for the database.
pub fn entry(record: &Record) -> Entry {
    (record.key(), record.write().into())
}
