//! Keeps the game, its outcome and the settings in the store, and says when
//! it cannot.

use super::notices::{Notices, Topic};
use crate::{
    Record,
    daily::Score,
    game::{
        Event, Game, GameKind, Phase,
        saved::{self, Saver},
    },
    message,
    platform::Device,
    settings::{self, Settings},
    stored::{ReadError, Store, StoreFailed, set_aside},
    text::names,
};

/// What is known about the store.
#[derive(Default)]
pub struct Saving {
    saver: Saver,
    /// Whether unreadable data is still where a save would destroy it.
    is_frozen: bool,
    has_warned: bool,
    /// Whether the last save of the game failed.
    pub is_failing: bool,
    /// Results that neither the store nor the database has taken yet.
    pub unsaved: Vec<Record>,
}

impl Saving {
    /// Saves the game, and any result or day's score among some events.
    pub fn save_game(
        &mut self,
        game: &mut Game,
        events: &[Event],
        store: &mut dyn Store,
        device: &dyn Device,
        notices: &mut Notices,
    ) {
        for event in events {
            // Unlike the database, the store takes a write as the page closes.
            if let Event::Recorded(record) = event
                && store.set(&record.outbox_key(), &record.write()).is_err()
            {
                self.unsaved.push(Record::clone(record));
            }
        }
        if game.phase != Phase::Placeholders {
            let saved = match self.is_frozen {
                true => Err(StoreFailed),
                false => self.saver.save(game, device.now(), store),
            };
            self.is_failing = saved.is_err();
            self.warn_once(saved, notices);
        }
        if let GameKind::Daily(day) = game.kind
            && events.contains(&Event::Won)
        {
            let record = game.record();
            let score = Score {
                moves: record.moves.len(),
                ms: record.ms.unwrap_or(0),
                was_aided: game.was_aided(),
                is_on_time: device.day_of(record.date) <= day,
            };
            self.warn_once(score.keep(day, store), notices);
        }
    }

    /// Makes one change to the stored settings, which may be another tab's.
    pub fn save_settings(
        &mut self,
        change: &dyn Fn(&mut Settings),
        store: &mut dyn Store,
        notices: &mut Notices,
    ) {
        let saved = Settings::load(store).map_err(|_| StoreFailed).and_then(
            |mut settings| {
                change(&mut settings);
                store.set(settings::KEY, &settings.write())
            },
        );
        self.warn_once(saved, notices);
    }

    /// Reads the settings and the game. What cannot be used is set aside.
    pub fn load(
        &mut self,
        store: &mut dyn Store,
        date: u64,
        notices: &mut Notices,
    ) -> (Settings, Game) {
        let mut set_aside = |store: &mut dyn Store, key, error: ReadError| {
            self.is_frozen |= set_aside(store, key, date).is_err();
            let why = message!("data-set-aside", cause = names::cause(error));
            notices.alert(Topic::Storage, why);
        };
        let settings = Settings::load(store)
            .map_err(|error| set_aside(store, settings::KEY, error))
            .unwrap_or_default();
        let mut load_game = |key| {
            let game = saved::load(&store.get(key)?, store);
            game.map_err(|error| set_aside(store, key, error)).ok()
        };
        let mut game = load_game(saved::KEY).unwrap_or_default();
        game.last = load_game(saved::LAST_KEY).map(Box::new);
        (settings, game)
    }

    /// Says that saving has failed, unless that has been said before.
    pub fn warn_once(
        &mut self,
        saved: Result<(), StoreFailed>,
        notices: &mut Notices,
    ) {
        if saved.is_err() && !std::mem::replace(&mut self.has_warned, true) {
            notices.alert(Topic::Storage, message!("storage-failing"));
        }
    }
}
