//! The tutor: says what the human method would do next, and marks it.

mod words;

use super::Context;
use crate::{
    board_state::TutorMarks,
    game::{Game, GameKind, Help, Phase},
    message,
    stages::has_method,
    text::Message,
};
use rearrange::{
    Board,
    method::{self, Advice, Aim, Line, Purpose},
};

/// What the tutor says and marks. All of it is empty while the tutor is off.
#[derive(Default)]
pub struct Tutor {
    /// What the last move finished, broke or disturbed.
    pub news: Option<Message>,
    pub aim: Option<Message>,
    pub step: Option<Message>,
    /// The marked move, for someone who cannot see the mark.
    pub next_move: Option<Message>,
    pub marks: Option<TutorMarks>,
    before: Option<Advised>,
}

/// A position that the tutor gave advice on.
struct Advised {
    board: Board,
    moves: usize,
    /// The tiles that were to stay where they stood.
    still: Vec<u16>,
}

impl Tutor {
    /// Advises on the board as it now stands, and on the move that led there.
    pub(super) fn sync(&mut self, cx: &Context) {
        if !cx.has_played && !cx.has_store_changed {
            return;
        }
        let old = std::mem::replace(
            self,
            Self::advise(cx.game, cx.settings.show_moves),
        );
        let before = old.before.filter(|_| !cx.is_new_game());
        self.news = match before.zip(self.before.as_ref()) {
            Some((before, now)) if before.board == now.board => old.news,
            Some((before, now)) if before.moves < now.moves => {
                news(&before, &now.board)
            }
            _ => None,
        };
    }

    /// Says what to do in a game, with or without a mark on the next move.
    pub(super) fn advise(game: &Game, shows_moves: bool) -> Self {
        let (board, mut tutor) = (&game.board, Self::default());
        if !game.is_taught() {
            return tutor;
        }
        if let GameKind::Lesson(lesson) = game.kind
            && game.has_done_lesson()
        {
            tutor.aim =
                Some(message!("lesson-conclusion", number = lesson + 1));
            return tutor;
        }
        let advice =
            has_method(&game.rules).then(|| method::advise(board).ok());
        let Some(advice) = advice.flatten() else {
            return Self { aim: Some(words::no_advice(game)), ..tutor };
        };
        let still = still_tiles(&advice);
        Self {
            aim: Some(match game.kind {
                GameKind::Lesson(lesson) if game.moves() == 0 => {
                    message!("lesson-introduction", number = lesson + 1)
                }
                _ => words::aim(&advice, board),
            }),
            step: Some(words::step(&advice, &still)),
            next_move: words::next_move(&advice).filter(|_| shows_moves),
            marks: Some(marks(&advice, &still, board, shows_moves)),
            before: Some(Advised {
                board: board.clone(),
                moves: game.moves(),
                still,
            }),
            ..tutor
        }
    }
}

/// Says whether a hint that the player asked for speaks in the tutor's place.
pub fn gives_way_to_hint(game: &Game) -> bool {
    game.help != Help::Off && has_method(&game.rules)
}

/// Says whether the tutor, which has no method for these rules, needs a hint.
pub(super) fn needs_hint(game: &Game) -> bool {
    game.is_taught()
        && !has_method(&game.rules)
        && game.phase == Phase::Playing
        && game.is_under_way()
        && game.choice.is_none()
        && game.unsolvable.is_none()
        && game.help == Help::Off
}

/// Says what the last move finished, broke or disturbed, if anything.
fn news(before: &Advised, board: &Board) -> Option<Message> {
    let [was, now] = [&before.board, board].map(method::finished_lines);
    let line = |index| {
        method::lines(board.size()).nth(index).unwrap_or(Line::LastSquare)
    };
    let has_moved =
        |&&tile: &&u16| before.board.square_of(tile) != board.square_of(tile);
    match before.still.iter().find(has_moved) {
        _ if now < was => Some(words::broken(line(now))),
        _ if now > was => Some(words::finished(line(now - 1))),
        Some(&tile) if !is_advised(&before.board, board) => {
            Some(message!("tutor-disturbed", tile = tile))
        }
        _ => None,
    }
}

/// Says whether the advice leads from one board to another within one tap,
/// which can slide a whole row.
fn is_advised(from: &Board, to: &Board) -> bool {
    let mut board = from.clone();
    let longest = board.size().rows.max(board.size().columns);
    (0..longest).any(|_| {
        method::advise(&board).is_ok_and(|a| board.play(a.next) && board == *to)
    })
}

/// Lists the unfinished tiles that the hole must go round on its present walk.
fn still_tiles(advice: &Advice) -> Vec<u16> {
    let Purpose::Walk(walk) = &advice.purpose else { return Vec::new() };
    let other = match advice.aim {
        Aim::Follow { partner } | Aim::TurnIn { second: partner, .. } => {
            Some(partner)
        }
        _ => walk.leave,
    };
    let other = other.filter(|&other| other != advice.tile);
    [advice.tile].into_iter().chain(other).collect()
}

/// Lists what to mark for some advice: only what its words speak of.
fn marks(
    advice: &Advice,
    still: &[u16],
    board: &Board,
    shows_moves: bool,
) -> TutorMarks {
    let named = match advice.aim {
        Aim::Place | Aim::Circle { .. } => Vec::new(),
        Aim::TakeAway { partner }
        | Aim::Park { partner }
        | Aim::Follow { partner } => {
            vec![partner]
        }
        Aim::TurnIn { first, second } => vec![first, second],
    };
    let squares = 0..board.size().squares();
    TutorMarks {
        tile: if let Aim::Circle { .. } = advice.aim {
            advice.next.tile
        } else {
            advice.tile
        },
        flag: matches!(
            advice.aim,
            Aim::Place | Aim::TakeAway { .. } | Aim::Park { .. }
        )
        .then_some(advice.square),
        next: shows_moves.then_some(advice.next),
        named,
        // The tile in hand has its frame already.
        still: still
            .iter()
            .copied()
            .filter(|&tile| tile != advice.tile)
            .collect(),
        waypoint: match &advice.purpose {
            Purpose::Walk(walk) if !shows_moves => Some(walk.to),
            _ => None,
        },
        settled: squares
            .map(|square| advice.settled.contains(square))
            .collect(),
    }
}
