//! The figures above the board, and the small picture of the goal.

use crate::{App, input::Listen};
use rearrange::Board;
use rearrange_model::{
    game::{Phase, Standing},
    message,
    picture::Look,
    program::View,
    settings,
    state::{Action, Model, gallery::GalleryAction},
    text::figures,
};
use rearrange_ui::{Memo, board::paint, dom::El, elements};

elements! {
    struct Elements {
        clock: El, moves: El, time: El, time_label: El, pace: El, pushes: El, leg: El,
        unranked: El, peek: El, goal_preview: El,
    }
}

/// The figures and the picture.
pub struct ScorePanel {
    ui: &'static Elements,
    /// The picture's look and goal, and whether it is enlarged.
    preview: Memo<(Look, Board, bool)>,
}

impl View for ScorePanel {
    /// Shows the count, the clock and whether the game is ranked.
    fn render(&mut self, model: &Model) {
        let (ui, game) = (self.ui, &model.game);
        let is_play = model.settings.view == settings::View::Play;
        let (moves, ms) = (game.moves(), game.clock.read(model.time.ms));
        let is_speed = model.settings.view == settings::View::Speed;
        ui.clock.show(!is_speed || !model.settings.hide_clock);
        ui.moves.text(&moves.to_string());
        ui.pushes.text(
            &game
                .pushes()
                .map_or(figures::NO_FIGURE.into(), |count| count.to_string()),
        );
        ui.time.text(&if is_play {
            figures::plain_clock(ms)
        } else {
            figures::clock(ms)
        });
        ui.pace.text(&figures::pace(moves, ms));
        let standing =
            if is_speed { game.standing() } else { Standing::Casual };
        ui.time_label.say(&match standing {
            Standing::Casual => message!("time"),
            Standing::Ranked => message!("time-ranked"),
            Standing::NoLongerRanked => message!("time-unranked"),
        });
        let is_lost = standing == Standing::NoLongerRanked;
        ui.unranked.say(&is_lost.then(|| message!("no-longer-ranked")));
        let (number, boards) = game.progress();
        ui.leg.text(&format!("{number}/{boards}"));
        ui.leg.show(boards > 1 && game.phase != Phase::Won);
        self.render_preview(model);
    }
}

impl ScorePanel {
    /// Makes the small picture a button that enlarges it.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        app.on_press(&ui.peek, || {
            Action::Gallery(GalleryAction::ToggleEnlarged)
        });
        Self { ui, preview: Memo::default() }
    }

    /// Draws the small picture, with the goal's numbers while it is enlarged.
    fn render_preview(&mut self, model: &Model) {
        let preview = (
            model.look(),
            model.game.target.clone(),
            model.gallery.is_enlarged,
        );
        if !self.preview.is_new(&preview) {
            return;
        }
        let (ui, (look, goal, is_enlarged)) = (self.ui, preview);
        paint(&ui.goal_preview, &look, goal.size());
        ui.peek.set_state("aria-pressed", is_enlarged);
        ui.goal_preview.text("");
        for &tile in goal.cells().iter().filter(|_| is_enlarged) {
            let square = ui.goal_preview.add("b");
            if tile > 0 {
                square.text(&tile.to_string());
            }
        }
    }
}
