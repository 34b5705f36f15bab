//! The choice of a goal, the offers for an unsolvable board, and the editor.

use crate::{
    App,
    input::{Listen, game},
};
use rearrange::{Goal, Unsolvable};
use rearrange_model::{
    GameGoal,
    game::{GameAction, Situation},
    message,
    program::View,
    state::{Action, Model, form::FormAction},
    text::names,
};
use rearrange_ui::{
    Field, Memo,
    dom::{El, body},
    elements,
};

elements! {
    struct Elements {
        goal: Field, own_goal: El, offers: El, mend: El, other_goals: El,
        edit: El, editing: El, edit_done: El, edit_cancel: El,
    }
}

/// The controls.
pub struct GoalPanel {
    ui: &'static Elements,
    goal: Memo<GameGoal>,
    fault: Memo<Option<Unsolvable>>,
}

impl View for GoalPanel {
    /// Shows the goal, and what can be done about a board that cannot reach it.
    fn render(&mut self, model: &Model) {
        let (ui, game, goal) = (self.ui, &model.game, &model.game.rules.goal);
        if self.goal.is_new(goal) {
            match goal {
                GameGoal::Own(_) => {
                    ui.goal.append(ui.own_goal.set("value", &goal.name()))
                }
                GameGoal::Named(_) => ui.own_goal.0.remove(),
            }
            ui.goal.set_value(goal.name());
        }
        let fault = game.unsolvable.filter(|_| game.draft.is_none());
        ui.offers.show(fault.is_some());
        if let (true, Some(why)) = (self.fault.is_new(&fault), fault) {
            let [first, second] = why.tiles();
            ui.mend.say(&message!(
                "swap-tiles",
                first = first,
                second = second
            ));
            ui.other_goals.text("");
            for goal in why.reachable() {
                let label = message!(
                    "use-goal",
                    goal = names::goal(&GameGoal::Named(goal))
                );
                ui.other_goals
                    .add_button()
                    .set("data-goal", goal.name())
                    .say(&label);
            }
        }
        ui.editing.show(game.draft.is_some());
        let is_stuck =
            game.draft.as_ref().is_some_and(|draft| draft.picked.is_none())
                && game.situation()
                    == Situation::Editing { is_solvable: false };
        body().flag("data-stuck", is_stuck);
    }
}

impl GoalPanel {
    /// Lists the goals, and makes the controls work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        for goal in Goal::ALL {
            let option = ui.goal.add("option");
            option
                .set("value", goal.name())
                .say(&names::goal(&GameGoal::Named(goal)));
        }
        app.on(&ui.goal, "change", |_| set_goal(&ui.goal.value()));
        app.on_choice(&ui.other_goals, "data-goal", set_goal);
        app.on_press(&ui.mend, || Action::Form(FormAction::Mend));
        app.on_press(&ui.edit, || game(GameAction::Edit));
        app.on_press(&ui.edit_done, || {
            game(GameAction::EndEdit { is_kept: true })
        });
        app.on_press(&ui.edit_cancel, || {
            game(GameAction::EndEdit { is_kept: false })
        });
        Self { ui, goal: Memo::default(), fault: Memo::default() }
    }
}

/// Makes the action that changes to the goal with a name.
fn set_goal(name: &str) -> Option<Action> {
    Some(game(GameAction::SetGoal(GameGoal::read(name)?)))
}
