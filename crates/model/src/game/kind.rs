//! What a game is played for, and the games that come ready made.

use super::{Game, News, Phase, Update};
use crate::{
    GameGoal, Rules, challenge::Challenge, daily::Day, lessons, picture::Theme,
    stored::ReadError,
};
use rearrange::Board;
use std::rc::Rc;

/// Where a game came from. Only a free game can be ranked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum GameKind {
    #[default]
    Free,
    Daily(Day),
    Challenge(Rc<Challenge>),
    Lesson(usize),
    /// A stage of an earlier game, with the tutor.
    Practice,
}

impl Game {
    /// Goes on with a daily puzzle, a challenge or a lesson if it is the present
    /// game or the last one, and otherwise starts it.
    pub(super) fn begin(&mut self, kind: GameKind, update: &mut Update) {
        // A lesson is there to be done again.
        if self.kind == kind && !self.has_done_lesson() {
            return update.say(News::Situation(self.situation()));
        }
        if self
            .last
            .as_ref()
            .is_some_and(|last| last.kind == kind && last.is_unfinished())
        {
            return self.return_to_last(update);
        }
        let (board, goal) = match &kind {
            GameKind::Daily(day) => (day.board(), GameGoal::ROWS),
            GameKind::Lesson(lesson) => {
                (lessons::board(*lesson), GameGoal::ROWS)
            }
            GameKind::Challenge(sent) => (
                Some(sent.record.start.clone()),
                sent.record.rules.goal.clone(),
            ),
            GameKind::Free | GameKind::Practice => return,
        };
        if let Some(board) = board {
            self.set_up_for(kind, board, &goal, update);
        }
    }

    /// Starts a game of some kind on a board.
    pub(super) fn set_up_for(
        &mut self,
        kind: GameKind,
        board: Board,
        goal: &GameGoal,
        update: &mut Update,
    ) {
        let rules = Rules::of(&board, goal);
        self.set_up(board, rules, update);
        self.kind = kind;
    }

    /// Says whether the tutor is on.
    pub fn is_taught(&self) -> bool {
        let is_due =
            matches!(self.kind, GameKind::Lesson(_) | GameKind::Practice)
                && !self.is_tutor_off;
        self.options.teaching.is_some_and(|is_on| is_on || is_due)
    }

    /// Counts the tutor as help, if it is on in a game under way.
    pub(super) fn note_teaching(&mut self, update: &mut Update) {
        if self.is_taught() && self.phase == Phase::Playing && !self.is_solved()
        {
            self.was_hinted = true;
            self.unrank(update);
        }
    }

    /// Gives the lesson that follows, if this is a lesson that is done.
    pub fn next_lesson(&self) -> Option<usize> {
        let GameKind::Lesson(lesson) = self.kind else { return None };
        (self.has_done_lesson() && lesson + 1 < lessons::COUNT)
            .then(|| lesson + 1)
    }

    /// Says whether this is a lesson that has come as far as it asks.
    pub fn has_done_lesson(&self) -> bool {
        matches!(self.kind, GameKind::Lesson(at) if lessons::is_done(at, &self.board))
    }
}

impl GameKind {
    /// Gives the picture that comes with such a game, if one does.
    pub fn theme(&self) -> Option<Theme> {
        match self {
            Self::Daily(day) => Some(day.theme()),
            Self::Challenge(sent) => Some(sent.theme),
            Self::Lesson(_) => Some(Theme::Rows),
            Self::Free | Self::Practice => None,
        }
    }

    /// Gives the challenge, if this is one.
    pub fn challenge(&self) -> Option<&Rc<Challenge>> {
        match self {
            Self::Challenge(sent) => Some(sent),
            _ => None,
        }
    }

    /// Names the kind in a stored game. A challenge is stored apart.
    pub(super) fn name(&self) -> String {
        match self {
            Self::Free => "free".into(),
            Self::Daily(day) => format!("daily {day}"),
            Self::Challenge(_) => "challenge".into(),
            Self::Lesson(lesson) => format!("lesson {lesson}"),
            Self::Practice => "practice".into(),
        }
    }

    /// Reverses [`GameKind::name`], given the challenge that is stored with the game.
    pub(super) fn read(
        name: &str,
        link: Option<String>,
    ) -> Result<Self, ReadError> {
        let kind = match name.split_once(' ').unwrap_or((name, "")) {
            ("free", _) => Some(Self::Free),
            ("practice", _) => Some(Self::Practice),
            ("daily", day) => day.parse().ok().map(Self::Daily),
            ("lesson", lesson) => lesson.parse().ok().map(Self::Lesson),
            _ => Challenge::from_stored(&link.unwrap_or_default())
                .ok()
                .map(|sent| Self::Challenge(sent.into())),
        };
        kind.ok_or(ReadError::Damaged)
    }
}
