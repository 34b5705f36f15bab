//! The ways to give the page a board, and the page's messages.

use crate::{App, browser::file_of, input::Listen, panels::announce};
use rearrange::Size;
use rearrange_model::{
    Snapshot,
    game::Input,
    message,
    program::View,
    state::{
        Action, Cue, Model,
        solve_page::{SolveAction, Stage, Typing},
    },
    text::Message,
};
use rearrange_ui::{
    Field, Memo,
    dom::{self, El, body},
    elements,
};

elements! {
    struct Elements {
        photo: Field, another_photo: Field, type_it_in: El, sizes: El, typing: El,
        board_text: Field, set_board: El, undo: El, start_over: El,
        prompt: El, alert: El, reading: El,
    }
}

/// The controls.
pub struct GettingPanel {
    ui: &'static Elements,
    typing_size: Memo<Size>,
    alert: Memo<Option<Snapshot<Message>>>,
}

impl View for GettingPanel {
    /// Tells the style sheet the stage, and writes the messages.
    fn render(&mut self, model: &Model) {
        let (ui, Some(page)) = (self.ui, &model.solve_page) else { return };
        let stage = match &page.stage {
            Stage::Empty => "empty",
            Stage::Typing(_) => "typing",
            Stage::Unread(_) => "unread",
            Stage::Entered(_) => "entered",
        };
        let focused = body().focused();
        body().set("data-stage", stage);
        if let Stage::Typing(typing) = &page.stage {
            self.render_typing(typing);
        }
        ui.prompt.say(&page.prompt());
        ui.reading.show(page.is_reading());
        ui.undo.flag("disabled", !page.can_undo());
        announce(
            &ui.alert,
            &mut self.alert,
            model.notices.alert.as_ref().map(|it| it.message.clone()),
        );
        // A control that has gone with its stage leaves the focus to the prompt.
        if focused.is_some_and(|it| it != body() && it.0.offset_width() == 0) {
            ui.prompt.focus_in_place();
        }
    }

    /// Drops the address's fragment.
    fn perform(&mut self, cue: &Cue) {
        if *cue == Cue::DropFragment {
            dom::drop_fragment();
        }
    }
}

impl GettingPanel {
    /// Makes the controls work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        for input in [&ui.photo, &ui.another_photo] {
            app.on(input, "change", move |_| {
                Some(Action::Solve(SolveAction::TakeFile(file_of(
                    input.take_file()?,
                ))))
            });
        }
        app.on_press(&ui.type_it_in, || start_typing(4));
        app.on_choice(&ui.sizes, "data-side", |side| {
            side.parse().ok().map(start_typing)
        });
        app.on_choice(&ui.typing, "data-square", |square| {
            Some(Action::Solve(SolveAction::Input(Input::Click(
                square.parse().ok()?,
            ))))
        });
        let take_text =
            || Action::Solve(SolveAction::TakeText(ui.board_text.value()));
        app.on_press(&ui.set_board, take_text);
        app.on_press(&ui.undo, || {
            Action::Solve(SolveAction::Input(Input::Undo))
        });
        app.on_press(&ui.start_over, || Action::Solve(SolveAction::StartOver));
        Self { ui, typing_size: Memo::default(), alert: Memo::default() }
    }

    /// Draws a button for each square, with its tile once it has one.
    fn render_typing(&mut self, Typing { size, cells }: &Typing) {
        let grid = &self.ui.typing;
        if self.typing_size.is_new(size) {
            grid.text("")
                .variable("--rows", size.rows)
                .variable("--columns", size.columns);
            (0..cells.len()).for_each(|square| {
                _ = grid.add_button().set_number("data-square", square)
            });
        }
        for ((square, &tile), button) in
            cells.iter().enumerate().zip(grid.children())
        {
            let (row, column) = size.locate(square);
            let (row, column) = (row + 1, column + 1);
            match tile {
                0 => button.text("").label(&message!(
                    "typing-square",
                    row = row,
                    column = column
                )),
                _ => button.text(&tile.to_string()).label(&message!(
                    "typing-square-filled",
                    row = row,
                    column = column,
                    tile = tile
                )),
            };
        }
        for button in self.ui.sizes.children() {
            let side = button.number("data-side").unwrap_or(0);
            button.set_state(
                "aria-pressed",
                [size.rows, size.columns] == [side; 2],
            );
        }
    }
}

/// Makes the action that starts typing a square board.
fn start_typing(side: usize) -> Action {
    Action::Solve(SolveAction::Type(Size { rows: side, columns: side }))
}
