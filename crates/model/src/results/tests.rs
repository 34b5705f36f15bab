//! Order, bests and averages.

use super::*;

/// Reads keys as results, at a date after all of theirs.
fn from_keys(keys: impl IntoIterator<Item = String>) -> SortedResults {
    SortedResults::new(
        keys.into_iter().filter_map(Summary::read).collect(),
        1000,
    )
}

/// Digests results under some rules, in a session.
fn digest(results: SortedResults, rules: &str, session: u64) -> Digest {
    let rules = crate::Rules::from_key(rules).unwrap();
    let mut digest = Digest::new(&rules, session);
    results.0.into_iter().for_each(|result| digest.push(result));
    digest
}

/// Digests results of times in order, with 0 for a DNF.
fn results(times: &[u32]) -> Digest {
    digest(timed(times), "3x3x1", 0)
}

/// Makes those results.
fn timed(times: &[u32]) -> SortedResults {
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
        Average::Of(300)
    );
    assert_eq!(results(&[0, 100, 200, 300, 400]).average(5), Average::Of(300));
    assert_eq!(results(&[0, 100, 0, 300, 400]).average(5), Average::Dnf);
    let mut times: Vec<_> = (1..=100).map(|n| n * 10).collect();
    assert_eq!(results(&times).average(12), Average::Of(945));
    times[95..].fill(0);
    assert_eq!(results(&times).average(100), Average::Of(505));
    times[0] = 0;
    assert_eq!(results(&times).average(100), Average::Dnf);
}

#[test]
fn bests_ignore_dnfs_and_a_finish_outweighs_the_same_game_s_dnf() {
    let some = results(&[500, 300, 0]);
    assert_eq!((some.best_time, some.fewest_moves), (Some(300), Some(49)));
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

#[test]
fn the_best_averages_are_those_of_the_best_windows() {
    let mut random = rearrange::internal::Random::new(16);
    let times: Vec<_> =
        (0..400).map(|_| random.below(30) as u32 * 100).collect();
    let all = results(&times);
    for (best, count) in all.best.into_iter().zip(AVERAGES) {
        let windows =
            times.windows(count).map(|window| results(window).average(count));
        assert_eq!(Some(best), windows.min());
    }
    assert_eq!((all.count, all.latest.len()), (400, 100));
    assert_eq!(Digest::read(&all.write()), Some(all));
}

#[test]
fn a_session_has_its_own_averages_and_fewest_moves_scores_moves() {
    let times = [100, 100, 100, 100, 100, 900, 900, 900, 900, 900];
    let keys = timed(&times)
        .0
        .into_iter()
        .map(|it| it.key + if it.date < 5 { "" } else { " 5" });
    let later = digest(from_keys(keys), "3x3x1", 5);
    assert_eq!(
        (later.best[0], later.in_session, later.count),
        (Average::Of(900), 5, 10)
    );
    assert_eq!(later.best_time, Some(100));
    let imported =
        from_keys(["3x3x1 a 1 5 5", "3x3x1 b 8 5 5 7"].map(String::from));
    assert_eq!(digest(imported, "3x3x1", 0).in_session, 1);
    assert_eq!(
        digest(timed(&times), "3x3x1@fewest-moves", 0).average(5),
        Average::Of(43_000)
    );
}

#[test]
fn a_digest_follows_only_what_comes_next() {
    let mut some = results(&[100, 0]);
    let mut follow =
        |key: &str| some.add_latest(Summary::read(key.into()).unwrap());
    assert!(follow("3x3x1 new 9 50 4") && follow("3x3x1 new 9 50 4"));
    assert!(!follow("3x3x1 id1 1 70 4"));
    assert_eq!(some.keys, 2);
}
