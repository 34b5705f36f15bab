//! Play's sheet, in which the size, the goal and the picture are chosen.

use super::{
    Context, Cue,
    gallery::{Gallery, GalleryAction},
};
use crate::{
    game::{Event, GameKind},
    settings::View,
};

/// The sheet. The board stays in sight and can be played while it is open.
#[derive(Default)]
pub struct Sheet {
    pub is_open: bool,
}

impl Sheet {
    /// Opens or closes it.
    pub(super) fn show(
        &mut self,
        is_open: bool,
        gallery: &mut Gallery,
        cx: &mut Context,
    ) {
        self.is_open = is_open;
        if is_open {
            gallery.update(GalleryAction::Open, cx);
        }
    }

    /// Opens it for a link that asks for a photo, and closes it once play begins.
    pub(super) fn sync(&mut self, gallery: &mut Gallery, cx: &mut Context) {
        let has_slid =
            cx.events.iter().any(|event| matches!(event, Event::Slid(..)));
        let is_ready_made = cx.is_new_game() && cx.game.kind != GameKind::Free;
        self.is_open &= cx.is_in(View::Play) && !has_slid && !is_ready_made;
        if cx.wants_photo {
            self.show(true, gallery, cx);
            cx.cue(Cue::RevealPhotos);
        }
    }
}
