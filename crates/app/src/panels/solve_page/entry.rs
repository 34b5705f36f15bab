//! The board to check, with its size, its goal and the offers to mend it.

use crate::{App, input::Listen};
use rearrange::Size;
use rearrange_model::{
    GameGoal,
    game::Input,
    message,
    program::View,
    state::{
        Action, Cue, Model,
        solve_page::{FollowAction, PhotoAction, SolveAction, SolvePage},
    },
    toy::{Faces, Toy},
};
use rearrange_ui::{
    Field, Memo,
    board::{BoardView, read_key},
    dom::{El, document},
    elements,
};
use wasm_bindgen::JsCast;

/// The rows and columns on offer for a photo, and for a board that is typed.
const READ_SIDES: [usize; 2] = [3, 6];
const TYPED_SIDES: [usize; 2] = [2, 10];

elements! {
    struct Elements {
        entry: El, entry_board: El, rows: Field, columns: Field, goal: Field, faces: Field,
        faces_field: El, offers: El, mend: El, other_goals: El, show_steps: El,
    }
}

/// The board and its controls.
pub struct EntryPanel {
    ui: &'static Elements,
    view: BoardView,
    sides: Memo<(Size, bool)>,
    goals: Memo<(Vec<GameGoal>, Vec<GameGoal>)>,
}

impl View for EntryPanel {
    /// Draws the board that was entered.
    fn render(&mut self, model: &Model) {
        let (ui, Some(page)) = (self.ui, &model.solve_page) else { return };
        let has_photo = page.framing().is_some();
        if self.sides.is_new(&(page.size(), has_photo)) {
            list_sides(&ui.rows, page.size().rows, has_photo);
            list_sides(&ui.columns, page.size().columns, has_photo);
        }
        ui.entry.set_state("aria-busy", page.is_reading());
        ui.faces_field.show(has_photo);
        let (Some(toy), Some(state)) = (page.toy(), page.entry()) else {
            ui.entry.flag("data-board", false);
            return;
        };
        ui.entry.set("data-board", &toy.board.to_string());
        self.view.render(&state);
        ui.faces.set_value(if toy.is_picture() {
            "picture"
        } else {
            "numbers"
        });
        self.render_goals(page, toy);
    }

    /// Moves the focus over the board.
    fn perform(&mut self, cue: &Cue) {
        if let Cue::FocusSquare(way) = *cue {
            self.view.move_focus(way);
        }
    }
}

impl EntryPanel {
    /// Makes the board and the controls work.
    pub fn attach(app: &App) -> Self {
        let (ui, own) = (Elements::find(), app.clone());
        let view = BoardView::playable(&ui.entry_board, move |input, _| {
            own.dispatch(Action::Solve(SolveAction::Input(input)));
        });
        app.on(&document(), "keydown", |event| {
            let input = read_key(event.dyn_ref()?)?;
            let place =
                if input == Input::Undo { "body" } else { "#entry-board" };
            El::around(event, place)
                .filter(|_| El::around(event, "textarea, dialog").is_none())?;
            event.prevent_default();
            Some(Action::Solve(SolveAction::Input(input)))
        });
        for side in [&ui.rows, &ui.columns] {
            app.on(side, "change", |_| {
                let size = Size {
                    rows: ui.rows.whole_number()?,
                    columns: ui.columns.whole_number()?,
                };
                Some(Action::Solve(SolveAction::Resize(size)))
            });
        }
        app.on(&ui.faces, "change", |_| {
            let faces = if ui.faces.value() == "picture" {
                Faces::Picture
            } else {
                Faces::Numbers
            };
            Some(Action::Solve(SolveAction::Photo(PhotoAction::SetFaces(
                faces,
            ))))
        });
        app.on(&ui.goal, "change", |_| set_goal(&ui.goal.value()));
        app.on_choice(&ui.other_goals, "data-goal", set_goal);
        app.on_press(&ui.mend, || Action::Solve(SolveAction::Mend));
        app.on_press(&ui.show_steps, || {
            Action::Solve(SolveAction::Follow(FollowAction::Start))
        });
        Self { ui, view, sides: Memo::default(), goals: Memo::default() }
    }

    /// Lists the goals, and what can be done about a board that cannot reach its own.
    fn render_goals(&mut self, page: &SolvePage, toy: &Toy) {
        let (ui, suspects) = (self.ui, toy.suspects());
        let goals = (toy.goals(), toy.reachable_goals());
        if self.goals.is_new(&goals) {
            ui.goal.text("");
            for goal in &goals.0 {
                ui.goal
                    .add("option")
                    .set("value", &goal.name())
                    .say(&page.goal_name(goal));
            }
            ui.other_goals.text("");
            for goal in &goals.1 {
                let label = message!("use-goal", goal = page.goal_name(goal));
                ui.other_goals
                    .add_button()
                    .set("data-goal", &goal.name())
                    .say(&label);
            }
        }
        ui.goal.set_value(toy.goal.name());
        ui.offers.show(suspects.is_some());
        ui.show_steps
            .show(suspects.is_none())
            .flag("disabled", page.is_reading());
        ui.mend.say(&suspects.map(|[first, second]| match toy.is_picture() {
            true => message!("swap-marked-tiles"),
            false => message!("swap-tiles", first = first, second = second),
        }));
    }
}

/// Fills Rows or Columns with its choices, and chooses one.
fn list_sides(select: &Field, side: usize, has_photo: bool) {
    let [least, most] = if has_photo { READ_SIDES } else { TYPED_SIDES };
    select.text("");
    for side in (least..=most).chain((side > most).then_some(side)) {
        select.add("option").text(&side.to_string());
    }
    select.set_value(side);
}

/// Makes the action that changes to the goal with a name.
fn set_goal(name: &str) -> Option<Action> {
    Some(Action::Solve(SolveAction::SetGoal(GameGoal::read(name)?)))
}
