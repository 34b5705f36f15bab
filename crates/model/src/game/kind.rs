//! What a game is played for, and the games that come ready made.

use super::{Game, News, Phase, Update};
use crate::{
    GameGoal, Rules, challenge::Challenge, daily::Day, journey::Level, lessons,
    picture::Theme, platform::Device, stages::MUCH_HELP, stored::ReadError,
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
    Level(Level),
    Lesson(usize),
    /// A stage of an earlier game, with the tutor.
    Practice,
}

impl Game {
    /// Goes on with a daily puzzle, a challenge, a level or a lesson if it is the present
    /// game or the last one, and otherwise starts it.
    pub(super) fn begin(&mut self, kind: GameKind, update: &mut Update) {
        // Lessons and levels are there to be done again.
        let is_done = self.has_done_lesson()
            || (self.is_won() && matches!(kind, GameKind::Level(_)));
        if self.kind == kind && !is_done {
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
            GameKind::Level(level) => (level.board(), GameGoal::ROWS),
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
            self.hints = self.hints.max(MUCH_HELP);
            self.unrank(update);
        }
    }

    /// Gives the day whose puzzle this is. That is also any game on the board of
    /// the day on which it was opened, as through a friend's link.
    pub fn day(&self, device: &dyn Device) -> Option<Day> {
        if let GameKind::Daily(day) = self.kind {
            return Some(day);
        }
        let days = [self.opened, device.date()].map(|date| device.day_of(date));
        let is_its = |day: &Day| day.board().as_ref() == Some(&self.start);
        days.into_iter().find(is_its).filter(|_| self.rules == Rules::fifteen())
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
            Self::Level(level) => Some(level.theme()),
            Self::Lesson(lesson) => Some(lessons::theme(*lesson)),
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
            Self::Level(level) => format!("level {level}"),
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
            ("level", level) => level.parse().ok().map(Self::Level),
            ("lesson", lesson) => lesson.parse().ok().map(Self::Lesson),
            _ => Challenge::from_stored(&link.unwrap_or_default())
                .ok()
                .map(|sent| Self::Challenge(sent.into())),
        };
        kind.ok_or(ReadError::Damaged)
    }
}
