//! Knows the labels that make a board the goal of its text.

const GOALS: [&str; 5] = ["goal", "target", "final", "end", "solved"];
/// Words that may stand beside those. Any other word makes a title, such as
/// "Final exam", and no label.
const FILLERS: [&str; 22] = [
    "the",
    "a",
    "our",
    "your",
    "my",
    "is",
    "enter",
    "input",
    "state",
    "board",
    "puzzle",
    "position",
    "configuration",
    "config",
    "arrangement",
    "layout",
    "grid",
    "matrix",
    "array",
    "node",
    "tiles",
    "pos",
];

/// Says whether some words name the goal: `Goal:`, `The final state`.
pub fn names_goal(label: &str) -> bool {
    let label = label.to_ascii_lowercase();
    let mut words = label.split(|c: char| !c.is_alphabetic());
    // In code, `goalState` is two words.
    let is_goal = |word: &str| {
        let rest = GOALS.iter().find_map(|goal| word.strip_prefix(goal));
        rest.is_some_and(|rest| rest.is_empty() || FILLERS.contains(&rest))
    };
    words.clone().any(is_goal)
        && words.all(|w| w.is_empty() || is_goal(w) || FILLERS.contains(&w))
}

/// Says whether the last name in some code is the goal's: `int goal[3][3] =`.
pub fn assigns_goal(code: &str) -> bool {
    let mut names = code.rsplit(|c: char| !c.is_alphabetic() && c != '_');
    names.find(|name| !name.is_empty()).is_some_and(names_goal)
}
