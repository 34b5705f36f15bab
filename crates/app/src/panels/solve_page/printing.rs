//! Lays the steps out as small pictures, for as long as they are being printed.

use crate::App;
use rearrange_model::{
    program::View,
    state::{
        Cue, Model,
        solve_page::{SolvePage, Step},
    },
};
use rearrange_ui::{
    board::BoardView,
    dom::{El, listen, window},
    elements,
};
use std::{cell::RefCell, rc::Rc};

elements! {
    struct Elements { printed_steps: El, print_note: El }
}

/// The sheet that only a printer shows.
pub struct Printer;

impl View for Printer {
    /// Draws nothing: the sheet is made when the browser asks for it.
    fn render(&mut self, _: &Model) {}

    /// Opens the dialog for printing.
    fn perform(&mut self, cue: &Cue) {
        if *cue == Cue::Print {
            let _ = window().print();
        }
    }
}

impl Printer {
    /// Makes the sheet before any printing, by the button or by the browser's menu.
    pub fn attach(app: &App) -> Self {
        let (ui, app, boards) =
            (Elements::find(), app.clone(), Rc::new(RefCell::default()));
        listen(&window(), "beforeprint", move |_| {
            boards.replace(
                app.model().solve_page.as_ref().map(|page| ui.fill(page)),
            );
        });
        Self
    }
}

impl Elements {
    /// Lists the steps that are to come, and gives their boards to be kept.
    fn fill(&self, page: &SolvePage) -> Vec<BoardView> {
        let (steps, note) = page.steps_to_print();
        let done = page
            .toy()
            .and_then(|toy| toy.steps.as_ref())
            .map_or(0, |steps| steps.done);
        self.print_note.say(&note);
        self.printed_steps.text("").set_number("start", done + 1);
        let draw = |step: &Step| {
            let item = self.printed_steps.add("li");
            item.say(&step.sentence);
            let mut view =
                BoardView::new(item.add("table").set("class", "board"));
            view.render(&step.board);
            view
        };
        steps.iter().map(draw).collect()
    }
}
