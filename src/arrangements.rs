//! Every ordering of a word: to list, to count, and to number.
//!
//! A word is a slice of anything. [`letters`] makes one of a string.
//!
//! ```
//! use rearrange::arrangements::{all, letters};
//!
//! let words: Vec<_> = all(&letters("abc")).map(|w| w.concat()).collect();
//! assert_eq!(words, ["abc", "bac", "bca", "acb", "cab", "cba"]);
//! ```

pub use num_bigint::BigUint;
use unicode_segmentation::UnicodeSegmentation;

/// Defines the orderings and their order. The rest is tested against this.
///
/// The empty word has one arrangement. For any other, arrange the word without
/// its first letter, then insert that letter everywhere in each result.
#[allow(dead_code, reason = "only the tests run it")]
fn by_definition<T: Clone>(word: &[T]) -> Vec<Vec<T>> {
    match word {
        [] => vec![Vec::new()],
        [first, rest @ ..] => by_definition(rest)
            .iter()
            .flat_map(|shorter| insert_everywhere(first, shorter))
            .collect(),
    }
}

/// Inserts a letter at each position of a word, left to right. This is the step
/// that the order of [`all`] is defined by.
///
/// ```
/// let lists: Vec<_> = rearrange::arrangements::insert_everywhere(&1, &[2, 3]).collect();
/// assert_eq!(lists, [[1, 2, 3], [2, 1, 3], [2, 3, 1]]);
/// ```
pub fn insert_everywhere<T: Clone>(
    letter: &T,
    word: &[T],
) -> impl Iterator<Item = Vec<T>> {
    (0..=word.len()).map(|at| {
        [&word[..at], std::slice::from_ref(letter), &word[at..]].concat()
    })
}

/// Lists every ordering lazily, in the order of the recursive definition.
pub fn all<T: Clone>(word: &[T]) -> Arrangements<T> {
    Arrangements::new(word, (0..word.len()).collect(), next_insertion)
}

/// Lists each different ordering once, as a dictionary would if its alphabet
/// were the word's letters in order of first appearance.
pub fn distinct<T: Clone + PartialEq>(word: &[T]) -> Arrangements<T> {
    let mut order = first_appearances(word);
    order.sort_unstable();
    Arrangements::new(word, order, next_in_dictionary)
}

/// Counts what [`all`] lists.
pub fn count<T>(word: &[T]) -> BigUint {
    (1..=word.len()).product()
}

/// Counts what [`distinct`] lists.
pub fn count_distinct<T: PartialEq>(word: &[T]) -> BigUint {
    let mut kinds = first_appearances(word);
    kinds.sort_unstable();
    count(word) / kinds.chunk_by(usize::eq).map(count).product::<BigUint>()
}

/// Gives item `index` of [`all`], without listing the others.
///
/// The index is a number whose digits say where each letter is inserted: the
/// last digit, in base `word.len()`, is the first letter's place.
pub fn nth<T: Clone>(word: &[T], index: &BigUint) -> Option<Vec<T>> {
    let mut rest = index.clone();
    let mut places = Vec::new();
    for choices in (1..=word.len()).rev() {
        places.push(usize::try_from(&rest % choices).ok()?);
        rest /= choices;
    }
    let mut ordering = Vec::new();
    for (letter, place) in word.iter().zip(places).rev() {
        ordering.insert(place, letter.clone());
    }
    (rest == BigUint::ZERO).then_some(ordering)
}

/// Gives the first index in [`all`] of an ordering, if it is one.
///
/// This builds the ordering as [`nth`] does, from the last letter, and gives
/// each digit the least value that can still lead to it.
pub fn index_of<T: PartialEq>(word: &[T], ordering: &[T]) -> Option<BigUint> {
    if word.len() != ordering.len() {
        return None;
    }
    let mut built = Vec::new();
    let mut index = BigUint::ZERO;
    for letter in word.iter().rev() {
        let place = first_fit(letter, &built, ordering)?;
        built.insert(place, letter);
        index = index * built.len() + place;
    }
    Some(index)
}

/// Splits text into what a reader sees as letters, so an emoji stays whole.
pub fn letters(text: &str) -> Vec<&str> {
    each_letter(text).collect()
}

/// Lists [`letters`] lazily.
pub fn each_letter(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// Resumes [`all`] or [`distinct`] after an ordering, given as indices into
/// the word. For `distinct`, each is that of a letter's first appearance.
#[cfg_attr(feature = "internal", visibility::make(pub))]
pub(crate) fn after<T: Clone>(
    word: &[T],
    order: Vec<usize>,
    is_distinct: bool,
) -> Arrangements<T> {
    let successor =
        if is_distinct { next_in_dictionary } else { next_insertion };
    let mut rest = Arrangements::new(word, order, successor);
    rest.next();
    rest
}

/// The orderings of a word, made one at a time in the word's own memory.
#[derive(Clone, Debug)]
pub struct Arrangements<T> {
    word: Vec<T>,
    /// The next ordering as indices into the word, until there is none.
    order: Option<Vec<usize>>,
    successor: fn(&mut [usize]) -> bool,
}

impl<T: Clone> Arrangements<T> {
    /// Starts from a first order.
    fn new(
        word: &[T],
        order: Vec<usize>,
        successor: fn(&mut [usize]) -> bool,
    ) -> Self {
        Self { word: word.to_vec(), order: Some(order), successor }
    }

    /// Adds the next ordering to the end of a list, if there is one.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn append_next(&mut self, list: &mut Vec<T>) -> Option<()> {
        let order = self.order.as_mut()?;
        list.extend(order.iter().map(|&index| self.word[index].clone()));
        if !(self.successor)(order) {
            self.order = None;
        }
        Some(())
    }
}

impl<T: Clone> Iterator for Arrangements<T> {
    type Item = Vec<T>;

    /// Makes the next ordering.
    fn next(&mut self) -> Option<Vec<T>> {
        let mut ordering = Vec::new();
        self.append_next(&mut ordering).map(|()| ordering)
    }
}

/// Gives the index at which each of a word's letters first appears.
fn first_appearances<T: PartialEq>(word: &[T]) -> Vec<usize> {
    let first = |at: usize| word[..at].iter().position(|l| *l == word[at]);
    (0..word.len()).map(|at| first(at).unwrap_or(at)).collect()
}

/// Moves the first letter one place right; from the end it returns to the
/// front, and the rest advances instead. False after the last order.
fn next_insertion(order: &mut [usize]) -> bool {
    for letter in 0..order.len() {
        let rest = &mut order[letter..];
        match rest.iter().position(|&index| index == letter) {
            Some(at) if at + 1 < rest.len() => {
                rest.swap(at, at + 1);
                return true;
            }
            _ => rest.rotate_right(1),
        }
    }
    false
}

/// Raises the last index that can be raised, by the least, and sorts those
/// after it. False after the last order.
fn next_in_dictionary(order: &mut [usize]) -> bool {
    let Some(pivot) = order.windows(2).rposition(|pair| pair[0] < pair[1])
    else {
        return false;
    };
    order[pivot + 1..].reverse();
    let smaller =
        order[pivot + 1..].partition_point(|&index| index <= order[pivot]);
    order.swap(pivot, pivot + 1 + smaller);
    true
}

/// Finds a letter's first place that keeps `built` a subsequence of `goal`.
fn first_fit<T: PartialEq>(
    letter: &T,
    built: &[&T],
    goal: &[T],
) -> Option<usize> {
    // Where each suffix of `built` starts, when matched as late as it can be.
    let mut latest = vec![goal.len(); built.len() + 1];
    for (place, &own) in built.iter().enumerate().rev() {
        latest[place] =
            goal[..latest[place + 1]].iter().rposition(|l| l == own)?;
    }
    // How many of its letters come before `at`, when matched early.
    let mut matched = 0;
    for (at, next) in goal.iter().enumerate() {
        let place = latest.partition_point(|&start| start <= at);
        if next == letter && place <= matched {
            return Some(place);
        }
        matched += usize::from(built.get(matched) == Some(&next));
    }
    None
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
