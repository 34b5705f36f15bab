//! `localStorage` as a [`Store`].

use crate::dom::window;
use rearrange_model::stored::{Store, StoreFailed};
use web_sys::Storage;

/// The browser's store, which is empty and refuses writes when blocked.
pub struct LocalStore(Option<Storage>);

impl LocalStore {
    /// Opens the store.
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl Store for LocalStore {
    /// Reads an item.
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    /// Writes an item.
    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreFailed> {
        let storage = self.0.as_ref().ok_or(StoreFailed)?;
        storage.set_item(key, text).map_err(|_| StoreFailed)
    }

    /// Removes an item.
    fn remove(&mut self, key: &str) {
        // A key that stays is only clutter.
        let _ = self.0.as_ref().map(|storage| storage.remove_item(key));
    }

    /// Lists the matching keys.
    fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        let keys = (0..storage.length().unwrap_or(0)).map(|at| storage.key(at));
        keys.flatten().flatten().filter(|key| key.starts_with(prefix)).collect()
    }
}
