//! Order, bests and averages.

use super::*;

/// Reads keys as results, at a date after all of theirs.
fn from_keys(keys: impl IntoIterator<Item = String>) -> Results {
    Results::new(keys.into_iter().filter_map(Summary::read).collect(), 1000)
}

/// Makes results of times in order, with 0 for a DNF.
fn results(times: &[u32]) -> Results {
    from_keys(times.iter().enumerate().map(|(index, &ms)| {
        let time = if ms == 0 { "DNF".into() } else { ms.to_string() };
        format!("3x3x1 id{index} {index} {time} {}", 50 - index % 50)
    }))
}

#[test]
fn an_average_drops_the_best_and_worst_twentieth_rounded_up() {
    assert_eq!(results(&[1, 2, 3, 4]).average(5), Average::TooFew);
    assert_eq!(
        results(&[7, 900, 100, 200, 301, 400]).average(5),
        Average::Ms(300)
    );
    assert_eq!(results(&[0, 100, 200, 300, 400]).average(5), Average::Ms(300));
    assert_eq!(results(&[0, 100, 0, 300, 400]).average(5), Average::Dnf);
    let mut times: Vec<_> = (1..=100).map(|n| n * 10).collect();
    assert_eq!(results(&times).average(12), Average::Ms(945));
    times[95..].fill(0);
    assert_eq!(results(&times).average(100), Average::Ms(505));
    times[0] = 0;
    assert_eq!(results(&times).average(100), Average::Dnf);
}

#[test]
fn bests_ignore_dnfs_and_a_finish_outweighs_the_same_game_s_dnf() {
    let some = results(&[500, 300, 0]);
    assert_eq!((some.best_time(), some.fewest_moves()), (Some(300), Some(49)));
    let keys =
        ["3x3x1 a 5 DNF 3", "3x3x1 b 1 DNF 1", "3x3x1 a 5 900 20", "junk"];
    let kept = from_keys(keys.map(String::from)).0;
    assert_eq!(
        kept.iter().map(|r| r.ms).collect::<Vec<_>>(),
        [None, Some(900)]
    );
}

#[test]
fn a_result_from_the_future_does_not_stay_the_latest() {
    let keys = ["3x3x1 a 9000000000 1 1", "3x3x1 b 900 2 1", "3x3x1 c 5 3 1"];
    let times = from_keys(keys.map(String::from)).0.into_iter().map(|r| r.ms);
    assert!(times.eq([1, 3, 2].map(Some)));
}
