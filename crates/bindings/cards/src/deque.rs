//! A deque of slot numbers. The values stay in JavaScript, where the garbage
//! collector can see them; held here, one that refers to its deque would leak.

use rearrange::Deque;
use rearrange_boundary::{Thrown, with_rng};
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

    /// Lists the slots, then those that are out, and last the count of those.
    /// An open deque has `NONE` for the count.
    pub fn pack(&self) -> Vec<i32> {
        let mut packed = Vec::with_capacity(self.weight() + 1);
        packed.extend(self.0.iter().map(|slot| slot.0));
        let count = self.0.given_out().map_or(NONE, |out| {
            packed.extend(out.map(|slot| slot.0));
            (packed.len() - self.0.len()) as i32
        });
        packed.push(count);
        packed
    }

    /// Reverses [`Order::pack`].
    pub fn unpack(mut packed: Vec<i32>) -> Self {
        let out = packed.pop().unwrap_or(NONE);
        let mut order = Self::new(packed, out == NONE);
        for _ in 0..out {
            order.pop();
        }
        order
    }

    /// Counts the slots that it knows.
    pub fn weight(&self) -> usize {
        self.0.len() + self.0.given_out().map_or(0, Iterator::count)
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

    /// Sorts a packed copy, so that the callback finds nothing borrowed.
    pub fn sorted(packed: Vec<i32>, goes_above: &GoesAbove) -> Thrown<Order> {
        let mut order = Self::unpack(packed);
        order.0.try_sort(|a, b| goes_above.call(0, a.0, b.0))?;
        Ok(order)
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
