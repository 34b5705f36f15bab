//! Averages, export files, and the review against breadth-first distances.

use super::{
    exchange::{export, import},
    results::{Average, Results},
    review::Review,
};
use crate::{
    common::{board, distances_from, replay, rng, scrambled},
    stored::{Record, Step},
};
use rearrange::{Board, Move, Search, Solver};

const SAMPLE: &str = include_str!("../../../../tests/data/v1/results.json");

/// Makes results of times in order, with 0 for a DNF.
fn results(times: &[u32]) -> Results {
    Results::from_keys(times.iter().enumerate().map(|(index, &ms)| {
        let time = if ms == 0 { "DNF".into() } else { ms.to_string() };
        format!("3x3x1 id{index} {index} {time} {}", 50 - index % 50)
    }))
}

/// Makes the record of some moves.
fn record(start: &Board, moves: &[Move]) -> Record {
    let steps = moves.iter().map(|&slide| Step { slide, ms: 0 }).collect();
    let ms = replay(start, moves).is_solved().then_some(0);
    Record { id: "a".into(), date: 0, ms, start: start.clone(), steps }
}

/// Reviews a game with so many slices for each question, and counts those.
fn analyse(record: Record, slices: usize) -> (Review, usize) {
    let (mut review, mut solver, mut asked) =
        (Review::new(record), Solver::default(), 0);
    while let Some(question) = review.question() {
        assert!(
            question.known.is_empty()
                || replay(&question.board, &question.known).is_solved()
        );
        let mut search = Search::new(&question.board).unwrap();
        search.assume(question.known, question.floor);
        let mut left = 0..slices;
        solver.run(&mut search, |_| left.next().is_some());
        review.answer(search.moves().to_vec(), search.lower_bound());
        asked += 1;
    }
    (review, asked)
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
    let kept = Results::from_keys(keys.map(String::from)).0;
    assert_eq!(
        kept.iter().map(|r| r.ms).collect::<Vec<_>>(),
        [None, Some(900)]
    );
}

#[test]
fn the_version_1_export_opens_whole_and_is_written_the_same() {
    let records = import(SAMPLE).unwrap();
    assert_eq!(records[0].key(), "3x3x1 00000000000000b1 1798000000000 2400 4");
    assert_eq!(records[1].key(), "2x3x2 00000000000000b2 1798000060000 DNF 1");
    assert_eq!(export(&records), SAMPLE);
    for record in records {
        assert_eq!(Record::read(&record.write()), Ok(record));
    }
    assert_eq!(import(&export(&[])), Ok(Vec::new()));
}

#[test]
fn a_damaged_or_newer_file_is_refused_with_the_cause() {
    for (old, new, cause) in [
        ("\"version\":1", "\"version\":2", "newer version"),
        ("rearrange-results", "other", "not a file of Rearrange results"),
        ("]}\n", "", "damaged"),
        ("\"ms\":null,", "", "missing field `ms`"),
        ("2400,\"board", "-1,\"board", "damaged"),
        ("D U2 L", "D U2 R", "do not solve"),
        ("\"1L\"", "\"2L\"", "result 2: Move 1"),
        ("[0,700,", "[0,", "one time for each move"),
        ("[0,700,", "[900,700,", "time order"),
        ("0 1 2/3 0 4", "0 1 1/3 0 4", "twice"),
        ("00000000000000b1", "a b", "id"),
    ] {
        let message = import(&SAMPLE.replace(old, new)).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_review_finds_the_breadth_first_distances_and_exactly_the_mistakes() {
    let mut rng = rng(1);
    for holes in 1..=3 {
        let goal = Board::solved(3, 3, holes).unwrap();
        let distances = distances_from(&goal);
        for length in [1, 9, 40, 120] {
            let mut start = goal.clone();
            let away = start.shuffle(length, &mut rng);
            let moves: Vec<_> =
                away.iter().rev().map(|step| step.inverse()).collect();
            for moves in [&moves[..], &moves[..length / 2]] {
                let (review, _) = analyse(record(&start, moves), usize::MAX);
                let truth = |position| distances[&review.board_at(position)];
                for (position, distance) in review.distances.iter().enumerate()
                {
                    let distance = distance.unwrap();
                    assert_eq!(
                        [distance.at_least, distance.at_most],
                        [truth(position); 2]
                    );
                    let led_away = position < moves.len()
                        && truth(position + 1) > truth(position);
                    let better = review.mistake_at(position).map(|mistake| {
                        distances[&replay(
                            &review.board_at(position),
                            &[mistake.better],
                        )]
                    });
                    assert_eq!(better, led_away.then(|| truth(position) - 1));
                }
            }
        }
    }
}

#[test]
fn an_unproved_review_gives_true_bounds_and_claims_no_false_mistake() {
    let distances = distances_from(&board("1 2 3/4 5 6/7 8 0"));
    let start = scrambled((3, 3, 1), &mut rng(2));
    let mut wandered = start.clone();
    let mut moves = wandered.shuffle(60, &mut rng(3));
    moves.extend(Search::new(&wandered).unwrap().moves());
    let (review, asked) = analyse(record(&start, &moves), 0);
    assert!(asked < 30 && !review.distances[0].unwrap().is_proved());
    let truth = |position| distances[&review.board_at(position)];
    for (position, distance) in review.distances.iter().enumerate() {
        let distance = distance.unwrap();
        assert!(
            (distance.at_least..=distance.at_most).contains(&truth(position))
        );
    }
    assert!(
        review
            .mistakes()
            .iter()
            .all(|m| truth(m.position + 1) > truth(m.position))
    );
}
