//! The dialog that shares a game.

use crate::{App, input::Listen};
use rearrange_model::{
    Snapshot, message,
    program::View,
    state::{Action, Cue, Model, TextToCopy, share_dialog::ShareAction},
    text::names,
};
use rearrange_ui::{
    Dialog, Field, Memo, board::paint, dom::El, elements, words,
};

elements! {
    struct Elements {
        share: Dialog, share_close: El, share_card: El, share_preview: El, share_offer: El,
        share_link: Field, share_send: El, share_note: El,
        share_photo: Field, share_photo_field: El, share_photo_label: El, share_warning: El, share_day: El, day_text: Field, copy_day: El,
    }
}

/// The dialog.
pub struct SharePanel {
    ui: &'static Elements,
    link: Memo<Snapshot<String>>,
}

impl View for SharePanel {
    /// Shows the link, and what the friend will get.
    fn render(&mut self, model: &Model) {
        let ui = self.ui;
        if let Some(share) = &model.share {
            let record = &share.challenge.record;
            if self.link.is_new(&share.link) {
                ui.share_link.set_value(&*share.link);
                paint(&ui.share_preview, &share.preview(), record.rules.size);
                let offer =
                    |score: &str| message!("share-offer", score = score);
                ui.share_offer.say_with_strong(offer, &names::score_of(record));
            }
            ui.share_day.show(share.day_text.is_some());
            if let Some((text, link)) = &share.day_text {
                ui.day_text.set_value(format!("{}\n{link}", words(text)));
            }
            ui.share_card.show(share.has_score);
            ui.share_photo_field.show(share.has_photo);
            ui.share_photo.set_checked(share.includes_photo());
            ui.share_photo_label.say(&match share.is_friend_s_photo {
                true => message!("include-friend-s-photo"),
                false => message!("include-my-photo"),
            });
            ui.share_warning.say(&share.warning());
            ui.share_note.say(&share.note);
            ui.share_send.flag("disabled", share.is_packing());
            ui.share_send.say(&match share.has_share_sheet {
                true => message!("send-link"),
                false => message!("copy-link"),
            });
        }
        ui.share.set_open(model.share.is_some());
    }

    /// Selects the link.
    fn perform(&mut self, cue: &Cue) {
        match cue {
            Cue::Select(TextToCopy::ShareLink) => self.ui.share_link.select(),
            Cue::Select(TextToCopy::DayText) => self.ui.day_text.select(),
            _ => {}
        }
    }
}

impl SharePanel {
    /// Makes the dialog's controls work.
    pub fn attach(app: &App) -> Self {
        let (ui, own) = (Elements::find(), app.clone());
        ui.share.on_dismiss(move || {
            own.dispatch(Action::Share(ShareAction::Close))
        });
        app.on_press(&ui.share_close, || Action::Share(ShareAction::Close));
        app.on_press(&ui.copy_day, || Action::Share(ShareAction::CopyDay));
        app.on_press(&ui.share_send, || Action::Share(ShareAction::Send));
        app.on(&ui.share_photo, "input", |_| {
            Some(Action::Share(ShareAction::IncludePhoto(
                ui.share_photo.is_checked(),
            )))
        });
        Self { ui, link: Memo::default() }
    }
}
