//! The choice of a picture, and of numbers over it.

use crate::{App, browser::file_of, input::Listen};
use rearrange_model::{
    message,
    picture::Theme,
    program::View,
    state::{
        Action, Cue, Model, gallery::GalleryAction, numbers::NumbersAction,
    },
    tasks::photos::Photo,
};
use rearrange_ui::{
    Field, Memo,
    dom::{El, body},
    elements,
};

elements! {
    struct Elements {
        pictures: El, picture: Field, picture_field: El,
        picture_progress: El, gallery: El, remove_photo: El, restore_photo: El, numbers: Field, alike: El,
    }
}

/// The section of pictures.
pub struct GalleryPanel {
    ui: &'static Elements,
    shown: Memo<(Vec<Photo>, Theme)>,
    /// The button of each photo, by the photo's id.
    buttons: Vec<(u64, El)>,
}

impl View for GalleryPanel {
    /// Lists the photos, and marks the picture that is on the board.
    fn render(&mut self, model: &Model) {
        let (ui, gallery, theme) =
            (self.ui, &model.gallery, model.gallery.theme());
        if self.shown.is_new(&(gallery.photos.clone(), theme)) {
            self.render_photos(&gallery.photos);
            let name = Some(theme.to_string());
            for button in ui.gallery.children() {
                button.set_state(
                    "aria-pressed",
                    button.get("data-theme") == name,
                );
            }
            body().set("data-look", theme.kind());
        }
        ui.gallery.set_state("aria-busy", model.numbers.is_comparing);
        ui.picture_progress.show(gallery.is_taking_in());
        ui.remove_photo.show(gallery.own_photo().is_some());
        ui.restore_photo.show(gallery.can_bring_back());
        ui.numbers.set_checked(model.numbers.are_shown(&model.settings));
        ui.alike.show(model.numbers.has_alike_tiles);
    }

    /// Scrolls to the file chooser, or puts the focus on the first picture.
    fn perform(&mut self, cue: &Cue) {
        match cue {
            Cue::RevealPhotos => self.ui.picture_field.reveal_top(),
            Cue::FocusGallery => {
                self.ui.gallery.children().take(1).for_each(|it| it.focus())
            }
            _ => {}
        }
    }
}

impl GalleryPanel {
    /// Makes the controls work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        let first_swatch = ui.gallery.children().next();
        for theme in Theme::drawings() {
            let button = ui.gallery.add_button();
            let image = button.set("data-theme", theme.kind()).add("img");
            image
                .set("alt", "")
                .set("loading", "lazy")
                .set("src", &format!("tiles/{theme}.svg"));
            button
                .add("span")
                .say(&message!("drawing-name", drawing = theme.kind()));
            ui.gallery.insert(&button, first_swatch.as_ref());
        }
        app.on(&ui.pictures, "toggle", |_| {
            ui.pictures
                .has("open")
                .then_some(Action::Gallery(GalleryAction::Open))
        });
        app.on(&ui.picture, "change", |_| {
            Some(Action::Gallery(GalleryAction::Take(file_of(
                ui.picture.take_file()?,
            ))))
        });
        app.on_choice(&ui.gallery, "data-theme", |name| {
            Some(Action::Gallery(GalleryAction::Choose(name.parse().ok()?)))
        });
        app.on_press(&ui.remove_photo, || {
            Action::Gallery(GalleryAction::Remove)
        });
        app.on_press(&ui.restore_photo, || {
            Action::Gallery(GalleryAction::BringBack)
        });
        app.on(&ui.numbers, "input", |_| {
            Some(Action::Numbers(NumbersAction::Show(ui.numbers.is_checked())))
        });
        Self { ui, shown: Memo::default(), buttons: Vec::new() }
    }

    /// Gives each photo a button, newest first. Buttons that stay are not
    /// moved, so one that has the focus keeps it.
    fn render_photos(&mut self, photos: &[Photo]) {
        let mut old = std::mem::take(&mut self.buttons);
        for (index, photo) in photos.iter().enumerate() {
            let kept = old.extract_if(.., |button| button.0 == photo.id).next();
            let button =
                kept.map_or_else(|| self.add_button(photo), |kept| kept.1);
            let name = message!("photo-name", number = photos.len() - index);
            button.children().last().inspect(|label| _ = label.say(&name));
            self.buttons.push((photo.id, button));
        }
        old.iter().for_each(|(_, button)| button.0.remove());
    }

    /// Makes a photo's button, in front of the last one that was listed.
    fn add_button(&self, photo: &Photo) -> El {
        let (gallery, button) =
            (&self.ui.gallery, self.ui.gallery.add_button());
        button.set("data-theme", &Theme::Photo(photo.id).to_string());
        let image = button.add("img");
        image
            .set("alt", "")
            .set("loading", "lazy")
            .set("src", &photo.image.url);
        button.add("span");
        gallery.insert(
            &button,
            self.buttons
                .last()
                .map(|older| older.1.clone())
                .or(gallery.children().next())
                .as_ref(),
        );
        button
    }
}
