//! The home screen: today's puzzle, the game to continue, and the calendar.

use crate::{App, input::Listen};
use rearrange_model::{
    Snapshot,
    daily::{Day, Score},
    message,
    program::View,
    state::{
        Action, Model,
        home::{HomeAction, Month},
    },
    text::names,
};
use rearrange_ui::{
    Memo,
    dom::{self, El, document, window},
    elements, words,
};

/// A Monday, on which the calendar's weeks begin.
const MONDAY: Day = Day(4);

elements! {
    struct Elements {
        resume: El, resume_note: El, daily_picture: El, daily_note: El,
        streak_line: El, streak: El, streak_unit: El,
        days: El, month: El, weekdays: El, month_days: El, earlier_month: El, later_month: El,
    }
}

/// The screen.
pub struct HomePanel {
    ui: &'static Elements,
    month: Memo<Snapshot<Month>>,
}

impl View for HomePanel {
    /// Shows the game that is under way, today's puzzle and the streak.
    fn render(&mut self, model: &Model) {
        let (ui, today, Some(home)) = (self.ui, model.time.today, &model.home)
        else {
            return;
        };
        ui.resume.show(home.unfinished.is_some());
        if let Some((rules, moves)) = &home.unfinished {
            let rules = names::rules(rules);
            ui.resume_note.say(&message!(
                "continue-note",
                rules = rules,
                moves = *moves
            ));
        }
        ui.daily_picture.set("src", &format!("tiles/{}.svg", today.theme()));
        ui.daily_note.say(&match home.today_score {
            Some(it) => {
                message!("daily-done", score = names::score(it.moves, it.ms))
            }
            None => message!("day-and-month", day = today),
        });
        ui.streak_line.show(home.streak > 0);
        ui.streak.text(&home.streak.to_string());
        ui.streak_unit.say(&message!("days-in-a-row", days = home.streak));
        if self.month.is_new(&home.month) {
            self.render_month(&home.month, today);
        }
    }
}

impl HomePanel {
    /// Has the screen drawn whenever the player comes back to it.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
        app.on(&window(), "pageshow", |_| {
            Some(Action::Home(HomeAction::Refresh))
        });
        app.on(&document(), "visibilitychange", |_| {
            Some(Action::Home(HomeAction::Refresh))
        });
        app.on_press(&ui.earlier_month, || {
            Action::Home(HomeAction::EarlierMonth)
        });
        app.on_press(&ui.later_month, || Action::Home(HomeAction::LaterMonth));
        for day in (MONDAY.0..).take(7).map(Day) {
            ui.weekdays
                .add("span")
                .say(&message!("weekday-initial", day = day));
        }
        Self { ui, month: Memo::default() }
    }

    /// Draws a month, with a link for each day that has come.
    fn render_month(&self, month: &[(Day, Option<Score>)], today: Day) {
        let (ui, is_first) = (self.ui, !self.ui.month_days.0.has_child_nodes());
        ui.month.say(
            &month
                .first()
                .map(|first| message!("month-and-year", day = first.0)),
        );
        ui.later_month
            .set_state("aria-disabled", month.iter().any(|day| day.0 == today));
        ui.month_days.text("");
        for &(day, score) in month {
            let (item, number) =
                (ui.month_days.add("li"), day.number().to_string());
            item.variable("grid-column", day.weekday() as usize + 1);
            if day > today {
                item.set("aria-hidden", "true").text(&number);
                continue;
            }
            let name = words(&match score {
                Some(it) => message!(
                    "day-done",
                    day = day,
                    score = names::score(it.moves, it.ms)
                ),
                None => message!("day-and-month", day = day),
            });
            let link = item.add("a");
            link.set("href", &format!("game.html#daily={day}")).text(&number);
            link.set("aria-label", &name).set("title", &name);
            link.flag("data-done", score.is_some())
                .set_state("aria-current", day == today);
        }
        if is_first && dom::fragment() == "#days" {
            ui.days.flag("open", true).reveal();
        }
    }
}
