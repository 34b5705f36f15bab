//! What a review shows beside its analysis: boards, stages, splits and text.

use crate::{App, input::Listen, panels::list_splits};
use rearrange_model::{
    Record, Snapshot, message,
    stages::{Stage, worst_stages},
    state::{
        Action,
        review_dialog::{Breakdown, ReviewAction, ReviewDialog},
    },
    text::{figures, names},
};
use rearrange_ui::{Field, Memo, dom::El, elements};

elements! {
    struct Elements {
        review_leg: Field, review_leg_field: El, review_splits: El,
        review_pair: Field, review_copy: El, review_copied: El,
        stages: El, stage_rows: El, stage_player: El,
    }
}

/// The elements, and what they were last given.
pub struct BreakdownList {
    ui: &'static Elements,
    boards: Memo<Snapshot<Vec<Record>>>,
    breakdown: Memo<Snapshot<Breakdown>>,
}

impl BreakdownList {
    /// Shows the board that is under review.
    pub fn render(&mut self, review: &ReviewDialog) {
        let (ui, breakdown, is_timed) =
            (self.ui, &review.breakdown, review.record().is_timed());
        ui.review_copied.say(&review.copy_note);
        if self.boards.is_new(&review.boards) {
            self.render_boards(&review.boards);
        }
        if !self.breakdown.is_new(breakdown) {
            return;
        }
        ui.review_leg.set_value(review.chosen);
        ui.review_pair.set_value(&breakdown.text);
        ui.stage_player
            .say(&message!("stage-player", player = review.player.variant()));
        self.render_stages(&breakdown.stages, is_timed);
        let items = list_splits(&ui.review_splits, &breakdown.splits, is_timed);
        for (index, (item, split)) in
            items.iter().zip(&breakdown.splits).enumerate()
        {
            item.set_number("data-split", index)
                .set_number("data-moves", split.moves);
            item.set_number("data-ms", split.ms as usize);
        }
    }

    /// Makes the controls work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        app.on(&ui.review_leg, "change", |_| {
            Some(Action::Review(ReviewAction::ChooseBoard(
                ui.review_leg.whole_number()?,
            )))
        });
        app.on(&ui.stage_rows, "click", |event| {
            El::around(event, "button")?;
            let stage =
                El::around(event, "[data-stage]")?.number("data-stage")?;
            Some(Action::Review(ReviewAction::Practise(stage)))
        });
        app.on_press(&ui.review_copy, || Action::Review(ReviewAction::Copy));
        Self { ui, boards: Memo::default(), breakdown: Memo::default() }
    }

    /// Selects the game's text, for the player to copy.
    pub fn select_text(&self) {
        self.ui.review_pair.select();
    }

    /// Offers a choice of a game's boards, if it has several.
    fn render_boards(&self, boards: &[Record]) {
        self.ui.review_leg_field.show(boards.len() > 1);
        self.ui.review_leg.text("");
        for (index, board) in boards.iter().enumerate() {
            let (number, rules) = (index + 1, names::rules(&board.rules));
            let option = self.ui.review_leg.add("option");
            option.set_number("value", index).say(&match board.ms {
                Some(_) => {
                    let score = names::score_of(board);
                    message!(
                        "board-of-series",
                        number = number,
                        rules = rules,
                        score = score
                    )
                }
                None => message!(
                    "board-of-series-unfinished",
                    number = number,
                    rules = rules
                ),
            });
        }
    }

    /// Lists the stages beside the tutor's moves.
    fn render_stages(&self, stages: &[Stage], is_timed: bool) {
        let (ui, worst) = (self.ui, worst_stages(stages));
        ui.stages.show(!stages.is_empty());
        ui.stage_rows.text("");
        for (index, stage) in stages.iter().enumerate() {
            let (row, name) =
                (ui.stage_rows.add("tr"), names::line(stage.line));
            row.set_number("data-stage", index)
                .flag("data-worst", worst.contains(&index));
            row.add("th").set("scope", "row").say(&match stage.is_finished {
                true => name.clone(),
                false => message!("stage-unfinished", stage = name.clone()),
            });
            let time = is_timed.then(|| figures::clock(stage.ms));
            row.add("td").text(time.as_deref().unwrap_or(figures::NO_FIGURE));
            row.add("td").text(&stage.moves.to_string());
            row.add("td").text(&stage.method_moves.to_string());
            let button = row.add("td").add_button();
            button.set("class", "quiet").say(&message!("practise"));
            button.label(&message!("practise-stage", stage = name));
        }
    }
}
