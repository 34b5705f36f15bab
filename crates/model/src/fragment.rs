//! Reads the pieces that links are made of: named values, sizes and boards.

use rearrange::Board;

/// What a sentence may put right after a link.
pub const PUNCTUATION: [char; 9] =
    ['.', ',', ';', ':', '!', '?', ')', ']', '>'];

/// Finds a named value in a fragment such as `new=4x4&goal=snake`.
pub fn value_in<'a>(fragment: &'a str, name: &str) -> Option<&'a str> {
    fragment.split('&').find_map(|part| match part.strip_prefix(name)? {
        "" => Some(""),
        rest => rest.strip_prefix('='),
    })
}

/// Reverses [`Board::to_id`].
pub fn read_id(id: &str) -> Option<Board> {
    let (size, cells) = id.split_once(':')?;
    let size = solved_board(size)?.size();
    let mut codes = vec![size.columns as u16];
    for cell in cells.split(',') {
        codes.push(cell.parse().ok()?);
    }
    Board::unpack(&codes).filter(|board| board.size() == size)
}

/// Reads a size such as `4x3`, which gives columns first.
pub fn solved_board(size: &str) -> Option<Board> {
    let (columns, rows) = size.split_once(['x', 'X', '×'])?;
    Board::solved(rows.parse().ok()?, columns.parse().ok()?, 1).ok()
}
