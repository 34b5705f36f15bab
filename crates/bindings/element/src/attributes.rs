//! Reads the element's attributes.
//!
//! The whole reader of board text would double the element's size, so a board
//! here is numbers in rows, or a square's worth of them.

use rearrange::{Board, Goal, Size};
use rearrange_model::{GameGoal, Rules, settings::whole_number};

/// The attributes that set a game up.
pub struct Attributes {
    pub board: Option<String>,
    /// The rows, and the columns.
    pub sides: [Option<String>; 2],
    pub holes: Option<String>,
    pub goal: Option<String>,
}

impl Attributes {
    /// Gives the rules and any board, or a sentence that names the bad attribute.
    pub fn read(&self) -> Result<(Rules, Option<Board>), String> {
        let board = self
            .board
            .as_ref()
            .map(|text| read_board(text, "board"))
            .transpose()?;
        let named = self.goal.as_deref().map(|text| Goal::named(text.trim()));
        let name = "goal (if not rows, hole-first, snake or spiral)";
        let written = self.goal.as_ref().filter(|_| named == Some(None));
        let written = written.map(|text| read_board(text, name)).transpose()?;
        let solved = match (&board, &written) {
            (Some(board), _) => board.goal(),
            (_, Some(goal)) if self.sides == [None, None] => goal.goal(),
            _ => self.solved()?,
        };
        if written.as_ref().is_some_and(|goal| goal.goal() != solved) {
            return Err("goal must have the board's size and tiles.".into());
        }
        let named = named.flatten().map_or(GameGoal::ROWS, GameGoal::Named);
        let goal = written.map_or(named, GameGoal::of);
        let rules = Rules::of(&solved, &goal);
        match board {
            Some(board) if !board.can_reach(&rules.target()) => {
                Err("board cannot reach its goal: swap any two of its tiles."
                    .into())
            }
            _ => Ok((rules, board)),
        }
    }

    /// Gives the rules for when the attributes are bad: their size, if that is good.
    pub fn fallback(&self) -> Rules {
        self.solved()
            .map(|board| Rules::of(&board, &GameGoal::ROWS))
            .unwrap_or_default()
    }

    /// Makes the solved board of the size. A missing side is the other, or else 3.
    fn solved(&self) -> Result<Board, String> {
        let number = |text: &Option<String>, name: &str, low, high| {
            let fault = || {
                format!("{name} must be a whole number from {low} to {high}.")
            };
            text.as_ref()
                .map(|text| whole_number(text, low..=high).ok_or_else(fault))
                .transpose()
        };
        let (low, high) = Size::SIDES.into_inner();
        let rows = number(&self.sides[0], "rows", low, high)?;
        let columns = number(&self.sides[1], "columns", low, high)?;
        let size = Size {
            rows: rows.or(columns).unwrap_or(3),
            columns: columns.or(rows).unwrap_or(3),
        };
        let holes = number(&self.holes, "holes", 1, size.squares() - 1)?;
        Ok(Board::in_order(size, holes.unwrap_or(1)))
    }
}

/// Reads rows that end at `/` or a line's end, with 0 or `_` for a hole.
fn read_board(text: &str, name: &str) -> Result<Board, String> {
    let mut rows = vec![Vec::new()];
    for word in
        text.as_bytes().split_inclusive(|byte| b" \t\r,/\n".contains(byte))
    {
        let cell = word
            .strip_suffix(b"/")
            .or(word.strip_suffix(b","))
            .unwrap_or(word)
            .trim_ascii();
        let digit = |tile: u16, &byte: &u8| {
            let digit =
                if byte == b'_' { 0 } else { char::from(byte).to_digit(10)? };
            tile.checked_mul(10)?.checked_add(digit as u16)
        };
        let fault =
            || format!("{name} must be numbers in rows, such as 1 2/0 3.");
        let tile = cell.iter().try_fold(0, digit).ok_or_else(fault)?;
        let Some(row) = rows.last_mut() else { break };
        row.extend((!cell.is_empty()).then_some(tile));
        if !row.is_empty() && matches!(word.last(), Some(b'/' | b'\n')) {
            rows.push(Vec::new());
        }
    }
    let rows: Vec<&[u16]> = match &rows[..] {
        [list] => list.chunks(list.len().isqrt().max(1)).collect(),
        _ => rows
            .iter()
            .map(Vec::as_slice)
            .filter(|row| !row.is_empty())
            .collect(),
    };
    Board::from_rows(&rows).map_err(|error| format!("{name}: {error}"))
}
