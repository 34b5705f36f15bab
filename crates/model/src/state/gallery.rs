//! The player's photos, and which picture is on the board.

use super::{Context, Cue, Job, Task, notices::Topic};
use crate::{
    game::{GameAction, GameKind, Phase},
    message,
    picture::{Crop, Face, Image, PictureError, Theme},
    platform::File,
    settings::View,
    stored::StoreFailed,
    tasks::photos::{FoundPhotos, Photo},
    text::{Message, names},
};

/// The id of the photo that came with a challenge.
const RECEIVED: u64 = u64::MAX;
/// The theme of that photo.
pub(super) const RECEIVED_PHOTO: Theme = Theme::Photo(RECEIVED);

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
    /// Whether the picture on the board came with that game.
    is_given: bool,
    /// A photo that could not be stored. It is on the board until another is
    /// chosen, but the settings keep the one before, which a reload can find.
    unsaved: Option<u64>,
    /// The photos that were removed, with their JPEGs and framing, for Undo.
    removed: Vec<(Photo, Vec<u8>, Crop)>,
    /// Whether the player has opened the gallery, and whether it must be read.
    is_open: bool,
    needs_listing: bool,
    /// The photo that the board should show but is not at hand, and whether it
    /// has been looked for.
    missing: Option<(u64, bool)>,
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
    Listed(Result<FoundPhotos, StoreFailed>),
    Choose(Theme),
    Take(File),
    /// A file's name, and its small copy as a JPEG and ready to show.
    Prepared(String, Result<(Vec<u8>, Image), PictureError>),
    /// A new photo, and the id that it is stored under.
    Stored(Photo, Result<u64, StoreFailed>),
    /// Removes the photo that is on the board.
    Remove,
    /// A photo's id, and the JPEG that it had.
    Removed(u64, Result<Option<Vec<u8>>, StoreFailed>),
    /// Brings back the photo that was removed last.
    BringBack,
    /// A challenge's photo, unless it is damaged.
    Received(Option<Image>),
    Frame(Crop),
    /// The preview was dragged by shares of its size and pinched by a factor,
    /// from some framing.
    Drag {
        from: Crop,
        pinch: f64,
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
                self.is_open = true;
                self.refresh();
            }
            GalleryAction::Listed(found) => self.add_listed(found, cx),
            GalleryAction::Choose(theme) => {
                cx.notices.dismiss();
                cx.notices.withdraw(Topic::Picture);
                self.choose(theme, cx);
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
            GalleryAction::BringBack => {
                if let Some((photo, jpeg, crop)) = self.removed.last().cloned()
                {
                    cx.change(|settings| {
                        settings.crops.set(Theme::Photo(photo.id), crop)
                    });
                    self.intake = Intake::Storing(photo.id);
                    cx.start(Task::StorePhoto(photo, jpeg));
                }
            }
            GalleryAction::Removed(id, Ok(jpeg)) => {
                self.forget(id, jpeg, cx);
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
                cx.change(|settings| settings.crops.set(self.theme, crop));
            }
            GalleryAction::Drag { from, pinch, right, down } => {
                let from = Crop::new(
                    (f64::from(from.zoom) * pinch + 0.5) as u32,
                    from.x,
                    from.y,
                );
                if let Face::Picture(image, _) = self.face() {
                    let shown =
                        from.rectangle(image.aspect, cx.game.rules.size);
                    let crop = from.dragged(shown, right, down);
                    cx.change(|settings| settings.crops.set(self.theme, crop));
                }
            }
            GalleryAction::ToggleEnlarged => self.is_enlarged ^= true,
        }
    }

    /// Works out which picture is on the board, and how it is framed.
    pub(super) fn sync(&mut self, cx: &Context) {
        self.is_enlarged &= !cx.has_played;
        if self.kind != cx.game.kind {
            (self.kind, self.received) = (cx.game.kind.clone(), None);
            self.unsaved.take_if(|_| self.kind.theme().is_some());
        }
        let given = self.kind.theme();
        let chosen = match (self.unsaved, given) {
            (Some(id), _) => Some(Theme::Photo(id)),
            (None, Some(_)) => cx.game.picture,
            (None, None) => Some(cx.settings.view_theme()),
        };
        let missing = chosen
            .and_then(Theme::photo_id)
            .filter(|&id| self.image(id).is_none());
        self.missing = missing.map(|id| (id, self.missing == Some((id, true))));
        let chosen = chosen.filter(|_| missing.is_none());
        self.is_given = chosen.is_none() && given.is_some();
        self.theme = match self.image(RECEIVED) {
            Some(_) if self.is_given => RECEIVED_PHOTO,
            _ => chosen.or(given).unwrap_or_default(),
        };
        self.crop = match (self.is_given, self.kind.challenge()) {
            (false, _) => cx.settings.crops.get(self.theme),
            (true, Some(sent)) => sent.crop,
            (true, None) => Crop::default(),
        };
    }

    /// Has the stored photos looked at again, as far as they are in use.
    pub(super) fn refresh(&mut self) {
        (self.needs_listing, self.missing) = (self.is_open, None);
    }

    /// Says whether a removed photo can be brought back.
    pub fn can_bring_back(&self) -> bool {
        !self.removed.is_empty()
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
        let read = match self.missing {
            _ if self.needs_listing => Some(Job::ReadPhotos(None)),
            Some((id, false)) => Some(Job::ReadPhotos(Some(id))),
            _ => None,
        };
        prepare
            .into_iter()
            .chain(read)
            .chain(unopened.cloned().map(Job::OpenPhoto))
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
        self.is_given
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

    /// Takes what was found in the database, and reports any fault.
    fn add_listed(
        &mut self,
        found: Result<FoundPhotos, StoreFailed>,
        cx: &mut Context,
    ) {
        let wanted =
            self.missing.map(|it| it.0).or(cx.settings.view_theme().photo_id());
        let wanted = wanted.filter(|&id| self.image(id).is_none());
        (self.needs_listing, self.missing) =
            (false, wanted.map(|id| (id, true)));
        let Ok(FoundPhotos { ids, opened }) = found else {
            if wanted.is_some() {
                cx.notices.alert(Topic::Picture, message!("photo-not-read"));
            }
            return;
        };
        // Another tab may have removed some. The one on the board stays for now.
        let shown = self.theme.photo_id();
        self.photos.retain(|it| {
            ids.contains(&it.id) || [shown, self.unsaved].contains(&Some(it.id))
        });
        for photo in opened {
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
        stored: Result<u64, StoreFailed>,
        cx: &mut Context,
    ) {
        let is_latest = self.intake == Intake::Storing(photo.id);
        if stored.is_ok() {
            self.removed.retain(|removed| removed.0.id != photo.id);
            cx.tell_other_tabs();
        }
        let id = stored.as_ref().map_or(photo.id, |&id| id);
        self.add(Photo { id, ..photo });
        if !is_latest {
            return;
        }
        self.intake = Intake::Idle;
        let note = if stored.is_ok() {
            self.choose(Theme::Photo(id), cx);
            message!("photo-on-board")
        } else {
            self.unsaved = Some(id);
            self.uncover(cx);
            cx.saving.warn_once(cx.notices);
            message!("photo-on-board-unsaved")
        };
        cx.notices.note(Topic::Picture, note);
        cx.cue(Cue::RevealFraming);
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
    fn forget(&mut self, id: u64, jpeg: Option<Vec<u8>>, cx: &mut Context) {
        let (theme, photo) = (
            Theme::Photo(id),
            self.photos.extract_if(.., |it| it.id == id).next(),
        );
        let crop = cx.settings.crops.get(theme);
        self.removed
            .extend(photo.zip(jpeg).map(|(photo, jpeg)| (photo, jpeg, crop)));
        self.unsaved.take_if(|unsaved| *unsaved == id);
        cx.change(|settings| {
            settings.crops.set(theme, Crop::default());
            if settings.theme == theme {
                (settings.theme, settings.keeps_picture) =
                    (Theme::default(), false);
            }
            if settings.speed_theme == theme {
                settings.speed_theme = Theme::Fringe;
            }
        });
        cx.tell_other_tabs();
    }

    /// Puts a picture on this game's board, and on those of later games.
    fn choose(&mut self, theme: Theme, cx: &mut Context) {
        cx.change(|settings| {
            settings.set_view_theme(theme);
            settings.keeps_picture |= settings.view != View::Speed;
        });
        (self.unsaved, cx.game.picture, cx.has_played) =
            (None, Some(theme), true);
        self.uncover(cx);
    }

    /// Lets a new picture show, even if the placeholders were up.
    fn uncover(&self, cx: &mut Context) {
        cx.notices.withdraw(Topic::AlikeTiles);
        if cx.game.phase == Phase::Placeholders {
            cx.apply(GameAction::Load);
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
pub(super) fn explain(name: String, error: PictureError) -> Message {
    match error {
        PictureError::Bytes => message!("photo-too-many-bytes", name = name),
        PictureError::Pixels => message!("photo-too-many-pixels", name = name),
        PictureError::Heic => message!("photo-is-heic", name = name),
        PictureError::Sealed => message!("photo-is-sealed", name = name),
        PictureError::Undecodable => message!("photo-undecodable", name = name),
    }
}
