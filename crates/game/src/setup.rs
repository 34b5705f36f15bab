//! Sets up any board: by size, text or file.

use crate::{App, keyboard::is_enter};
use rearrange::{Board, Size};
use rearrange_model::{
    GameGoal, Rules, game::Action, link::Link, settings::whole_number,
};
use rearrange_ui::{
    Field, Topic,
    dom::{self, El, property, window},
    elements,
    seam::{Message, ToReader},
    words,
};

elements! {
    struct Elements {
        rows: Field, columns: Field, holes: Field,
        board_text: Field, set_board: El, board_file: Field,
        link: Field, setup: El, copy_link: El,
    }
}

/// The fields that set a board up.
pub struct Setup {
    ui: &'static Elements,
    is_pressing: bool,
    /// The size field that a press took the focus from. Resizing waits for
    /// the release, or the button would move from under the pointer.
    waiting: Option<Dimension>,
}

/// What one of the size fields sets.
#[derive(Clone, Copy)]
enum Dimension {
    Rows,
    Columns,
    Holes,
}

impl Setup {
    /// Finds the fields.
    pub fn new() -> Self {
        Self { ui: Elements::find(), is_pressing: false, waiting: None }
    }
}

impl App {
    /// Makes the controls work.
    pub fn attach_setup(&self) {
        let ui = self.setup.ui;
        self.attach_size(&ui.rows, Dimension::Rows);
        self.attach_size(&ui.columns, Dimension::Columns);
        self.attach_size(&ui.holes, Dimension::Holes);
        self.me.on(&window(), "mousedown", move |app, event| {
            app.setup.is_pressing = property(event, "button") == 0;
        });
        for name in ["mouseup", "dragend", "contextmenu"] {
            self.me.on(&window(), name, move |app, _| {
                app.setup.is_pressing = false;
                app.setup.waiting.take().map(|field| app.resize(field));
            });
        }
        self.me.on(&ui.setup, "toggle", |app, _| {
            if !app.is_play() {
                ToReader::Wake.send();
            }
        });
        self.me.on(&ui.set_board, "click", move |app, _| {
            app.set_board(&ui.board_text.value());
        });
        self.me.on(&ui.board_file, "change", move |_, _| {
            ui.board_file
                .take_file()
                .inspect(|file| ToReader::File.send_with(file));
        });
        self.me.on(&ui.copy_link, "click", move |app, _| {
            ui.link.copy(&app.me, |app, is_copied| app.tell_copied(is_copied));
        });
    }

    /// Starts a game on board text or a link, or says why it is no board.
    pub fn set_board(&mut self, text: &str) {
        self.setup.ui.board_text.set_value(&text);
        match Link::read(text) {
            Some(link) => self.follow(link),
            None => ToReader::Text(text.into()).send(),
        }
    }

    /// Starts a game on a board that the reader has found, perhaps with a goal.
    pub fn take_typed(
        &mut self,
        board: Board,
        goal: Option<GameGoal>,
        is_file: bool,
    ) {
        if is_file {
            self.show_text(&board);
        }
        let is_pair = goal.is_some();
        let goal = goal.unwrap_or_else(|| self.game.rules.goal.clone());
        self.dispatch(Action::SetBoard(board, goal), None);
        if is_pair {
            self.messages.note(Topic::Board, crate::wording::PAIR_SET);
        }
    }

    /// Starts afresh under other rules, and goes on editing if it was.
    pub fn change_rules(&mut self, rules: Rules, is_mixed: bool) {
        let was_editing = self.game.draft.is_some();
        match is_mixed && !was_editing {
            true => self.dispatch(Action::NewGame(rules), None),
            false => self
                .dispatch(Action::SetBoard(rules.target(), rules.goal), None),
        }
        if was_editing {
            self.dispatch(Action::Edit, None);
        }
    }

    /// Makes the swap that an unsolvable board needs, in its text too.
    pub fn mend(&mut self) {
        let was_typed = !self.setup.ui.board_text.value().is_empty();
        self.dispatch(Action::Mend, None);
        if was_typed {
            self.show_text(&self.game.board);
        }
    }

    /// Shows the game's rules in the fields.
    pub fn show_rules(&self) {
        let (ui, rules) = (self.setup.ui, self.game.plain_rules());
        ui.rows.set_value(&rules.size.rows);
        ui.columns.set_value(&rules.size.columns);
        ui.holes.set_value(&rules.holes);
    }

    /// Shows the link to the board, which stands still while the tiles are blank.
    pub fn show_link(&self) {
        if self.game.is_blank() {
            return;
        }
        let link = Link::to_board(&self.game.board, &self.game.rules.goal);
        self.setup.ui.link.set_value(&(dom::address() + &link));
    }

    /// Lets a size field act when it is left, or on Enter.
    fn attach_size(&self, field: &Field, dimension: Dimension) {
        self.me.on(field, "change", move |app, _| {
            match app.setup.is_pressing {
                true => app.setup.waiting = Some(dimension),
                false => _ = app.resize(dimension),
            }
        });
        self.me.on(field, "keydown", move |app, event| {
            if is_enter(event) && app.resize(dimension) {
                app.page.board.focus();
            }
        });
    }

    /// Starts afresh with a field's value, if that is good; says if so.
    fn resize(&mut self, dimension: Dimension) -> bool {
        let (ui, mut new) = (self.setup.ui, self.game.plain_rules());
        let (name, field, range, value) = match dimension {
            Dimension::Rows => {
                ("Rows", &ui.rows, Size::SIDES, &mut new.size.rows)
            }
            Dimension::Columns => {
                ("Columns", &ui.columns, Size::SIDES, &mut new.size.columns)
            }
            Dimension::Holes => {
                ("Holes", &ui.holes, 1..=new.size.squares() - 1, &mut new.holes)
            }
        };
        let (low, high) = (*range.start(), *range.end());
        let number = whole_number(&field.value(), range);
        *value = number.unwrap_or(*value);
        // A smaller board keeps as many of the holes as it has room for.
        new.holes = new.holes.min(new.size.squares() - 1);
        if new != self.game.plain_rules() {
            let board = Board::in_order(new.size, new.holes);
            self.change_rules(Rules::of(&board, &new.goal), self.is_play());
        } else if number.is_none() {
            let text =
                format!("{name} must be a whole number from {low} to {high}.");
            self.messages.alert(Topic::Board, &text);
        }
        self.show_rules();
        number.is_some()
    }

    /// Writes a board into the text field, a row to a line.
    fn show_text(&self, board: &Board) {
        let text = board.to_string();
        let lines = text.chars().map(|c| if c == '/' { '\n' } else { c });
        self.setup.ui.board_text.set_value(&lines.collect::<String>());
    }

    /// Says that the link is copied, or else how to copy it.
    fn tell_copied(&self, is_copied: bool) {
        match is_copied {
            true => self.messages.note(Topic::Board, "The link is copied."),
            false => self.messages.alert(Topic::Board, words::NOT_COPIED),
        }
    }
}
