//! The text fields, and the buttons that act on what they hold.

use crate::{
    App,
    browser::file_of,
    input::{Listen, is_enter},
};
use rearrange_model::{
    Snapshot,
    program::View,
    state::{
        Action, Cue, Model, TextToCopy,
        form::{FormAction, TextField},
    },
};
use rearrange_ui::{
    Field, Memo,
    dom::{El, listen, property, window},
    elements,
};
use std::{cell::Cell, rc::Rc};

elements! {
    struct Elements {
        steps: Field, color: Field, boards: Field, rows: Field, columns: Field, holes: Field,
        board_text: Field, pair: Field, link: Field, board_file: Field,
        wrapper: El, clear_color: El, set_board: El, copy_link: El, review_it: El,
    }
}

/// The fields, and the text that each was last given.
pub struct Fields {
    ui: &'static Elements,
    texts: [Memo<Snapshot<String>>; TextField::ALL.len()],
    link: Memo<Snapshot<String>>,
}

impl View for Fields {
    /// Writes the texts that have changed, and colours the page.
    fn render(&mut self, model: &Model) {
        let (ui, form) = (self.ui, &model.form);
        for (drawn, field) in self.texts.iter_mut().zip(TextField::ALL) {
            if drawn.is_new(form.text(field)) {
                ui.field(field).set_value(&**form.text(field));
            }
        }
        if self.link.is_new(&form.link) {
            ui.link.set_value(&*form.link);
        }
        ui.clear_color.show(form.background.is_some());
        ui.wrapper.style(
            "background-color",
            form.background.as_deref().unwrap_or(""),
        );
    }

    /// Selects the link.
    fn perform(&mut self, cue: &Cue) {
        if *cue == Cue::Select(TextToCopy::BoardLink) {
            self.ui.link.select();
        }
    }
}

impl Fields {
    /// Makes the fields and their buttons work.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        for field in TextField::ALL {
            let element = ui.field(field);
            app.on(element, "input", move |_| {
                Some(Action::Form(FormAction::Type(field, element.value())))
            });
            if !matches!(field, TextField::Board | TextField::Solve) {
                app.on(element, "keydown", move |event| {
                    is_enter(event)
                        .then_some(Action::Form(FormAction::Submit(field)))
                });
            }
        }
        attach_leaving(app, ui);
        app.on_press(&ui.clear_color, || Action::Form(FormAction::ClearColor));
        app.on_press(&ui.set_board, || Action::Form(FormAction::SetBoard));
        app.on_press(&ui.copy_link, || Action::Form(FormAction::CopyLink));
        app.on_press(&ui.review_it, || Action::ReviewPasted);
        app.on(&ui.board_file, "change", |_| {
            let file = file_of(ui.board_file.take_file()?);
            Some(Action::Form(FormAction::TakeBoardFile(file)))
        });
        Self { ui, texts: Default::default(), link: Memo::default() }
    }
}

/// Reports each changed field that the player leaves.
///
/// If a mouse press took the focus, the report waits for the release. A new
/// size moves the controls, and the button would slip from under the pointer.
fn attach_leaving(app: &App, ui: &'static Elements) {
    let leave = |field| Action::Form(FormAction::Leave(field));
    let (is_pressing, waiting) =
        (Rc::new(Cell::new(false)), Rc::new(Cell::new(None)));
    for field in TextField::ALL {
        let (is_pressing, waiting) = (is_pressing.clone(), waiting.clone());
        app.on(ui.field(field), "change", move |_| {
            waiting.set(is_pressing.get().then_some(field));
            (!is_pressing.get()).then(|| leave(field))
        });
    }
    for name in ["mouseup", "dragend", "contextmenu"] {
        let (is_pressing, waiting) = (is_pressing.clone(), waiting.clone());
        app.on(&window(), name, move |_| {
            is_pressing.set(false);
            waiting.take().map(leave)
        });
    }
    listen(&window(), "mousedown", move |event| {
        is_pressing.set(property(event, "button") == 0);
    });
}

impl Elements {
    /// Gives a field's element.
    fn field(&self, field: TextField) -> &Field {
        match field {
            TextField::Steps => &self.steps,
            TextField::Color => &self.color,
            TextField::Boards => &self.boards,
            TextField::Rows => &self.rows,
            TextField::Columns => &self.columns,
            TextField::Holes => &self.holes,
            TextField::Board => &self.board_text,
            TextField::Solve => &self.pair,
        }
    }
}
