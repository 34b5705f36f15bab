//! Opens the game page: restores what is stored, and follows the page's link.

use super::{
    Context,
    gallery::{Gallery, GalleryAction},
    links,
    notices::Topic,
    status,
};
use crate::{
    game::{GameAction, Phase},
    message,
    platform::{AppleDevice, Platform},
    settings::Settings,
    stored::StoreFailed,
    tasks::photos::{self, FoundPhotos},
    toy::Toy,
};

/// What must be known before the game page is first drawn.
pub struct Opening {
    /// The address's fragment, with its `#`.
    pub fragment: String,
    pub is_hidden: bool,
    /// The photo that is on the board, if one is.
    pub photos: Option<Result<FoundPhotos, StoreFailed>>,
}

impl Opening {
    /// Puts the stored game on the board, unless the link asks for another.
    pub(super) fn open(self, gallery: &mut Gallery, cx: &mut Context) {
        let had_toy = Toy::load(&*cx.store).is_some();
        (*cx.settings, *cx.game) =
            cx.saving.load(&mut *cx.store, cx.device.date(), cx.notices);
        cx.set_game_options();
        if let Some(found) = self.photos {
            gallery.update(GalleryAction::Listed(found), cx);
        }
        cx.notices
            .say(status::situation(cx.game.situation(), cx.settings.view));
        // The page was closed, which is a pause even if it never said so.
        cx.apply(GameAction::Hide);
        if !self.is_hidden {
            cx.apply(GameAction::Show);
        }
        let is_first_visit = cx.game.phase == Phase::Placeholders;
        links::open_address(&self.fragment, cx);
        if !had_toy && Toy::load(&*cx.store).is_some() {
            cx.notices.note(Topic::Board, message!("draft-moved"));
        }
        if is_first_visit
            && cx.device.apple_device() == AppleDevice::HomeScreenApp
        {
            cx.notices.note(Topic::Storage, message!("app-starts-empty"));
        }
    }

    /// Reads the photo that the board will show, if it will show one, so that no
    /// other picture flashes up before it.
    pub async fn read_photos(
        platform: &impl Platform,
    ) -> Option<Result<FoundPhotos, StoreFailed>> {
        let id = Settings::load(&*platform.store()).ok()?.theme.photo_id()?;
        Some(photos::open_some(platform, |other| other == id).await)
    }
}
