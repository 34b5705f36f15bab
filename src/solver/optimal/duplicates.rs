//! The runs of moves, with one hole, that only repeat what another run does.
//!
//! This is Taylor and Korf's duplicate pruning, as an array instead of an
//! automaton. A run is barred if a shorter run, or an equally long one that
//! sorts earlier, moves the same tiles the same way within no more room. So
//! the first of a board's shortest solutions holds no barred run.

use crate::{
    puzzle::{Direction, Size},
    solver::zobrist::hash,
};
use std::{collections::HashMap, sync::LazyLock};

/// The longest run that is checked. Longer ones saved no more time.
const LONGEST: usize = 8;
const SIDE: usize = 2 * LONGEST + 1;

/// The last moves' directions, two bits each, the latest lowest.
#[derive(Clone, Copy, Default)]
pub struct History(u32);

/// For each history, one bit for each direction that would end a barred run.
pub static BARRED: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut walk = Walk {
        cells: (0..SIDE * SIDE).collect(),
        rooms: HashMap::new(),
        barred: vec![0; 1 << (2 * (LONGEST - 1))],
    };
    let middle = 1 << LONGEST;
    let start =
        Run { hole: SIDE * SIDE / 2, room: [middle; 2], ..Run::default() };
    (1..=LONGEST).for_each(|length| walk.extend(start, length));
    walk.barred
});

impl History {
    /// Adds a move. The first pretends to undo another, as no barred run does.
    #[inline]
    pub fn then(self, way: u8, is_first: bool) -> Self {
        let before = if is_first { u32::from(way ^ 1) } else { self.0 };
        Self(before << 2 | u32::from(way))
    }

    /// Gives the history's place in [`BARRED`].
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize & ((1 << (2 * (LONGEST - 1))) - 1)
    }
}

/// A walk through all runs, on a board too big for any to meet a wall.
struct Walk {
    cells: Vec<usize>,
    /// The room that each run so far needs, by the hash of its effect.
    rooms: HashMap<u64, Vec<[u32; 2]>>,
    barred: Vec<u8>,
}

/// A run of moves from the middle of that board.
#[derive(Clone, Copy, Default)]
struct Run {
    history: History,
    length: usize,
    hole: usize,
    /// The rows and the columns that the hole has been in, as bit masks.
    room: [u32; 2],
    effect: u64,
}

impl Walk {
    /// Tries, in order, each way to extend a run to a length.
    fn extend(&mut self, run: Run, length: usize) {
        const BOARD: Size = Size { rows: SIDE, columns: SIDE };
        for direction in Direction::ALL {
            let way = direction as u8;
            let undoes = run.history.0 & 3 == u32::from(way ^ 1);
            let is_barred = self.barred[run.history.index()] >> way & 1 == 1;
            let from = BOARD.step(run.hole, direction.opposite());
            let Some(from) =
                from.filter(|_| run.length == 0 || !(undoes || is_barred))
            else {
                continue;
            };
            let (tile, (row, column)) = (self.cells[from], BOARD.locate(from));
            let next = Run {
                history: run.history.then(way, run.length == 0),
                length: run.length + 1,
                hole: from,
                room: [run.room[0] | 1 << row, run.room[1] | 1 << column],
                effect: run.effect ^ hash(tile, from) ^ hash(tile, run.hole),
            };
            if next.length < length {
                self.cells.swap(from, run.hole);
                self.extend(next, length);
                self.cells.swap(from, run.hole);
            } else if self.is_repeat(next) {
                self.bar(run, way);
            }
        }
    }

    /// Says whether an earlier run does the same within no more room.
    fn is_repeat(&mut self, run: Run) -> bool {
        let rooms = self.rooms.entry(run.effect).or_default();
        let within =
            |room: &[u32; 2]| (0..2).all(|at| room[at] & !run.room[at] == 0);
        let is_repeat = rooms.iter().any(within);
        rooms.push(run.room);
        is_repeat
    }

    /// Bars a direction after every history that ends with a run.
    fn bar(&mut self, run: Run, way: u8) {
        let histories = 1 << (2 * run.length);
        let first = run.history.index() % histories;
        for barred in self.barred[first..].iter_mut().step_by(histories) {
            *barred |= 1 << way;
        }
    }
}
