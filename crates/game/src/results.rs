//! Passes the controls for results and reviews on to the coach's module.

use crate::App;
use js_sys::Promise;
use rearrange_model::{Record, game::Aid, splits::SplitsBy, stored::Store};
use rearrange_ui::{
    Field, LocalStore,
    dom::{El, property, window},
    elements,
    seam::{Message, Scene, ToCoach},
};
use wasm_bindgen::prelude::*;

elements! {
    /// The section of results.
    pub struct Results { speed_play: El, export: El, export_csv: El, import: Field, review_it: El }
}

#[wasm_bindgen(raw_module = "js/game/host.ts")]
extern "C" {
    /// Says whether the site has a database, without making one.
    #[wasm_bindgen(js_name = hasDatabase)]
    fn has_database() -> Promise;
}

impl App {
    /// Makes the controls work, and watches for other tabs' results.
    pub fn attach_results(&self) {
        let ui = self.results;
        self.me
            .on(&ui.speed_play, "toggle", move |app, _| app.refresh_results());
        self.me.on(&window(), "focus", move |app, _| app.refresh_results());
        self.me.on(&window(), "storage", move |app, event| {
            let key = property(event, "key").as_string().unwrap_or_default();
            if key.starts_with(Record::OUTBOX) {
                app.has_results = true;
                app.refresh_results();
            }
        });
        self.me.on(&ui.export, "click", |_, _| ToCoach::Export.send());
        self.me.on(&ui.export_csv, "click", |_, _| ToCoach::ExportCsv.send());
        self.me.on(&ui.review_it, "click", |app, _| {
            app.tell_coach();
            ToCoach::ReviewPasted.send();
        });
        self.me.settled(&has_database(), |app, answer| {
            let has_outbox =
                !LocalStore::open().keys(Record::OUTBOX).is_empty();
            app.has_results |= has_outbox || answer != Ok(JsValue::FALSE);
            app.refresh_results();
        });
        self.me.on(&ui.import, "change", move |app, _| {
            if let Some(file) = ui.import.take_file() {
                app.has_results = true;
                app.tell_coach();
                ToCoach::Import.send_with(&file);
            }
        });
        self.me.on(&self.controls.open_review, "click", move |app, _| {
            app.messages.dismiss();
            app.tell_coach();
            ToCoach::Review(app.game.record(), app.game.aid() != Aid::None)
                .send();
        });
    }

    /// Has a result filed and shown.
    pub fn file(&self, record: &Record) {
        ToCoach::File(record.clone()).send();
        self.tell_coach();
        ToCoach::Refresh.send();
    }

    /// Has the results follow the rules and the look, if they are in view.
    pub fn follow_results(&self) {
        if self.shows_results() || self.has_win() {
            self.tell_coach();
        }
    }

    /// Has the results read afresh, if they are in view.
    pub fn refresh_results(&self) {
        if self.shows_results() {
            self.tell_coach();
            ToCoach::Refresh.send();
        }
    }

    /// Tells the coach the game's rules and look.
    pub fn tell_coach(&self) {
        let settings = &self.settings;
        let scene = Scene {
            rules: self.game.manner.mode.first(&self.game.plain_rules()),
            theme: self.theme(),
            look: self.look(),
            is_play: self.is_play(),
            session: settings.session,
            splits_by: if settings.splits_by_fringe {
                SplitsBy::Fringe
            } else {
                SplitsBy::Rows
            },
        };
        ToCoach::Follow(scene).send();
    }

    /// Says whether the results are in view.
    fn shows_results(&self) -> bool {
        let is_open = self.results.speed_play.has("open") && !self.is_play();
        is_open || self.is_speed() && self.has_results
    }
}
