//! Passes the controls for results and reviews on to the coach's module.

use crate::App;
use rearrange_play::Record;
use rearrange_ui::{
    Field,
    dom::{El, property, window},
    elements,
    seam::{Message, ToCoach},
};

elements! {
    /// The section of results.
    pub struct Results { speed_play: El, export: El, import: Field }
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
                app.refresh_results();
            }
        });
        self.me.on(&ui.export, "click", |_, _| ToCoach::Export.send());
        self.me.on(&ui.import, "change", move |app, _| {
            if let Some(file) = ui.import.take_file() {
                app.tell_coach();
                ToCoach::Import.send_with(&file);
            }
        });
        self.me.on(&self.controls.open_review, "click", move |app, _| {
            app.messages.dismiss();
            ToCoach::Review(app.game.record(), app.look()).send();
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
        if self.results.speed_play.has("open") {
            self.tell_coach();
        }
    }

    /// Has the results read afresh, if they are in view.
    fn refresh_results(&self) {
        if self.results.speed_play.has("open") {
            self.tell_coach();
            ToCoach::Refresh.send();
        }
    }

    /// Tells the coach the game's rules and look.
    fn tell_coach(&self) {
        ToCoach::Follow(self.game.rules, self.look()).send();
    }
}
