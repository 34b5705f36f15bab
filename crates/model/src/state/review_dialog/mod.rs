//! The review of a game: a replay that fills in as the analysis runs.

mod by_split;
mod words;

use super::{Action, Context, Cue, Job, Task, TextToCopy, Timer};
use crate::{
    Record, Snapshot,
    board_state::{BoardState, Marks, Pieces},
    game::GameAction,
    message, pasted,
    picture::Look,
    review::{Mistake, Review},
    settings::View,
    solver::{Answer, is_provable},
    splits::{Split, splits},
    stages::{Stage, stages},
    text::Message,
};
use rearrange::Board;

pub use by_split::SplitVerdict;
pub use words::mistake as describe_mistake;

/// How often a running analysis is summed up for the page.
const FINDINGS_EVERY_MS: f64 = 200.0;
/// A replay keeps the player's pace, but skips the rest of a longer pause.
const LONGEST_PAUSE_MS: u32 = 5000;
/// The pause before the first move, and between moves that have no times.
const USUAL_PAUSE_MS: u32 = 400;
/// The mistakes listed at first, and added by each press for more.
const MISTAKES_PAGE: usize = 250;

/// An open review.
pub struct ReviewDialog {
    /// Each board of the game, and the index of the one under review.
    pub boards: Snapshot<Vec<Record>>,
    pub chosen: usize,
    pub player: Player,
    /// Whether a child must understand every word.
    is_plain: bool,
    pub breakdown: Snapshot<Breakdown>,
    review: Review,
    pub findings: Snapshot<Findings>,
    findings_ms: f64,
    has_solver_failed: bool,
    mistakes_room: usize,
    /// The moves that the replay has made, and the board after them.
    pub position: usize,
    board: Board,
    pub is_replaying: bool,
    /// The replay's pace, as a percentage of the player's.
    pub speed: usize,
    pub copy_note: Option<Message>,
}

/// Who played a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Own {
        was_aided: bool,
    },
    Friend,
    /// The game was pasted.
    Unknown,
}

/// What can be said of one board without the solver.
pub struct Breakdown {
    pub stages: Vec<Stage>,
    pub splits: Vec<Split>,
    /// Whether the splits are set beside the solver, in place of the tutor's stages.
    is_by_split: bool,
    /// The board and its moves, to copy.
    pub text: String,
}

/// What the analysis has found so far.
#[derive(Default)]
pub struct Findings {
    pub summary: Option<Message>,
    pub is_done: bool,
    /// The length of the best solution known of the first board.
    pub shortest: Option<usize>,
    /// The number of the game's moves, which is also its last position.
    pub moves: usize,
    /// Each analysed position, with its distance from the goal.
    pub distances: Vec<(usize, usize)>,
    /// Those of them that a mistake led to.
    pub after_mistakes: Vec<(usize, usize)>,
    /// The mistakes to list, and whether there are more.
    pub mistakes: Vec<Mistake>,
    pub has_more: bool,
    /// Each split beside the solver, on a board that is too big for proofs.
    pub splits: Vec<SplitVerdict>,
}

/// What can happen to an open review.
#[derive(Clone)]
pub enum ReviewAction {
    Back,
    Next,
    GoTo(usize),
    PlayOrPause,
    /// The replay's next move is due.
    PlayOn,
    SetSpeed(usize),
    ChooseBoard(usize),
    ShowMoreMistakes,
    /// The solver's answer, unless it could not run.
    Answer(Option<Answer>),
    Copy,
    Copied(bool),
    TryFromHere,
    /// Starts the stage with an index again, with the tutor.
    Practise(usize),
    Close,
}

/// Acts on the review, if one is open.
pub(super) fn update(
    dialog: &mut Option<ReviewDialog>,
    action: ReviewAction,
    cx: &mut Context,
) {
    let Some(open) = dialog else { return };
    match action {
        ReviewAction::Back => {
            open.go_to(open.position.saturating_sub(1), false)
        }
        ReviewAction::Next => open.go_to(open.position + 1, false),
        ReviewAction::GoTo(position) => open.go_to(position, false),
        ReviewAction::PlayOrPause => {
            let is_over = open.position == open.last_position();
            open.go_to(
                if is_over { 0 } else { open.position },
                !open.is_replaying,
            );
        }
        ReviewAction::PlayOn => open.go_to(open.position + 1, true),
        ReviewAction::SetSpeed(percent) => open.speed = percent.max(1),
        ReviewAction::ChooseBoard(index) => {
            *dialog = ReviewDialog::on_board(
                open.boards.clone(),
                index,
                open.player,
                cx,
            );
        }
        ReviewAction::ShowMoreMistakes => {
            open.mistakes_room += MISTAKES_PAGE;
            open.sum_up(cx.ms);
        }
        ReviewAction::Answer(answer) => open.take_answer(answer, cx.ms),
        ReviewAction::Copy => {
            let outcome =
                |is_copied| Action::Review(ReviewAction::Copied(is_copied));
            cx.start(Task::Copy(open.breakdown.text.clone(), outcome));
        }
        ReviewAction::Copied(true) => open.copy_note = Some(message!("copied")),
        ReviewAction::Copied(false) => {
            open.copy_note = Some(message!("not-copied"));
            cx.cue(Cue::Select(TextToCopy::ReviewedGame));
        }
        ReviewAction::TryFromHere => {
            cx.play(GameAction::TryFrom(
                open.board.clone(),
                open.boards[0].rules.clone(),
            ));
            cx.cue(Cue::FocusBoard);
            *dialog = None;
        }
        ReviewAction::Practise(index) => {
            let Some(stage) = open.breakdown.stages.get(index) else { return };
            cx.change(|settings| settings.view = View::Play);
            cx.play(GameAction::Practise(stage.start.clone()));
            cx.cue(Cue::FocusBoard);
            *dialog = None;
        }
        ReviewAction::Close => *dialog = None,
    }
}

impl ReviewDialog {
    /// Opens a game's review on its first board. A friend's game starts to play.
    pub(super) fn open(
        record: &Record,
        player: Player,
        cx: &Context,
    ) -> Option<Self> {
        let mut dialog = Self::on_board(record.boards().into(), 0, player, cx)?;
        dialog.go_to(0, player == Player::Friend);
        Some(dialog)
    }

    /// Lists the analysis and the replay, if they are running.
    pub(super) fn jobs(&self) -> impl Iterator<Item = Job> {
        let question =
            self.review.question().filter(|_| !self.has_solver_failed);
        let wait = self.is_replaying.then(|| {
            Job::Wait(self.pause_ms() * 100 / self.speed as u32, Timer::Replay)
        });
        question.map(Job::SolveForReview).into_iter().chain(wait)
    }

    /// Says whether the player may send the game on. A friend's is not theirs.
    pub fn can_share(&self) -> bool {
        self.player != Player::Friend
    }

    /// Gives the game of the board that is under review.
    pub fn record(&self) -> &Record {
        &self.review.record
    }

    /// Gives the replay's last position.
    pub fn last_position(&self) -> usize {
        self.review.last_position()
    }

    /// Describes the replay's board, with the better move marked on it.
    pub fn board(&self, look: Look) -> BoardState {
        let hint =
            self.review.mistake_at(self.position).and_then(|it| it.better);
        BoardState {
            board: self.board.clone(),
            goal: self.record().rules.target(),
            pieces: Pieces::Pictures,
            look: Look { numbers: true, ..look },
            marks: Marks { hints: Vec::from_iter(hint), ..Marks::default() },
        }
    }

    /// Describes the replay's position, and what was played in it.
    pub fn describe_position(&self) -> Message {
        words::position(&self.review, self.position, self.player)
    }

    /// Starts the review of one of a game's boards.
    fn on_board(
        boards: Snapshot<Vec<Record>>,
        chosen: usize,
        player: Player,
        cx: &Context,
    ) -> Option<Self> {
        let record = boards.get(chosen)?.clone();
        let splits = splits(&record, cx.settings.splits_by);
        // The tutor's method is a measure for learners, and for small boards.
        let is_by_split =
            !is_provable(record.rules.size) && !cx.is_in(View::Play);
        let checkpoints =
            if is_by_split { by_split::starts(&splits) } else { Vec::new() };
        let metric = cx.settings.metric(record.rules.holes);
        let breakdown = Breakdown {
            stages: if is_by_split { Vec::new() } else { stages(&record) },
            splits,
            is_by_split,
            text: pasted::write(&record),
        };
        let mut dialog = Self {
            boards,
            chosen,
            player,
            is_plain: cx.is_in(View::Play),
            breakdown: breakdown.into(),
            board: record.start.clone(),
            review: Review::new(record, metric, &checkpoints),
            findings: Snapshot::default(),
            findings_ms: 0.0,
            has_solver_failed: false,
            mistakes_room: MISTAKES_PAGE,
            position: 0,
            is_replaying: false,
            speed: 100,
            copy_note: None,
        };
        dialog.sum_up(cx.ms);
        Some(dialog)
    }

    /// Goes to a position, and says whether the replay is to run on from there.
    fn go_to(&mut self, position: usize, is_replaying: bool) {
        let position = position.min(self.last_position());
        if position == self.position + 1 {
            for made in self.review.move_at(self.position) {
                self.board.play(made.slide);
            }
        } else {
            self.board = self.review.board_at(position);
        }
        self.position = position;
        self.is_replaying = is_replaying && position < self.last_position();
    }

    /// Gives the time before the replay's next move.
    fn pause_ms(&self) -> u32 {
        let end = |position| self.review.move_at(position).last();
        match self.position.checked_sub(1).and_then(end).zip(end(self.position))
        {
            Some((last, next)) if self.record().is_timed() => {
                next.ms.saturating_sub(last.ms).min(LONGEST_PAUSE_MS)
            }
            _ => USUAL_PAUSE_MS,
        }
    }

    /// Takes the solver's answer, and now and then sums the analysis up.
    fn take_answer(&mut self, answer: Option<Answer>, ms: f64) {
        self.has_solver_failed = answer.is_none();
        if let Some(Answer { moves, lower_bound, .. }) = answer {
            self.review.answer(moves, lower_bound);
        }
        let is_over = self.has_solver_failed || self.review.is_done();
        if is_over || ms > self.findings_ms + FINDINGS_EVERY_MS {
            self.sum_up(ms);
        }
    }

    /// Gathers all that the analysis has found so far.
    fn sum_up(&mut self, ms: f64) {
        let (review, mut mistakes) = (&self.review, self.review.mistakes());
        let point = |position: usize| {
            Some((position, review.distances[position]?.at_most))
        };
        let after_mistakes =
            mistakes.iter().filter_map(|it| point(it.position + 1)).collect();
        let has_more = review.is_done() && mistakes.len() > self.mistakes_room;
        // The analysis runs backward. Until it is done the last mistakes are
        // listed, because they hold still.
        if !review.is_done() {
            mistakes.drain(..mistakes.len().saturating_sub(self.mistakes_room));
        }
        mistakes.truncate(self.mistakes_room);
        let findings = Findings {
            summary: Some(match self.has_solver_failed {
                true => message!("solver-failed"),
                false => words::summary(review, self.player, self.is_plain),
            }),
            is_done: review.is_done() || self.has_solver_failed,
            shortest: point(0).map(|start| start.1),
            distances: (0..review.distances.len()).filter_map(point).collect(),
            moves: review.last_position(),
            splits: match self.breakdown.is_by_split {
                true => by_split::verdicts(review, &self.breakdown.splits),
                false => Vec::new(),
            },
            after_mistakes,
            mistakes,
            has_more,
        };
        (self.findings, self.findings_ms) = (findings.into(), ms);
    }
}

impl Player {
    /// Chooses the variant of a message that speaks of this player.
    pub fn variant(self) -> &'static str {
        match self {
            Self::Own { .. } => "you",
            Self::Friend => "friend",
            Self::Unknown => "unknown",
        }
    }
}
