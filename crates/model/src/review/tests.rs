//! The review, against breadth-first distances.

use super::Review;
use crate::GameGoal;
use crate::{
    Record, Rules, TimedMove,
    common::{board, distances_from, replay, rng, scrambled},
};
use rearrange::{Board, Goal, Move, Search, Solver};

/// Makes the record of some moves.
fn record(start: &Board, moves: &[Move], goal: Goal) -> Record {
    let ms = (replay(start, moves) == goal.of(start)).then_some(0);
    let moves = moves.iter().map(|&slide| TimedMove::own(slide, 0)).collect();
    let (rules, start) =
        (Rules::of(start, &GameGoal::Named(goal)), start.clone());
    Record::alone(rules, crate::Leg { start, moves }, ms)
}

/// Reviews a game with so many slices for each question, and counts those.
fn analyse(record: Record, slices: usize) -> (Review, usize) {
    let (mut review, mut solver, mut asked) =
        (Review::new(record, Default::default(), &[]), Solver::default(), 0);
    while let Some(question) = review.question() {
        assert!(
            question.known.is_empty()
                || replay(&question.board, &question.known) == question.goal
        );
        let mut search =
            Search::with_goal(&question.board, &question.goal).unwrap();
        search.assume(question.known, question.floor);
        let mut left = 0..slices;
        solver.run(&mut search, |_| left.next().is_some());
        review.answer(search.moves().to_vec(), search.lower_bound());
        asked += 1;
    }
    (review, asked)
}

#[test]
fn a_review_finds_the_breadth_first_distances_and_exactly_the_mistakes() {
    let mut rng = rng(1);
    for (holes, name) in
        [(1, Goal::Rows), (1, Goal::Spiral), (2, Goal::Snake), (3, Goal::Rows)]
    {
        let goal = name.of(&Board::solved(3, 3, holes).unwrap());
        let distances = distances_from(&goal);
        for length in [1, 9, 40, 120] {
            let mut start = goal.clone();
            let away = start.shuffle(length, &mut rng);
            let moves: Vec<_> =
                away.iter().rev().map(|step| step.inverse()).collect();
            for moves in [&moves[..], &moves[..length / 2]] {
                let (review, _) =
                    analyse(record(&start, moves, name), usize::MAX);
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
                            mistake.better.as_slice(),
                        )]
                    });
                    assert_eq!(
                        better,
                        led_away.then(|| truth(position).saturating_sub(1))
                    );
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
    // Two moves from the end, a tile goes the wrong way and comes back.
    let late = moves.len() - 2;
    let position = replay(&start, &moves[..late]);
    let astray = position.moves().find(|&slide| slide != moves[late]).unwrap();
    moves.splice(late..late, [astray, astray.inverse()]);
    let (review, asked) = analyse(record(&start, &moves, Goal::Rows), 0);
    assert!(asked < 30 && !review.distances[0].unwrap().is_proved());
    let truth = |position| distances[&review.board_at(position)];
    for (position, distance) in review.distances.iter().enumerate() {
        let distance = distance.unwrap();
        assert!(
            (distance.at_least..=distance.at_most).contains(&truth(position))
        );
    }
    assert!(review.mistake_at(late).is_some());
    assert!(
        review
            .mistakes()
            .iter()
            .all(|m| truth(m.position + 1) > truth(m.position))
    );
}
