//! A deque of slot numbers. The values stay in JavaScript, where the garbage
//! collector can see them; held here, one that refers to its deque would leak.

use super::with_rng;
use rearrange::Deque;
use rearrange_boundary::Thrown;
use std::hash::{Hash, Hasher};
use wasm_bindgen::prelude::*;

/// What the functions below give for no slot, or for a refusal.
const NONE: i32 = -1;

/// The order of a deque's slots, and its guard.
#[wasm_bindgen]
pub struct Order(Deque<Slot>);

/// A slot's number times two, plus one for `-0`, which the guard takes for `0`.
#[derive(Clone, Copy, Eq)]
struct Slot(i32);

#[wasm_bindgen]
extern "C" {
    /// A JavaScript function that says whether one slot goes above another.
    #[wasm_bindgen(typescript_type = "(a: number, b: number) => boolean")]
    pub type GoesAbove;

    /// Calls it, and catches what it throws.
    #[wasm_bindgen(method, catch)]
    fn call(this: &GoesAbove, receiver: i32, a: i32, b: i32) -> Thrown<bool>;
}

#[wasm_bindgen]
impl Order {
    /// Takes slots, bottom first.
    #[wasm_bindgen(constructor)]
    pub fn new(slots: Vec<i32>, open: bool) -> Self {
        let slots = slots.into_iter().map(Slot);
        Self(if open { Deque::open(slots) } else { Deque::guarded(slots) })
    }

    /// Counts the items.
    pub fn length(&self) -> usize {
        self.0.len()
    }

    /// Lists the slots, bottom first.
    pub fn slots(&self) -> Vec<i32> {
        self.0.iter().map(|slot| slot.0).collect()
    }

    /// Gives the top slot.
    pub fn top(&self) -> i32 {
        self.0.top().map_or(NONE, |slot| slot.0)
    }

    /// Gives the bottom slot.
    pub fn bottom(&self) -> i32 {
        self.0.bottom().map_or(NONE, |slot| slot.0)
    }

    /// Removes the top slot.
    pub fn pop(&mut self) -> i32 {
        self.0.pop().map_or(NONE, |slot| slot.0)
    }

    /// Removes the bottom slot.
    pub fn shift(&mut self) -> i32 {
        self.0.shift().map_or(NONE, |slot| slot.0)
    }

    /// Adds a slot on top, and gives the new length.
    pub fn push(&mut self, slot: i32) -> i32 {
        self.0.push(Slot(slot)).map_or(NONE, |length| length as i32)
    }

    /// Adds a slot at the bottom, and gives the new length.
    pub fn unshift(&mut self, slot: i32) -> i32 {
        self.0.unshift(Slot(slot)).map_or(NONE, |length| length as i32)
    }

    /// Swaps the halves.
    pub fn cut(&mut self) {
        self.0.cut();
    }

    /// Shuffles without bias.
    pub fn shuffle(&mut self) -> Thrown<()> {
        with_rng(|rng| self.0.shuffle(rng))
    }

    /// Shuffles with bias.
    pub fn naive_shuffle(&mut self) -> Thrown<()> {
        with_rng(|rng| self.0.naive_shuffle(rng))
    }

    /// Makes a sorted copy, so that the callback can still read this one.
    pub fn sorted(&self, goes_above: &GoesAbove) -> Thrown<Order> {
        let mut copy = self.0.clone();
        copy.try_sort(|a, b| goes_above.call(0, a.0, b.0))?;
        Ok(Self(copy))
    }
}

impl PartialEq for Slot {
    /// Compares the slots' numbers alone.
    fn eq(&self, other: &Self) -> bool {
        self.0 >> 1 == other.0 >> 1
    }
}

impl Hash for Slot {
    /// Hashes what `eq` compares.
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.0 >> 1).hash(state);
    }
}
