//! Chooses what the tiles show: the gallery, and numbers when they are needed.

use crate::App;
use rearrange_play::{
    Rules,
    game::{Action, Help, Occasion, Phase},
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

/// The gallery's drawings have no alike tiles up to this many squares.
const DISTINCT_UP_TO: usize = 16;

elements! {
    struct Elements {
        pictures: El, picture: Field, gallery: El, numbers: Field, alike: El,
        goal_preview: El, remove_photo: El, crop_view: El,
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
    /// Whether it came with numbers, which the player has left on.
    given_numbers: bool,
    /// What was last to be checked for alike tiles, and that check's number.
    checked: Option<(Face, Rules)>,
    checks: u32,
    has_alike_tiles: bool,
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
            given_numbers: false,
            checked: None,
            checks: 0,
            has_alike_tiles: false,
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
        self.me.on(&ui.gallery, "click", Self::pick_theme);
        self.me.on(&ui.numbers, "input", move |app, _| {
            let (numbers, name) = (ui.numbers.is_checked(), app.cut_name());
            let overrules = app.picture.has_alike_tiles && !numbers;
            app.change(&|settings| {
                settings.numbers = numbers;
                if overrules {
                    settings.no_numbers_on.clone_from(&name);
                }
            });
            app.picture.given_numbers = false;
            app.show_picture();
        });
    }

    /// Takes up the picture of a new occasion, and shows the game's picture.
    pub fn follow_picture(&mut self) {
        let (picture, occasion) = (&mut self.picture, &self.game.occasion);
        if picture.occasion.0 != *occasion {
            let number = picture.occasion.1 + 1;
            (picture.occasion, picture.is_overruled) =
                ((occasion.clone(), number), false);
            picture.given_numbers =
                matches!(occasion, Occasion::Challenge(sent) if sent.numbers);
            picture
                .received
                .take()
                .inspect(|old| _ = Url::revoke_object_url(&old.url));
            if let Occasion::Challenge(sent) = occasion
                && !sent.photo.is_empty()
            {
                ToPictures::Open { number, jpeg: sent.photo.clone() }.send();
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
        self.me.after(0, |app| app.picture.ui.picture.reveal()).forget();
    }

    /// Shows the chosen picture everywhere, and has new tiles compared.
    pub fn show_picture(&mut self) {
        self.compare_tiles();
        let (ui, theme, look) = (self.picture.ui, self.theme(), self.look());
        let (name, size) = (theme.to_string(), self.game.rules.size);
        body().set("data-look", theme.kind());
        for button in ui.gallery.children() {
            let is_it = button.get("data-theme").as_ref() == Some(&name);
            button.set_state("aria-pressed", is_it);
        }
        ui.remove_photo.show(self.given().is_none() && theme.kind() == "own");
        ui.alike.show(self.picture.has_alike_tiles);
        ui.numbers.set_checked(look.numbers);
        if !self.needs_numbers() {
            self.messages.withdraw(Topic::AlikeTiles);
        }
        look.paint(&ui.goal_preview, size);
        look.paint(&ui.crop_view, size);
        self.board.set_look(look, size);
        self.show_crop();
        self.follow_results();
    }

    /// Gives what the tiles show.
    pub fn look(&self) -> Look {
        let sent = self.picture.given_numbers;
        let numbers = self.settings.numbers || sent || self.needs_numbers();
        Look { face: self.face(), numbers }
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

    /// Turns the numbers on, with a word of why, if two tiles look alike.
    pub fn take_comparison(&mut self, number: u32, alike: Option<bool>) {
        if number != self.picture.checks {
            return;
        }
        // From disk a drawing's pixels cannot be read.
        let is_fine = self.game.rules.size.squares() > DISTINCT_UP_TO;
        self.picture.has_alike_tiles = alike.unwrap_or(is_fine);
        self.show_picture();
        // A win or a hint is the greater news.
        let is_quiet =
            self.game.phase != Phase::Won && self.game.help == Help::Off;
        if self.needs_numbers() && !self.settings.numbers && is_quiet {
            let text = "Some tiles look alike, so the numbers are on.";
            self.messages.note(Topic::AlikeTiles, text);
        }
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

    /// Has the tiles compared if they are new, and not known to differ.
    fn compare_tiles(&mut self) {
        let (look, rules) = (self.look(), self.game.rules);
        let cut = Some((look.face.clone(), rules));
        if std::mem::replace(&mut self.picture.checked, cut.clone()) == cut {
            return;
        }
        self.picture.checks += 1;
        let is_square = rules.size.rows == rules.size.columns;
        let is_coarse = is_square && rules.size.squares() <= DISTINCT_UP_TO;
        let is_whole = self.crop().zoom == 100;
        match self.theme() {
            Theme::Drawing(_) if is_coarse && is_whole => {}
            Theme::Rows | Theme::Fringe => {}
            _ => {
                let number = self.picture.checks;
                return ToPictures::Compare { number, look, rules }.send();
            }
        }
        self.picture.has_alike_tiles = false;
    }

    /// Says whether tiles look alike, and the player has not waved that off.
    fn needs_numbers(&self) -> bool {
        self.picture.has_alike_tiles
            && self.settings.no_numbers_on != self.cut_name()
    }

    /// Names the theme and the rules.
    fn cut_name(&self) -> String {
        format!("{} {}", self.theme(), self.game.rules.key())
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
