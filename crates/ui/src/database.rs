//! IndexedDB, through `js/database.ts`, which describes each function.

use js_sys::{Array, Promise};
use rearrange_model::stored::StoreFailed;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// An object store of the database.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum ObjectStore {
    Pictures = "pictures",
    Results = "results",
    Deleted = "deleted",
}

/// Gives the next entries to write, or none at the end; it throws to abort.
type Batches<'a> = dyn FnMut() -> Result<Option<Array>, JsValue> + 'a;

#[wasm_bindgen(raw_module = "js/database.ts")]
extern "C" {
    /// Reads a page of keys, or of `[key, value]`.
    fn page(
        store: ObjectStore,
        prefix: &str,
        after: Option<String>,
        count: u32,
        with_values: bool,
    ) -> Promise;

    /// Reads one value.
    fn get(store: ObjectStore, key: &str) -> Promise;

    /// Reads several values.
    #[wasm_bindgen(js_name = getMany)]
    fn get_many(store: ObjectStore, keys: Vec<String>) -> Promise;

    /// Counts the keys with a prefix.
    fn count(store: ObjectStore, prefix: &str) -> Promise;

    /// Asks the browser not to evict the site's data.
    pub fn persist();

    /// Lists the keys' different first words.
    #[wasm_bindgen(js_name = firstWords)]
    fn first_words(store: ObjectStore) -> Promise;

    /// Writes batches in one transaction.
    #[wasm_bindgen(js_name = putBatches)]
    fn put_batches(
        store: ObjectStore,
        next: &Closure<Batches<'static>>,
    ) -> Promise;

    /// Deletes from one store and writes to another in one transaction.
    fn exchange(
        from: ObjectStore,
        keys: Vec<String>,
        to: ObjectStore,
        entries: Array,
    ) -> Promise;
}

/// A key and its value.
pub type Entry = (String, JsValue);

impl ObjectStore {
    /// Hands each key with a prefix to a task, and pauses between pages.
    pub async fn each_key(
        self,
        prefix: &str,
        mut task: impl FnMut(String),
    ) -> Result<(), StoreFailed> {
        self.each(prefix, false, &mut |(key, _)| task(key)).await
    }

    /// Hands each entry with a prefix to a task, and pauses between pages.
    pub async fn each_entry(
        self,
        prefix: &str,
        mut task: impl FnMut(Entry),
    ) -> Result<(), StoreFailed> {
        self.each(prefix, true, &mut task).await
    }

    /// Reads a key's value, if it has one.
    pub async fn get(self, key: &str) -> Result<Option<JsValue>, StoreFailed> {
        Ok(Some(settle(get(self, key)).await?).filter(|v| !v.is_undefined()))
    }

    /// Reads the values of some keys, with `undefined` for any that has none.
    pub async fn get_many(
        self,
        keys: Vec<String>,
    ) -> Result<Array, StoreFailed> {
        settle(get_many(self, keys)).await.map(Into::into)
    }

    /// Counts the keys with a prefix.
    pub async fn count(self, prefix: &str) -> Result<usize, StoreFailed> {
        Ok(settle(count(self, prefix)).await?.as_f64().unwrap_or(0.0) as usize)
    }

    /// Reads the entries with a prefix.
    pub async fn entries(
        self,
        prefix: &str,
    ) -> Result<Vec<Entry>, StoreFailed> {
        let mut entries = Vec::new();
        self.each_entry(prefix, |entry| entries.push(entry)).await?;
        Ok(entries)
    }

    /// Lists the different first words of the keys.
    pub async fn first_words(self) -> Result<Vec<String>, StoreFailed> {
        let words = Array::from(&settle(first_words(self)).await?);
        Ok(words.iter().filter_map(|word| word.as_string()).collect())
    }

    /// Writes all of some entries, or none.
    pub async fn put(self, entries: &[Entry]) -> Result<(), StoreFailed> {
        self.exchange(Vec::new(), self, entries).await
    }

    /// Deletes keys here and writes entries to a store, or does neither.
    pub async fn exchange(
        self,
        keys: Vec<String>,
        to: Self,
        entries: &[Entry],
    ) -> Result<(), StoreFailed> {
        settle(exchange(self, keys, to, pairs(entries))).await.map(drop)
    }

    /// Writes batches until there is none, and keeps all of them or nothing.
    pub async fn put_batches(
        self,
        mut next: impl FnMut() -> Result<Option<Vec<Entry>>, ()> + 'static,
    ) -> Result<(), StoreFailed> {
        let next = Closure::<Batches>::new(move || match next() {
            Ok(batch) => Ok(batch.as_deref().map(pairs)),
            Err(()) => Err(JsValue::NULL),
        });
        settle(put_batches(self, &next)).await.map(drop)
    }

    /// Goes through the pages of keys or entries with a prefix.
    async fn each(
        self,
        prefix: &str,
        with_values: bool,
        task: &mut dyn FnMut(Entry),
    ) -> Result<(), StoreFailed> {
        // Either page takes some tens of milliseconds to deal with.
        let count = if with_values { 200 } else { 4000 };
        let mut last = None;
        loop {
            let page = page(self, prefix, last.take(), count, with_values);
            let page = Array::from(&settle(page).await?);
            for item in page.iter() {
                let (key, value) = match item.dyn_ref::<Array>() {
                    Some(pair) => (pair.get(0), pair.get(1)),
                    None => (item, JsValue::UNDEFINED),
                };
                let key = key.as_string().unwrap_or_default();
                last = Some(key.clone());
                task((key, value));
            }
            if page.length() < count {
                return Ok(());
            }
        }
    }
}

/// Makes an array of `[key, value]`.
fn pairs(entries: &[Entry]) -> Array {
    let pair = |(key, value): &Entry| Array::of2(&key.into(), value);
    entries.iter().map(pair).collect()
}

/// Waits for the database's answer.
async fn settle(request: Promise) -> Result<JsValue, StoreFailed> {
    JsFuture::from(request).await.map_err(|_| StoreFailed)
}
