//! Cards and deques, against known answers and a plain list.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::{rng, seeded};
use proptest::prelude::*;
use rearrange::{Card, Color, Deque};
use std::collections::HashMap;

/// Gives the chi-squared of a shuffle's 24 orders of four items.
fn unevenness(mut shuffle: impl FnMut(&mut Deque<u8>)) -> f64 {
    let mut counts = HashMap::new();
    for _ in 0..24_000 {
        let mut deque = Deque::guarded(0..4);
        shuffle(&mut deque);
        *counts.entry(Vec::from_iter(deque.iter().copied())).or_insert(0.0) +=
            1.0;
    }
    assert_eq!(counts.len(), 24);
    counts.values().map(|count: &f64| (count - 1000.0).powi(2) / 1000.0).sum()
}

#[test]
fn cards_have_their_attributes() {
    let card = Card::new(51).unwrap();
    assert_eq!((card.rank(), card.suit(), card.color()), (13, 4, Color::Black));
    assert_eq!(card.to_string(), "King of Clubs");
    assert_eq!(Card::new(52), None);
    assert!(Card::full_set().map(Card::id).eq(0..52));
}

#[test]
fn fisher_yates_is_fair_and_the_naive_shuffle_is_not() {
    let mut rng = rng(1);
    assert!(unevenness(|deque| deque.shuffle(&mut rng)) < 60.0);
    assert!(unevenness(|deque| deque.naive_shuffle(&mut rng)) > 1000.0);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_guarded_deque_acts_like_a_list(
        mut model in prop::collection::vec(0..9u8, 0..60),
        operations in prop::collection::vec((0..6u8, 0..9u8), 0..80),
    ) {
        let (mut deque, mut out) = (Deque::guarded(model.clone()), Vec::new());
        for (operation, item) in operations {
            match operation {
                0 => out.extend(deque.pop().inspect(|&top| assert_eq!(model.pop(), Some(top)))),
                1 => out.extend(deque.shift().inspect(|&low| assert_eq!(model.remove(0), low))),
                2 | 3 => {
                    let was_out = out.iter().position(|&other| other == item);
                    let expected = was_out.ok_or(item).map(|index| {
                        let at = if operation == 2 { model.len() } else { 0 };
                        model.insert(at, out.remove(index));
                        model.len()
                    });
                    let add = if operation == 2 { Deque::push } else { Deque::unshift };
                    prop_assert_eq!(add(&mut deque, item), expected);
                }
                4 => {
                    deque.cut();
                    let (lower, upper) = model.split_at(model.len().div_ceil(2));
                    model = [upper, lower].concat();
                }
                _ => {
                    deque.sort_by(|a, b| (a % 3).cmp(&(b % 3)));
                    model.sort_by_key(|item| item % 3);
                }
            }
            prop_assert!(deque.iter().eq(&model));
            prop_assert_eq!((deque.bottom(), deque.top()), (model.first(), model.last()));
        }
    }
}
