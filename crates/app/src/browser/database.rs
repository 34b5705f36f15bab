//! IndexedDB, through `js/database.ts`, which describes each function.

use super::{Browser, wait};
use js_sys::{Array, ArrayBuffer, Object, Promise, Uint8Array};
use rearrange_model::{
    platform::{Batch, Database, Table, Value},
    stored::StoreFailed,
};
use rearrange_ui::dom::{property, set_property};
use wasm_bindgen::prelude::*;

/// Gives the next entries to write, or none at the end. It throws to abort.
type Batches = dyn FnMut() -> Result<Option<Array>, JsValue>;

impl Database for Browser {
    async fn keys(
        &self,
        table: Table,
        prefix: &str,
        after: Option<&str>,
        most: usize,
    ) -> Result<Vec<String>, StoreFailed> {
        settle(keys(name(table), prefix, after, most)).await.map(texts)
    }

    async fn count(
        &self,
        table: Table,
        prefix: &str,
    ) -> Result<usize, StoreFailed> {
        let count = settle(count(name(table), prefix)).await?;
        Ok(count.as_f64().ok_or(StoreFailed)? as usize)
    }

    async fn first_words(
        &self,
        table: Table,
    ) -> Result<Vec<String>, StoreFailed> {
        settle(first_words(name(table))).await.map(texts)
    }

    async fn get(
        &self,
        table: Table,
        keys: &[String],
    ) -> Result<Vec<Option<Value>>, StoreFailed> {
        let values = settle(get_many(name(table), keys.to_vec())).await?;
        Ok(Array::from(&values).iter().map(read_value).collect())
    }

    async fn put_batches(
        &self,
        table: Table,
        next: impl FnMut() -> Result<Option<Batch>, StoreFailed> + 'static,
    ) -> Result<(), StoreFailed> {
        let entry = |(key, value): (String, _)| {
            Array::of2(&key.into(), &write_value(value))
        };
        let mut next = Some(next);
        let next = Closure::<Batches>::new(move || {
            let batch = next.as_mut().map_or(Ok(None), |next| next());
            // The function may hold a whole file, which is freed at its end.
            next.take_if(|_| !matches!(batch, Ok(Some(_))));
            let batch = batch.map_err(|StoreFailed| JsValue::NULL)?;
            Ok(batch.map(|batch| batch.into_iter().map(entry).collect()))
        });
        // The write goes on even if its job is stopped, so the script owns this.
        settle(put_batches(name(table), next.into_js_value())).await.map(drop)
    }

    async fn rename(
        &self,
        from: Table,
        to: Table,
        keys: &[(String, String)],
    ) -> Result<(), StoreFailed> {
        let pairs =
            keys.iter().map(|(old, new)| Array::of2(&old.into(), &new.into()));
        settle(rename(name(from), name(to), pairs.collect())).await.map(drop)
    }

    async fn delete(&self, table: Table, key: &str) -> Result<(), StoreFailed> {
        settle(remove(name(table), key)).await.map(drop)
    }

    fn persist(&self) {
        persist();
    }

    async fn is_persistent(&self, asks: bool) -> bool {
        wait(is_persistent(asks)).await.is_ok_and(|answer| answer.is_truthy())
    }
}

/// Gives a table's name in the database.
fn name(table: Table) -> &'static str {
    match table {
        Table::Pictures => "pictures",
        Table::Results => "results",
        Table::Deleted => "deleted",
    }
}

/// Reads a stored value, if there is one.
fn read_value(value: JsValue) -> Option<Value> {
    if value.is_undefined() || value.is_string() {
        return value.as_string().map(Value::Text);
    }
    let jpeg = property(&value, "jpeg").dyn_into::<ArrayBuffer>();
    Some(Value::Picture {
        version: property(&value, "version").as_f64().map(|it| it as usize),
        jpeg: jpeg
            .map(|bytes| Uint8Array::new(&bytes).to_vec())
            .unwrap_or_default(),
    })
}

/// Reverses [`read_value`].
fn write_value(value: Value) -> JsValue {
    match value {
        Value::Text(text) => text.into(),
        Value::Picture { version, jpeg } => {
            let entry = Object::new().into();
            set_property(&entry, "version", &version.into());
            set_property(&entry, "jpeg", &Uint8Array::from(&jpeg[..]).buffer());
            entry
        }
    }
}

/// Reads an array of strings.
fn texts(array: JsValue) -> Vec<String> {
    Array::from(&array).iter().filter_map(|text| text.as_string()).collect()
}

/// Waits for the database's answer.
async fn settle(request: Promise) -> Result<JsValue, StoreFailed> {
    wait(request).await.map_err(|_| StoreFailed)
}

#[wasm_bindgen(raw_module = "js/database.ts")]
extern "C" {
    fn keys(
        store: &str,
        prefix: &str,
        after: Option<&str>,
        most: usize,
    ) -> Promise;

    fn count(store: &str, prefix: &str) -> Promise;

    #[wasm_bindgen(js_name = firstWords)]
    fn first_words(store: &str) -> Promise;

    #[wasm_bindgen(js_name = getMany)]
    fn get_many(store: &str, keys: Vec<String>) -> Promise;

    #[wasm_bindgen(js_name = putBatches)]
    fn put_batches(store: &str, next: JsValue) -> Promise;

    fn rename(from: &str, to: &str, keys: Array) -> Promise;

    fn remove(store: &str, key: &str) -> Promise;

    fn persist();

    #[wasm_bindgen(js_name = isPersistent)]
    fn is_persistent(asks: bool) -> Promise;
}
