//! A puzzle, with every argument checked before anything changes.

use js_sys::{Array, JsString, Uint16Array};
use rearrange::{
    Board, BoardError, By, Direction, Goal, Metric, Size, SolveError,
};
use rearrange_boundary::{
    Thrown, board_error, board_from_rows, integer, pack, range_error, rows_of,
    solve_error, text_within, type_error, unpack, with_rng,
};
use wasm_bindgen::prelude::*;

const MOST_STEPS: usize = 1_000_000;
/// Enough to write the longest shuffle of any board.
const MOST_NOTATION: usize = 10_000_000;
/// Board text of more UTF-16 units has too many characters, whichever they are.
const MOST_BOARD_TEXT: usize = 2_000_000;

/// The board behind a JavaScript puzzle.
#[wasm_bindgen]
pub struct Tiles(pub(crate) Board);

#[wasm_bindgen]
impl Tiles {
    /// Reads board text.
    pub fn from_text(text: &JsString) -> Thrown<Tiles> {
        parse_board(text).map(Self)
    }

    /// Reads an array of rows.
    pub fn from_rows(rows: &JsValue) -> Thrown<Tiles> {
        board_from_rows(rows).map(Self)
    }

    /// Makes a solved board.
    pub fn solved(
        rows: &JsValue,
        columns: &JsValue,
        holes: &JsValue,
    ) -> Thrown<Tiles> {
        let rows = integer(rows, "rows", Size::SIDES)?;
        let columns = integer(columns, "columns", Size::SIDES)?;
        let holes = integer(holes, "holes", 1..=rows * columns - 1)?;
        Board::solved(rows, columns, holes).map(Self).map_err(board_error)
    }

    /// Makes a new array of rows.
    #[wasm_bindgen(unchecked_return_type = "number[][]")]
    pub fn rows(&self) -> Thrown<Array> {
        Ok(rows_of(&self.0))
    }

    /// Packs the board into numbers.
    pub fn pack(&self) -> Vec<u16> {
        self.0.pack()
    }

    /// Reverses [`Tiles::pack`].
    pub fn unpack(packed: &[u16]) -> Thrown<Tiles> {
        let board = Board::unpack(packed).map(Self);
        board.ok_or_else(|| type_error("packed must be a packed board"))
    }

    /// Gives the four-byte words that the board takes, or a few more.
    pub fn weight(&self) -> usize {
        2 * self.0.size().squares()
    }

    /// Writes clean board text.
    pub fn text(&self) -> String {
        self.0.to_string()
    }

    /// Says whether the board is a goal.
    pub fn is_solved(&self, goal: &JsValue) -> Thrown<bool> {
        if goal.is_undefined() {
            return Ok(self.0.is_solved());
        }
        Ok(self.0 == self.read_goal(goal)?.0)
    }

    /// Says whether moves lead to a goal.
    pub fn is_solvable(&self, goal: &JsValue) -> Thrown<bool> {
        Ok(self.0.can_reach(&self.read_goal(goal)?.0))
    }

    /// Slides a tile the given way, or the only way it can go.
    pub fn slide(
        &mut self,
        tile: &JsValue,
        direction: &JsValue,
    ) -> Thrown<bool> {
        let tile = integer(tile, "tile", 1..=self.0.places().len())?;
        let mut moves = self.0.moves_from(self.0.places()[tile - 1]);
        if !direction.is_undefined() {
            let rule = "direction must be \"U\", \"D\", \"L\" or \"R\"";
            let letter = direction.dyn_ref().ok_or_else(|| type_error(rule))?;
            let way = text_within(letter, 1)
                .and_then(|letter| Direction::from_letter(&letter))
                .ok_or_else(|| range_error(rule))?;
            moves.retain(|mv| mv.direction == way);
        }
        Ok(matches!(moves[..], [only] if self.0.play(only)))
    }

    /// Lists the legal moves, packed.
    pub fn moves(&self) -> Vec<u16> {
        pack(&self.0.moves().collect::<Vec<_>>())
    }

    /// Plays all of some notation, or none.
    pub fn apply(&mut self, notation: &JsString, by: &JsValue) -> Thrown<()> {
        let by = read_by(by)?.unwrap_or_default();
        let played = self.0.apply_by(&read_notation(notation)?, by).map(drop);
        played.map_err(|error| range_error(&format!("notation: {error}")))
    }

    /// Marks some notation: its length, its reading, and its problem or `null`.
    #[wasm_bindgen(
        unchecked_return_type = r#"[number, "tile" | "hole", string | null]"#
    )]
    pub fn check(
        &self,
        notation: &JsString,
        goal: &JsValue,
        by: &JsValue,
    ) -> Thrown<Array> {
        let (goal, by) = (self.read_goal(goal)?.0, read_by(by)?);
        let verdict = self.0.check(&read_notation(notation)?, &goal, by);
        let problem =
            verdict.problem.map_or(JsValue::NULL, |p| p.to_string().into());
        Ok(Array::of3(
            &verdict.length.into(),
            &verdict.by.to_string().into(),
            &problem,
        ))
    }

    /// Reads text as a goal: a board, or nothing if it is a name.
    pub fn from_goal(text: &JsString) -> Thrown<Option<Tiles>> {
        match read_name(text)? {
            Some(_) => Ok(None),
            None => Self::from_text(text).map(Some),
        }
    }

    /// Makes random moves, and gives them packed.
    pub fn shuffle(&mut self, steps: &JsValue) -> Thrown<Vec<u16>> {
        let steps = integer(steps, "steps", 0..=MOST_STEPS)?;
        with_rng(|rng| pack(&self.0.shuffle(steps, rng)))
    }

    /// Becomes a random solvable board.
    pub fn scramble(&mut self) -> Thrown<()> {
        with_rng(|rng| self.0.scramble(rng))
    }

    /// Packs a goal.
    pub fn goal(&self, goal: &JsValue) -> Thrown<Vec<u16>> {
        Ok(self.read_goal(goal)?.0.pack())
    }

    /// Packs a goal, or throws unless moves lead to it.
    pub fn reachable_goal(&self, goal: &JsValue) -> Thrown<Vec<u16>> {
        let (goal, name) = self.read_goal(goal)?;
        let reach = self.0.check_reach(&goal);
        reach.map_err(|why| solve_error(why.with_name(name).into()))?;
        Ok(goal.pack())
    }

    /// Reads a metric's name, and says whether it is the multi-tile one. It
    /// throws unless this board can be counted so.
    pub fn is_multi(&self, metric: &JsValue) -> Thrown<bool> {
        if metric.is_undefined() {
            return Ok(false);
        }
        let name = metric
            .dyn_ref()
            .ok_or_else(|| type_error("metric must be a string"))?;
        let metric = text_within(name, 9).unwrap_or_default().parse::<Metric>();
        let is_multi = metric
            .map_err(|error| range_error(&error.to_string()))?
            == Metric::Multi;
        match is_multi && self.0.holes().len() > 1 {
            true => Err(range_error(&SolveError::SeveralHoles.to_string())),
            false => Ok(is_multi),
        }
    }

    /// Writes packed moves as notation.
    pub fn notation(&self, moves: &[u16], by: &JsValue) -> Thrown<String> {
        Ok(self.0.notation_by(&unpack(moves), read_by(by)?.unwrap_or_default()))
    }
}

impl Tiles {
    /// Reads a name, board text, a packed board or nothing as this one's goal.
    pub(crate) fn read_goal(
        &self,
        goal: &JsValue,
    ) -> Thrown<(Board, Option<Goal>)> {
        let board = if let Some(text) = goal.dyn_ref() {
            match read_name(text)? {
                Some(name) => return Ok((name.of(&self.0), Some(name))),
                None => parse_board(text)?,
            }
        } else if let Some(packed) = goal.dyn_ref::<Uint16Array>() {
            Self::unpack(&packed.to_vec())?.0
        } else {
            self.0.goal()
        };
        if board.goal() != self.0.goal() {
            return Err(solve_error(SolveError::GoalMismatch));
        }
        Ok((board, None))
    }
}

/// Reads whose way directions name, if that is given.
fn read_by(by: &JsValue) -> Thrown<Option<By>> {
    let rule = "by must be \"tile\" or \"hole\"";
    match by {
        _ if by.is_undefined() => Ok(None),
        _ if by == "tile" => Ok(Some(By::Tile)),
        _ if by == "hole" => Ok(Some(By::Hole)),
        _ if by.is_string() => Err(range_error(rule)),
        _ => Err(type_error(rule)),
    }
}

/// Copies notation in, unless it is too long.
fn read_notation(notation: &JsString) -> Thrown<String> {
    text_within(notation, MOST_NOTATION).ok_or_else(|| {
        range_error("notation must have at most 10,000,000 characters")
    })
}

/// Reads text as a goal's name, if it is meant as one.
fn read_name(text: &JsString) -> Thrown<Option<Goal>> {
    let text = text_within(text, MOST_BOARD_TEXT);
    let Some(name) = text.as_deref().map(str::trim).filter(|t| is_name(t))
    else {
        return Ok(None);
    };
    name.parse()
        .map(Some)
        .map_err(|error| range_error(&format!("goal: {error}")))
}

/// Says whether text is meant as a name: it has no digit, or is one word.
fn is_name(text: &str) -> bool {
    let is_word = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    // One word can be a board: `x12345678`.
    !text.contains(|c| matches!(c, '0'..='9' | '０'..='９'))
        || is_word && text.parse::<Board>().is_err()
}

/// Reads board text, without copying in any that is surely too long.
fn parse_board(text: &JsString) -> Thrown<Board> {
    let text = text_within(text, MOST_BOARD_TEXT)
        .ok_or_else(|| board_error(BoardError::too_long()))?;
    text.parse().map_err(board_error)
}
