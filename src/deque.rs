//! A double-ended queue that can be cut and shuffled, and admits no extra aces.

use rand::{Rng, RngExt, seq::SliceRandom};
use std::{
    cmp::Ordering,
    collections::{HashMap, VecDeque, hash_map::Entry},
    convert::Infallible,
    hash::Hash,
    iter::repeat_n,
};

/// Runs up to this long are sorted by insertion.
const SHORT_RUN: usize = 16;

/// A pile of items, with both ends at hand in constant time.
///
/// ```
/// use rearrange::{Card, Deque};
///
/// let mut deck = Deque::guarded(Card::full_set());
/// let drawn = deck.pop().unwrap();
/// assert_eq!(deck.unshift(drawn), Ok(52));
/// assert_eq!(deck.push(drawn), Err(drawn));
/// ```
#[derive(Clone, Debug)]
pub struct Deque<T> {
    /// Bottom first.
    items: VecDeque<T>,
    /// What may be added, unless anything may.
    missing: Option<Missing<T>>,
}

impl<T: Clone + Eq + Hash> Deque<T> {
    /// Makes a deque, bottom first, that takes back only what it gave out.
    pub fn guarded(items: impl IntoIterator<Item = T>) -> Self {
        Self { missing: Some(Missing(HashMap::new())), ..Self::open(items) }
    }

    /// Makes a deque, bottom first, that takes anything.
    pub fn open(items: impl IntoIterator<Item = T>) -> Self {
        Self { items: items.into_iter().collect(), missing: None }
    }

    /// Counts the items.
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Says whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Lists the items, bottom first.
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator {
        self.items.iter()
    }

    /// Gives the top item.
    pub fn top(&self) -> Option<&T> {
        self.items.back()
    }

    /// Gives the bottom item.
    pub fn bottom(&self) -> Option<&T> {
        self.items.front()
    }

    /// Removes the top item.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.items.pop_back().inspect(|item| self.give_out(item))
    }

    /// Removes the bottom item.
    #[inline]
    pub fn shift(&mut self) -> Option<T> {
        self.items.pop_front().inspect(|item| self.give_out(item))
    }

    /// Adds an item on top and gives the new length, or hands the item back.
    #[inline]
    pub fn push(&mut self, item: T) -> Result<usize, T> {
        let item = self.admit(item)?;
        self.items.push_back(item);
        Ok(self.len())
    }

    /// Adds an item below and gives the new length, or hands the item back.
    #[inline]
    pub fn unshift(&mut self, item: T) -> Result<usize, T> {
        let item = self.admit(item)?;
        self.items.push_front(item);
        Ok(self.len())
    }

    /// Swaps the halves, splitting just above the middle item of an odd count.
    pub fn cut(&mut self) {
        self.items.rotate_right(self.len() / 2);
    }

    /// Shuffles without bias, by Fisher-Yates.
    pub fn shuffle(&mut self, rng: &mut impl Rng) {
        self.items.make_contiguous().shuffle(rng);
    }

    /// Sorts by a coin toss, which is biased: it is here to be compared.
    pub fn naive_shuffle(&mut self, rng: &mut impl Rng) {
        self.sort_by(|_, _| rng.random::<bool>().cmp(&false));
    }

    /// Sorts stably, least at the bottom. The comparison may be inconsistent.
    pub fn sort_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let Ok(()) =
            self.try_sort(|a, b| Ok::<_, Infallible>(compare(a, b).is_gt()));
    }

    /// Sorts by whether an item goes above another; a failure changes nothing.
    pub fn try_sort<E>(
        &mut self,
        mut goes_above: impl FnMut(&T, &T) -> Result<bool, E>,
    ) -> Result<(), E> {
        let mut items: Vec<_> = self.items.iter().cloned().collect();
        merge_sort(&mut items, &mut goes_above)?;
        self.items = items.into();
        Ok(())
    }

    /// Lists the items that are out, unless the deque is open.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn given_out(&self) -> Option<impl Iterator<Item = &T>> {
        let counts = self.missing.as_ref()?.0.iter();
        Some(counts.flat_map(|(item, &count)| repeat_n(item, count)))
    }

    /// Notes that an item is out.
    #[inline]
    fn give_out(&mut self, item: &T) {
        if let Some(missing) = &mut self.missing {
            missing.add(item.clone());
        }
    }

    /// Lets an item in if the deque is open, or if such an item is out.
    #[inline]
    fn admit(&mut self, item: T) -> Result<T, T> {
        let welcome =
            self.missing.as_mut().is_none_or(|m| m.take(item.clone()));
        if welcome { Ok(item) } else { Err(item) }
    }
}

/// How many of each item are out. Its methods are kept out of line, so that
/// an open deque's stay a few instructions long.
#[derive(Clone, Debug)]
struct Missing<T>(HashMap<T, usize>);

impl<T: Eq + Hash> Missing<T> {
    /// Counts one more of an item.
    #[inline(never)]
    fn add(&mut self, item: T) {
        *self.0.entry(item).or_default() += 1;
    }

    /// Counts one less of an item, if there is one.
    #[inline(never)]
    fn take(&mut self, item: T) -> bool {
        match self.0.entry(item) {
            Entry::Vacant(_) => return false,
            Entry::Occupied(out) if *out.get() == 1 => _ = out.remove(),
            Entry::Occupied(mut out) => *out.get_mut() -= 1,
        }
        true
    }
}

/// Sorts stably. The standard sort may panic on an inconsistent comparison.
fn merge_sort<T: Clone, E>(
    items: &mut [T],
    goes_above: &mut impl FnMut(&T, &T) -> Result<bool, E>,
) -> Result<(), E> {
    if items.len() <= SHORT_RUN {
        return insertion_sort(items, goes_above);
    }
    let middle = items.len() / 2;
    merge_sort(&mut items[..middle], goes_above)?;
    merge_sort(&mut items[middle..], goes_above)?;
    let (mut next, mut upper) = (0, middle);
    let lower_half = items[..middle].to_vec();
    for lower in lower_half {
        while upper < items.len() && goes_above(&lower, &items[upper])? {
            items.swap(next, upper);
            (next, upper) = (next + 1, upper + 1);
        }
        items[next] = lower;
        next += 1;
    }
    Ok(())
}

/// Sorts a short run stably.
fn insertion_sort<T, E>(
    items: &mut [T],
    goes_above: &mut impl FnMut(&T, &T) -> Result<bool, E>,
) -> Result<(), E> {
    for mut at in 1..items.len() {
        while at > 0 && goes_above(&items[at - 1], &items[at])? {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
    Ok(())
}
