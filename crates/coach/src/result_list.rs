//! Draws results: their bests, their averages, a chart and a list.

use crate::chart::Chart;
use rearrange_play::results::{Average, Results, Summary};
use rearrange_ui::{
    dom::{El, property},
    elements,
    words::{count, seconds},
};
use wasm_bindgen::prelude::*;
use web_sys::{DocumentFragment, Event};

/// The results listed at first, and added by each press for more.
const PAGE: usize = 100;
/// The latest results that the chart shows.
const CHARTED: usize = 100;

elements! {
    struct Elements {
        results: El, result_row: El, results_title: El, more_results: El,
        best_time: El, fewest_moves: El, attempts: El, ao5: El, ao12: El, ao100: El,
        times: El, times_line: El, times_area: El, times_caption: El,
    }
}

/// The results that are drawn.
pub struct ResultList {
    ui: &'static Elements,
    shown: Results,
    listed: usize,
}

impl ResultList {
    /// Starts with none.
    pub fn new() -> Self {
        Self { ui: Elements::find(), shown: Results::default(), listed: PAGE }
    }

    /// Draws some results, and their figures if they are all that there are.
    pub fn show(&mut self, results: Results, is_whole: bool) {
        self.show_figures(Some(&results).filter(|_| is_whole));
        // Drawing the same list again would take the focus and clicks from it.
        if self.shown.0 != results.0 {
            self.shown = results;
            self.show_chart();
            self.show_rows();
        }
    }

    /// Lists older results too.
    pub fn show_more(&mut self) {
        self.listed += PAGE;
        self.add_rows(self.listed - PAGE);
    }

    /// Gives the number and the result of the row that an event is on.
    pub fn result_at(&self, event: &Event) -> Option<(usize, Summary)> {
        let index: usize = El::around(event, "li")?.number("data-index")?;
        Some((index + 1, self.shown.0.get(index)?.clone()))
    }

    /// Shows the bests and the averages, or dashes.
    fn show_figures(&self, results: Option<&Results>) {
        let ui = self.ui;
        let show = |figure: &El, text: &dyn Fn(&Results) -> Option<String>| {
            figure.text(results.and_then(text).as_deref().unwrap_or("–"));
        };
        show(&ui.best_time, &|all| all.best_time().map(seconds));
        show(&ui.fewest_moves, &|all| {
            all.fewest_moves().map(|n| n.to_string())
        });
        show(&ui.attempts, &|all| Some(all.0.len().to_string()));
        for (figure, of) in [(&ui.ao5, 5), (&ui.ao12, 12), (&ui.ao100, 100)] {
            show(figure, &|all| match all.average(of) {
                Average::TooFew => None,
                Average::Dnf => Some("DNF".into()),
                Average::Ms(ms) => Some(seconds(ms)),
            });
        }
    }

    /// Charts the latest times.
    fn show_chart(&self) {
        let ui = self.ui;
        let times: Vec<_> =
            self.shown.0.iter().filter_map(|result| result.ms).collect();
        let times = &times[times.len().saturating_sub(CHARTED)..];
        ui.times.show(times.len() > 1);
        let Some((&best, &worst)) = times.iter().min().zip(times.iter().max())
        else {
            return;
        };
        let points: Vec<_> =
            times.iter().map(|&ms| ms as usize).enumerate().collect();
        let chart = Chart { last: times.len() - 1, top: worst as usize };
        chart.draw(&ui.times_line, &ui.times_area, &points);
        let (best, worst, count) = (seconds(best), seconds(worst), times.len());
        let caption =
            format!("Your last {count} times, between {best} and {worst} s.");
        ui.times_caption.text(&caption);
    }

    /// Lists the latest results, newest first, and keeps the list's scroll.
    fn show_rows(&self) {
        let list = &self.ui.results;
        let (had_focus, scroll) = (list.has_focus(), list.0.scroll_top());
        list.text("");
        self.add_rows(0);
        list.0.set_scroll_top(scroll);
        if had_focus {
            self.ui.results_title.focus_in_place();
        }
    }

    /// Adds the rows that are to be listed, but for the first so many.
    fn add_rows(&self, first: usize) {
        let numbered = self.shown.0.iter().enumerate().rev().take(self.listed);
        for (index, result) in numbered.skip(first) {
            self.new_row(index, result)
                .inspect(|row| self.ui.results.append(row));
        }
        self.ui.more_results.show(self.shown.0.len() > self.listed);
    }

    /// Makes one result's row.
    fn new_row(&self, index: usize, result: &Summary) -> Option<El> {
        let template: DocumentFragment =
            property(&self.ui.result_row.0, "content").into();
        let row = template.first_element_child()?.clone_node_with_deep(true);
        let row = El(row.ok()?.unchecked_into());
        row.set("data-index", &index.to_string());
        row.set("data-moves", &result.moves.to_string());
        if let Some(ms) = result.ms {
            row.set("data-ms", &ms.to_string());
        }
        let time = result.ms.map_or("DNF".into(), |ms| seconds(ms) + " s");
        let (id, moves) =
            (format!("result-{index}"), count(result.moves, "move"));
        let date = js_sys::Date::new(&(result.date as f64).into());
        let date =
            String::from(date.to_locale_string("default", &JsValue::UNDEFINED));
        let mut parts = row.children();
        let label = parts.next()?;
        label.set("id", &id).set("title", &date);
        label.text(&format!("#{}  {time}, {moves}", index + 1));
        parts.for_each(|button| _ = button.set("aria-describedby", &id));
        Some(row)
    }
}
