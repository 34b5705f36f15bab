//! The player's photos, and which picture is on the board.

use super::{Context, Cue, Job, Task, notices::Topic};
use crate::{
    game::{GameAction, GameKind, Phase},
    message,
    picture::{Crop, Face, Image, PictureError, Theme},
    platform::File,
    stored::StoreFailed,
    tasks::photos::{FoundPhotos, Photo},
    text::{Message, names},
};

/// The id of the photo that came with a challenge.
const RECEIVED: u64 = u64::MAX;

/// The pictures at hand, and the one in use.
#[derive(Default)]
pub struct Gallery {
    /// Oldest first.
    pub photos: Vec<Photo>,
    intake: Intake,
    /// The kind of the game on the board, which may bring a picture along.
    kind: GameKind,
    /// A challenge's photo. It is `Some(None)` if that proved to be damaged.
    received: Option<Option<Image>>,
    /// Whether the player has chosen a picture since that game began.
    is_overruled: bool,
    theme: Theme,
    crop: Crop,
    /// Whether the small picture of the goal is enlarged.
    pub is_enlarged: bool,
}

/// How far a new photo has come.
#[derive(Default, PartialEq)]
enum Intake {
    #[default]
    Idle,
    Preparing(File),
    Storing(u64),
}

/// What can happen to the pictures.
pub enum GalleryAction {
    /// The gallery has come into view.
    Open,
    Listed(FoundPhotos),
    Choose(Theme),
    Take(File),
    /// A file's name, and its small copy as a JPEG and ready to show.
    Prepared(String, Result<(Vec<u8>, Image), PictureError>),
    /// A new photo, and the ids of those that made room for it.
    Stored(Photo, Result<Vec<u64>, StoreFailed>),
    /// Removes the photo that is on the board.
    Remove,
    Removed(u64, Result<(), StoreFailed>),
    /// A challenge's photo, unless it is damaged.
    Received(Option<Image>),
    Frame(Crop),
    /// The preview was dragged by shares of its size, from some framing.
    Drag {
        from: Crop,
        right: f64,
        down: f64,
    },
    ToggleEnlarged,
}

impl Gallery {
    /// Acts on the pictures.
    pub(super) fn update(&mut self, action: GalleryAction, cx: &mut Context) {
        match action {
            GalleryAction::Open => {
                let known = self.photos.iter().map(|photo| photo.id);
                cx.start(Task::ListPhotos(known.collect()));
            }
            GalleryAction::Listed(found) => self.add_listed(found, cx),
            GalleryAction::Choose(theme) => {
                cx.notices.dismiss();
                cx.notices.withdraw(Topic::Picture);
                cx.change(|settings| settings.theme = theme);
                self.show_choice(cx);
            }
            GalleryAction::Take(file) => self.take(file, cx),
            GalleryAction::Prepared(_, Ok((jpeg, image))) => {
                // Another tab is unlikely to choose the same millisecond.
                let after =
                    self.photos.last().map_or(1, |p| p.id.saturating_add(1));
                let id = cx.device.date().max(after);
                self.intake = Intake::Storing(id);
                cx.start(Task::StorePhoto(Photo { id, image }, jpeg));
            }
            GalleryAction::Prepared(name, Err(error)) => {
                self.intake = Intake::Idle;
                cx.notices.alert(Topic::Picture, explain(name, error));
            }
            GalleryAction::Stored(photo, stored) => {
                self.add_new(photo, stored, cx)
            }
            GalleryAction::Remove => {
                if let Some(id) = self.own_photo() {
                    cx.start(Task::RemovePhoto(id));
                }
            }
            GalleryAction::Removed(id, Ok(())) => {
                self.forget(id, cx);
                cx.notices.note(Topic::Picture, message!("photo-removed"));
                cx.cue(Cue::FocusGallery);
            }
            GalleryAction::Removed(_, Err(_)) => {
                cx.notices.alert(Topic::Picture, message!("photo-not-removed"));
            }
            GalleryAction::Received(image) => {
                if image.is_none() {
                    cx.notices
                        .alert(Topic::Picture, message!("link-photo-damaged"));
                }
                self.received = Some(image);
            }
            GalleryAction::Frame(crop) => {
                cx.change(|settings| settings.set_crop(self.theme, crop));
            }
            GalleryAction::Drag { from, right, down } => {
                if let Face::Picture(image, _) = self.face() {
                    let shown =
                        from.rectangle(image.aspect, cx.game.rules.size);
                    let crop = from.dragged(shown, right, down);
                    cx.change(|settings| settings.set_crop(self.theme, crop));
                }
            }
            GalleryAction::ToggleEnlarged => self.is_enlarged ^= true,
        }
    }

    /// Works out which picture is on the board, and how it is framed.
    pub(super) fn sync(&mut self, cx: &Context) {
        self.is_enlarged &= !cx.has_played;
        if self.kind != cx.game.kind {
            self.kind = cx.game.kind.clone();
            (self.received, self.is_overruled) = (None, false);
        }
        self.theme = match (self.given_theme(), cx.settings.theme) {
            (Some(_), _) if self.image(RECEIVED).is_some() => {
                Theme::Photo(RECEIVED)
            }
            (Some(given), _) => given,
            (None, Theme::Photo(id)) if self.image(id).is_none() => {
                Theme::default()
            }
            (None, chosen) => chosen,
        };
        self.crop = match (self.is_given(), self.kind.challenge()) {
            (false, _) => cx.settings.crop(self.theme),
            (true, Some(sent)) => sent.crop,
            (true, None) => Crop::default(),
        };
    }

    /// Lists the pictures that are to be decoded.
    pub(super) fn jobs(&self) -> impl Iterator<Item = Job> {
        let prepare = match &self.intake {
            Intake::Preparing(file) => Some(Job::PreparePhoto(file.clone())),
            _ => None,
        };
        let unopened = self
            .kind
            .challenge()
            .filter(|sent| !sent.photo.is_empty() && self.received.is_none());
        prepare.into_iter().chain(unopened.cloned().map(Job::OpenPhoto))
    }

    /// Gives the theme that is on the board.
    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// Gives its framing.
    pub fn crop(&self) -> Crop {
        self.crop
    }

    /// Gives its picture or its colours.
    pub fn face(&self) -> Face {
        match self.theme {
            Theme::Photo(id) if let Some(image) = self.image(id) => {
                Face::Picture(image.clone(), self.crop)
            }
            theme => Face::built_in(theme, self.crop),
        }
    }

    /// Says whether the picture came with the game, and so cannot be framed.
    pub fn is_given(&self) -> bool {
        self.given_theme().is_some()
    }

    /// Gives the id of the player's own photo, if one is on the board.
    pub fn own_photo(&self) -> Option<u64> {
        match self.theme {
            Theme::Photo(id) if !self.is_given() => Some(id),
            _ => None,
        }
    }

    /// Says whether a new photo is on its way to the board.
    pub fn is_taking_in(&self) -> bool {
        self.intake != Intake::Idle
    }

    /// Starts to make a file the board's picture, in place of any on its way.
    pub(super) fn take(&mut self, file: File, cx: &mut Context) {
        self.intake = Intake::Preparing(file);
        cx.notices.dismiss();
        cx.notices.note(Topic::Picture, message!("photo-preparing"));
    }

    /// Adds the photos that were found in the database, and reports any fault.
    fn add_listed(&mut self, found: FoundPhotos, cx: &mut Context) {
        if found.is_err()
            && matches!(cx.settings.theme, Theme::Photo(id) if self.image(id).is_none())
        {
            cx.notices.alert(Topic::Picture, message!("photo-not-read"));
        }
        for photo in found.unwrap_or_default() {
            match photo {
                Ok(photo) => {
                    cx.notices.withdraw_alert(Topic::Picture);
                    self.add(photo);
                }
                Err(error) => {
                    let why = message!(
                        "photo-set-aside",
                        cause = names::cause(error)
                    );
                    cx.notices.alert(Topic::Storage, why);
                }
            }
        }
    }

    /// Adds a new photo, and puts it on the board unless a later one is coming.
    fn add_new(
        &mut self,
        photo: Photo,
        stored: Result<Vec<u64>, StoreFailed>,
        cx: &mut Context,
    ) {
        let id = photo.id;
        self.add(photo);
        stored.iter().flatten().for_each(|&old| self.forget(old, cx));
        if self.intake != Intake::Storing(id) {
            return;
        }
        self.intake = Intake::Idle;
        let note = if stored.is_ok() {
            cx.change(|settings| settings.theme = Theme::Photo(id));
            message!("photo-on-board")
        } else {
            // The stored settings stay, so that a reload finds the old picture.
            cx.settings.theme = Theme::Photo(id);
            cx.saving.warn_once(Err(StoreFailed), cx.notices);
            message!("photo-on-board-unsaved")
        };
        self.show_choice(cx);
        cx.notices.note(Topic::Picture, note);
    }

    /// Adds a photo in its place, unless it is at hand.
    fn add(&mut self, photo: Photo) {
        if let Err(place) =
            self.photos.binary_search_by_key(&photo.id, |p| p.id)
        {
            self.photos.insert(place, photo);
        }
    }

    /// Drops a photo that is no longer stored, and what the settings say of it.
    fn forget(&mut self, id: u64, cx: &mut Context) {
        self.photos.retain(|photo| photo.id != id);
        cx.change(|settings| {
            settings.set_crop(Theme::Photo(id), Crop::default());
            if settings.theme == Theme::Photo(id) {
                settings.theme = Theme::default();
            }
        });
    }

    /// Lets the chosen theme show, over the game's own or the placeholders.
    fn show_choice(&mut self, cx: &mut Context) {
        self.is_overruled = true;
        cx.notices.withdraw(Topic::AlikeTiles);
        if cx.game.phase == Phase::Placeholders {
            cx.apply(GameAction::Load);
        }
    }

    /// Gives the theme that came with the game, unless the player chose another.
    fn given_theme(&self) -> Option<Theme> {
        match &self.kind {
            _ if self.is_overruled => None,
            GameKind::Daily(day) => Some(day.theme()),
            GameKind::Challenge(sent) => Some(sent.theme),
            GameKind::Lesson(_) => Some(Theme::Rows),
            GameKind::Free | GameKind::Practice => None,
        }
    }

    /// Finds a photo.
    fn image(&self, id: u64) -> Option<&Image> {
        match id {
            RECEIVED => self.received.as_ref()?.as_ref(),
            _ => Some(&self.photos.iter().find(|photo| photo.id == id)?.image),
        }
    }
}

/// Says why the file with a name is not used.
fn explain(name: String, error: PictureError) -> Message {
    match error {
        PictureError::Bytes => message!("photo-too-many-bytes", name = name),
        PictureError::Pixels => message!("photo-too-many-pixels", name = name),
        PictureError::Heic => message!("photo-is-heic", name = name),
        PictureError::Sealed => message!("photo-is-sealed", name = name),
        PictureError::Undecodable => message!("photo-undecodable", name = name),
    }
}
