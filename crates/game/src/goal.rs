//! The choice of a goal, the offers for an unsolvable board, and the editor.

use crate::App;
use rearrange::Goal;
use rearrange_model::{
    GameGoal,
    game::{Action, Purpose, Situation},
};
use rearrange_ui::{
    Field,
    dom::{El, body},
    elements, words,
};

elements! {
    /// The controls.
    pub struct Goals {
        goal: Field, own_goal: El, offers: El, mend: El, other_goals: El,
        edit: El, editing: El, edit_done: El, edit_cancel: El, show_steps: El,
    }
}

impl App {
    /// Makes the controls work.
    pub fn attach_goals(&self) {
        let ui = self.goals;
        for goal in Goal::ALL {
            ui.goal
                .add("option")
                .set("value", goal.name())
                .text(words::goal(&GameGoal::Named(goal)));
        }
        self.me.on(&ui.goal, "change", move |app, _| {
            app.set_goal(&ui.goal.value())
        });
        self.me.on(&ui.other_goals, "click", |app, event| {
            let name = El::around(event, "[data-goal]")
                .and_then(|b| b.get("data-goal"));
            app.set_goal(&name.unwrap_or_default());
        });
        self.me.on(&ui.mend, "click", |app, _| app.mend());
        self.me.on(&ui.edit, "click", |app, event| {
            app.dispatch(Action::Edit, Some(event));
            app.board.move_focus(None);
        });
        self.button(&ui.edit_done, || Action::EndEdit { is_kept: true });
        self.button(&ui.edit_cancel, || Action::EndEdit { is_kept: false });
        self.button(&ui.show_steps, || Action::Ask(Purpose::Steps));
    }

    /// Shows the goal, and what can be done about a board that cannot reach it.
    pub fn show_goal(&self) {
        let (ui, game) = (self.goals, &self.game);
        let fault = game.unsolvable.filter(|_| game.draft.is_none());
        let name = game.rules.goal.name();
        if let GameGoal::Own(_) = game.rules.goal {
            ui.goal.append(ui.own_goal.set("value", &name));
        } else {
            ui.own_goal.0.remove();
        }
        ui.goal.set_value(&name);
        self.offer(&ui.offers, fault.is_some());
        self.offer(&ui.editing, game.draft.is_some());
        let is_stuck =
            game.situation() == Situation::Editing { is_solvable: false };
        body().flag(
            "data-stuck",
            is_stuck && game.draft.as_ref().is_some_and(|d| d.picked.is_none()),
        );
        if let Some(why) = fault {
            let [a, b] = why.tiles();
            ui.mend.text(&format!("Swap {a} and {b}"));
            ui.other_goals.text("");
            for goal in why.reachable() {
                let button = ui.other_goals.add("button");
                button.set("type", "button").set("data-goal", goal.name());
                button.text(&format!(
                    "Use {}",
                    words::goal(&GameGoal::Named(goal))
                ));
            }
        }
    }

    /// Changes to the goal with a name.
    fn set_goal(&mut self, name: &str) {
        if let Some(goal) = GameGoal::read(name) {
            self.dispatch(Action::SetGoal(goal), None);
        }
    }
}
