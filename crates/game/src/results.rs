//! Passes the controls for results and reviews on to the coach's module.

use crate::App;
use rearrange_play::{Record, settings::View};
use rearrange_ui::{
    Field,
    dom::{El, property, window},
    elements,
    seam::{Message, Scene, ToCoach},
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
            app.tell_coach();
            ToCoach::Review(app.game.record()).send();
        });
    }

    /// Has a result filed and shown.
    pub fn file(&self, record: &Record) {
        if self.settings.view == View::Speed {
            self.results.speed_play.flag("open", true);
        }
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
        let (rules, theme, look) =
            (self.game.rules.clone(), self.theme(), self.look());
        ToCoach::Follow(Scene { rules, theme, look, is_play: self.is_play() })
            .send();
    }

    /// Says whether the results are in view.
    fn shows_results(&self) -> bool {
        self.results.speed_play.has("open") && !self.is_play()
    }
}
