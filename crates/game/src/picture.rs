//! Chooses what the tiles show: the gallery's picture, or the occasion's.

use crate::App;
use rearrange_model::{
    game::{Action, Occasion, Phase},
    picture::{Crop, Theme},
    stored::StoreFailed,
};
use rearrange_ui::{
    Field, Topic,
    board::{Face, Look},
    dom::{self, El, body},
    elements,
    seam::{Message, Photo, ToPictures},
};
use web_sys::{Event, Url};

elements! {
    struct Elements {
        pictures: El, picture: Field, gallery: El,
        picture_field: El, open_pictures: El, goal_preview: El, remove_photo: El, crop_view: El,
    }
}

/// What is known about the pictures, beyond the settings.
pub struct Picture {
    ui: &'static Elements,
    photos: Vec<Photo>,
    /// The occasion whose picture was last fetched, and a count of those.
    occasion: (Occasion, u32),
    /// The photo that came with it.
    received: Option<Photo>,
    /// Whether the player has chosen a picture since.
    is_overruled: bool,
}

impl Picture {
    /// Starts with no photo.
    pub fn new() -> Self {
        let (ui, photos) = (Elements::find(), Vec::new());
        Self {
            ui,
            photos,
            occasion: (Occasion::Free, 0),
            received: None,
            is_overruled: false,
        }
    }
}

impl App {
    /// Makes the controls work.
    pub fn attach_picture(&self) {
        let ui = self.picture.ui;
        self.me.on(&ui.pictures, "toggle", move |app, _| {
            if ui.pictures.has("open") {
                app.list_photos();
            }
        });
        self.me.on(&ui.picture, "change", move |_, _| {
            ui.picture.take_file().inspect(|f| ToPictures::Take.send_with(f));
        });
        self.me.on(&ui.open_pictures, "click", |app, _| app.offer_photos());
        self.me.on(&ui.gallery, "click", Self::pick_theme);
    }

    /// Takes up the picture of a new occasion, and shows the game's picture.
    pub fn follow_picture(&mut self) {
        let (picture, occasion) = (&mut self.picture, &self.game.occasion);
        if picture.occasion.0 != *occasion {
            let number = picture.occasion.1 + 1;
            (picture.occasion, picture.is_overruled) =
                ((occasion.clone(), number), false);
            self.numbers.are_given =
                matches!(occasion, Occasion::Challenge(sent) if sent.numbers);
            picture
                .received
                .take()
                .inspect(|old| _ = Url::revoke_object_url(&old.url));
            if let Occasion::Challenge(sent) = occasion
                && sent.has_photo
            {
                ToPictures::Open { number, link: sent.link.clone() }.send();
            }
        }
        self.show_picture();
    }

    /// Puts a challenge's photo on the board, or says why it has numbers.
    pub fn take_received(&mut self, number: u32, photo: Option<Photo>) {
        if number == self.picture.occasion.1 {
            if photo.is_none() {
                let text =
                    "The link's photo is damaged, so the tiles show numbers.";
                self.messages.alert(Topic::Picture, text);
            }
            self.picture.received = photo;
            self.show_picture();
        }
    }

    /// Opens the choice of pictures, with the file chooser in view.
    pub fn offer_photos(&self) {
        let ui = self.picture.ui;
        ui.pictures.flag("open", true);
        self.me
            .after(0, |app| app.picture.ui.picture_field.reveal_top())
            .forget();
    }

    /// Shows the chosen picture everywhere, and has new tiles compared.
    pub fn show_picture(&mut self) {
        self.follow_numbers();
        let (ui, theme, look) = (self.picture.ui, self.theme(), self.look());
        let (name, size) = (theme.to_string(), self.game.rules.size);
        body().set("data-look", theme.kind());
        for button in ui.gallery.children() {
            let is_it = button.get("data-theme").as_ref() == Some(&name);
            button.set_state("aria-pressed", is_it);
        }
        ui.remove_photo.show(self.given().is_none() && theme.kind() == "own");
        look.paint(&ui.goal_preview, size);
        look.paint(&ui.crop_view, size);
        self.board.set_look(look, size);
        self.show_crop();
        self.follow_results();
    }

    /// Gives what the tiles show.
    pub fn look(&self) -> Look {
        Look { face: self.face(), numbers: self.has_numbers() }
    }

    /// Gives the occasion's theme or the chosen one, if that is at hand.
    pub fn theme(&self) -> Theme {
        let received =
            self.picture.received.as_ref().map(|photo| Theme::Photo(photo.id));
        let given = self.given().map(|given| received.unwrap_or(given));
        match given.unwrap_or(self.settings.theme) {
            Theme::Photo(id) if self.photo(id).is_none() => Theme::default(),
            theme => theme,
        }
    }

    /// Asks for the stored photos.
    pub fn list_photos(&self) {
        ToPictures::List(self.settings.theme).send();
    }

    /// Takes the list of photos, for which the game may have been waiting.
    pub fn take_photos(&mut self, photos: Vec<Photo>) {
        self.picture.photos = photos;
        self.start();
        self.show_picture();
    }

    /// Puts a new photo on the board.
    pub fn use_photo(&mut self, id: u64, is_stored: bool) {
        if is_stored {
            self.change(&|settings| settings.theme = Theme::Photo(id));
        } else {
            // A reload must find the picture that was there before.
            self.settings.theme = Theme::Photo(id);
            self.note_saving(Err(StoreFailed));
        }
        self.show_theme();
        let text = match is_stored {
            true => "Your picture is on the board.",
            false => "Your picture is on the board, but could not be saved.",
        };
        self.messages.note(Topic::Picture, text);
    }

    /// Drops what the settings say of a photo that is gone.
    pub fn forget_photo(&mut self, id: u64) {
        self.change(&|settings| {
            settings.set_crop(Theme::Photo(id), Crop::default());
            if settings.theme == Theme::Photo(id) {
                settings.theme = Theme::default();
            }
        });
    }

    /// Changes to the theme of a clicked button of the gallery.
    fn pick_theme(&mut self, event: &Event) {
        let button = El::around(event, "[data-theme]");
        let name = button.and_then(|button| button.get("data-theme"));
        if let Some(theme) = name.and_then(|name| name.parse().ok()) {
            self.messages.dismiss();
            self.messages.withdraw(Topic::Picture);
            self.change(&|settings| settings.theme = theme);
            self.show_theme();
        }
    }

    /// Shows a newly chosen theme, even if the placeholders were up.
    fn show_theme(&mut self) {
        self.picture.is_overruled = true;
        self.messages.withdraw(Topic::AlikeTiles);
        if self.game.phase == Phase::Placeholders {
            self.act(Action::Load, dom::now());
        }
        self.show_picture();
    }

    /// Gives the theme's picture and framing, or its colours.
    fn face(&self) -> Face {
        let theme = self.theme();
        match (theme, self.crop()) {
            (Theme::Rows, _) => Face::Rows,
            (Theme::Fringe, _) => Face::Fringe,
            (Theme::Photo(id), crop) if let Some(photo) = self.photo(id) => {
                Face::Picture {
                    url: photo.url.clone(),
                    aspect: photo.aspect,
                    crop,
                }
            }
            (_, crop) => Face::drawing(theme, crop),
        }
    }

    /// Gives the picture's framing, which an occasion's picture brings along.
    pub fn crop(&self) -> Crop {
        match (self.given(), &self.game.occasion) {
            (None, _) => self.settings.crop(self.theme()),
            (_, Occasion::Challenge(sent)) => sent.crop,
            _ => Crop::default(),
        }
    }

    /// Gives the occasion's theme, unless the player has chosen another since.
    pub fn given(&self) -> Option<Theme> {
        self.given_theme().filter(|_| !self.picture.is_overruled)
    }

    /// Finds a photo.
    fn photo(&self, id: u64) -> Option<&Photo> {
        self.picture
            .photos
            .iter()
            .chain(&self.picture.received)
            .find(|photo| photo.id == id)
    }
}
