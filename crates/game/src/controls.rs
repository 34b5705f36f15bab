//! The buttons, fields and checkboxes of play.

use super::{dispatch, saving::tell_coach, with_app};
use rearrange::internal::quote;
use rearrange_play::game::{
    Action, Input, Purpose,
    settings::{SHUFFLE_STEPS, Settings, whole_number},
};
use rearrange_ui::{
    dom::{self, document, el, listen, window},
    message,
};
use wasm_bindgen::JsValue;
use web_sys::{Event, KeyboardEvent, css};

/// Makes the controls work.
pub fn attach() {
    button("load", || Action::Load);
    button("scramble", || Action::Scramble);
    button("mend", || Action::Mend);
    button("hint", || Action::Ask(Purpose::Hint));
    button("solve", || Action::Ask(Purpose::Solve));
    button("stop", || Action::Stop);
    button("pause", || Action::PlayOrPause);
    button("step", || Action::Step);
    button("undo", || Action::Input(Input::Undo));
    button("redo", || Action::Input(Input::Redo));
    el("shuffle").on("click", |event| shuffle(&event));
    listen(&el("shuffle-fields").0, "keydown", |event: KeyboardEvent| {
        if event.key() == "Enter" {
            shuffle(&event);
        }
    });
    for id in ["hide-clock", "whole-rows", "hover", "speed"] {
        el(id).on("input", |_| read_settings());
    }
    attach_coach();
    listen(&document(), "visibilitychange", |event: Event| {
        let action =
            if document().hidden() { Action::Hide } else { Action::Show };
        with_app(|app| app.act(action, event.time_stamp()));
    });
}

/// Puts the stored settings into the controls.
pub fn show_settings(settings: &Settings) {
    el("steps").set_value(&settings.shuffle_steps);
    el("color").set_value(&settings.background);
    el("speed").set_value(&settings.speed);
    el("hide-clock").set_checked(settings.hide_clock);
    el("whole-rows").set_checked(settings.whole_rows);
    el("hover").set_checked(settings.hover);
    el("clock").show(!settings.hide_clock);
    paint_background(&settings.background);
}

/// Makes a button send an action.
fn button(id: &str, action: fn() -> Action) {
    el(id).on("click", move |event| {
        dispatch(action(), Some(&event));
    });
}

/// Checks the steps, sets the background, and starts the shuffle.
fn shuffle(event: &Event) {
    let Some(steps) = whole_number(&el("steps").value(), SHUFFLE_STEPS) else {
        let warning =
            "The number of steps must be a whole number from 1 to 20.";
        let _ = window().alert_with_message(warning);
        return;
    };
    let color = el("color").value().trim().to_string();
    let painted = paint_background(&color);
    dispatch(Action::Shuffle(steps), Some(event));
    with_app(|app| {
        app.change(|settings| {
            settings.shuffle_steps = steps;
            if painted {
                settings.background.clone_from(&color);
            }
        });
        if prefers_stillness() {
            // Any input on the board finishes a shuffle.
            app.act(Action::Input(Input::Cancel), dom::now());
        }
    });
    if !painted && !color.is_empty() {
        let color = quote(&color);
        message::alert(&format!(
            "{color} is not a color: try skyblue or #ffd76a."
        ));
    }
}

/// Sets the background if the text is a CSS colour, and says whether it was.
fn paint_background(color: &str) -> bool {
    let fits = |property| css::supports_with_value(property, color) == Ok(true);
    // Whatever also fits a width is `inherit`, `var()` or one of their kin.
    let is_color = fits("color") && !fits("width");
    if is_color {
        el("wrapper").style("background-color", color);
    }
    is_color
}

/// Says whether the player has asked for reduced motion.
fn prefers_stillness() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Takes the checkboxes and the speed into the settings.
fn read_settings() {
    with_app(|app| {
        app.change(|settings| {
            settings.hide_clock = el("hide-clock").is_checked();
            settings.whole_rows = el("whole-rows").is_checked();
            settings.hover = el("hover").is_checked();
            settings.speed =
                el("speed").value().parse().unwrap_or(settings.speed);
            el("clock").show(!settings.hide_clock);
        });
    });
}

/// Passes the controls for results and reviews on to the coach's module.
fn attach_coach() {
    el("speed-play").on("toggle", |_| refresh_results());
    listen(&window(), "focus", |_: Event| refresh_results());
    listen(&window(), "storage", |event: Event| {
        let key = dom::property(&event, "key").as_string().unwrap_or_default();
        if key.starts_with(rearrange_play::stored::Record::OUTBOX) {
            refresh_results();
        }
    });
    el("export").on("click", |_| tell_coach("export", &JsValue::NULL));
    el("import").on_file(|file| tell_coach("import", &file));
    el("open-review").on("click", |_| {
        if let Some(record) = with_app(|app| app.game.record().write()) {
            tell_coach("review", &record.into());
        }
    });
}

/// Has the results drawn afresh, if they are in view.
pub fn refresh_results() {
    if el("speed-play").get("open").is_some() {
        tell_coach("refresh", &JsValue::NULL);
    }
}
