//! The game's board, with its sounds and its copy in `TileArray`.

use crate::{App, console, input::game};
use rearrange::Board;
use rearrange_model::{
    game::GameAction,
    program::View,
    settings,
    state::{Cue, Model},
};
use rearrange_ui::{Memo, board::BoardView, dom::El, elements};
use wasm_bindgen::prelude::*;

elements! {
    struct Elements { board: El }
}

/// The board.
pub struct BoardPanel {
    ui: &'static Elements,
    view: BoardView,
    published: Memo<Board>,
}

impl View for BoardPanel {
    /// Draws the tiles and their marks, at the size that the view allows.
    fn render(&mut self, model: &Model) {
        let (state, settings) = (model.board(), &model.settings);
        self.view.render(&state);
        self.view.set_hover(
            settings.hover && settings.view == settings::View::Speed,
        );
        self.ui.board.variable("--scale", settings.board_scale());
        if self.published.is_new(&state.board) {
            console::publish(&state.board);
        }
    }

    /// Moves the focus, shakes a tile or makes a sound.
    fn perform(&mut self, cue: &Cue) {
        match *cue {
            Cue::FocusBoard => self.ui.board.focus(),
            Cue::Shake(square) => self.view.shake(square),
            Cue::Chime { is_win } => chime(is_win),
            _ => {}
        }
    }
}

impl BoardPanel {
    /// Makes the board playable.
    pub fn attach(app: &App) -> Self {
        let (ui, app) = (Elements::find(), app.clone());
        let view = BoardView::playable(&ui.board, move |input, ms| {
            app.dispatch_at(game(GameAction::Input(input)), ms);
        });
        Self { ui, view, published: Memo::default() }
    }
}

#[wasm_bindgen(raw_module = "js/app/sound.ts")]
extern "C" {
    /// Makes the sound of a move, or of a win.
    fn chime(is_win: bool);
}
