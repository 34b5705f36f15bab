//! Keeps the game, its outcome and the settings in the store, and says when
//! it cannot. What could not be written is tried again at the next save.

use super::notices::{Notices, Topic};
use crate::{
    Record,
    daily::{Day, Score},
    game::{Event, Game, Moment, Phase, saved},
    message,
    platform::Device,
    recovery,
    settings::{self, Settings},
    stored::{Entries, ReadError, Store, set_aside},
    text::names,
};

/// A key that is written only so that other tabs hear of it.
pub const NEWS_KEY: &str = "rearrange.news";

/// What is known about the store.
#[derive(Default)]
pub struct Saving {
    /// The settings as they were last read or written. Whatever differs from
    /// these was changed in this tab.
    settings: Settings,
    has_warned: bool,
    /// Whether the last save of the game failed.
    pub is_failing: bool,
    /// Results that neither the store nor the database has taken yet.
    pub unsaved: Vec<Record>,
    unsaved_days: Vec<(Day, Score)>,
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
            if let Event::Recorded(record) = event {
                self.unsaved.push(Record::clone(record));
            }
        }
        // Unlike the database, the store takes a write as the page closes.
        self.unsaved
            .retain(|it| store.set(&it.outbox_key(), &it.write()).is_err());
        // A day that is opened on its win gets the score that it may lack.
        if game.is_won()
            && let Some(day) = game.day(device)
        {
            self.unsaved_days.push((day, Score::of_game(game, day, device)));
            self.unsaved_days.dedup_by_key(|unsaved| unsaved.0);
        }
        self.unsaved_days
            .retain(|(day, score)| score.keep(*day, store).is_err());
        let now = Moment { ms: device.now(), date: device.date() };
        self.is_failing = game.phase != Phase::Placeholders
            && saved::save(game, now, store).is_err();
        if self.is_failing || !self.unsaved_days.is_empty() {
            self.warn_once(notices);
        }
    }

    /// Stores this tab's changes to the settings, and takes up other tabs'.
    ///
    /// The view and the tutor stay as they are in each tab. The view that is
    /// stored is that of the tab which was played last.
    pub fn sync_settings(
        &mut self,
        settings: &mut Settings,
        has_played: bool,
        store: &mut dyn Store,
        notices: &mut Notices,
    ) {
        let Ok(stored) = Settings::load(store) else {
            return if *settings != self.settings {
                self.warn_once(notices)
            };
        };
        let mut merged = Settings::merge(&self.settings, settings, &stored);
        merged.view = if has_played { settings.view } else { stored.view };
        let is_stored = merged == stored
            || store.set(settings::KEY, &merged.write()).is_ok();
        *settings =
            Settings { view: settings.view, teach: settings.teach, ..merged };
        if is_stored {
            self.settings = settings.clone();
        } else {
            self.settings = Settings { teach: self.settings.teach, ..stored };
            self.warn_once(notices);
        }
    }

    /// Reads the settings and the latest game, and says if any data is unreadable.
    pub fn load(
        &mut self,
        store: &mut dyn Store,
        date: u64,
        notices: &mut Notices,
    ) -> (Settings, Game) {
        let mut report = |error: ReadError| {
            notices.alert(
                Topic::Storage,
                message!("data-set-aside", cause = names::cause(error)),
            );
        };
        if let Err(error) = Settings::load(store) {
            // If there is no room, they stay, and nothing is saved over them.
            let _ = set_aside(store, settings::KEY, date);
            report(error);
        }
        let upgraded = recovery::upgrade_games(store, date, &mut report);
        recovery::read_back(store);
        self.settings = Settings::load(store).unwrap_or_default();
        let game = upgraded.or_else(|| saved::load_latest(store, report));
        (self.settings.clone(), game.unwrap_or_default())
    }

    /// Copies the store, and adds all that it would not take.
    pub fn everything(
        &self,
        game: &Game,
        settings: &Settings,
        device: &dyn Device,
    ) -> Entries {
        let store = device.store();
        let keys = store.keys("rearrange.").into_iter();
        let mut all: Entries = keys
            .filter_map(|key| Some((key.clone(), store.get(&key)?)))
            .collect();
        Store::remove(&mut all, NEWS_KEY);
        let stored = Settings::load(&all).unwrap_or(settings.clone());
        all.insert(
            settings::KEY.into(),
            Settings::merge(&self.settings, settings, &stored).write(),
        );
        for (day, score) in &self.unsaved_days {
            let _ = score.keep(*day, &mut all);
        }
        if self.is_failing {
            let now = Moment { ms: device.now(), date: device.date() };
            let _ = saved::save(&mut game.clone(), now, &mut all);
        }
        all
    }

    /// Says that saving has failed, unless that has been said before.
    pub fn warn_once(&mut self, notices: &mut Notices) {
        if !std::mem::replace(&mut self.has_warned, true) {
            notices.alert(Topic::Storage, message!("storage-failing"));
        }
    }
}
