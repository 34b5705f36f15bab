//! What the date decides on the home screen: today's puzzle, the streak, the
//! calendar, and the sizes' drawings.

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
    dom::{self, El},
    elements, words,
};

/// A Monday, on which the calendar's weeks begin.
const MONDAY: Day = Day(4);

elements! {
    struct Elements {
        daily_picture: El, daily_note: El, daily_stars: El, streak_line: El, streak: El, streak_unit: El,
        days: El, month: El, weekdays: El, month_days: El, earlier_month: El, later_month: El,
        days_key: El, sizes: El,
    }
}

/// The daily puzzle's card, and the calendar.
pub struct Calendar {
    ui: &'static Elements,
    month: Memo<Snapshot<Month>>,
}

impl View for Calendar {
    /// Shows today's puzzle, the streak and a month of days.
    fn render(&mut self, model: &Model) {
        let (ui, Some(home)) = (self.ui, &model.home) else { return };
        if !self.month.is_new(&home.month) {
            return;
        }
        ui.daily_picture
            .set("src", &format!("tiles/{}.svg", home.today.theme()));
        for (index, link) in ui.sizes.children().enumerate() {
            let (side, drawing) = (index + 3, home.size_drawing(index));
            link.set(
                "href",
                &format!("game.html#new={side}x{side}&drawing={drawing}"),
            );
            for image in link.children().flat_map(|cut| cut.children()) {
                image.set("src", &format!("tiles/{drawing}.svg"));
            }
        }
        ui.daily_note.say(&match home.today_score {
            Some(score) => {
                message!("daily-done", score = names::day_score(score))
            }
            None => message!("day-and-month", day = home.today),
        });
        ui.daily_stars.set_number(
            "data-stars",
            home.today_score.map(|score| score.stars(home.today)),
        );
        ui.streak_line.show(home.streak > 0);
        ui.streak.text(&home.streak.to_string());
        ui.streak_unit.say(&message!("days-in-a-row", days = home.streak));
        let is_first = !ui.month_days.0.has_child_nodes();
        self.render_month(&home.month, home.today);
        if is_first && dom::fragment() == "#days" {
            ui.days.flag("open", true).reveal();
        }
    }
}

impl Calendar {
    /// Heads the weekdays, and makes the months turn.
    pub fn attach(app: &App) -> Self {
        let ui = Elements::find();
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
        let ui = self.ui;
        ui.month.say(
            &month
                .first()
                .map(|first| message!("month-and-year", day = first.0)),
        );
        ui.later_month
            .set_state("aria-disabled", month.iter().any(|day| day.0 == today));
        ui.days_key.show(
            month.iter().any(|day| day.1.is_some_and(|it| !it.is_on_time)),
        );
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
                Some(score) => message!(
                    "day-done",
                    day = day,
                    score = names::day_score(score),
                    stars = score.stars(day),
                    is_on_time = score.is_on_time,
                ),
                None => message!("day-and-month", day = day),
            });
            let link = item.add("a");
            link.set("href", &format!("game.html#daily={day}")).text(&number);
            link.set("aria-label", &name).set("title", &name);
            link.set_number("data-stars", score.map(|score| score.stars(day)));
            link.flag("data-done", score.is_some())
                .set_state("aria-current", day == today);
            link.flag(
                "data-late",
                score.is_some_and(|score| !score.is_on_time),
            );
        }
    }
}
