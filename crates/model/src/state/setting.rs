//! The controls that each change one setting.

use super::{Context, Cue, command};
use crate::{
    Mode,
    game::{GameAction, Help, Phase, Rank},
    settings::View,
    splits::SplitsBy,
};
use rearrange::Metric;

/// A new value for a setting.
#[derive(Clone, Copy)]
pub enum Setting {
    View(View),
    Mode(Mode),
    HideClock(bool),
    WholeRows(bool),
    Hover(bool),
    Sound(bool),
    ShowMoves(bool),
    /// Whether New game after a win brings another drawing.
    VaryPicture(bool),
    PlaybackSpeed(usize),
    BoardSize(usize),
    SplitsBy(SplitsBy),
    Count(Metric),
    /// Turns the tutor on if it is off, and off if it is on.
    ToggleTutor,
}

impl Setting {
    /// Makes the change, and whatever follows from it.
    pub(super) fn apply(self, cx: &mut Context) {
        match self {
            Self::View(view) => choose_view(view, cx),
            Self::Mode(mode) => choose_mode(mode, cx),
            Self::HideClock(is_on) => cx.change(|all| all.hide_clock = is_on),
            Self::WholeRows(is_on) => cx.change(|all| all.whole_rows = is_on),
            Self::Hover(is_on) => cx.change(|all| all.hover = is_on),
            Self::Sound(is_on) => {
                cx.change(|all| all.sound = is_on);
                if is_on {
                    cx.cue(Cue::Chime { is_win: true });
                }
            }
            Self::ShowMoves(is_on) => {
                cx.change(|all| all.show_moves = is_on);
                cx.play(GameAction::Refresh);
            }
            Self::VaryPicture(is_on) => {
                cx.change(|all| all.keeps_picture = !is_on)
            }
            Self::PlaybackSpeed(speed) => cx.change(|all| all.speed = speed),
            Self::BoardSize(percent) => {
                cx.change(|all| all.board_size = percent)
            }
            Self::SplitsBy(by) => cx.change(|all| all.splits_by = by),
            Self::Count(metric) => {
                cx.change(|all| all.count = metric);
                cx.play(GameAction::Stop);
            }
            Self::ToggleTutor => {
                let is_on = !cx.game.is_taught();
                cx.game.is_tutor_off = !is_on;
                cx.change(|all| all.teach = is_on);
                cx.play(GameAction::Refresh);
            }
        }
    }
}

/// Turns to a view. Play has no controls for Solve, so that stops there.
fn choose_view(view: View, cx: &mut Context) {
    cx.notices.dismiss();
    cx.change(|settings| settings.view = view);
    if view == View::Play && !matches!(cx.game.help, Help::Off | Help::Hinting)
    {
        cx.apply(GameAction::Stop);
    }
    cx.apply(GameAction::Refresh);
    command::fill_empty_board(cx);
}

/// Takes a mode, and clears away a scramble that was for another.
pub(super) fn choose_mode(mode: Mode, cx: &mut Context) {
    cx.change(|settings| {
        settings.mode = mode;
        if let Mode::Marathon(boards) = mode {
            settings.boards = boards;
        }
    });
    let game = &*cx.game;
    let is_attempt = game.rank == Rank::Ranked && game.phase == Phase::Playing;
    if is_attempt && game.rules.mode != mode {
        cx.play(GameAction::Load);
    }
}
