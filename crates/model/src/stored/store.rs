//! Text under keys, as `localStorage` keeps it.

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
    let place = |slot| format!("rearrange.aside.{slot}.");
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
