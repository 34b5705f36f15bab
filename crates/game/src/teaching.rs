//! Keeps the tutor's module told of the board, and takes its marks.

use crate::App;
use rearrange_model::{
    game::{Action, Event, Help, Occasion, Phase},
    stages::has_method,
};
use rearrange_ui::{
    Field,
    board::Teaching,
    dom::{El, body},
    elements,
    seam::{Message, Position, ToTutor},
};

elements! {
    struct Elements { teach: El, show_moves: Field }
}

/// What the tutor has been asked, and what it has marked.
pub struct Teacher {
    ui: &'static Elements,
    /// The number of the last position that was sent.
    asked: u32,
    /// Whether the tutor's module has something on the page that follows moves.
    is_following: bool,
    pub marks: Option<Teaching>,
}

impl Teacher {
    /// Finds the controls.
    pub fn new() -> Self {
        Self {
            ui: Elements::find(),
            asked: 0,
            is_following: false,
            marks: None,
        }
    }
}

impl App {
    /// Makes the controls work.
    pub fn attach_teaching(&self) {
        let ui = self.teacher.ui;
        self.me.on(&ui.teach, "click", |app, event| {
            let teach = !app.game.is_taught();
            app.game.goes_alone = !teach;
            app.change(&|settings| settings.teach = teach);
            app.dispatch(Action::Refresh, Some(event));
        });
        self.me.on(&ui.show_moves, "input", move |app, event| {
            app.change(&|settings| {
                settings.show_moves = ui.show_moves.is_checked()
            });
            app.dispatch(Action::Refresh, Some(event));
        });
    }

    /// Tells the tutor how the board stands after some events.
    pub fn follow_teaching(&mut self, events: &[Event]) {
        let (game, teacher) = (&self.game, &mut self.teacher);
        let is_taught = game.is_taught() && game.draft.is_none();
        teacher.ui.teach.set_state("aria-pressed", is_taught);
        teacher.ui.show_moves.set_checked(self.settings.show_moves);
        body().flag("data-taught", is_taught);
        // A hint that was asked for speaks until the next move.
        body().flag(
            "data-hinting",
            game.help != Help::Off && has_method(&game.rules),
        );
        for event in events {
            if let Event::Steps { moves, optimal } = event {
                let moves = moves.iter().map(|slide| slide.pack()).collect();
                ToTutor::Steps(game.board.clone(), moves, *optimal).send();
                teacher.is_following = true;
            }
        }
        teacher.is_following |= is_taught;
        teacher.asked += 1;
        if !is_taught || events.contains(&Event::NewBoard) {
            teacher.marks = None;
        }
        if teacher.is_following {
            let position = Position {
                number: teacher.asked,
                board: game.board.clone(),
                rules: game.rules.clone(),
                moves: game.moves(),
                is_taught,
                is_new: events.contains(&Event::Replaced),
                shows_moves: self.settings.show_moves,
                lesson: match game.occasion {
                    Occasion::Lesson(lesson) => Some(lesson),
                    _ => None,
                },
            };
            ToTutor::Follow(position).send();
        }
    }

    /// Says whether the tutor, which has no method here, needs a hint instead.
    pub fn needs_hint(&self) -> bool {
        let game = &self.game;
        let is_open = game.phase == Phase::Playing && game.is_under_way();
        let is_free = game.draft.is_none() && game.choice.is_none();
        game.is_taught()
            && !has_method(&game.rules)
            && (is_open && is_free && game.unsolvable.is_none())
            && game.help == Help::Off
    }

    /// Puts the tutor's marks on the board, if they are for the latest position.
    pub fn take_teaching(&mut self, number: u32, marks: Option<Teaching>) {
        if number == self.teacher.asked {
            self.teacher.marks = marks;
            self.mark_tiles();
        }
    }
}
