//! Keeps the game and the settings in the browser, and says when it cannot.

use rearrange_play::{
    game::{
        Game, Phase,
        saved::{self, Saver},
        settings::{self, Settings},
    },
    stored::{Fault, Record, Store, StoreFailed, set_aside},
};
use rearrange_ui::{
    dom::{self, el, wait},
    host::host,
    message,
    storage::LocalStore,
};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

/// The store, and what is known about it.
pub struct Saving {
    store: LocalStore,
    saver: Saver,
    /// Whether unreadable data is still where a save would destroy it.
    frozen: bool,
    warned: bool,
}

impl Saving {
    /// Opens the store.
    pub fn open() -> Self {
        let (store, saver) = (LocalStore::open(), Saver::default());
        Self { store, saver, frozen: false, warned: false }
    }

    /// Reads the game and the settings, or gives those of a first visit.
    pub fn restore(&mut self) -> (Game, Settings) {
        let settings = self.read(settings::KEY, |text, _| Settings::read(text));
        (self.read(saved::KEY, saved::load), settings)
    }

    /// Saves the game, and hands a result on to be filed.
    pub fn keep(&mut self, game: &mut Game, result: Option<&Record>) {
        if let Some(record) = result {
            // This write cannot be cut short by the page closing.
            let (key, text) =
                (format!("{}{}", Record::OUTBOX, record.key()), record.write());
            let _ = self.store.set(&key, &text);
            tell_coach("record", &text.into());
        }
        if game.phase != Phase::Placeholders {
            let saved = match self.frozen {
                true => Err(StoreFailed),
                false => self.saver.save(game, dom::now(), &mut self.store),
            };
            el("unsaved").show(saved.is_err());
            self.note(saved);
        }
    }

    /// Saves the settings.
    pub fn keep_settings(&mut self, settings: &Settings) {
        if !self.frozen {
            let saved = self.store.set(settings::KEY, &settings.write());
            self.note(saved);
        }
    }

    /// Says once that saving has failed.
    pub fn note(&mut self, saved: Result<(), StoreFailed>) {
        if saved.is_err() && !std::mem::replace(&mut self.warned, true) {
            message::alert(
                "The browser's storage is blocked or full: you can play on, \
                 but a reload will lose your progress.",
            );
        }
    }

    /// Reads one key, and sets it aside if it cannot be used.
    fn read<T: Default>(
        &mut self,
        key: &str,
        parse: fn(&str, &dyn Store) -> Result<T, Fault>,
    ) -> T {
        let Some(text) = self.store.get(key) else { return T::default() };
        parse(&text, &self.store).unwrap_or_else(|fault| {
            let date = js_sys::Date::now() as u64;
            self.frozen |= set_aside(&mut self.store, key, date).is_err();
            message::alert(&format!(
                "Some saved data {fault}, so it was set aside."
            ));
            T::default()
        })
    }
}

/// Sends a command to the coach's module, which loads on first use.
pub fn tell_coach(command: &str, argument: &JsValue) {
    let done = wait(host().coach(command, argument));
    spawn_local(async {
        if done.await.is_err() {
            message::alert(
                "Results and reviews could not load: check the connection and \
                 try again.",
            );
        }
    });
}
