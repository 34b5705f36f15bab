//! The list of a solution's steps.

use crate::{
    App,
    input::{Listen, game},
};
use rearrange_model::{
    Snapshot,
    game::{GameAction, HelpKind},
    program::View,
    state::{
        Action, Cue, Model,
        steps::{Solution, StepsAction},
    },
};
use rearrange_ui::{
    Memo,
    dom::{El, body, listen, window},
    elements,
};

elements! {
    struct Elements {
        show_steps: El, solution: El, solution_title: El, solution_board: El,
        solution_steps: El, solution_copy: El, solution_print: El,
    }
}

/// The list.
pub struct StepsPanel {
    ui: &'static Elements,
    listed: Memo<Option<Snapshot<Solution>>>,
    rows: Vec<El>,
    /// The row that is marked as the next step.
    current: Option<El>,
}

impl View for StepsPanel {
    /// Lists the solution, and marks the step that the game has come to.
    fn render(&mut self, model: &Model) {
        let (ui, steps) = (self.ui, model.steps.as_ref());
        let solution = steps.map(|steps| steps.solution.clone());
        if self.listed.is_new(&solution) {
            ui.solution.show(solution.is_some());
            body().flag("data-steps", solution.is_some());
            ui.solution_steps.text("");
            self.rows.clear();
            if let Some(solution) = solution {
                ui.solution_title.say(&solution.title());
                ui.solution_board.text(&solution.grid());
                let row = |step| ui.solution_steps.add("li").say(&step).clone();
                self.rows.extend(solution.sentences().map(row));
            }
        }
        let current =
            steps.and_then(|steps| self.rows.get(steps.done)).cloned();
        if self.current != current {
            self.current
                .iter()
                .for_each(|row| _ = row.flag("aria-current", false));
            current.iter().for_each(|row| _ = row.set("aria-current", "step"));
            self.current = current;
        }
    }

    /// Scrolls to a step.
    fn perform(&mut self, cue: &Cue) {
        if let Cue::RevealStep(step) = *cue {
            self.rows.get(step).inspect(|row| row.reveal());
        }
    }
}

impl StepsPanel {
    /// Makes the buttons work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        app.on_press(&ui.show_steps, || game(GameAction::Ask(HelpKind::Steps)));
        app.on_press(&ui.solution_copy, || Action::Steps(StepsAction::Copy));
        listen(&ui.solution_print, "click", |_| _ = window().print());
        Self { ui, listed: Memo::default(), rows: Vec::new(), current: None }
    }
}
