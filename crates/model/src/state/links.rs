//! Does what a link asks, whether it is the page's address or was typed.

use super::{Context, Cue, command, notices::Topic};
use crate::{
    Rules,
    challenge::ChallengeError,
    game::{GameAction, GameKind, Phase, saved},
    journey, lessons,
    link::{Link, LinkError},
    message,
    settings::View,
    text::{Message, faults},
};

/// Follows the fragment of the page's address, and sees that there is a game.
pub fn open_address(fragment: &str, cx: &mut Context) {
    if let Some(link) = Link::read(fragment) {
        cx.cue(Cue::DropFragment);
        open(link, cx);
    }
    command::fill_empty_board(cx);
}

/// Does what a link asks, or says why not.
pub fn open(link: Result<Link, LinkError>, cx: &mut Context) {
    cx.notices.withdraw(Topic::Board);
    let Err(error) = link.and_then(|link| obey(link, cx)) else { return };
    cx.refuse(explain(&error));
    // Whoever was sent a challenge came to play.
    if matches!(error, LinkError::Challenge(_)) {
        show(View::Play, GameAction::Refresh, cx);
    }
}

/// Does what a sound link asks.
fn obey(link: Link, cx: &mut Context) -> Result<(), LinkError> {
    let today = cx.device.today();
    match link {
        Link::View(view) => show(view, GameAction::Refresh, cx),
        Link::Board(board, goal, view) => {
            show(
                view.unwrap_or(cx.settings.view),
                GameAction::SetBoard(board, goal),
                cx,
            );
        }
        Link::New(rules, drawing) => {
            show(View::Play, GameAction::NewGame(rules), cx);
            drawing.into_iter().for_each(|drawing| cx.suggest_picture(drawing));
        }
        Link::Level(level) => begin(GameKind::Level(level), cx),
        Link::Daily(Some(day)) if day > today => {
            cx.refuse(message!("link-day-to-come"));
            begin(GameKind::Daily(today), cx);
        }
        Link::Daily(day) => begin(GameKind::Daily(day.unwrap_or(today)), cx),
        Link::Challenge(sent) => {
            if sent.is_cut {
                cx.refuse(message!("link-lost-photo"));
            }
            begin(GameKind::Challenge(sent.into()), cx);
        }
        Link::Saved(id) if cx.game.saved_id() == Some(id) => {
            show(cx.game.view, GameAction::Refresh, cx);
        }
        Link::Saved(id) => {
            let game = saved::load(id, &*cx.store)
                .and_then(Result::ok)
                .ok_or(LinkError::Game)?;
            if let (None, Some(picture)) = (game.kind.theme(), game.picture) {
                cx.change(|settings| settings.set_view_theme(picture));
            }
            show(game.view, GameAction::Resume(Box::new(game)), cx);
        }
        Link::Learn => {
            begin(GameKind::Lesson(lessons::next(cx.settings.lessons)), cx)
        }
        Link::Photo => {
            cx.wants_photo = true;
            show(View::Play, GameAction::NewGame(Rules::fifteen()), cx);
        }
        Link::Classic => {
            let (game, rules) = (&*cx.game, Rules::default());
            let is_lesson = matches!(game.kind, GameKind::Lesson(_));
            let is_kept = (game.is_under_way() && !is_lesson)
                || game.phase == Phase::Placeholders;
            let action = match is_kept {
                true => GameAction::Refresh,
                false => GameAction::SetBoard(rules.target(), rules.goal),
            };
            show(View::Classic, action, cx);
        }
    }
    Ok(())
}

/// Turns to a view, and gives the game an action there.
fn show(view: View, action: GameAction, cx: &mut Context) {
    cx.change(|settings| settings.view = view);
    cx.apply(action);
}

/// Turns to Play, on a daily puzzle, a challenge, a level or a lesson.
fn begin(kind: GameKind, cx: &mut Context) {
    cx.change(|settings| settings.view = View::Play);
    cx.begin(kind);
}

/// Says why a link cannot be followed.
pub(super) fn explain(error: &LinkError) -> Message {
    match error {
        LinkError::Goal => message!("link-bad-goal"),
        LinkError::View => message!("link-bad-view"),
        LinkError::Size => message!("link-bad-size"),
        LinkError::Date => message!("link-bad-date"),
        LinkError::Level => message!("link-bad-level", count = journey::COUNT),
        LinkError::Game => message!("link-game-gone"),
        LinkError::Board(error) => {
            message!("link-bad-board", cause = faults::board(error))
        }
        LinkError::Challenge(ChallengeError::Damaged) => message!("link-cut"),
        LinkError::Challenge(ChallengeError::Unearned) => {
            message!("link-unearned")
        }
        LinkError::Challenge(ChallengeError::TooLong) => {
            message!("link-too-long")
        }
        LinkError::Challenge(ChallengeError::Newer) => message!("link-newer"),
    }
}
