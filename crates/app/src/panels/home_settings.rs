//! The home screen's Settings, with the backup, and the screen's messages.

use crate::{App, browser::file_of, input::Listen};
use rearrange_model::{
    Snapshot,
    platform::{AppleDevice, Device},
    program::View,
    state::{
        Action, Cue, Model, home::HomeAction, setting::Setting,
        transfer::TransferAction,
    },
    text::Message,
};
use rearrange_ui::{Dialog, Field, Memo, dom::El, elements};
use wasm_bindgen::prelude::*;

elements! {
    struct Elements {
        settings: Dialog, open_settings: El, close_settings: El, sound: Field, language: Field,
        save_backup: El, restore_backup: Field, keeping: El, keep_data: El, apple_note: El,
        advice: El, advice_text: El, follow_advice: El,
        notices: El, noted: El, alert: El, transfer_progress: El,
        notices_in_page: El, notices_in_dialog: El,
    }
}

/// The dialog, the advice that leads to it, and the messages.
pub struct HomeSettings {
    ui: &'static Elements,
    language: Memo<String>,
    /// What the note and the alert last said.
    lines: [Memo<Option<Snapshot<Message>>>; 2],
}

impl View for HomeSettings {
    /// Shows the dialog if it is open, with the messages wherever they can be seen.
    fn render(&mut self, model: &Model) {
        let (ui, Some(home)) = (self.ui, &model.home) else { return };
        ui.sound.set_checked(model.settings.sound);
        if self.language.is_new(&model.settings.language) {
            ui.language.set_value(&model.settings.language);
        }
        ui.keeping.show(home.may_lose_data);
        ui.advice.show(home.backup_advice.is_some());
        ui.advice_text.say(&home.backup_advice);
        let place = if home.are_settings_open {
            &ui.notices_in_dialog
        } else {
            &ui.notices_in_page
        };
        if place.children().next().is_none() {
            place.append(&ui.notices);
        }
        let notices = [
            (&ui.noted, &model.notices.note),
            (&ui.alert, &model.notices.alert),
        ];
        for (drawn, (line, notice)) in self.lines.iter_mut().zip(notices) {
            super::announce(
                line,
                drawn,
                notice.as_ref().map(|it| it.message.clone()),
            );
        }
        super::render_progress(&ui.transfer_progress, &model.transfer);
        ui.settings.set_open(home.are_settings_open);
    }

    /// Changes the language.
    fn perform(&mut self, cue: &Cue) {
        if *cue == Cue::TakeUpLanguage {
            take_up_language();
        }
    }
}

impl HomeSettings {
    /// Makes the controls work.
    pub fn attach(app: &App) -> Self {
        let (ui, own) = (Elements::find(), app.clone());
        let show =
            |are_open| move || Action::Home(HomeAction::ShowSettings(are_open));
        ui.settings.on_dismiss(move || own.dispatch(show(false)()));
        app.on_press(&ui.open_settings, show(true));
        app.on_press(&ui.follow_advice, show(true));
        app.on_press(&ui.close_settings, show(false));
        app.on(&ui.sound, "input", |_| {
            Some(Action::Set(Setting::Sound(ui.sound.is_checked())))
        });
        app.on(&ui.language, "change", |_| {
            Some(Action::Home(HomeAction::SetLanguage(ui.language.value())))
        });
        app.on_press(&ui.save_backup, || {
            Action::Transfer(TransferAction::SaveBackup)
        });
        app.on(&ui.restore_backup, "change", |_| {
            Some(Action::Transfer(TransferAction::Import(file_of(
                ui.restore_backup.take_file()?,
            ))))
        });
        app.on_press(&ui.keep_data, || Action::Home(HomeAction::AskToKeepData));
        ui.apple_note.show(crate::Browser.apple_device() != AppleDevice::None);
        Self { ui, language: Memo::default(), lines: Default::default() }
    }
}

#[wasm_bindgen(raw_module = "js/app/language.ts")]
extern "C" {
    /// Loads the page again, if its language is no longer the stored one.
    #[wasm_bindgen(js_name = takeUpLanguage)]
    fn take_up_language();
}
