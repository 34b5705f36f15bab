//! The moves so far in Fewest moves. Choosing one goes back to it.

use crate::{
    App,
    input::{Listen, game},
};
use rearrange_model::{
    game::{GameAction, Input, ListedMove},
    message,
    program::View,
    state::Model,
};
use rearrange_ui::{dom::El, elements};

elements! {
    struct Elements { move_list: El }
}

/// The list, and the rows that are drawn.
pub struct MoveListPanel {
    ui: &'static Elements,
    rows: Vec<(ListedMove, El)>,
}

impl View for MoveListPanel {
    /// Lists the moves, and keeps the rows that stay.
    fn render(&mut self, model: &Model) {
        let (list, moves) = (&self.ui.move_list, model.game.move_list());
        list.show(moves.is_some());
        let moves = moves.unwrap_or_default();
        let pairs = self.rows.iter().zip(&moves);
        let kept = pairs.take_while(|(row, new)| row.0 == **new).count();
        let has_changed = kept < self.rows.len().max(moves.len());
        self.rows.drain(kept..).for_each(|row| row.1.0.remove());
        for (index, made) in moves.into_iter().enumerate().skip(kept) {
            let row = list.add("li");
            let label = message!(
                "go-back-to-move",
                number = index + 1,
                notation = made.notation.clone()
            );
            row.add_button()
                .set_number("data-played", made.played)
                .text(&made.notation)
                .label(&label);
            self.rows.push((made, row));
        }
        if has_changed {
            list.0.set_scroll_top(list.0.scroll_height());
        }
    }
}

impl MoveListPanel {
    /// Makes each move a way back to it.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        app.on_choice(&ui.move_list, "data-played", |played| {
            Some(game(GameAction::Input(Input::GoBackTo(played.parse().ok()?))))
        });
        Self { ui, rows: Vec::new() }
    }
}
