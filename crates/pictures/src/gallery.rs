//! The player's last photos: listed, taken in and removed.

use crate::{intake, stored};
use rearrange_model::picture::Theme;
use rearrange_ui::{
    Handle, Messages, Shared, Topic, database,
    dom::{self, El},
    elements,
    seam::{Message, Photo, ToGame},
    words,
};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, Url};

/// The photos that are kept.
const MOST_PHOTOS: usize = 12;

elements! {
    struct Elements { gallery: El, picture_progress: El, remove_photo: El }
}

/// The photos at hand.
pub struct Gallery {
    me: Handle<Self>,
    ui: &'static Elements,
    messages: &'static Messages,
    /// Oldest first, each with its button.
    photos: Vec<(Photo, El)>,
    /// Counts the files offered, so that a slow one cannot replace a later one.
    offered: u32,
}

/// Brings in the stored photos that are not at hand, and tells the game.
pub async fn list(gallery: Handle<Gallery>, in_use: Theme) {
    let known = gallery.ask(|gallery| gallery.ids()).unwrap_or_default();
    let found = stored::read_others(&known).await;
    gallery.run(move |gallery| {
        let messages = gallery.messages;
        if found.is_err()
            && matches!(in_use, Theme::Photo(id) if !known.contains(&id))
        {
            let text = "Your photo could not be read from the browser's \
                        storage: open the gallery to try again.";
            messages.alert(Topic::Picture, text);
        }
        for photo in found.unwrap_or_default() {
            match photo {
                Ok(photo) => {
                    messages.withdraw_alert(Topic::Picture);
                    gallery.add(photo);
                }
                Err(error) => {
                    let text = words::set_aside("A saved picture", error);
                    messages.alert(Topic::Storage, &text);
                }
            }
        }
        gallery.publish();
    });
}

/// Makes a file the game's picture, or says why not.
pub async fn take(gallery: Handle<Gallery>, file: File) {
    let ticket = gallery.ask(Gallery::begin);
    let is_latest = || gallery.ask(|gallery| gallery.offered) == ticket;
    let prepared = intake::prepare(&file).await;
    let id = gallery.ask(|gallery| gallery.next_id()).unwrap_or_default();
    let taken = match prepared {
        _ if !is_latest() => return,
        Ok(jpeg) => stored::add(id, &jpeg).await,
        Err(refusal) => Err(refusal),
    };
    if !is_latest() {
        return;
    }
    let is_stored = matches!(taken, Ok((_, true)));
    gallery.run(move |gallery| {
        gallery.ui.picture_progress.show(false);
        match taken {
            Ok((photo, _)) => {
                gallery.add(photo);
                gallery.publish();
                ToGame::PhotoTaken { id, is_stored }.send();
            }
            Err(refusal) => {
                let text = words::about(&file, intake::explain(refusal));
                gallery.messages.alert(Topic::Picture, &text);
            }
        }
    });
    if is_stored {
        database::persist();
        drop_oldest(gallery).await;
    }
}

/// Removes the stored photos beyond the last few.
async fn drop_oldest(gallery: Handle<Gallery>) {
    let ids = stored::ids().await.unwrap_or_default();
    for &id in ids.iter().rev().skip(MOST_PHOTOS) {
        // One that stays is dropped with the next photo.
        if stored::remove(id).await.is_ok() {
            gallery.run(move |gallery| gallery.forget(id));
        }
    }
}

/// Removes a photo at the player's wish.
async fn remove(gallery: Handle<Gallery>, id: u64) {
    let removed = stored::remove(id).await;
    gallery.run(move |gallery| match removed {
        Ok(()) => {
            gallery.forget(id);
            gallery.ui.gallery.children().take(1).for_each(|first| first.focus());
            gallery.messages.note(Topic::Picture, "The photo is removed.");
        }
        Err(_) => gallery.messages.alert(
            Topic::Picture,
            "The photo could not be removed from the browser's storage: try again.",
        ),
    });
}

impl Gallery {
    /// Starts with no photo, and makes the button that removes one work.
    pub fn attach() -> Shared<Self> {
        let (ui, messages) = (Elements::find(), Messages::find());
        let photos = Vec::new();
        let gallery =
            Shared::new(|me| Self { me, ui, messages, photos, offered: 0 });
        gallery.handle().on(&ui.remove_photo, "click", |gallery, _| {
            let is_shown =
                |b: &El| b.get("aria-pressed").as_deref() == Some("true");
            let shown =
                gallery.photos.iter().find(|(_, button)| is_shown(button));
            if let Some((photo, _)) = shown {
                spawn_local(remove(gallery.me.clone(), photo.id));
            }
        });
        gallery
    }

    /// Shows that a file is being worked on, and gives its ticket.
    fn begin(&mut self) -> u32 {
        self.messages.dismiss();
        self.messages.note(Topic::Picture, "Preparing the picture…");
        self.ui.picture_progress.show(true);
        self.offered += 1;
        self.offered
    }

    /// Gives a photo a button, unless it has one.
    fn add(&mut self, photo: Photo) {
        if self.ids().contains(&photo.id) {
            return;
        }
        let button = El::new("button");
        let name = Theme::Photo(photo.id).to_string();
        button.set("type", "button").set("data-theme", &name);
        let image = button.add("img");
        image.set("alt", "").set("loading", "lazy").set("src", &photo.url);
        button.add("span");
        let place = self.photos.partition_point(|other| other.0.id < photo.id);
        self.photos.insert(place, (photo, button));
    }

    /// Drops a photo that is no longer stored.
    fn forget(&mut self, id: u64) {
        for (photo, button) in self.photos.extract_if(.., |p| p.0.id == id) {
            button.0.remove();
            let _ = Url::revoke_object_url(&photo.url);
        }
        ToGame::PhotoRemoved(id).send();
        self.publish();
    }

    /// Lays the buttons out, newest first, and tells the game what is at hand.
    fn publish(&self) {
        let has_new = self.photos.iter().any(|photo| !photo.1.0.is_connected());
        for (index, (_, button)) in self.photos.iter().rev().enumerate() {
            let name = match index {
                0 => "Yours".into(),
                _ => format!("Photo {}", index + 1),
            };
            button.children().last().inspect(|label| _ = label.text(&name));
            if has_new {
                self.ui.gallery.append(button);
            }
        }
        ToGame::Photos(self.photos.iter().map(|p| p.0.clone()).collect())
            .send();
    }

    /// Lists the photos' ids.
    fn ids(&self) -> Vec<u64> {
        self.photos.iter().map(|photo| photo.0.id).collect()
    }

    /// Gives an id above all others, which no other tab is likely to choose.
    fn next_id(&self) -> u64 {
        dom::date().max(self.ids().last().map_or(1, |id| id.saturating_add(1)))
    }
}
