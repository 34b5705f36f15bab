//! The list of lessons, and the button for the next one.

use crate::{App, input::Listen};
use rearrange_model::{
    lessons, message,
    program::View,
    settings,
    state::{Action, Model, command::Command},
};
use rearrange_ui::{dom::El, elements};

elements! {
    struct Elements { lessons: El, next_lesson: El }
}

/// The list.
pub struct LessonList {
    ui: &'static Elements,
    ticks: Vec<El>,
}

impl View for LessonList {
    /// Ticks the lessons that are done, and offers the next after one.
    fn render(&mut self, model: &Model) {
        for (lesson, tick) in self.ticks.iter().enumerate() {
            tick.show(model.settings.has_done_lesson(lesson));
        }
        let is_play = model.settings.view == settings::View::Play;
        self.ui.next_lesson.show(is_play && model.game.next_lesson().is_some());
    }
}

impl LessonList {
    /// Makes a button for each lesson.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        let add = |lesson: usize| {
            let button = ui.lessons.add_button();
            app.on_press(&button, move || {
                Action::Command(Command::OpenLesson(lesson))
            });
            button
                .add("span")
                .say(&message!("lesson-title", number = lesson + 1));
            let tick = button.add("span");
            tick.set("class", "tick").set("role", "img").text("✓");
            tick.label(&message!("lesson-done")).clone()
        };
        app.on_press(&ui.next_lesson, || Action::Command(Command::NextLesson));
        Self { ui, ticks: (0..lessons::COUNT).map(add).collect() }
    }
}
