//! The lessons: prepared boards, each with a part to finish.

use crate::picture::Theme;
use rearrange::Board;

/// Each lesson's columns and cells, and how many of its first tiles must be home.
const LESSONS: [(&[u16], usize); COUNT] = [
    (&[2, 2, 3, 0, 1], 3),
    (&[3, 2, 0, 5, 7, 6, 1, 4, 3, 8], 1),
    (&[4, 1, 2, 6, 9, 0, 10, 4, 3, 8, 5, 11, 7], 4),
    (&[3, 1, 2, 3, 8, 4, 7, 5, 6, 0], 8),
    (&[3, 2, 0, 4, 1, 7, 5, 6, 3, 8], 8),
    (&[4, 5, 9, 15, 1, 7, 6, 10, 3, 0, 11, 2, 4, 12, 13, 14, 8], 15),
];

/// The number of lessons.
pub const COUNT: usize = 6;

/// Gives a lesson's board.
pub fn board(lesson: usize) -> Option<Board> {
    Board::unpack(LESSONS.get(lesson)?.0)
}

/// Gives a lesson's drawing.
pub fn theme(lesson: usize) -> Theme {
    ["owl", "cat", "train", "dinosaur", "robot", "castle"][lesson % COUNT]
        .parse()
        .unwrap_or_default()
}

/// Says whether a board has come as far as a lesson asks.
pub fn is_done(lesson: usize, board: &Board) -> bool {
    let tiles = LESSONS.get(lesson).map_or(0, |lesson| lesson.1);
    (1..).zip(board.cells()).take(tiles).all(|(tile, &cell)| tile == cell)
}

/// Gives the first lesson that is not among some, or the first of all.
pub fn next(done: u32) -> usize {
    (0..COUNT).find(|lesson| done >> lesson & 1 == 0).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rearrange::method::{Aim, advise};

    /// Plays the advice through a lesson, and lists the aims and the moves.
    fn play_through(lesson: usize) -> (Vec<Aim>, usize) {
        let (mut board, mut aims) = (board(lesson).unwrap(), Vec::new());
        while !is_done(lesson, &board) {
            let advice = advise(&board).unwrap();
            board.play(advice.next);
            aims.push(advice.aim);
        }
        let moves = aims.len();
        aims.dedup();
        (aims, moves)
    }

    #[test]
    fn each_lesson_is_short_and_shows_its_subject() {
        use Aim::*;
        assert!(matches!(play_through(0).0[..], [Circle { .. }]));
        assert_eq!(play_through(1).0, [Place]);
        assert!(matches!(
            play_through(2).0[..],
            [Park { .. }, Follow { .. }, TurnIn { .. }]
        ));
        assert!(matches!(
            play_through(3).0[..],
            [Park { .. }, Follow { .. }, TurnIn { .. }, Circle { .. }]
        ));
        for (lesson, most) in [6, 15, 20, 25, 50, 110].into_iter().enumerate() {
            assert!((3..=most).contains(&play_through(lesson).1), "{lesson}");
        }
        assert_eq!([0, 0b1011, 0b11_1111].map(next), [0, 2, 0]);
    }
}
