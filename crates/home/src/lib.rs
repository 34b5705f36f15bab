//! The home screen's module: the game to continue, and the daily puzzle.

mod calendar;

use calendar::Calendar;
use rearrange_model::{
    daily::{Score, streak},
    game::saved,
    stored::Store,
};
use rearrange_ui::{
    LocalStore, Shared,
    dom::{self, El, document, window},
    elements, words,
};
use wasm_bindgen::prelude::*;

elements! {
    struct Elements {
        resume: El, resume_note: El, daily_picture: El, daily_note: El,
        streak_line: El, streak: El, streak_unit: El, days: El,
    }
}

/// The running screen, as its loader holds it.
#[wasm_bindgen]
pub struct Part {
    _home: Shared<Home>,
}

/// What the screen shows of the stored data.
struct Home {
    ui: &'static Elements,
    calendar: Calendar,
}

#[wasm_bindgen]
impl Part {
    /// Draws the screen, and again whenever the player comes back to it.
    #[wasm_bindgen(constructor)]
    pub fn start() -> Self {
        let (ui, calendar) = (Elements::find(), Calendar::new());
        let months = calendar.ui;
        let home = Shared::new(|_| Home { ui, calendar });
        let me = home.handle();
        me.on(&window(), "pageshow", |home, _| home.show());
        me.on(&document(), "visibilitychange", |home, _| home.show());
        me.on(&months.earlier_month, "click", |home, _| {
            home.calendar.turn(false)
        });
        me.on(&months.later_month, "click", |home, _| home.calendar.turn(true));
        me.run(Home::show);
        if window().location().hash().is_ok_and(|hash| hash == "#days") {
            ui.days.flag("open", true).reveal();
        }
        Self { _home: home }
    }
}

impl Home {
    /// Shows the game that is under way, today's puzzle and the streak.
    fn show(&mut self) {
        let (ui, store, today) = (self.ui, LocalStore::open(), dom::today());
        let game = store
            .get(saved::KEY)
            .and_then(|text| saved::load(&text, &store).ok());
        let game = game.filter(|game| game.is_under_way());
        ui.resume.show(game.is_some());
        if let Some(game) = game {
            let moves = words::count(game.moves(), "move");
            let moves = if game.moves() > 0 {
                format!(", {moves} so far")
            } else {
                String::new()
            };
            ui.resume_note.text(&(words::rules(&game.rules) + &moves));
        }
        ui.daily_picture.set("src", &format!("tiles/{}.svg", today.theme()));
        ui.daily_note.text(&match Score::of(today, &store) {
            Some(score) => {
                format!("Done: {}", words::score(score.moves, score.ms))
            }
            None => words::day(today, true),
        });
        let days = streak(today, &store);
        ui.streak.text(&days.to_string());
        ui.streak_unit.text(words::days_in_a_row(days));
        ui.streak_line.show(days > 0);
        self.calendar.show();
    }
}
