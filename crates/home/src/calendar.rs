//! A month of daily puzzles, each a link.

use rearrange_model::daily::{Day, Score};
use rearrange_ui::{
    LocalStore,
    dom::{self, El},
    elements, words,
};

elements! {
    /// The calendar's elements.
    pub struct Elements { month: El, month_days: El, earlier_month: El, later_month: El }
}

/// The month that shows.
pub struct Calendar {
    pub ui: &'static Elements,
    /// Any day of it.
    day: Day,
}

impl Calendar {
    /// Starts on this month.
    pub fn new() -> Self {
        Self { ui: Elements::find(), day: dom::today() }
    }

    /// Shows the next month, up to this one, or the one before.
    pub fn turn(&mut self, is_later: bool) {
        let first = self.day.month().next().unwrap_or(self.day).0;
        let day =
            Day(if is_later { first + 31 } else { first.saturating_sub(1) });
        self.day = day.min(dom::today());
        self.show();
    }

    /// Draws the month, with a tick on each day that is done.
    pub fn show(&self) {
        let (ui, store, today) = (self.ui, LocalStore::open(), dom::today());
        ui.month.text(&words::day(self.day, false));
        ui.later_month.set_state(
            "aria-disabled",
            self.day.month().any(|day| day == today),
        );
        ui.month_days.text("");
        for day in self.day.month() {
            let (item, number) =
                (ui.month_days.add("li"), day.date().2.to_string());
            item.variable("grid-column", day.weekday() as usize + 1);
            if day > today {
                item.set("aria-hidden", "true").text(&number);
                continue;
            }
            let (link, score) = (item.add("a"), Score::of(day, &store));
            let mut name = words::day(day, true);
            if let Some(Score { moves, ms, .. }) = score {
                name += &format!(", done: {}", words::score(moves, ms));
            }
            link.set("href", &format!("game.html#daily={day}")).text(&number);
            link.set("aria-label", &name).set("title", &name);
            link.flag("data-done", score.is_some())
                .set_state("aria-current", day == today);
        }
    }
}
