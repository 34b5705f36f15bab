//! The controls that Speed adds: the mode, the board's size and the session.

use crate::{App, keyboard::is_enter};
use rearrange_model::{
    Mode,
    game::{Action, Input, Phase, Rank},
    settings::{View, whole_number},
};
use rearrange_ui::{
    Field, Topic,
    dom::{self, El},
    elements,
};

elements! {
    /// The controls.
    pub struct Speed {
        mode: Field, boards: Field, boards_field: El, board_size: Field,
        new_session: El, splits_by: Field, claim: El, leg: El,
        tally: El, tally_home: El, tally_dock: El,
    }
}

impl App {
    /// Makes the controls work.
    pub fn attach_speed(&self) {
        let ui = self.speed;
        self.me.on(&ui.mode, "change", |app, _| app.choose_mode());
        // Space and the arrows are to play, and not to work the control again.
        self.me.on(&self.page.panel, "change", |app, event| {
            let takes_keys =
                El::around(event, "select, [type=range]").is_some();
            if takes_keys && app.keys.pointed && app.is_speed() {
                app.page.board.focus();
            }
        });
        self.me.on(&ui.boards, "change", |app, _| app.choose_mode());
        self.me.on(&ui.boards, "keydown", |app, event| {
            if is_enter(event) {
                app.page.board.focus();
            }
        });
        self.me.on(&ui.board_size, "input", move |app, _| {
            app.change(&|all| {
                all.board_size = ui.board_size.value().parse().unwrap_or(100)
            });
        });
        self.me.on(&ui.splits_by, "change", move |app, _| {
            app.change(&|all| {
                all.splits_by_fringe = ui.splits_by.value() == "fringe"
            });
            app.refresh_results();
        });
        self.me.on(&ui.new_session, "click", |app, _| {
            let began = app.game.next_date(dom::date());
            app.change(&|settings| settings.session = began);
            app.messages.note(
                Topic::Results,
                "A new session has begun. The old results are kept.",
            );
            app.refresh_results();
        });
        self.button(&ui.claim, || Action::Input(Input::Claim));
    }

    /// Says whether the view is Speed.
    pub fn is_speed(&self) -> bool {
        self.settings.view == View::Speed
    }

    /// Makes the controls and the layout follow the settings.
    pub fn apply_speed(&self) {
        let (ui, settings) = (self.speed, &self.settings);
        ui.mode.set_value(&settings.mode.kind());
        ui.boards.set_value(&settings.boards);
        ui.boards_field.show(matches!(settings.mode, Mode::Marathon(_)));
        ui.board_size.set_value(&settings.board_size);
        ui.splits_by.set_value(&if settings.splits_by_fringe {
            "fringe"
        } else {
            "rows"
        });
        let (scale, place) = match self.is_speed() {
            true => (settings.board_size.clamp(25, 100), &ui.tally_dock),
            false => (100, &ui.tally_home),
        };
        self.page.board.variable("--scale", scale);
        if place.children().next().is_none() {
            place.append(&ui.tally);
        }
    }

    /// Shows how far a game of several boards is, and the way to end a blind one.
    pub fn show_mode(&self) {
        let (ui, (number, boards)) = (self.speed, self.game.progress());
        ui.leg.show(boards > 1 && self.game.phase != Phase::Won);
        ui.leg.text(&format!("{number}/{boards}"));
        self.offer(&ui.claim, self.game.is_blank());
    }

    /// Takes the fields' mode, and clears away a scramble that was for another.
    fn choose_mode(&mut self) {
        let ui = self.speed;
        let typed = whole_number(&ui.boards.value(), Mode::BOARDS);
        let boards = typed.unwrap_or(self.settings.boards);
        let mode = Mode::of_kind(&ui.mode.value(), boards).unwrap_or_default();
        self.change(&|settings| {
            (settings.mode, settings.boards) = (mode, boards)
        });
        let game = &self.game;
        if game.rank == Rank::Ranked
            && game.phase == Phase::Playing
            && game.rules.mode != mode
        {
            self.dispatch(Action::Load, None);
        }
        if typed.is_none() {
            self.messages.alert(
                Topic::Board,
                "Boards must be a whole number from 2 to 1000.",
            );
        }
        self.follow_results();
    }
}
