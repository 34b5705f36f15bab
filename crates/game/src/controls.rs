//! The buttons, fields and checkboxes of play.

use crate::{App, keyboard::is_enter};
use rearrange::internal::Excerpt;
use rearrange_model::{
    game::{Action, Input, Phase, Purpose},
    settings::{SHUFFLE_STEPS, View, whole_number},
};
use rearrange_ui::{
    Field, Topic,
    dom::{self, El, document, window},
    elements,
};
use web_sys::{Event, css};

elements! {
    /// The controls.
    pub struct Controls {
        wrapper: El, clock: El,
        load: El, shuffle: El, scramble: El, back_to_last: El, clear_color: El, open_review: El,
        hint: El, solve: El, stop: El, pause: El, step: El, undo: El, redo: El,
        shuffle_fields: El, steps: Field, color: Field, speed: Field,
        hide_clock: Field, whole_rows: Field, hover: Field,
    }
}

impl App {
    /// Makes the controls work.
    pub fn attach_controls(&self) {
        let ui = self.controls;
        self.button(&ui.load, || Action::Load);
        self.button(&ui.scramble, || Action::Scramble);
        self.button(&ui.back_to_last, || Action::BackToLast);
        self.button(&ui.hint, || Action::Ask(Purpose::Hint));
        self.button(&ui.solve, || Action::Ask(Purpose::Solve));
        self.button(&ui.stop, || Action::Stop);
        self.button(&ui.pause, || Action::PlayOrPause);
        self.button(&ui.step, || Action::Step);
        self.button(&ui.undo, || Action::Input(Input::Undo));
        self.button(&ui.redo, || Action::Input(Input::Redo));
        self.me.on(&ui.shuffle, "click", |app, event| _ = app.shuffle(event));
        self.me.on(&ui.shuffle_fields, "keydown", move |app, event| {
            if is_enter(event) && app.shuffle(event) {
                app.page.board.focus();
            }
        });
        self.me.on(&ui.clear_color, "click", |app, _| {
            app.controls.color.set_value(&"");
            app.change(&|settings| settings.background.clear());
        });
        self.attach_settings();
        self.me.on(&document(), "visibilitychange", move |app, event| {
            let action =
                if document().hidden() { Action::Hide } else { Action::Show };
            app.act(action, event.time_stamp());
        });
    }

    /// Makes a button send an action.
    pub fn button(&self, button: &El, action: fn() -> Action) {
        self.me.on(button, "click", move |app, event| {
            app.dispatch(action(), Some(event));
        });
    }

    /// Makes the likeliest next step the primary button, and offers the rest.
    pub fn show_buttons(&self) {
        let (ui, game) = (self.controls, &self.game);
        let is_loaded = game.phase != Phase::Placeholders;
        ui.load.class("primary", !is_loaded);
        ui.shuffle.class("primary", is_loaded);
        ui.scramble.class("primary", self.is_speed());
        self.offer(
            &ui.open_review,
            game.phase == Phase::Won && game.draft.is_none(),
        );
        self.offer(&ui.back_to_last, game.last.is_some());
    }

    /// Shows or hides a control, which then leaves its focus to the board.
    pub fn offer(&self, control: &El, is_shown: bool) {
        if !is_shown && control.has_focus() {
            self.page.board.focus();
        }
        control.show(is_shown);
    }

    /// Puts the stored settings into the controls.
    pub fn show_settings(&mut self) {
        let (ui, settings) = (self.controls, &self.settings);
        ui.steps.set_value(&settings.shuffle_steps);
        ui.color.set_value(&settings.background);
        ui.speed.set_value(&settings.speed);
        ui.hide_clock.set_checked(settings.hide_clock);
        ui.whole_rows.set_checked(settings.whole_rows);
        ui.hover.set_checked(settings.hover);
        self.apply_settings();
    }

    /// Makes the game and the page follow the settings.
    pub fn apply_settings(&mut self) {
        self.apply_view();
        self.apply_speed();
        let (ui, settings) = (self.controls, &self.settings);
        ui.clock.show(!settings.hide_clock || self.is_play());
        let color = Some(&settings.background)
            .filter(|color| settings.view == View::Classic && is_color(color));
        self.offer(&ui.clear_color, color.is_some());
        ui.wrapper.style("background-color", color.map_or("", String::as_str));
    }

    /// Lets each checkbox and the slider change its own setting, and no other.
    fn attach_settings(&self) {
        let ui = self.controls;
        self.me.on(&ui.hide_clock, "input", move |app, _| {
            app.change(&|all| all.hide_clock = ui.hide_clock.is_checked());
        });
        self.me.on(&ui.whole_rows, "input", move |app, _| {
            app.change(&|all| all.whole_rows = ui.whole_rows.is_checked());
        });
        self.me.on(&ui.hover, "input", move |app, _| {
            app.change(&|all| all.hover = ui.hover.is_checked());
        });
        self.me.on(&ui.speed, "input", move |app, _| {
            app.change(&|all| {
                all.speed = ui.speed.value().parse().unwrap_or(1)
            });
        });
    }

    /// Sets the background and starts a shuffle, if the steps allow; says if so.
    fn shuffle(&mut self, event: &Event) -> bool {
        let ui = self.controls;
        let Some(steps) = whole_number(&ui.steps.value(), SHUFFLE_STEPS) else {
            let warning =
                "The number of steps must be a whole number from 1 to 20.";
            let _ = window().alert_with_message(warning);
            return false;
        };
        let color = ui.color.value().trim().to_string();
        self.dispatch(Action::Shuffle(steps), Some(event));
        self.change(&|settings| {
            settings.shuffle_steps = steps;
            if is_color(&color) {
                settings.background.clone_from(&color);
            }
        });
        if dom::prefers_stillness() {
            self.act(Action::Tick(steps), dom::now());
        }
        if !is_color(&color) && !color.is_empty() {
            let color = Excerpt::of(&color);
            let text =
                format!("{color} is not a color: try skyblue or #ffd76a.");
            self.messages.alert(Topic::Board, &text);
        }
        true
    }
}

/// Says whether some text is a CSS colour.
fn is_color(color: &str) -> bool {
    let fits = |property| css::supports_with_value(property, color) == Ok(true);
    // Whatever also fits a width is `inherit`, `var()` or one of their kin.
    fits("color") && !fits("width")
}
