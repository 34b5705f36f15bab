//! Opens the game page: restores what is stored, and follows the page's link.

use super::{
    Context,
    form::Form,
    gallery::{Gallery, GalleryAction},
    links, status,
};
use crate::{
    game::GameAction,
    picture::Theme,
    platform::Platform,
    settings::Settings,
    tasks::photos::{self, FoundPhotos},
};

/// What must be known before the game page is first drawn.
pub struct Opening {
    /// The address's fragment, with its `#`.
    pub fragment: String,
    pub is_hidden: bool,
    /// The stored photos, if one of them is on the board.
    pub photos: Option<FoundPhotos>,
}

impl Opening {
    /// Puts the stored game on the board, unless the link asks for another.
    pub(super) fn open(
        self,
        form: &mut Form,
        gallery: &mut Gallery,
        cx: &mut Context,
    ) {
        (*cx.settings, *cx.game) =
            cx.saving.load(&mut *cx.store, cx.device.date(), cx.notices);
        cx.set_game_options();
        *form = Form::of(cx.settings);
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
        links::open_address(&self.fragment, cx);
    }

    /// Reads the stored photos if the board shows one, so that no other
    /// picture flashes up before it.
    pub async fn read_photos(platform: &impl Platform) -> Option<FoundPhotos> {
        match Settings::load(&*platform.store()).ok()?.theme {
            Theme::Photo(_) => Some(photos::list_others(platform, &[]).await),
            _ => None,
        }
    }
}
