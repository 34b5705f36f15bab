//! Finds the answer in what a student wrote, or in all that a program printed.
//!
//! An answer is moves, or the boards along the way, or the claim that there is
//! no solution. Sentences and labelled figures around it are passed over
//! (docs/board-text.md).

mod boards;
mod moves;

use super::Board;

/// Phrases that say that a board cannot be solved, wherever they stand.
const DENIALS: [&str; 20] = [
    "no solution",
    "no solutions",
    "no path",
    "no answer",
    "unsolvable",
    "unsolveable",
    "insolvable",
    "insoluble",
    "not solvable",
    "t solvable",
    "not be solved",
    "cannot be solved",
    "t be solved",
    "cannot be reached",
    "not reachable",
    "unreachable",
    "impossible",
    "not possible",
    "solvable false",
    "solvable no",
];
/// What a search function returns for failure. It counts only on its own.
const FAILURES: [&str; 6] = ["-1", "none", "null", "nil", "false", "failure"];

/// All that some text might mean as an answer.
pub struct Answer {
    /// The terms of its moves, in each way to read them, the likeliest first.
    pub moves: Vec<Vec<String>>,
    /// Its boards that have the tiles of the start.
    pub boards: Vec<Board>,
    pub says_unsolvable: bool,
    /// The first word that was passed over, to blame if nothing else is there.
    pub stray_word: Option<String>,
}

impl Answer {
    /// Reads an answer to a board.
    pub fn read(text: &str, start: &Board) -> Self {
        let text = without_colors(text);
        let lines: Vec<_> = text.lines().flat_map(|l| l.split('\r')).collect();
        let (boards, is_taken) = boards::find(&lines, start);
        let others = lines.iter().zip(is_taken).filter(|(_, taken)| !taken);
        let others: Vec<_> = others.map(|(line, _)| *line).collect();
        let (moves, stray_word) = moves::find(&others);
        let says_unsolvable = others.iter().any(|line| denies(line))
            || is_failure(&others.concat());
        Self { moves, boards, says_unsolvable, stray_word }
    }
}

/// Drops the codes that colour a terminal's text, and any NUL.
fn without_colors(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().unwrap_or("");
    let rest = parts.map(|part| {
        part.split_once(char::is_alphabetic).map_or("", |(_, text)| text)
    });
    String::from_iter([first].into_iter().chain(rest)).replace('\0', "")
}

/// Says whether a line claims that there is no solution.
fn denies(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    let words = line.split(|c: char| !c.is_ascii_alphabetic());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let line = format!(" {} ", words.join(" "));
    let is_taken_back = matches!(words[..], [.., "unsolvable", "false" | "no"]);
    !is_taken_back
        && DENIALS.iter().any(|phrase| line.contains(&format!(" {phrase} ")))
}

/// Says whether some text is just a value that stands for failure.
fn is_failure(text: &str) -> bool {
    let value = text.trim().trim_end_matches(['.', '!']);
    FAILURES.iter().any(|known| known.eq_ignore_ascii_case(value))
}
