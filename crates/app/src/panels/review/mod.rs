//! The review's dialog, and the replay in it.

mod breakdown;
mod findings;

use super::chart::Chart;
use crate::{App, input::Listen};
use rearrange_model::{
    message,
    program::View,
    state::{
        Action, Cue, Model, TextToCopy,
        review_dialog::{ReviewAction, ReviewDialog},
    },
};
use rearrange_ui::{Dialog, Field, board::BoardView, dom::El, elements};

elements! {
    struct Elements {
        review: Dialog, review_close: El, review_share: El, review_board: El,
        review_back: El, review_play: El, review_next: El, review_retry: El,
        review_position: El, review_slider: Field, review_notes: El, review_speed: Field, distances_cursor: El,
    }
}

/// The dialog.
pub struct ReviewPanel {
    ui: &'static Elements,
    /// The replay's board, while the dialog is open.
    board: Option<BoardView>,
    breakdown: breakdown::BreakdownList,
    findings: findings::FindingsList,
}

impl View for ReviewPanel {
    /// Draws the open review, or closes the dialog.
    fn render(&mut self, model: &Model) {
        let (ui, review) = (self.ui, model.review.as_ref());
        let is_opening = review.is_some() && self.board.is_none();
        match review {
            Some(review) => {
                let board = self
                    .board
                    .get_or_insert_with(|| BoardView::new(&ui.review_board));
                board.render(&review.board(model.look()));
                ui.review_share.show(review.can_share());
                self.render_position(review);
                self.breakdown.render(review);
            }
            None => self.board = None,
        }
        self.findings.render(review.map(|review| &review.findings));
        ui.review.set_number(
            "data-shortest",
            review.and_then(|it| it.findings.shortest),
        );
        ui.review.set_open(review.is_some());
        if let Some(review) = review.filter(|_| !ui.review_speed.has_focus()) {
            ui.review_speed.set_value(review.speed);
        }
        if is_opening {
            ui.review_notes.0.set_scroll_top(0);
            ui.review.0.set_scroll_top(0);
        }
    }

    /// Selects the game's text.
    fn perform(&mut self, cue: &Cue) {
        if *cue == Cue::Select(TextToCopy::ReviewedGame) {
            self.breakdown.select_text();
        }
    }
}

impl ReviewPanel {
    /// Makes the dialog's controls work.
    pub fn attach(app: &App) -> Self {
        let (ui, own) = (Elements::find(), app.clone());
        ui.review.on_dismiss(move || {
            own.dispatch(Action::Review(ReviewAction::Close))
        });
        for (button, action) in [
            (&ui.review_close, ReviewAction::Close),
            (&ui.review_back, ReviewAction::Back),
            (&ui.review_play, ReviewAction::PlayOrPause),
            (&ui.review_next, ReviewAction::Next),
            (&ui.review_retry, ReviewAction::TryFromHere),
        ] {
            app.on_press(button, move || Action::Review(action.clone()));
        }
        app.on_press(&ui.review_share, || Action::ShareReview);
        app.on(&ui.review_slider, "input", |_| {
            Some(Action::Review(ReviewAction::GoTo(
                ui.review_slider.whole_number()?,
            )))
        });
        app.on(&ui.review_speed, "change", |_| {
            Some(Action::Review(ReviewAction::SetSpeed(
                ui.review_speed.whole_number()?,
            )))
        });
        Self {
            ui,
            board: None,
            breakdown: breakdown::BreakdownList::attach(app),
            findings: findings::FindingsList::attach(app),
        }
    }

    /// Describes the replay's position, and marks it on the slider and the chart.
    fn render_position(&self, review: &ReviewDialog) {
        let (ui, last) = (self.ui, review.last_position());
        // A running replay would outpace any screen reader.
        ui.review_position.set(
            "aria-live",
            if review.is_replaying { "off" } else { "polite" },
        );
        ui.review_position.say(&review.describe_position());
        ui.review_play.say(&match review.is_replaying {
            true => message!("replay-pause"),
            false => message!("replay-play"),
        });
        ui.review_slider.set_number("max", last);
        ui.review_slider.set_value(review.position);
        let foot = Chart { last, top: 1 }.point((review.position, 0));
        ui.distances_cursor.set("d", &format!("M{foot}V0"));
    }
}
