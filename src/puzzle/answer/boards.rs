//! Finds the boards in an answer.

use crate::puzzle::{
    Board, BoardReader,
    text::{boards_in_line, is_bracket},
};

/// Lists the boards that have the start's tiles, in order. Also says of each
/// line whether it belongs to one.
///
/// The start's size is known, so a line may hold any number of boards. Those
/// that are drawn over several lines go through the reader of board text.
pub fn find(lines: &[&str], start: &Board) -> (Vec<Board>, Vec<bool>) {
    let (mut found, mut is_taken) = (Vec::new(), vec![false; lines.len()]);
    let mut reader = BoardReader::default();
    for (index, line) in lines.iter().enumerate() {
        let whole = boards_in_line(line, start);
        // With a label and moves of its own, a line is still to be read.
        is_taken[index] = !whole.is_empty() && !line.contains([':', '=']);
        if whole.is_empty() && line.contains(|c: char| c.is_ascii_digit()) {
            reader.push(line);
        } else if !is_frame(line) {
            // A word or an arrow between boards parts them, as a title does.
            let brackets: String = line.matches(is_bracket).collect();
            reader.push(if brackets.is_empty() { "next" } else { &brackets });
        }
        reader.push("\n");
        found.extend(whole.into_iter().map(|board| (index, board)));
    }
    reader.end();
    for drawn in reader {
        if let Some(board) = drawn.board.ok().filter(|b| b.has_tiles_of(start))
        {
            let last = drawn.last_line.min(lines.len());
            is_taken[(drawn.line - 1).min(last)..last].fill(true);
            found.push((drawn.line - 1, board));
        }
    }
    found.sort_by_key(|&(index, _)| index);
    (found.into_iter().map(|(_, board)| board).collect(), is_taken)
}

/// Says whether a line is blank, or part of a frame that is drawn round tiles.
fn is_frame(line: &str) -> bool {
    line.chars().all(|c| " \t+-=_|".contains(c) || ('─'..='╿').contains(&c))
}
