//! The choice of a goal, the offers for an unsolvable board, and the link to its steps.

use crate::{
    App,
    input::{Listen, game},
};
use rearrange::{Goal, Unsolvable};
use rearrange_model::{
    GameGoal,
    game::GameAction,
    message,
    program::View,
    state::{Action, Model, form::FormAction},
    text::names,
};
use rearrange_ui::{Field, Memo, dom::El, elements};

elements! {
    struct Elements {
        goal: Field, own_goal: El, offers: El, mend: El, other_goals: El,
        real_puzzle: El,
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
        let fault = game.unsolvable;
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
        ui.real_puzzle
            .set("href", &format!("solve.html{}", model.form.fragment));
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
        Self { ui, goal: Memo::default(), fault: Memo::default() }
    }
}

/// Makes the action that changes to the goal with a name.
fn set_goal(name: &str) -> Option<Action> {
    Some(game(GameAction::SetGoal(GameGoal::read(name)?)))
}
