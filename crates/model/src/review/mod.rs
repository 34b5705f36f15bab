//! Works out how far from solved each position of a game was.
//!
//! A move changes the distance by at most one. So, going back from the end, each
//! position's distance is nearly known, and a short search settles it.

use crate::{
    Record, TimedMove,
    solver::{Question, is_provable},
};
use rearrange::{Board, Metric, Move};

/// A game under analysis. Position `n` is the board after `n` moves.
pub struct Review {
    pub record: Record,
    pub metric: Metric,
    /// For each position, the slides of single tiles that led to it.
    ends: Vec<usize>,
    /// The positions that the solver is asked about, even where it proves nothing.
    checkpoints: Vec<usize>,
    /// What is known of each position's distance.
    pub distances: Vec<Option<Distance>>,
    /// The next position to ask about.
    next: Option<usize>,
    /// The board at `next`.
    board: Board,
    /// The best solution known of `board`, next move last.
    solution: Vec<Move>,
    /// Its moves, in the metric.
    length: usize,
}

/// Bounds on a position's distance, and how its best known solution starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distance {
    pub at_least: usize,
    pub at_most: usize,
    pub best: Option<Move>,
}

/// A move that is proved to lead no nearer to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The position that it was made in.
    pub position: usize,
    /// Of a push, this and the better move are the farthest tile's slide.
    pub played: Move,
    /// None where the board was solved, and it was better to stop.
    pub better: Option<Move>,
}

impl Review {
    /// Starts at the game's last position. The checkpoints are given as the
    /// slides before each.
    pub fn new(record: Record, metric: Metric, checkpoints: &[usize]) -> Self {
        let mut ends = vec![0];
        for made in TimedMove::split(&record.moves, metric) {
            ends.push(ends[ends.len() - 1] + made.len());
        }
        let last = ends.len() - 1;
        let mut review = Self {
            metric,
            ends,
            checkpoints: Vec::new(),
            length: 0,
            distances: vec![None; last + 1],
            next: Some(last),
            board: record.start.clone(),
            solution: Vec::new(),
            record,
        };
        review.checkpoints =
            checkpoints.iter().map(|&at| review.position_after(at)).collect();
        review.board = review.board_at(last);
        if review.board == review.record.rules.target() {
            review.answer(Vec::new(), 0);
        }
        review
    }

    /// Gives the next question, or none when the analysis is over.
    pub fn question(&self) -> Option<Question> {
        Some(Question {
            floor: self.floor(self.next?),
            metric: self.metric,
            limit_ms: if is_provable(self.board.size()) {
                20_000
            } else {
                1000
            },
            board: self.board.clone(),
            goal: self.record.rules.target(),
            known: self.solution.iter().rev().copied().collect(),
        })
    }

    /// Takes the solver's solution and lower bound for the last question.
    pub fn answer(&mut self, mut moves: Vec<Move>, lower_bound: usize) {
        let Some(position) = self.next else { return };
        self.length = self.metric.count(&moves);
        let proved = self.length <= lower_bound;
        moves.reverse();
        self.solution = moves;
        self.note(position, lower_bound);
        self.step_back();
        // Earlier positions are mostly harder still, so after one failure
        // only the first and the checkpoints are worth the solver's time.
        // Before a mistake that the solution undoes, the bounds meet unasked.
        while let Some(skipped @ 1..) = self.next
            && (!proved && !self.checkpoints.contains(&skipped)
                || self.length <= self.floor(skipped))
        {
            self.note(skipped, self.floor(skipped));
            self.step_back();
        }
        if self.next.is_none() {
            self.spread_forward();
        }
    }

    /// Says whether the analysis is over.
    pub fn is_done(&self) -> bool {
        self.next.is_none()
    }

    /// Lists the mistakes proved so far.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let positions = 0..self.last_position();
        positions.filter_map(|position| self.mistake_at(position)).collect()
    }

    /// Gives the move made in a position, if it is proved a mistake.
    pub fn mistake_at(&self, position: usize) -> Option<Mistake> {
        let played = self.move_at(position).last()?.slide;
        let before = self.distances[position]?;
        let after = self.distances[position + 1]?;
        // The best known move leads nearer than that, so it is proved better.
        let proved = after.at_least >= before.at_most;
        proved.then_some(Mistake { position, played, better: before.best })
    }

    /// Counts the game's moves, which is also its last position.
    pub fn last_position(&self) -> usize {
        self.ends.len() - 1
    }

    /// Gives the slides of the move that was made in a position, if any was.
    pub fn move_at(&self, position: usize) -> &[TimedMove] {
        match self.ends.get(position..position + 2) {
            Some(&[start, end]) => &self.record.moves[start..end],
            _ => &[],
        }
    }

    /// Finds the first position that has so many slides behind it.
    pub fn position_after(&self, slides: usize) -> usize {
        self.ends.partition_point(|&end| end < slides).min(self.last_position())
    }

    /// Replays the game up to a position.
    pub fn board_at(&self, position: usize) -> Board {
        let mut board = self.record.start.clone();
        for made in self
            .record
            .moves
            .iter()
            .take(self.ends[position.min(self.last_position())])
        {
            board.play(made.slide);
        }
        board
    }

    /// Gives the lower bound that a position inherits from the one after.
    fn floor(&self, position: usize) -> usize {
        let after = self.distances.get(position + 1).copied().flatten();
        after.map_or(0, |after| after.at_least.saturating_sub(1))
    }

    /// Records the present solution and a lower bound for a position.
    fn note(&mut self, position: usize, at_least: usize) {
        let mut slides = self.solution.iter().rev().copied();
        let best = slides.next().map(|first| {
            slides
                .take_while(|&slide| self.metric.count(&[first, slide]) == 1)
                .last()
                .unwrap_or(first)
        });
        let at_most = self.length;
        self.distances[position] = Some(Distance { at_least, at_most, best });
    }

    /// Takes the board and its solution back by one of the game's moves.
    fn step_back(&mut self) {
        self.next = self.next.and_then(|position| position.checked_sub(1));
        let Some(position) = self.next else { return };
        for at in (self.ends[position]..self.ends[position + 1]).rev() {
            let played = self.record.moves[at].slide;
            self.board.play(played.inverse());
            // Only the solution's first two slides can change its count.
            let start = self.solution.len().saturating_sub(2);
            self.length -= self.metric.count(&self.solution[start..]);
            if self.solution.pop_if(|next| *next == played.inverse()).is_none()
            {
                self.solution.push(played);
            }
            self.length += self.metric.count(&self.solution[start..]);
        }
    }

    /// Lets each position's bounds tighten those of the one after.
    fn spread_forward(&mut self) {
        for position in 0..self.last_position() {
            let made = self.record.moves[self.ends[position]];
            let [Some(before), Some(after)] =
                &mut self.distances[position..position + 2]
            else {
                continue;
            };
            after.at_least =
                after.at_least.max(before.at_least.saturating_sub(1));
            if before.at_most + 1 < after.at_most {
                after.at_most = before.at_most + 1;
                after.best = Some(made.slide.inverse());
            }
        }
    }
}

impl Distance {
    /// Says whether the distance is known exactly.
    pub fn is_proved(self) -> bool {
        self.at_least >= self.at_most
    }
}

#[cfg(test)]
mod tests;
