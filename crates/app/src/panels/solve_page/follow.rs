//! The steps, one at a time, over the whole screen.

use crate::{App, input::Listen};
use rearrange_model::{
    message,
    program::View,
    state::{
        Action, Model,
        solve_page::{FollowAction, PACES, SolveAction},
    },
};
use rearrange_ui::{
    Dialog, Field, Memo,
    board::BoardView,
    dom::{El, document, listen, point, property},
    elements,
};
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::prelude::*;

/// How many steps show faintly after the one that is due.
const PREVIEWED: usize = 3;

/// A shorter stroke, in pixels, is no swipe.
const SWIPE: f64 = 40.0;

elements! {
    struct Elements {
        follow: Dialog, follow_stage: El, follow_board: El, step_count: El, step_progress: El,
        step_sentence: El, steps_to_come: El, next: El, back: El, close_follow: El,
        one_at_a_time: Field, play: El, pace: Field, print: El, play_it_here: El,
    }
}

/// The dialog.
pub struct FollowPanel {
    ui: &'static Elements,
    view: BoardView,
    is_awake: Memo<bool>,
}

impl View for FollowPanel {
    /// Draws the step that is due. The hooks appear once the steps are known.
    fn render(&mut self, model: &Model) {
        let (ui, Some(page)) = (self.ui, &model.solve_page) else { return };
        let toy = page.toy().filter(|toy| toy.is_following);
        let steps = toy
            .and_then(|toy| toy.steps.as_ref())
            .filter(|_| page.question().is_none());
        let (done, count) =
            steps.map(|steps| (steps.done, steps.all.len())).unzip();
        ui.follow.set_number("data-step", done).set_number("data-steps", count);
        if let (Some(toy), [due, later @ ..]) =
            (toy, &page.steps_ahead(1 + PREVIEWED)[..])
        {
            ui.follow.set("data-board", &due.board.board.to_string());
            self.view.render(&due.board);
            ui.step_sentence.say(&due.sentence);
            ui.steps_to_come.text("");
            for step in
                later.iter().filter(|step| !step.board.marks.hints.is_empty())
            {
                let way = step.board.marks.hints[0].direction.letter();
                ui.steps_to_come
                    .add("li")
                    .set("data-toward", way)
                    .say(&step.sentence);
            }
            let place = done.zip(count).filter(|(done, count)| done < count);
            ui.step_count.say(&place.map(|(done, count)| {
                message!("step-of", number = done + 1, steps = count)
            }));
            ui.step_progress
                .set_number("max", count.map(|count| count.max(1)))
                .set_number("value", done);
            // A disabled button would drop the focus, and the keys with it.
            ui.next.set_state("aria-disabled", place.is_none());
            ui.back.set_state("aria-disabled", done.unwrap_or(0) == 0);
            ui.one_at_a_time.set_checked(toy.is_one_at_a_time);
            ui.play.say(&if page.pace.is_playing {
                message!("playback-pause")
            } else {
                message!("playback-play")
            });
            ui.pace.set_value(page.pace.seconds);
            ui.play_it_here.set("href", &page.game_link().unwrap_or_default());
        }
        ui.follow.set_open(toy.is_some());
        if self.is_awake.is_new(&toy.is_some()) {
            keep_awake(toy.is_some());
        }
    }
}

impl FollowPanel {
    /// Makes the buttons, the keys and swipes work.
    pub fn attach(app: &App) -> Self {
        let (ui, own) = (Elements::find(), app.clone());
        ui.follow.on_dismiss(move || own.dispatch(follow(FollowAction::Leave)));
        for (button, action) in [
            (&ui.close_follow, FollowAction::Leave),
            (&ui.next, FollowAction::Next),
            (&ui.back, FollowAction::Back),
            (&ui.play, FollowAction::PlayOrPause),
            (&ui.print, FollowAction::Print),
        ] {
            app.on_press(button, move || follow(action.clone()));
        }
        for seconds in PACES {
            ui.pace
                .add("option")
                .set_number("value", seconds)
                .say(&message!("step-seconds", seconds = seconds));
        }
        app.on(&ui.pace, "change", |_| {
            Some(follow(FollowAction::SetPace(ui.pace.whole_number()?)))
        });
        app.on(&ui.one_at_a_time, "input", |_| {
            Some(follow(FollowAction::OneAtATime(
                ui.one_at_a_time.is_checked(),
            )))
        });
        attach_keys(app, ui);
        attach_swipes(app, &ui.follow_stage);
        Self {
            ui,
            view: BoardView::new(&ui.follow_board),
            is_awake: Memo::default(),
        }
    }
}

/// Turns the steps by the arrow keys, and by those that a clicker or a pedal sends.
fn attach_keys(app: &App, ui: &'static Elements) {
    app.on(&document(), "keydown", |event| {
        let is_in = |selector| El::around(event, selector).is_some();
        let has_modifier = ["altKey", "ctrlKey", "metaKey"]
            .iter()
            .any(|key| property(event, key).is_truthy());
        let action = match property(event, "key").as_string()?.as_str() {
            _ if !ui.follow.has("open") || is_in("select") || has_modifier => {
                return None;
            }
            "ArrowRight" => toward_right(true),
            "ArrowLeft" => toward_right(false),
            "ArrowDown" | "PageDown" => FollowAction::Next,
            " " | "Enter" if !is_in("button, input, a") => FollowAction::Next,
            "ArrowUp" | "PageUp" => FollowAction::Back,
            _ => return None,
        };
        event.prevent_default();
        Some(follow(action))
    });
}

/// Turns the steps as pages are turned.
fn attach_swipes(app: &App, stage: &El) {
    let start = Rc::new(Cell::new(None));
    let began = start.clone();
    listen(stage, "pointerdown", move |event| began.set(Some(point(event))));
    app.on(stage, "pointerup", move |event| {
        let (from, (x, y)) = (start.take()?, point(event));
        let is_swipe = (x - from.0).abs() > SWIPE.max((y - from.1).abs());
        is_swipe.then(|| follow(toward_right(x < from.0)))
    });
}

/// Gives the step on the right or on the left, as the page's language reads.
fn toward_right(is_right: bool) -> FollowAction {
    let is_mirrored = property(&document(), "dir") == "rtl";
    if is_right == is_mirrored {
        FollowAction::Back
    } else {
        FollowAction::Next
    }
}

/// Makes an action of something that is done to the steps.
fn follow(action: FollowAction) -> Action {
    Action::Solve(SolveAction::Follow(action))
}

#[wasm_bindgen(raw_module = "js/app/awake.ts")]
extern "C" {
    /// Asks for the screen to stay on, or lets it go.
    #[wasm_bindgen(js_name = keepAwake)]
    fn keep_awake(is_wanted: bool);
}
