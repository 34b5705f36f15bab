//! Keeps the game and the settings in the browser, and says when it cannot.

use crate::App;
use rearrange_model::{
    game::{
        Event, Phase,
        saved::{self, Saver},
    },
    settings::{self, Settings},
    stored::{ReadError, Store, StoreFailed, set_aside},
};
use rearrange_ui::{
    LocalStore, Topic,
    dom::{self, El},
    elements, words,
};

elements! {
    struct Elements { unsaved: El }
}

/// The store, and what is known about it.
pub struct Saving {
    ui: &'static Elements,
    store: LocalStore,
    saver: Saver,
    /// Whether unreadable data is still where a save would destroy it.
    is_frozen: bool,
    has_warned: bool,
}

impl Saving {
    /// Opens the store.
    pub fn new() -> Self {
        let (ui, store) = (Elements::find(), LocalStore::open());
        let saver = Saver::default();
        Self { ui, store, saver, is_frozen: false, has_warned: false }
    }
}

impl App {
    /// Reads the game and the settings, if any are stored.
    pub fn load(&mut self) {
        let settings = self.read(settings::KEY, |text, _| Settings::read(text));
        self.settings = settings.unwrap_or_default();
        self.game = self.read(saved::KEY, saved::load).unwrap_or_default();
        self.game.last = self.read(saved::LAST_KEY, saved::load).map(Box::new);
    }

    /// Saves the game, and hands any result among some events on to be filed.
    pub fn save(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Recorded(record) = event {
                // This write cannot be cut short by the page closing. If it
                // fails, the coach still has the result, and reports on it.
                let _ = self
                    .saving
                    .store
                    .set(&record.outbox_key(), &record.write());
                self.file(record);
            }
        }
        if self.game.phase != Phase::Placeholders {
            let Saving { ui, store, saver, is_frozen, .. } = &mut self.saving;
            let saved = match is_frozen {
                true => Err(StoreFailed),
                false => saver.save(&mut self.game, dom::now(), store),
            };
            ui.unsaved.show(saved.is_err());
            self.note_saving(saved);
        }
    }

    /// Makes one change to the stored settings, which may be another tab's.
    pub fn save_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let store = &mut self.saving.store;
        let stored = store.get(settings::KEY).map(|text| Settings::read(&text));
        let saved = match stored.unwrap_or_else(|| Ok(Settings::default())) {
            Ok(mut settings) => {
                change(&mut settings);
                store.set(settings::KEY, &settings.write())
            }
            Err(_) => Err(StoreFailed),
        };
        self.note_saving(saved);
    }

    /// Says once that saving has failed.
    pub fn note_saving(&mut self, saved: Result<(), StoreFailed>) {
        if saved.is_err()
            && !std::mem::replace(&mut self.saving.has_warned, true)
        {
            self.messages.alert(
                Topic::Storage,
                "The browser's storage is blocked or full: you can play on, \
                 but a reload will lose your progress.",
            );
        }
    }

    /// Reads one key, and sets it aside if it cannot be used.
    fn read<T>(
        &mut self,
        key: &str,
        parse: fn(&str, &dyn Store) -> Result<T, ReadError>,
    ) -> Option<T> {
        let store = &self.saving.store;
        let read = parse(&store.get(key)?, store);
        read.map_err(|error| self.set_aside(key, error)).ok()
    }

    /// Moves the data under a key out of the way, and says why.
    fn set_aside(&mut self, key: &str, error: ReadError) {
        let moved = set_aside(&mut self.saving.store, key, dom::date());
        self.saving.is_frozen |= moved.is_err();
        let text = words::set_aside("Some saved data", error);
        self.messages.alert(Topic::Storage, &text);
    }
}
