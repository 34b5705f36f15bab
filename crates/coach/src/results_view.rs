//! Shows the results of the board's size: bests, averages, a chart, a list.

use super::{chart::Chart, review_view, shelf};
use rearrange_play::{
    coach::results::{Average, Results, Summary},
    stored::Record,
    words::{count, seconds},
};
use rearrange_ui::{
    dom::{El, el, property},
    message,
};
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlTemplateElement};

/// The results listed at first. Each press for more doubles them.
const PAGE: usize = 100;
/// The latest results that the chart shows.
const CHARTED: usize = 100;

thread_local! {
    static SHOWN: RefCell<Results> = RefCell::default();
    /// The last result deleted, in case that was a slip.
    static DELETED: RefCell<Vec<Record>> = RefCell::default();
    static LISTED: Cell<usize> = const { Cell::new(PAGE) };
}

/// Makes the list's buttons work.
pub fn attach() {
    el("results").on("click", |event| {
        if let Some(task) = pressed(&event) {
            spawn_local(task);
        }
    });
    el("restore").on("click", |_| {
        DELETED.take().into_iter().for_each(shelf::add);
        el("restore").show(false);
        el("results-title").focus();
        message::say("The result is back.");
        spawn_local(refresh());
    });
    el("more-results").on("click", |_| {
        LISTED.set(LISTED.get() * 2);
        SHOWN.with_borrow(show_list);
    });
}

/// Reads the results of the group that the game has named, and shows them.
pub async fn refresh() {
    let named = || el("results").get("data-group").unwrap_or_default();
    let group = named();
    let results = shelf::list(&format!("{group} ")).await;
    if group != named() {
        return;
    }
    let (size, holes) = group.rsplit_once('x').unwrap_or_default();
    let holes = if holes == "1" {
        String::new()
    } else {
        format!(" with {holes} holes")
    };
    el("results-title")
        .text(&format!("Results for {}{holes}", size.replace('x', "×")));
    // Drawing the same list again would take the focus and clicks from it.
    let is_drawn = el("results").children().next().is_some();
    if !is_drawn || SHOWN.with_borrow(|shown| shown.0 != results.0) {
        show_figures(&results);
        show_chart(&results);
        show_list(&results);
        SHOWN.set(results);
    }
}

/// Shows the bests and the averages.
fn show_figures(results: &Results) {
    let show = |id, text: Option<String>| {
        _ = el(id).text(text.as_deref().unwrap_or("–"))
    };
    show("best-time", results.best_time().map(seconds));
    show("fewest-moves", results.fewest_moves().map(|moves| moves.to_string()));
    show("attempts", Some(results.0.len().to_string()));
    for (id, of) in [("ao5", 5), ("ao12", 12), ("ao100", 100)] {
        let average = match results.average(of) {
            Average::TooFew => None,
            Average::Dnf => Some("DNF".into()),
            Average::Ms(ms) => Some(seconds(ms)),
        };
        show(id, average);
    }
}

/// Charts the latest times.
fn show_chart(results: &Results) {
    let times: Vec<_> =
        results.0.iter().filter_map(|result| result.ms).collect();
    let times = &times[times.len().saturating_sub(CHARTED)..];
    el("times").show(times.len() > 1);
    let (Some(&best), Some(&worst)) = (times.iter().min(), times.iter().max())
    else {
        return;
    };
    let points: Vec<_> =
        times.iter().map(|&ms| ms as usize).enumerate().collect();
    Chart { last: times.len() - 1, top: worst as usize }.draw("times", &points);
    let (best, worst, count) = (seconds(best), seconds(worst), times.len());
    el("times-caption").text(&format!(
        "Your last {count} times, between {best} and {worst} s."
    ));
}

/// Lists the latest results, newest first.
fn show_list(results: &Results) {
    let list = el("results");
    let had_focus = list.has_focus();
    list.text("");
    let numbered = results.0.iter().enumerate().rev().take(LISTED.get());
    for row in numbered.filter_map(|(index, result)| new_row(index, result)) {
        list.append(&row);
    }
    el("more-results").show(results.0.len() > LISTED.get());
    if had_focus {
        el("results-title").focus();
    }
}

/// Makes one result's row.
fn new_row(index: usize, result: &Summary) -> Option<El> {
    let template: HtmlTemplateElement = el("result-row").0.unchecked_into();
    let row =
        template.content().first_element_child()?.clone_node_with_deep(true);
    let row = El(row.ok()?.unchecked_into());
    row.set("data-index", &index.to_string());
    row.set("data-moves", &result.moves.to_string());
    if let Some(ms) = result.ms {
        row.set("data-ms", &ms.to_string());
    }
    let time = result.ms.map_or("DNF".into(), |ms| seconds(ms) + " s");
    let (id, moves) = (format!("result-{index}"), count(result.moves, "move"));
    let date = js_sys::Date::new(&(result.date as f64).into());
    let date = String::from(
        date.to_locale_string("default", &wasm_bindgen::JsValue::UNDEFINED),
    );
    let mut parts = row.children();
    let label = parts.next()?;
    label
        .set("id", &id)
        .set("title", &date)
        .text(&format!("#{}  {time}, {moves}", index + 1));
    parts.for_each(|button| _ = button.set("aria-describedby", &id));
    Some(row)
}

/// Gives the work for a press of a row's Review or Delete.
fn pressed(event: &Event) -> Option<impl Future<Output = ()> + use<>> {
    let deletes = El::around(event, "[data-do]")?.get("data-do")? == "delete";
    let index: usize =
        El::around(event, "li")?.get("data-index")?.parse().ok()?;
    let result = SHOWN.with_borrow(|shown| shown.0.get(index).cloned())?;
    // The second click of a double click would land on the next result.
    let clicks = property(event, "detail").as_f64();
    (clicks <= Some(1.0)).then_some(async move {
        message::dismiss();
        if deletes {
            DELETED.set(
                shelf::read(result.game())
                    .await
                    .into_iter()
                    .flatten()
                    .collect(),
            );
            shelf::delete(result.game()).await;
            el("restore").show(true);
            message::say(&format!("Result {} is deleted.", index + 1));
            return refresh().await;
        }
        match shelf::read(&result.key).await.pop() {
            Some(Ok(record)) => review_view::open(record),
            Some(Err(fault)) => {
                message::alert(&format!("That result {fault}."))
            }
            None => refresh().await,
        }
    })
}
