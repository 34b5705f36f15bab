//! The heuristics and both searches, against breadth-first distances.

use super::{conflicts::Estimator, *};
use crate::{
    common::{board, distances_from, replay, rng, scrambled},
    solver::pdb::Pdb,
};
use std::sync::Arc;

/// Goals with one hole or several, in corners, on edges and in the middle.
const GOALS: [&str; 6] = [
    "1 2/3 4/5 6/7 0",
    "1 2 3/4 5 6/7 8 0",
    "1 2 3/4 0 5/6 7 8",
    "1 2 3 4/5 6 0 0",
    "1 2 3/4 5 6/7 0 0",
    "0 1 2/3 0 4/5 6 0",
];

/// Builds a goal's PDBs of one strength.
fn pdbs_for(goal: &Board, strength: Strength) -> Vec<Arc<Pdb>> {
    let partitions = Partitions::of(goal).unwrap();
    let mut cache = PdbCache::default();
    while cache.build(partitions.get(strength)) {}
    cache.get(partitions.get(strength)).unwrap()
}

/// Prepares a search on some PDBs, as the prover does.
fn pdb_search(board: &Board, goal: &Board, pdbs: &[Arc<Pdb>]) -> PdbSearch {
    PdbSearch::new(board, goal, pdbs, TRANSPOSITIONS_AFTER, MOST_KEPT)
}

/// Deepens a search from an estimate until it finds a solution.
fn deepen(
    mut length: usize,
    mut advance: impl FnMut(usize) -> Outcome,
) -> Vec<Move> {
    loop {
        match advance(length) {
            Outcome::Working => {}
            Outcome::AtLeast(more) => length = more,
            Outcome::Found(moves) => return moves,
        }
    }
}

#[test]
#[ignore = "slow: make test runs it"]
fn no_heuristic_overestimates() {
    for goal in GOALS.map(board) {
        let quick = pdbs_for(&goal, Strength::Quick);
        let strong = pdbs_for(&goal, Strength::Strong);
        for (board, distance) in distances_from(&goal) {
            let estimates = [
                Estimator::new(&board, &goal).estimate,
                pdb_search(&board, &goal, &quick).estimate(),
            ];
            for estimate in estimates {
                assert!(
                    estimate <= distance && estimate % 2 == distance % 2,
                    "{board}"
                );
            }
            // One pattern holds all of these tiles, so it must be exact.
            assert_eq!(pdb_search(&board, &goal, &strong).estimate(), distance);
        }
    }
}

#[test]
#[ignore = "slow: make test runs it"]
fn no_search_prunes_away_every_shortest_solution() {
    let mut rng = rng(1);
    for goal in GOALS.map(board) {
        let (distances, pdbs) =
            (distances_from(&goal), pdbs_for(&goal, Strength::Quick));
        for steps in 1..400 {
            let mut board = goal.clone();
            board.shuffle(steps, &mut rng);
            if board == goal {
                continue;
            }
            let mut manhattan = ManhattanSearch::new(&board, &goal);
            let mut usual = pdb_search(&board, &goal, &pdbs);
            // These searches are too short to earn a transposition table, or
            // to fill the usual fringe.
            let mut eager = PdbSearch::new(&board, &goal, &pdbs, 0, steps % 40);
            for moves in [
                deepen(manhattan.estimate(), |length| {
                    manhattan.advance(length)
                }),
                deepen(usual.estimate(), |length| usual.advance(&pdbs, length)),
                deepen(eager.estimate(), |length| eager.advance(&pdbs, length)),
            ] {
                assert_eq!(replay(&board, &moves), goal);
                assert_eq!(moves.len(), distances[&board], "{board}");
            }
        }
    }
}

#[test]
fn a_fringe_of_any_size_loses_no_shortest_solution() {
    let goal = board("1 2 3/4 5 6/7 8 0");
    // Small patterns leave many lengths to try, and many nodes at each.
    let patterns = [0b111, 0b11_1000, 0b1100_0000].map(|homes| Pattern {
        size: goal.size(),
        homes,
        hole: Some(8),
    });
    let mut cache = PdbCache::default();
    while cache.build(&patterns) {}
    let pdbs = cache.get(&patterns).unwrap();
    let (distances, mut rng) = (distances_from(&goal), rng(4));
    for _ in 0..500 {
        let board = scrambled((3, 3, 1), &mut rng);
        for most_kept in [0, 3, 20, 100, MOST_KEPT] {
            let mut search = PdbSearch::new(&board, &goal, &pdbs, 0, most_kept);
            let moves = deepen(search.estimate(), |length| {
                search.advance(&pdbs, length)
            });
            assert_eq!(replay(&board, &moves), goal);
            assert_eq!(moves.len(), distances[&board], "{board}, {most_kept}");
        }
    }
}

#[test]
fn the_running_estimate_matches_a_fresh_one() {
    let mut rng = rng(2);
    for shape in [(2, 32, 3), (32, 3, 1), (6, 6, 9)] {
        let mut board = scrambled(shape, &mut rng);
        let mut estimator = Estimator::new(&board, &board.goal());
        for mv in board.clone().shuffle(500, &mut rng) {
            let (from, before) =
                (board.square_of(mv.tile).unwrap(), estimator.estimate);
            board.play(mv);
            estimator.slide(from, board.square_of(mv.tile).unwrap());
            assert_eq!(
                estimator.estimate,
                Estimator::new(&board, &board.goal()).estimate
            );
            assert_eq!(estimator.estimate.abs_diff(before), 1);
        }
    }
}

#[test]
fn ten_long_proofs_earn_the_strong_pdbs_and_short_ones_never_do() {
    let (goal, mut cache) =
        (Board::solved(4, 4, 1).unwrap(), PdbCache::default());
    let long = board("13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2");
    let short = board("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
    for proofs in 1..=10 {
        for (board, length) in [(&short, 3), (&long, 57)] {
            assert!(!cache.wants_fifteen, "before proof {proofs}");
            let mut prover = SlideProver::new(board, &goal);
            let moves = deepen(prover.estimate(), |length| {
                prover.advance(&mut cache, length)
            });
            assert_eq!(moves.len(), length);
            assert!(cache.has_met_fifteen);
        }
    }
    assert!(cache.wants_fifteen);
}

#[test]
#[ignore = "slow: make test runs it"]
fn stored_pdbs_come_back_only_if_sound_and_agree_with_the_quick_ones() {
    let mut built = PdbCache::default();
    built.wants_fifteen = true;
    while built.idle() {}
    let mut restored = PdbCache::default();
    for index in 0..PdbCache::stored_count() {
        let (bits, sum) = built.export(index).unwrap();
        let mut flipped = bits.to_vec();
        flipped[bits.len() / 2] ^= 4;
        let mut import = |index, bytes: &[u8]| {
            restored.import(index, bytes.len(), sum, |into| {
                into.copy_from_slice(bytes)
            })
        };
        assert!(!import(index, &flipped));
        assert!(!import(index, &bits[1..]));
        assert!(!import((index + 1) % 3, bits));
        assert!(import(index, bits));
    }
    let (goal, mut rng) = (Board::solved(4, 4, 1).unwrap(), rng(3));
    let partitions = Partitions::of(&goal).unwrap();
    let strong = restored.get(partitions.get(Strength::Strong)).unwrap();
    let quick = pdbs_for(&goal, Strength::Quick);
    for _ in 0..20 {
        let board = scrambled((4, 4, 1), &mut rng);
        let [a, b] = [&strong, &quick].map(|pdbs| {
            let mut search = pdb_search(&board, &goal, pdbs);
            deepen(search.estimate(), |length| search.advance(pdbs, length))
        });
        assert!(replay(&board, &a).is_solved());
        assert_eq!(a.len(), b.len());
    }
}
