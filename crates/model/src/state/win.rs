//! A win in Play: its stars, and what it is measured against.

use super::{Context, Cue, Job};
use crate::{
    Mode, Record, Snapshot,
    challenge::Challenge,
    daily::{Day, Score, streak},
    game::{Event, GameKind, Lapse},
    message,
    settings::View,
    solver::{Answer, Question, is_provable},
    stages::{self, MUCH_HELP},
    stored::Store,
    tasks::listing::Bests,
    text::{Message, names},
};
use rearrange::Metric;

/// How long the stars wait for a short solution, where they depend on one.
const STARS_WAIT_MS: u32 = 1000;
/// How long the solver may look for the shortest, once the stars are given.
const PROOF_WAIT_MS: u32 = 5000;
/// On a board too big for proofs, only so short a game might still get one.
const SHORT_GAME: usize = 60;

/// The game that was won, and what is known about it so far.
pub struct Win {
    pub record: Snapshot<Record>,
    pub was_aided: bool,
    /// The help that it had, counted in hints.
    hints: usize,
    /// Whether it was won just now, rather than restored.
    is_fresh: bool,
    /// Twice the moves that earn three stars. The panel waits for this.
    par_halves: Option<usize>,
    /// The friend's score, or the day's first.
    pub comparison: Option<Message>,
    /// For a daily puzzle, the days in a row.
    pub streak: Option<usize>,
    pub shortest: Option<Message>,
    /// That it is one, or why it could not be.
    pub personal_best: Option<Message>,
    question: Option<Question>,
    needs_bests: bool,
}

/// The news that a win waits for.
pub enum WinAction {
    /// The solver's answer, unless it could not run.
    Answer(Option<Answer>),
    Bests(Bests),
}

/// Judges a game that is won in Play, and drops the win when the game changes.
pub(super) fn sync(win: &mut Option<Win>, cx: &mut Context) {
    let game = &*cx.game;
    let is_due = game.is_won()
        && !matches!(game.kind, GameKind::Lesson(_))
        && cx.is_in(View::Play);
    if !is_due {
        *win = None;
    } else if win.is_none() || cx.is_new_game() {
        let new = win.insert(Win::of(cx));
        if new.par_halves.is_some() {
            cx.cue(Cue::RevealWin { takes_focus: new.is_fresh });
        }
    }
}

/// Takes the shortest solution, or the personal bests.
pub(super) fn update(
    win: &mut Option<Win>,
    action: WinAction,
    cx: &mut Context,
) {
    let Some(win) = win else { return };
    match action {
        WinAction::Answer(answer) => {
            let own = win.record.moves.len();
            let moves =
                answer.as_ref().map_or(own, |answer| answer.moves.len());
            win.question = None;
            win.shortest = answer
                .filter(Answer::is_proved)
                .map(|_| shortest(moves, &win.record));
            if win.par_halves.is_none() {
                win.par_halves = Some(stages::half_moves_for(moves));
                cx.cue(Cue::RevealWin { takes_focus: win.is_fresh });
            }
        }
        WinAction::Bests(Bests { is_fastest, is_shortest }) => {
            win.needs_bests = false;
            win.personal_best = match (is_fastest, is_shortest) {
                (true, true) => Some(message!("best-both")),
                (true, false) => Some(message!("best-time-beaten")),
                (false, true) => Some(message!("best-moves-beaten")),
                (false, false) => None,
            };
        }
    }
}

impl Win {
    /// Gives the stars, and what earned them or would earn more.
    pub fn stars(&self) -> Option<(usize, Message)> {
        let par_halves = self.par_halves?;
        let stars =
            stages::stars(self.record.moves.len(), par_halves, self.hints);
        let verdict = match stars {
            _ if self.hints >= MUCH_HELP => message!("verdict-aided"),
            _ if self.hints > 0 && stars == 2 => message!("verdict-hinted"),
            _ if self.hints > 0 => message!("verdict-aided"),
            3 => message!("verdict-three-stars"),
            2 => message!("verdict-two-stars", moves = par_halves / 2),
            _ => message!("verdict-one-star", moves = par_halves),
        };
        Some((stars, verdict))
    }

    /// Lists what is still to be found out.
    pub(super) fn jobs(&self) -> impl Iterator<Item = Job> {
        let bests =
            self.needs_bests.then(|| Job::FindBests(self.record.clone()));
        self.question.clone().map(Job::SolveForWin).into_iter().chain(bests)
    }

    /// Judges the game on the board.
    fn of(cx: &Context) -> Self {
        let (game, store, whole) = (&*cx.game, &*cx.store, cx.game.record());
        // Of a game that was begun in Speed, the panel judges the last board.
        let (is_plain, is_series) =
            (whole.rules.mode == Mode::Single, !whole.later.is_empty());
        let last_board = (!is_plain).then(|| whole.boards().pop());
        let (record, was_aided) =
            (last_board.flatten().unwrap_or(whole), game.was_aided());
        let (par, can_prove) =
            (stages::par(&record), is_provable(record.rules.size));
        let limit_ms = if can_prove && par.is_some() {
            PROOF_WAIT_MS
        } else {
            STARS_WAIT_MS
        };
        let level = if let GameKind::Level(level) = game.kind {
            Some(level)
        } else {
            None
        };
        let is_worth_asking = level.is_none()
            && (can_prove || par.is_none() || record.moves.len() <= SHORT_GAME);
        Self {
            was_aided,
            hints: game.help_taken(),
            is_fresh: cx.events.contains(&Event::Won),
            par_halves: par
                .or((game.help_taken() >= MUCH_HELP).then_some(0))
                .map(|par| 2 * par),
            comparison: match &game.kind {
                _ if is_series => Some(message!("win-last-board")),
                GameKind::Challenge(sent) => {
                    Some(beside_friend(&record, was_aided, sent))
                }
                GameKind::Daily(day) => {
                    beside_first_score(&record, *day, store)
                }
                _ => None,
            },
            streak: game
                .day(cx.device)
                .map(|_| streak(cx.device.today(), store)),
            shortest: level.map(|level| shortest(level.shortest(), &record)),
            personal_best: game.lapse.filter(|_| !was_aided).map(|lapse| {
                match lapse {
                    Lapse::Undo => message!("no-best-after-undo"),
                    Lapse::Pause => message!("no-best-after-pause"),
                }
            }),
            question: is_worth_asking
                .then(|| Question::beating(&record, Metric::Single, limit_ms)),
            needs_bests: game.is_ranked() && is_plain,
            record: record.into(),
        }
    }
}

/// Sets a win beside the shortest way that is known.
fn shortest(moves: usize, record: &Record) -> Message {
    match record.moves.len() > moves {
        true => message!("win-shortest", moves = moves),
        false => message!("win-is-shortest"),
    }
}

/// Sets a win beside the friend's game.
fn beside_friend(
    record: &Record,
    was_aided: bool,
    sent: &Challenge,
) -> Message {
    let score = |record: &Record| (record.moves.len(), record.ms.unwrap_or(0));
    let ((moves, ms), (their_moves, their_ms)) =
        (score(record), score(&sent.record));
    // A pasted solve has no time to beat.
    let is_tie = moves == their_moves && (ms == their_ms || their_ms == 0);
    let outcome = match (moves < their_moves, ms < their_ms) {
        (true, true) => message!("beat-both"),
        (true, false) => message!("beat-moves"),
        (false, true) => message!("beat-time"),
        (false, false) if is_tie => message!("beat-tie"),
        (false, false) => message!("beat-neither"),
    };
    let score = names::score_of(&sent.record);
    message!("friend-score", score = score, was_aided = sent.was_aided)
        .then((!was_aided).then_some(outcome))
}

/// Gives a day's score, unless this win is that score.
fn beside_first_score(
    record: &Record,
    day: Day,
    store: &dyn Store,
) -> Option<Message> {
    match Score::of(day, store) {
        Some(first)
            if (first.moves, Some(first.ms))
                == (record.moves.len(), record.ms) =>
        {
            None
        }
        Some(first) => Some(message!(
            "day-score-is-first",
            score = names::day_score(first)
        )),
        None => Some(message!("day-score-unsaved")),
    }
}
