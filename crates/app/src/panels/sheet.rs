//! Play's sheet. It borrows the choices that the other views fold away.

use crate::{App, input::Listen};
use rearrange_model::{
    program::View,
    settings,
    state::{Action, Model},
};
use rearrange_ui::{
    Dialog,
    dom::{El, body},
    elements,
};

elements! {
    struct Elements {
        sheet: Dialog, open_sheet: El, close_sheet: El, back_to_last: El,
        sizes: El, picture_choices: El, size_choices: El,
        sheet_sizes: El, sheet_pictures: El, sheet_more: El, sheet_last: El,
        speed_sizes: El, pictures: El, size_home: El, extras: El, asides: El,
    }
}

/// The sheet.
pub struct SheetPanel(&'static Elements);

impl View for SheetPanel {
    /// Puts each group of choices where the view has it, and shows the sheet.
    fn render(&mut self, model: &Model) {
        let (ui, game) = (self.0, &model.game);
        let is_play = model.settings.view == settings::View::Play;
        // In Play, the way back is at hand until the new game's first move.
        let way_back = if game.is_untouched() && game.kind.theme().is_none() {
            &ui.asides
        } else {
            &ui.sheet_last
        };
        for (choices, in_play, elsewhere) in [
            (&ui.sizes, &ui.sheet_sizes, &ui.speed_sizes),
            (&ui.picture_choices, &ui.sheet_pictures, &ui.pictures),
            (&ui.size_choices, &ui.sheet_more, &ui.size_home),
            (&ui.back_to_last, way_back, &ui.extras),
        ] {
            if is_play { in_play } else { elsewhere }.adopt(choices);
        }
        ui.back_to_last.show(
            game.last
                .as_ref()
                .is_some_and(|last| !is_play || last.is_unfinished()),
        );
        body().flag("data-sheet", model.sheet.is_open);
        ui.sheet.set_open(model.sheet.is_open);
    }
}

impl SheetPanel {
    /// Makes the sheet open and close.
    pub fn attach(app: &App) -> Self {
        let (ui, own) = (Elements::find(), app.clone());
        ui.sheet.on_dismiss(move || own.dispatch(Action::ShowSheet(false)));
        app.on_press(&ui.open_sheet, || Action::ShowSheet(true));
        app.on_press(&ui.close_sheet, || Action::ShowSheet(false));
        Self(ui)
    }
}
