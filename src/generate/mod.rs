//! Sets work: different boards, at random or of an exact shortest length.
//!
//! What a seed gives depends only on the seed and on shortest lengths, never
//! on time or on the solver's choices.

mod census;
mod climb;

use crate::{
    Board, Search, Solver,
    puzzle::{Packing, Random, Size, StateSet},
};
use census::{Census, Progress};
use climb::Climb;

/// The longest shortest solutions of one-hole puzzles, by their sides
/// (Korf and Schultze, 2005; Korf, 2008).
const DIAMETERS: [([usize; 2], usize); 6] = [
    ([2, 5], 55),
    ([2, 6], 80),
    ([2, 7], 108),
    ([2, 8], 140),
    ([3, 4], 53),
    ([3, 5], 84),
];
const FIFTEEN_DIAMETER: usize = 80;
/// Longer 15-puzzles are so rare that a search for one would take hours.
const FIFTEEN_REACH: usize = 68;
/// All boards together may have so many squares.
const MOST_SQUARES: usize = 10_000_000;
/// About a millisecond of random squares.
const SLICE_SQUARES: usize = 20_000;

/// What boards are wanted.
///
/// ```
/// use rearrange::{Board, Generator};
///
/// let goal = Board::solved(3, 3, 1)?;
/// let boards = Generator::new(&goal, 1).length(12).boards(30)?;
/// # #[cfg(not(target_arch = "wasm32"))]
/// assert_eq!(rearrange::solve(&boards[29])?.moves().len(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    goal: Board,
    seed: u64,
    length: Option<usize>,
}

/// Why some boards cannot be had.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The puzzle has fewer such boards.
    #[error("{} has {}{}.", name(*size), tally(*count), match length {
        Some(length) => format!(" of length {length}"),
        None => " to solve".into(),
    })]
    #[non_exhaustive]
    TooFew {
        /// The puzzle's size.
        size: Size,
        /// The length that was asked for.
        length: Option<usize>,
        /// How many such boards there are.
        count: usize,
    },
    /// No board is that far from the goal.
    #[error("{} has no board of length {length}: the longest is {longest}.", name(*size))]
    #[non_exhaustive]
    TooLong {
        /// The puzzle's size.
        size: Size,
        /// The length that was asked for.
        length: usize,
        /// The greatest length that there is.
        longest: usize,
    },
    /// Such boards may exist, but cannot be found and proved in good time.
    #[error(
        "Boards of length {length} on {} are too rare to find and prove: ask \
         for a shorter length, or for fewer.", name(*size)
    )]
    #[non_exhaustive]
    TooRare {
        /// The puzzle's size.
        size: Size,
        /// The length that was asked for.
        length: usize,
    },
    /// They would take too much memory.
    #[error("At most {0} boards of that size can be made at once.")]
    TooMany(usize),
}

/// A [`Generator`] at work, for callers with a solver of their own.
pub struct Generation {
    wanted: Generator,
    count: usize,
    random: Random,
    method: Method,
    /// The boards that the caller has still to take.
    fresh: Vec<Board>,
    packing: Packing,
    /// Every board so far, packed.
    made: StateSet,
}

/// What a slice of generation gave.
pub enum GenerationStep {
    /// There is more to do.
    Working,
    /// The next slice needs this board's shortest length.
    Ask(Board),
    /// All the boards are made.
    Done,
}

/// The ways to get boards.
enum Method {
    Scramble,
    Census(Census),
    /// The census's boards that are still to be taken, by number.
    Drawing(Census, std::vec::IntoIter<usize>),
    Climb(Climb),
}

impl Generator {
    /// Asks for uniformly random boards that can reach a goal, other than it.
    ///
    /// A seed gives the same boards on every machine, and in every release.
    pub fn new(goal: &Board, seed: u64) -> Self {
        Self { goal: goal.clone(), seed, length: None }
    }

    /// Asks for boards whose shortest solution has exactly so many moves.
    #[must_use]
    pub fn length(self, length: usize) -> Self {
        Self { length: Some(length), ..self }
    }

    /// Asks for uniformly random boards that cannot reach a goal.
    ///
    /// There are none if it has several holes.
    pub fn unsolvable(goal: &Board, seed: u64) -> Option<Self> {
        // Those are just the boards that reach the goal with two tiles swapped.
        let mut other = goal.clone();
        (goal.holes().len() == 1).then(|| {
            other.swap_tiles([1, 2]);
            Self::new(&other, seed)
        })
    }

    /// Makes so many different boards.
    pub fn boards(&self, count: usize) -> Result<Vec<Board>, GenerateError> {
        let (mut work, mut solver) = (self.start(count)?, Solver::default());
        let mut answer = 0;
        loop {
            match work.advance(answer)? {
                GenerationStep::Working => {}
                GenerationStep::Done => return Ok(work.take_fresh()),
                GenerationStep::Ask(board) => {
                    if let Ok(mut search) =
                        Search::with_goal(&board, &self.goal)
                    {
                        solver.run(&mut search, |_| true);
                        answer = search.moves().len();
                    }
                }
            }
        }
    }

    /// Refuses what surely cannot be had, or else starts the work.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn start(
        &self,
        count: usize,
    ) -> Result<Generation, GenerateError> {
        let size = self.goal.size();
        let most = MOST_SQUARES / size.squares();
        let method = match (self.length, solvable_boards(&self.goal)) {
            (None, Some(all)) if count >= all => {
                return Err(GenerateError::TooFew {
                    size,
                    length: None,
                    count: all - 1,
                });
            }
            _ if count > most => return Err(GenerateError::TooMany(most)),
            (None, _) => Method::Scramble,
            (Some(length), _) => {
                check_length(&self.goal, length)?;
                Method::Census(Census::new(&self.goal, length))
            }
        };
        let packing = Packing::of(&self.goal);
        Ok(Generation {
            wanted: self.clone(),
            count,
            random: Random::new(self.seed),
            method,
            fresh: Vec::new(),
            made: StateSet::new(&packing),
            packing,
        })
    }
}

impl Generation {
    /// Does a slice of work, given the length that the last one asked for.
    pub fn advance(
        &mut self,
        answer: usize,
    ) -> Result<GenerationStep, GenerateError> {
        let Generator { goal, length, .. } = &self.wanted;
        let (size, length) = (goal.size(), length.unwrap_or(0));
        match &mut self.method {
            _ if self.made.len() == self.count => {
                return Ok(GenerationStep::Done);
            }
            Method::Scramble => {
                for _ in 0..SLICE_SQUARES / size.squares() {
                    let board = self.wanted.goal.scrambled(&mut self.random);
                    self.take(board);
                }
            }
            Method::Census(census) => match census.advance() {
                Progress::Working => {}
                Progress::TooBig => {
                    self.method = Method::Climb(Climb::new(goal, length))
                }
                Progress::Exhausted(longest) => {
                    return Err(GenerateError::TooLong {
                        size,
                        length,
                        longest,
                    });
                }
                Progress::Counted(count) if count < self.count => {
                    return Err(GenerateError::TooFew {
                        size,
                        length: Some(length),
                        count,
                    });
                }
                Progress::Counted(_) => {
                    let order = census.shuffled(&mut self.random).into_iter();
                    if let Method::Census(census) =
                        std::mem::replace(&mut self.method, Method::Scramble)
                    {
                        self.method = Method::Drawing(census, order);
                    }
                }
            },
            Method::Drawing(census, order) => {
                let some = order.take(SLICE_SQUARES / size.squares());
                let boards: Vec<_> =
                    some.map(|number| census.board(number)).collect();
                boards.into_iter().for_each(|board| self.take(board));
            }
            Method::Climb(climb) => {
                let rare = GenerateError::TooRare { size, length };
                let is_made = |board: &Board| {
                    self.made.find(&self.packing.pack(board)).is_some()
                };
                match climb
                    .advance(answer, is_made, &mut self.random)
                    .ok_or(rare)?
                {
                    climb::Step::Working => {}
                    climb::Step::Ask(board) => {
                        return Ok(GenerationStep::Ask(board));
                    }
                    climb::Step::Found(board) => self.take(board),
                }
            }
        }
        Ok(GenerationStep::Working)
    }

    /// Hands over the boards that were made since it last did.
    pub fn take_fresh(&mut self) -> Vec<Board> {
        std::mem::take(&mut self.fresh)
    }

    /// Keeps a board, if it is new and wanted.
    fn take(&mut self, board: Board) {
        if self.made.len() < self.count
            && self.made.insert(&self.packing.pack(&board)).1
        {
            self.fresh.push(board);
        }
    }
}

/// Refuses a length that is known to be out of reach.
fn check_length(goal: &Board, length: usize) -> Result<(), GenerateError> {
    let size @ Size { rows, columns } = goal.size();
    let sides = [rows.min(columns), rows.max(columns)];
    let is_one_hole = goal.holes().len() == 1;
    // The known diameters are for a hole in a corner.
    let is_cornered = is_one_hole && size.beside(goal.holes()[0]).count() == 2;
    let known = DIAMETERS.into_iter().chain([([4, 4], FIFTEEN_DIAMETER)]);
    let longest = known.filter(|_| is_cornered).find(|(of, _)| *of == sides);
    match longest {
        Some((_, longest)) if length > longest => {
            Err(GenerateError::TooLong { size, length, longest })
        }
        _ if sides == [4, 4] && length > FIFTEEN_REACH
            || size.squares() > 9
                && length > size.squares() * (rows + columns) =>
        {
            Err(GenerateError::TooRare { size, length })
        }
        _ => Ok(()),
    }
}

/// Counts the boards that can reach a goal, if a `usize` holds the number.
fn solvable_boards(goal: &Board) -> Option<usize> {
    let holes = goal.holes().len();
    let mut orders = holes + 1..=goal.size().squares();
    let all = orders.try_fold(1, usize::checked_mul)?;
    Some(if holes == 1 { all / 2 } else { all })
}

/// Names a size as links do, with columns first.
fn name(size: Size) -> String {
    format!("{}x{}", size.columns, size.rows)
}

/// Says how few boards there are.
fn tally(count: usize) -> String {
    format!("only {count} board{}", if count == 1 { "" } else { "s" })
}
