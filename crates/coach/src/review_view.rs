//! The review's dialog: a replay that fills in as the analysis runs.

use super::{chart::Chart, review_text};
use rearrange::Board;
use rearrange_play::{coach::review::Review, stored::Record};
use rearrange_ui::{
    board_view::{BoardView, Pieces},
    dom::{self, El, Timer, el},
    host::{NO_SOLVER, host},
};
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlDialogElement;

/// How often a running analysis is drawn.
const DRAW_EVERY_MS: f64 = 150.0;
/// A replay keeps the player's pace, but skips the rest of a longer pause.
const LONGEST_PAUSE_MS: u32 = 5000;

/// An open review.
struct Open {
    review: Review,
    view: BoardView,
    position: usize,
    board: Board,
    playing: bool,
    timer: Timer,
    drawn_at: f64,
    /// The positions from this one on have their mistakes listed.
    listed_from: usize,
}

thread_local! {
    static OPEN: RefCell<Option<Open>> = const { RefCell::new(None) };
    /// Counts the reviews, so that an old one's answer is dropped.
    static OPENED: Cell<u32> = const { Cell::new(0) };
}

/// Makes the dialog's controls work.
pub fn attach() {
    let control = |id, name, task: fn(&mut Open)| {
        el(id).on(name, move |_| _ = with_open(task))
    };
    control("review-back", "click", |open| {
        open.seek(open.position.saturating_sub(1))
    });
    control("review-next", "click", |open| open.seek(open.position + 1));
    control("review-play", "click", Open::play_or_pause);
    control("review-slider", "input", |open| {
        open.seek(el("review-slider").value().parse().unwrap_or(0));
    });
    el("review-mistakes").on("click", |event| {
        let position = El::around(&event, "[data-mistake]")
            .and_then(|m| m.get("data-mistake"));
        if let Some(number) =
            position.and_then(|text| text.parse::<usize>().ok())
        {
            with_open(|open| open.seek(number.saturating_sub(1)));
        }
    });
    el("review-retry").on("click", |_| {
        let board = with_open(|open| open.board.to_string());
        close();
        board.inspect(|board| host().play(board));
        el("board").focus();
    });
    el("review-close").on("click", |_| close());
    el("review").on("cancel", |_| close());
}

/// Opens a game's review, and starts its analysis.
pub fn open(record: Record) {
    close();
    let board = record.start.clone();
    let mut view = BoardView::new(el("review-board"));
    view.draw(&board, Pieces::Pictures);
    let last = record.steps.len();
    el("review-slider").set("max", &last.to_string());
    let timer = Timer::new(|| _ = with_open(Open::replay_next));
    let mut open = Open {
        review: Review::new(record),
        view,
        position: 0,
        board,
        playing: false,
        timer,
        drawn_at: 0.0,
        listed_from: last,
    };
    open.show_analysis();
    OPEN.set(Some(open));
    let _ = dialog().show_modal();
    el("review-play").focus();
    spawn_local(analyse(OPENED.get()));
}

/// Closes the review, and stops its work.
fn close() {
    OPENED.set(OPENED.get() + 1);
    OPEN.take().iter_mut().for_each(|open| open.timer.clear());
    host().cancel("review");
    el("review").flag("data-shortest", false);
    el("review-mistakes").text("");
    el("review-board").text("");
    dialog().close();
}

/// Puts the review's questions to the solver, one after another.
async fn analyse(ticket: u32) {
    while let Some(Some(question)) = with_open(|open| open.review.question()) {
        let limit =
            if question.board.size().squares() <= 16 { 20_000 } else { 1500 };
        let known = (&question.known[..], question.floor);
        let answer =
            host().solve("review", &question.board, limit, known).await;
        if OPENED.get() != ticket {
            return;
        }
        let Some(answer) = answer else {
            el("review-summary").text(NO_SOLVER);
            return;
        };
        with_open(|open| {
            open.review.answer(answer.moves, answer.lower_bound);
            if open.review.distances[0].is_some()
                || dom::now() > open.drawn_at + DRAW_EVERY_MS
            {
                open.show_analysis();
            }
        });
    }
}

impl Open {
    /// Stops the replay, and shows a position.
    fn seek(&mut self, position: usize) {
        self.playing = false;
        self.go_to(position);
    }

    /// Pauses the replay, or starts it, from the beginning if it is over.
    fn play_or_pause(&mut self) {
        self.playing = !self.playing;
        let is_over = self.position == self.review.record.steps.len();
        self.go_to(if is_over { 0 } else { self.position });
    }

    /// Shows the replay's next move.
    fn replay_next(&mut self) {
        self.go_to(self.position + 1);
    }

    /// Shows a position, and times the next one if the replay is running.
    fn go_to(&mut self, position: usize) {
        let steps = &self.review.record.steps;
        let position = position.min(steps.len());
        let slide = match position.abs_diff(self.position) {
            1 if position > self.position => Some(steps[self.position].slide),
            1 => Some(steps[position].slide.inverse()),
            _ => None,
        };
        if let Some(slide) = slide {
            let squares = self.board.slide(slide);
            squares.inspect(|&(from, to)| self.view.slide(from, to));
        } else if position != self.position {
            self.board = self.review.board_at(position);
            self.view.draw(&self.board, Pieces::Pictures);
        }
        self.position = position;
        self.playing &= position < steps.len();
        self.timer.clear();
        if self.playing {
            let wait = position
                .checked_sub(1)
                .map_or(400, |last| steps[position].ms - steps[last].ms);
            self.timer.start(wait.min(LONGEST_PAUSE_MS) as i32);
        }
        self.show_position();
    }

    /// Describes the present position, and marks the better move in it.
    fn show_position(&mut self) {
        let better =
            self.review.mistake_at(self.position).map(|mistake| mistake.better);
        self.view.mark_hint(&self.board, better);
        // A running replay would outpace any screen reader.
        let liveness = if self.playing { "off" } else { "polite" };
        let text = review_text::position(&self.review, self.position);
        el("review-position").set("aria-live", liveness).text(&text);
        el("review-play").text(if self.playing { "Pause" } else { "Replay" });
        el("review-slider").set_value(&self.position);
        let foot = Chart { last: self.review.record.steps.len(), top: 1 }
            .point((self.position, 0));
        el("distances-cursor").set("d", &format!("M{foot}V0"));
    }

    /// Shows all that is known so far.
    fn show_analysis(&mut self) {
        let distances = self.review.distances.iter().enumerate();
        let points: Vec<_> =
            distances.filter_map(|(at, d)| Some((at, (*d)?.at_most))).collect();
        let top = points.iter().map(|point| point.1).max().unwrap_or(0);
        let chart = Chart { last: self.review.record.steps.len(), top };
        chart.draw("distances", &points);
        self.list_mistakes(chart);
        el("review-summary").text(&review_text::summary(&self.review));
        if let Some(start) = self.review.distances[0] {
            el("review").set("data-shortest", &start.at_most.to_string());
        }
        self.show_position();
        self.drawn_at = dom::now();
    }

    /// Dots the mistakes on the chart, and lists the new ones above the rest.
    fn list_mistakes(&mut self, chart: Chart) {
        let (mistakes, mut dots) = (self.review.mistakes(), String::new());
        for mistake in mistakes.iter().rev() {
            let after = mistake.position + 1;
            let distance =
                self.review.distances[after].map_or(0, |d| d.at_most);
            dots += &format!("M{}h0", chart.point((after, distance)));
            if mistake.position < self.listed_from {
                self.listed_from = mistake.position;
                let item = El::new("li");
                item.set("data-mistake", &after.to_string());
                item.add("button")
                    .set("type", "button")
                    .text(&review_text::mistake(mistake));
                let _ = el("review-mistakes").0.prepend_with_node_1(&item.0);
            }
        }
        el("distances-marks").set("d", &dots);
    }
}

/// Lends the open review, if there is one.
fn with_open<T>(task: impl FnOnce(&mut Open) -> T) -> Option<T> {
    OPEN.with(|open| open.try_borrow_mut().ok()?.as_mut().map(task))
}

/// Gives the dialog.
fn dialog() -> HtmlDialogElement {
    el("review").0.unchecked_into()
}
