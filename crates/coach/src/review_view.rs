//! The review's dialog: a replay that fills in as the analysis runs.

use crate::{
    chart::Chart,
    mistakes::MistakeList,
    review_extras::{Extras, is_timed},
    review_text::{self, Voice},
    share::ShareView,
    stage_table::StageTable,
};
use gloo_timers::callback::Timeout;
use rearrange::{Board, internal::MOST_PROVABLE_SQUARES};
use rearrange_model::{Record, review::Review};
use rearrange_ui::{
    Dialog, Field, Handle, Shared,
    board::{BoardView, Look, Marks, Pieces},
    dom::{self, El},
    elements,
    seam::{Message, Scene, ToGame},
    solver::{Answer, Question, Search},
    words::{NO_SOLVER, NOT_COPIED},
};

/// How often a running analysis is drawn.
const DRAW_EVERY_MS: f64 = 200.0;
/// A replay keeps the player's pace, but skips the rest of a longer pause.
const LONGEST_PAUSE_MS: u32 = 5000;
/// The pause before the first move, and between moves that have no times.
const USUAL_PAUSE_MS: u32 = 400;

elements! {
    struct Elements {
        review: Dialog, review_close: El, review_board: El, review_summary: El,
        review_back: El, review_play: El, review_next: El, review_retry: El,
        review_position: El, review_slider: Field,
        distances_line: El, distances_area: El, distances_marks: El,
        distances_cursor: El,
    }
}

/// The dialog, and the review in it if it is open.
pub struct ReviewView {
    me: Handle<Self>,
    ui: &'static Elements,
    mistakes: MistakeList,
    stages: StageTable,
    extras: &'static Extras,
    /// Each board of the game, how it is shown, and who played it.
    game: Option<(Vec<Record>, Scene, Player)>,
    open: Option<Open>,
}

/// Who played a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Player {
    Own {
        was_aided: bool,
    },
    Friend,
    /// It was pasted.
    Unknown,
}

/// An open review. Dropping it stops all of its work.
struct Open {
    review: Review,
    voice: Voice,
    view: BoardView,
    position: usize,
    board: Board,
    /// The replay's next move, while it runs.
    replay: Option<Timeout>,
    search: Option<Search>,
    drawn_at: f64,
}

impl ReviewView {
    /// Makes the dialog's controls work.
    pub fn attach(share: Handle<ShareView>) -> Shared<Self> {
        let (ui, mistakes) = (Elements::find(), MistakeList::new());
        let (stages, extras) = (StageTable::new(), Extras::find());
        let (list, table) = (mistakes.ui, stages.ui);
        let view = Shared::new(|me| Self {
            me,
            ui,
            mistakes,
            stages,
            extras,
            game: None,
            open: None,
        });
        let me = view.handle();
        me.on(&ui.review_back, "click", |view, _| {
            view.go_to(view.position().saturating_sub(1), false);
        });
        me.on(&ui.review_next, "click", |view, _| {
            view.go_to(view.position() + 1, false)
        });
        me.on(&ui.review_play, "click", |view, _| view.play_or_pause());
        me.on(&ui.review_slider, "input", |view, _| {
            view.go_to(
                view.ui.review_slider.value().parse().unwrap_or(0),
                false,
            );
        });
        me.on(&list.review_mistakes, "click", |view, event| {
            let row = El::around(event, "[data-mistake]");
            let number = row.and_then(|row| row.number("data-mistake"));
            number.inspect(|number: &usize| {
                view.go_to(number.saturating_sub(1), false)
            });
        });
        me.on(&list.more_mistakes, "click", |view, _| {
            view.mistakes.widen();
            view.show_analysis();
        });
        me.on(&ui.review_retry, "click", |view, _| {
            if let Some(Open { board, review, .. }) = &view.open {
                ToGame::Play(board.clone(), review.record.rules.clone()).send();
            }
            view.close();
        });
        me.on(&table.stage_rows, "click", |view, event| {
            if let Some(board) = view.stages.start_at(event) {
                ToGame::Practise(board).send();
                view.close();
            }
        });
        me.on(&extras.review_leg, "change", |view, _| {
            view.turn_to(view.extras.review_leg.value().parse().unwrap_or(0));
        });
        me.on(&extras.review_copy, "click", |view, _| {
            view.extras.review_pair.copy(&view.me, |view, is_copied| {
                view.extras.review_copied.text(if is_copied {
                    "Copied."
                } else {
                    NOT_COPIED
                });
            });
        });
        me.on(&extras.review_share, "click", move |view, _| {
            if let (Some(open), Some((_, scene, player))) =
                (&view.open, &view.game)
            {
                let (record, scene) =
                    (open.review.record.clone(), scene.clone());
                let was_aided = *player == Player::Own { was_aided: true };
                share.run(move |share| share.open(record, was_aided, scene));
            }
        });
        ui.review.attach(&me, &ui.review_close, Self::close);
        view
    }

    /// Opens the review of a game, on its first board.
    pub fn open(&mut self, record: Record, scene: Scene, player: Player) {
        let boards = record.boards();
        self.extras.offer(&boards);
        self.game = Some((boards, scene, player));
        self.turn_to(0);
        self.ui.review.open();
        self.ui.review_play.focus();
        self.go_to(0, player == Player::Friend);
    }

    /// Shows one of the game's boards, and starts its analysis.
    fn turn_to(&mut self, index: usize) {
        self.clear();
        let Some((boards, scene, player)) = &self.game else { return };
        let Some(record) = boards.get(index).cloned() else { return };
        let (player, heading) = match player {
            Player::Own { .. } => ("You", "You"),
            Player::Friend => ("Your friend", "Friend"),
            Player::Unknown => ("The player", "Moves"),
        };
        let voice = Voice { player, is_plain: scene.is_play };
        self.stages.show(&record, heading);
        self.extras.show(&record, scene.splits_by);
        let (ui, board) = (self.ui, record.start.clone());
        let mut view = BoardView::new(&ui.review_board);
        view.set_look(
            Look { numbers: true, ..scene.look.clone() },
            board.size(),
        );
        view.draw(&board, &record.rules.target(), Pieces::Pictures);
        ui.review_slider.set("max", &record.moves.len().to_string());
        let (review, replay, search) = (Review::new(record), None, None);
        self.open = Some(Open {
            review,
            voice,
            view,
            position: 0,
            board,
            replay,
            search,
            drawn_at: 0.0,
        });
        self.ask();
        self.go_to(0, false);
    }

    /// Closes the review.
    fn close(&mut self) {
        self.clear();
        self.game = None;
        self.ui.review.close();
    }

    /// Drops the review and its work.
    fn clear(&mut self) {
        self.open = None;
        self.ui.review.flag("data-shortest", false);
        self.mistakes.clear();
    }

    /// Puts the next question to the solver, and draws now and then.
    fn ask(&mut self) {
        let Some(open) = &mut self.open else { return };
        open.search = open.review.question().map(|question| {
            let is_provable =
                question.board.size().squares() <= MOST_PROVABLE_SQUARES;
            let question = Question {
                board: &question.board,
                goal: &question.goal,
                limit_ms: if is_provable { 20_000 } else { 1500 },
                known: &question.known,
                floor: question.floor,
            };
            question.ask(self.me.clone(), Self::take_answer)
        });
        if open.search.is_none()
            || dom::now() > open.drawn_at + DRAW_EVERY_MS
            || open.drawn_at == 0.0
        {
            self.show_analysis();
        }
    }

    /// Takes the solver's answer and goes on, or says that there is none.
    fn take_answer(&mut self, answer: Option<Answer>) {
        match (&mut self.open, answer) {
            (Some(open), Some(Answer { moves, lower_bound })) => {
                open.review.answer(moves, lower_bound);
                self.ask();
            }
            _ => _ = self.ui.review_summary.text(NO_SOLVER),
        }
    }

    /// Gives the position that is shown.
    fn position(&self) -> usize {
        self.open.as_ref().map_or(0, |open| open.position)
    }

    /// Pauses the replay, or starts it, from the beginning if it is over.
    fn play_or_pause(&mut self) {
        let Some(open) = &self.open else { return };
        let is_over = open.position == open.review.record.moves.len();
        self.go_to(
            if is_over { 0 } else { open.position },
            open.replay.is_none(),
        );
    }

    /// Shows a position, and times the next one if the replay is to run.
    fn go_to(&mut self, position: usize, is_replay: bool) {
        let Some(open) = &mut self.open else { return };
        open.go_to(position);
        let (moves, position) = (&open.review.record.moves, open.position);
        open.replay = moves.get(position).filter(|_| is_replay).map(|next| {
            let last = position.checked_sub(1).map(|last| moves[last].ms);
            let last = last.filter(|_| is_timed(&open.review.record));
            let wait = last
                .map_or(USUAL_PAUSE_MS, |last| next.ms.saturating_sub(last));
            let go_on = |view: &mut Self| view.go_to(view.position() + 1, true);
            self.me.after(wait.min(LONGEST_PAUSE_MS), go_on)
        });
        open.show_position(self.ui);
    }

    /// Shows all that is known so far.
    fn show_analysis(&mut self) {
        let (ui, Some(open)) = (self.ui, &mut self.open) else { return };
        let (review, mistakes) = (&open.review, open.review.mistakes());
        let point = |at: usize| Some((at, review.distances[at]?.at_most));
        let points: Vec<_> =
            (0..review.distances.len()).filter_map(point).collect();
        let top = points.iter().map(|point| point.1).max().unwrap_or(0);
        let chart = Chart { last: review.record.moves.len(), top };
        chart.draw(&ui.distances_line, &ui.distances_area, &points);
        let dots: Vec<_> =
            mistakes.iter().filter_map(|m| point(m.position + 1)).collect();
        chart.dot(&ui.distances_marks, &dots);
        self.mistakes.show(&mistakes, open.search.is_none());
        ui.review_summary.text(&review_text::summary(review, open.voice));
        // Only the verdict is worth reading out, and not each step toward it.
        ui.review_summary.set("aria-busy", &open.search.is_some().to_string());
        if let Some(start) = review.distances[0] {
            ui.review.set("data-shortest", &start.at_most.to_string());
        }
        open.show_position(ui);
        open.drawn_at = dom::now();
    }
}

impl Open {
    /// Brings the board to a position, by a slide if it is a neighbour.
    fn go_to(&mut self, position: usize) {
        let record = &self.review.record;
        let position = position.min(record.moves.len());
        let slide = match position.abs_diff(self.position) {
            0 => return,
            1 if position > self.position => {
                Some(record.moves[self.position].slide)
            }
            1 => Some(record.moves[position].slide.inverse()),
            _ => None,
        };
        if let Some(squares) = slide.and_then(|slide| self.board.slide(slide)) {
            self.view.slide(&[squares], &self.board);
        } else {
            self.board = self.review.board_at(position);
            self.view.draw(
                &self.board,
                &record.rules.target(),
                Pieces::Pictures,
            );
        }
        self.position = position;
    }

    /// Describes the present position, and marks the better move in it.
    fn show_position(&mut self, ui: &Elements) {
        let (position, is_playing) = (self.position, self.replay.is_some());
        let hint =
            self.review.mistake_at(position).and_then(|mistake| mistake.better);
        self.view.mark(&self.board, &Marks { hint, ..Marks::default() });
        // A running replay would outpace any screen reader.
        ui.review_position
            .set("aria-live", if is_playing { "off" } else { "polite" });
        ui.review_position.text(&review_text::position(
            &self.review,
            position,
            self.voice,
        ));
        ui.review_play.text(if is_playing { "Pause" } else { "Replay" });
        ui.review_slider.set_value(&position);
        let chart = Chart { last: self.review.record.moves.len(), top: 1 };
        ui.distances_cursor
            .set("d", &format!("M{}V0", chart.point((position, 0))));
    }
}
