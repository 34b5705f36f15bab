//! Finds any number of boards in one line, where their size is known.

use super::{cell, padding::MOST_PACKED, prose::plain_form};
use crate::puzzle::Board;

/// Lists the boards of a line that have another board's size and tiles.
///
/// Words cut the line into runs of cells. A run counts if all of it is boards,
/// apart from one number before them.
pub fn boards_in_line(line: &str, like: &Board) -> Vec<Board> {
    let squares = like.size().squares();
    let line: String = line.chars().filter_map(plain_form).collect();
    let is_cell = |c: char| c.is_alphanumeric() || "_.*-".contains(c);
    let (mut boards, mut run) = (Vec::new(), Vec::new());
    let line = line.replace("->", " ").replace('→', " ") + " end";
    for word in line.split(|c| !is_cell(c)).filter(|word| !word.is_empty()) {
        let packed = cell::unpack(word).filter(|cells| {
            squares <= MOST_PACKED
                && [squares, like.size().columns].contains(&cells.len())
        });
        let cells = packed.unwrap_or(vec![word]).into_iter().map(cell::tile);
        match cells.collect::<Result<Vec<_>, _>>() {
            Ok(tiles) => run.extend(tiles),
            Err(_) => {
                let tiles = std::mem::take(&mut run);
                let extra = tiles.len() % squares;
                let all = tiles[extra..].chunks(squares).map(|t| fill(t, like));
                let all: Option<Vec<_>> = all.collect();
                boards.extend(all.filter(|_| extra < 2).unwrap_or_default());
            }
        }
    }
    boards
}

/// Makes a board of tiles in reading order. The highest number may be the hole.
fn fill(tiles: &[u16], like: &Board) -> Option<Board> {
    let tile =
        |&tile: &u16| if usize::from(tile) == tiles.len() { 0 } else { tile };
    let tiles: Vec<_> = tiles.iter().map(tile).collect();
    let rows: Vec<_> = tiles.chunks(like.size().columns).collect();
    Board::from_rows(&rows).ok().filter(|board| board.has_tiles_of(like))
}
