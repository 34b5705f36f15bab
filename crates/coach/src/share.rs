//! The Share panel: a link that challenges a friend to the same game.

use js_sys::{Function, Object, Promise};
use rearrange_model::{
    Record,
    challenge::{Challenge, MOST_CHARACTERS},
    link::Link,
    picture::{Crop, Theme},
};
use rearrange_ui::{
    Dialog, Field, Handle, Shared,
    board::Face,
    dom::{self, El, property, set_property, window},
    elements,
    seam::{Message, Scene, ToPictures},
    words,
};
use wasm_bindgen::{JsCast, JsValue};

/// A photo of fewer bytes is not worth looking at.
const LEAST_PHOTO_BYTES: usize = 2500;

elements! {
    struct Elements {
        share: Dialog, share_close: El, share_card: El, share_preview: El, share_score: El,
        share_link: Field, share_send: El, share_note: El,
        share_photo: Field, share_photo_field: El,
    }
}

/// The dialog, and what it shares while it is open.
pub struct ShareView {
    me: Handle<Self>,
    ui: &'static Elements,
    shared: Option<(Challenge, Scene)>,
    /// The number of the last request for a small copy of the photo.
    asked: u32,
}

impl ShareView {
    /// Makes the dialog's controls work.
    pub fn attach() -> Shared<Self> {
        let ui = Elements::find();
        let view = Shared::new(|me| Self { me, ui, shared: None, asked: 0 });
        let me = view.handle();
        ui.share.attach(&me, &ui.share_close, |view| view.ui.share.close());
        me.on(&ui.share_photo, "input", |view, _| view.choose_photo());
        me.on(&ui.share_send, "click", |view, _| view.send());
        view
    }

    /// Opens the panel on a game of one board, without any photo.
    pub fn open(&mut self, record: Record, was_aided: bool, scene: Scene) {
        let ui = self.ui;
        let is_photo = matches!(scene.theme, Theme::Photo(_));
        let crop = match scene.look.face {
            Face::Picture { crop, .. } if !is_photo => crop,
            _ => Crop::default(),
        };
        ui.share_score.text(&words::score_of(&record));
        ui.share_photo.set_checked(false);
        ui.share_photo_field.show(is_photo);
        ui.share_send.text(if share_sheet().is_some() {
            "Send link"
        } else {
            "Copy link"
        });
        let challenge = Challenge {
            record,
            was_aided,
            theme: if is_photo { Theme::default() } else { scene.theme },
            crop,
            numbers: scene.look.numbers,
            photo: Vec::new(),
            is_cut: false,
        };
        self.shared = Some((challenge, scene));
        self.choose_photo();
        ui.share.open();
        ui.share_send.focus();
    }

    /// Takes the small copy of the photo, if it is still wanted.
    pub fn take_photo(&mut self, number: u32, jpeg: Option<Vec<u8>>) {
        let Some((challenge, _)) =
            self.shared.as_mut().filter(|_| number == self.asked)
        else {
            return;
        };
        self.ui.share_photo.set_checked(jpeg.is_some());
        challenge.photo = jpeg.unwrap_or_default();
        let note = match challenge.photo.len() {
            0 => "The photo does not fit into the link.",
            _ => {
                "A small copy of the photo is inside the link. No website gets it."
            }
        };
        self.show_link(note);
    }

    /// Leaves the photo out, or has a small copy made of it.
    fn choose_photo(&mut self) {
        let Some((challenge, scene)) = &mut self.shared else { return };
        self.asked += 1;
        challenge.photo.clear();
        let (size, look) = (challenge.record.rules.size, scene.look.clone());
        let most_bytes = challenge.room_for_photo(&dom::address());
        if !self.ui.share_photo.is_checked() {
            let is_photo = matches!(scene.theme, Theme::Photo(_));
            self.show_link(if is_photo {
                "Without your photo, they get a drawing."
            } else {
                ""
            });
        } else if most_bytes < LEAST_PHOTO_BYTES {
            self.take_photo(self.asked, None);
        } else {
            self.ui.share_note.text("Packing the photo…");
            self.ui.share_send.flag("disabled", true);
            ToPictures::Shrink { number: self.asked, look, size, most_bytes }
                .send();
        }
    }

    /// Shows the link and its picture, with a note unless there is worse news.
    fn show_link(&self, mut note: &str) {
        let (ui, Some((challenge, scene))) = (self.ui, &self.shared) else {
            return;
        };
        let (address, record) = (dom::address(), &challenge.record);
        let mut fragment = challenge.write();
        let is_finished =
            record.ms.is_some() && record.check_as_score().is_ok();
        ui.share_card.show(is_finished);
        if !is_finished || address.len() + fragment.len() >= MOST_CHARACTERS {
            fragment = Link::to_board(&record.start, &record.rules.goal)
                + "&view=play";
            note = match is_finished {
                true => {
                    "This game is too long for a link, so the link holds only its board."
                }
                false => {
                    "This game has no score to beat, so the link holds only its board."
                }
            };
        } else if address.starts_with("file:") {
            note = "This page is a file on this computer, so the link works only here.";
        }
        let mut look = scene.look.clone();
        if matches!(scene.theme, Theme::Photo(_)) && challenge.photo.is_empty()
        {
            look.face = Face::drawing(challenge.theme, challenge.crop);
        }
        look.paint(&ui.share_preview, record.rules.size);
        ui.share_link.set_value(&(address + &fragment));
        ui.share_note.text(note);
        ui.share_send.flag("disabled", false);
    }

    /// Hands the link to the system's share sheet, or else copies it.
    fn send(&mut self) {
        let ui = self.ui;
        let data = Object::new();
        let text = format!(
            "Can you beat {}?",
            ui.share_score.0.text_content().unwrap_or_default()
        );
        if !ui.share_card.has("hidden") {
            set_property(&data, "text", &text.into());
        }
        set_property(&data, "url", &ui.share_link.value().into());
        let sending = share_sheet()
            .and_then(|share| share.call1(&window().navigator(), &data).ok());
        let Some(sending) = sending else { return self.copy() };
        self.me.settled(&Promise::resolve(&sending), |view, outcome| {
            match outcome {
                Ok(_) => _ = view.ui.share_note.text("The link is on its way."),
                // The player has closed the sheet.
                Err(error) if property(&error, "name") == "AbortError" => {}
                Err(_) => view.copy(),
            }
        });
    }

    /// Copies the link, and says how that went.
    fn copy(&self) {
        self.ui.share_link.copy(&self.me, |view, is_copied| {
            let copied = "The link is copied: paste it into a message.";
            view.ui.share_note.text(if is_copied {
                copied
            } else {
                words::NOT_COPIED
            });
        });
    }
}

/// Gives the function that opens the system's share sheet, if there is one.
fn share_sheet() -> Option<Function> {
    let navigator: &JsValue = &window().navigator();
    property(navigator, "share").dyn_into().ok()
}
