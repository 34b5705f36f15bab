//! What a review's analysis has found: its summary, its chart and the mistakes.

use crate::{App, input::Listen, panels::chart::Chart};
use rearrange_model::{
    Snapshot,
    review::Mistake,
    state::{
        Action,
        review_dialog::{
            Findings, ReviewAction, SplitVerdict, describe_mistake,
        },
    },
    text::names,
};
use rearrange_ui::{Memo, dom::El, elements};

elements! {
    struct Elements {
        review_summary: El, review_mistakes: El, more_mistakes: El, split_verdicts: El, split_rows: El,
        distances_line: El, distances_area: El, distances_marks: El,
    }
}

/// The elements, and what they were last given.
pub struct FindingsList {
    ui: &'static Elements,
    drawn: Memo<Option<Snapshot<Findings>>>,
    rows: Vec<(Mistake, El)>,
}

impl FindingsList {
    /// Shows all that is known so far, or nothing.
    pub fn render(&mut self, findings: Option<&Snapshot<Findings>>) {
        if !self.drawn.is_new(&findings.cloned()) {
            return;
        }
        let (ui, findings) = (self.ui, findings.cloned().unwrap_or_default());
        ui.review_summary.say(&findings.summary);
        // Only the verdict is worth reading out, and not each step toward it.
        ui.review_summary.set_state("aria-busy", !findings.is_done);
        let top =
            findings.distances.iter().map(|point| point.1).max().unwrap_or(0);
        let chart = Chart { last: findings.moves, top };
        chart.draw(&ui.distances_line, &ui.distances_area, &findings.distances);
        chart.dot(&ui.distances_marks, &findings.after_mistakes);
        self.render_mistakes(&findings.mistakes);
        self.render_splits(&findings.splits);
        ui.more_mistakes.show(findings.has_more);
    }

    /// Makes each mistake a way to its position.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        app.on_choice(&ui.review_mistakes, "data-mistake", |number| {
            let position = number.parse::<usize>().ok()?.checked_sub(1)?;
            Some(Action::Review(ReviewAction::GoTo(position)))
        });
        app.on_press(&ui.more_mistakes, || {
            Action::Review(ReviewAction::ShowMoreMistakes)
        });
        Self { ui, drawn: Memo::default(), rows: Vec::new() }
    }

    /// Sets each split beside the solver, and marks the one with most to gain.
    fn render_splits(&self, splits: &[SplitVerdict]) {
        self.ui.split_verdicts.show(!splits.is_empty());
        self.ui.split_rows.text("");
        let most =
            splits.iter().filter_map(|it| Some(it.best_and_spare?.1)).max();
        for split in splits {
            let (row, (best, spare)) =
                (self.ui.split_rows.add("tr"), split.best_and_spare.unzip());
            row.flag("data-worst", spare == most && spare > Some(0));
            row.add("th")
                .set("scope", "row")
                .say(&names::segment(split.segment));
            for figure in [Some(split.moves), best, spare] {
                row.add("td")
                    .text(&figure.map_or("…".into(), |it| it.to_string()));
            }
        }
    }

    /// Lists mistakes, and keeps the rows that stay.
    fn render_mistakes(&mut self, mistakes: &[Mistake]) {
        let mut old = std::mem::take(&mut self.rows).into_iter().peekable();
        for mistake in mistakes {
            let kept = old.next_if(|row| row.0 == *mistake);
            self.rows.push(kept.unwrap_or_else(|| {
                let row = El::new("li");
                row.set_number("data-mistake", mistake.position + 1);
                row.add_button().say(&describe_mistake(mistake));
                self.ui
                    .review_mistakes
                    .insert(&row, old.peek().map(|next| &next.1));
                (mistake.clone(), row)
            }));
        }
        old.for_each(|row| row.1.0.remove());
    }
}
