//! Where results are kept: one database entry each, so tabs never collide.
//!
//! A new result waits in `localStorage` until the database has it. If neither
//! will take it, it lasts as long as the page.

use js_sys::{Array, Promise};
use rearrange_play::{
    coach::results::Results,
    stored::{Fault, Record, Store, StoreFailed, set_aside},
};
use rearrange_ui::{dom::wait, host::host, message, storage::LocalStore};
use std::cell::RefCell;
use wasm_bindgen::JsValue;

const SHELF: &str = "results";

thread_local! {
    /// The results that the database does not have yet.
    static WAITING: RefCell<Vec<Record>> = const { RefCell::new(Vec::new()) };
}

/// Takes a result, to be filed before the next read.
pub fn add(record: Record) {
    WAITING.with_borrow_mut(|waiting| {
        if !waiting.contains(&record) {
            waiting.push(record);
        }
    });
}

/// Lists the results whose keys start with some text.
pub async fn list(prefix: &str) -> Results {
    file_waiting().await;
    let mut keys = texts(host().keys(SHELF, prefix)).await;
    keys.extend(waiting(prefix).iter().map(Record::key));
    Results::from_keys(keys)
}

/// Reads those results whole.
pub async fn read(prefix: &str) -> Vec<Result<Record, Fault>> {
    file_waiting().await;
    let filed = texts(host().values(SHELF, prefix)).await;
    let filed = filed.iter().map(|text| Record::read(text));
    filed.chain(waiting(prefix).into_iter().map(Ok)).collect()
}

/// Files all of some results, or none.
pub async fn file(records: &[Record]) -> Result<(), StoreFailed> {
    let entry = |r: &Record| {
        JsValue::from(Array::of2(&r.key().into(), &r.write().into()))
    };
    let entries = records.iter().map(entry).collect();
    wait(host().put(SHELF, entries)).await.map(drop).map_err(|_| StoreFailed)
}

/// Deletes the results whose keys start with some text.
pub async fn delete(prefix: &str) {
    forget_waiting(prefix);
    // A result that stays is still on the list, for the player to see.
    let _ = wait(host().delete(SHELF, prefix)).await;
}

/// Moves the waiting results of any tab into the database, if it takes them.
async fn file_waiting() {
    let mut store = LocalStore::open();
    for key in store.keys(Record::OUTBOX) {
        match store.get(&key).map(|text| Record::read(&text)) {
            Some(Ok(record)) => add(record),
            Some(Err(fault)) => {
                let _ = set_aside(&mut store, &key, js_sys::Date::now() as u64);
                message::alert(&format!(
                    "A saved result {fault}, so it was set aside."
                ));
            }
            None => {}
        }
    }
    let records = waiting("");
    if !records.is_empty() && file(&records).await.is_ok() {
        records.iter().for_each(|record| forget_waiting(&record.key()));
    }
}

/// Copies the waiting results whose keys start with some text.
fn waiting(prefix: &str) -> Vec<Record> {
    let wanted = |record: &&Record| record.key().starts_with(prefix);
    WAITING.with_borrow(|all| all.iter().filter(wanted).cloned().collect())
}

/// Drops the waiting results whose keys start with some text.
fn forget_waiting(prefix: &str) {
    WAITING.with_borrow_mut(|all| all.retain(|r| !r.key().starts_with(prefix)));
    let mut store = LocalStore::open();
    for key in store.keys(&format!("{}{prefix}", Record::OUTBOX)) {
        store.remove(&key);
    }
}

/// Waits for a list of texts; a blocked database holds none.
async fn texts(list: Promise) -> Vec<String> {
    let Ok(list) = wait(list).await else { return Vec::new() };
    Array::from(&list)
        .iter()
        .map(|v| v.as_string().unwrap_or_default())
        .collect()
}
