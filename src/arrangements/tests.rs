//! The fast paths against the recursive definition.

use super::*;
use crate::common::seeded;
use proptest::prelude::*;

#[test]
fn the_definition_gives_the_known_orders() {
    let list = |word| {
        let words = by_definition(&letters(word));
        words.iter().map(|word| word.concat()).collect::<Vec<_>>()
    };
    assert_eq!(list(""), [""]);
    assert_eq!(list("abc"), ["abc", "bac", "bca", "acb", "cab", "cba"]);
    assert_eq!(list("aab"), ["aab", "aab", "aba", "aba", "baa", "baa"]);
    assert_eq!(list("e\u{301}👩‍🚀"), ["e\u{301}👩‍🚀", "👩‍🚀e\u{301}"]);
}

#[test]
fn counts_are_exact() {
    assert_eq!(count_distinct(&letters("mississippi")), 34_650u32.into());
    assert_eq!(count(&[0; 25]).to_string(), "15511210043330985984000000");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_function_agrees_with_the_definition(
        word in prop::collection::vec(0..4u8, 0..7),
    ) {
        let list = by_definition(&word);
        prop_assert_eq!(&all(&word).collect::<Vec<_>>(), &list);
        prop_assert_eq!(count(&word), list.len().into());
        prop_assert_eq!(nth(&word, &list.len().into()), None);
        for (index, ordering) in list.iter().enumerate() {
            prop_assert_eq!(&nth(&word, &index.into()).unwrap(), ordering);
            let first = list.iter().position(|other| other == ordering);
            prop_assert_eq!(index_of(&word, ordering), first.map(Into::into));
            let longer = [ordering, &[0][..]].concat();
            prop_assert_eq!(index_of(&word, &longer), None);
        }
        let mut different = Vec::from_iter(distinct(&word));
        let mut expected = list;
        different.sort();
        expected.sort();
        expected.dedup();
        prop_assert_eq!(count_distinct(&word), expected.len().into());
        prop_assert_eq!(different, expected);
    }
}
