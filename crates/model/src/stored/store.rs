//! Text under keys, as `localStorage` keeps it.

use std::collections::BTreeMap;

/// The start of the keys of data that was set aside.
pub const ASIDE: &str = "rearrange.aside.";

/// A store in memory, such as a backup's.
pub type Entries = BTreeMap<String, String>;

/// A place for text that outlasts the page.
pub trait Store {
    /// Reads a key's text.
    fn get(&self, key: &str) -> Option<String>;

    /// Writes a key's text, whole or not at all.
    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreFailed>;

    /// Removes a key.
    fn remove(&mut self, key: &str);

    /// Lists the keys that start with some text.
    fn keys(&self, prefix: &str) -> Vec<String>;
}

/// The store is blocked or full.
#[derive(Debug, PartialEq, Eq)]
pub struct StoreFailed;

/// Moves all keys with a prefix to where no save will write over them.
pub fn set_aside(
    store: &mut dyn Store,
    prefix: &str,
    date: u64,
) -> Result<(), StoreFailed> {
    let keys = store.keys(prefix);
    let place = |slot| format!("{ASIDE}{slot}.");
    let is_free = |&slot: &u64| store.keys(&place(slot)).is_empty();
    let place = place((date..).find(is_free).unwrap_or(date));
    for key in &keys {
        let text = store.get(key).unwrap_or_default();
        if let Err(failed) = store.set(&format!("{place}{key}"), &text) {
            store.keys(&place).iter().for_each(|copy| store.remove(copy));
            return Err(failed);
        }
    }
    keys.iter().for_each(|key| store.remove(key));
    Ok(())
}

impl Store for Entries {
    fn get(&self, key: &str) -> Option<String> {
        BTreeMap::get(self, key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreFailed> {
        self.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        BTreeMap::remove(self, key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let keys = self.range(prefix.to_string()..).map(|entry| entry.0);
        keys.take_while(|key| key.starts_with(prefix)).cloned().collect()
    }
}
