//! A set of boards of one size, packed tightly and numbered as they come.

use super::{Board, Records, Size};
use hashbrown::{HashTable, hash_table::Entry};

const PARTS: usize = 8;

/// How the boards of a size pack into words: a few bits for each square.
#[derive(Clone)]
pub struct Packing {
    size: Size,
    bits: u32,
    /// The word and the shift of each square.
    spots: Vec<(usize, u32)>,
    /// The squares beside each square: above, below, left and right.
    beside: Vec<Vec<usize>>,
}

/// Each state once, found by its contents or by its number.
pub struct StateSet {
    words: Records<u64>,
    /// In parts that grow one at a time, so that no growth stalls a page.
    numbers: [HashTable<u32>; PARTS],
    len: usize,
}

impl Packing {
    /// Lays out the boards that have some board's size and tiles.
    pub fn of(board: &Board) -> Self {
        let (size, bits) = (board.size(), board.places().len().ilog2() + 1);
        let per_word = (u64::BITS / bits) as usize;
        let spot = |at: usize| (at / per_word, (at % per_word) as u32 * bits);
        let squares = 0..size.squares();
        Self {
            size,
            bits,
            spots: squares.clone().map(spot).collect(),
            beside: squares.map(|at| size.beside(at).collect()).collect(),
        }
    }

    /// Counts the words of a state.
    pub fn width(&self) -> usize {
        self.spots.last().map_or(0, |(word, _)| word + 1)
    }

    /// Packs a board.
    pub fn pack(&self, board: &Board) -> Vec<u64> {
        let mut state = vec![0; self.width()];
        for (&tile, &(word, shift)) in board.cells().iter().zip(&self.spots) {
            state[word] |= u64::from(tile) << shift;
        }
        state
    }

    /// Reverses [`Packing::pack`].
    pub fn unpack(&self, state: &[u64]) -> Board {
        Board::from_cells(self.size, self.cells(state).collect())
    }

    /// Lists the tile on each square.
    #[inline]
    pub fn cells(&self, state: &[u64]) -> impl Iterator<Item = u16> {
        (0..self.spots.len()).map(|square| self.tile(state, square))
    }

    /// Gives the tile on a square.
    #[inline]
    pub fn tile(&self, state: &[u64], square: usize) -> u16 {
        let (word, shift) = self.spots[square];
        (state[word] >> shift & ((1 << self.bits) - 1)) as u16
    }

    /// Lists a state's slides, as a tile's square and a hole's. The holes come
    /// in reading order, and each goes up, down, left, then right.
    #[inline]
    pub fn slides(&self, state: &[u64], slides: &mut Vec<(usize, usize)>) {
        slides.clear();
        for (hole, beside) in self.beside.iter().enumerate() {
            if self.tile(state, hole) == 0 {
                let tiles =
                    beside.iter().filter(|&&at| self.tile(state, at) != 0);
                slides.extend(tiles.map(|&from| (from, hole)));
            }
        }
    }

    /// Makes a slide, or takes the same one back.
    #[inline]
    pub fn slide(&self, state: &mut [u64], (from, to): (usize, usize)) {
        let tile = u64::from(self.tile(state, from) | self.tile(state, to));
        for (word, shift) in [self.spots[from], self.spots[to]] {
            state[word] ^= tile << shift;
        }
    }
}

impl StateSet {
    /// Starts with no states.
    pub fn new(packing: &Packing) -> Self {
        Self {
            words: Records::new(packing.width()),
            numbers: Default::default(),
            len: 0,
        }
    }

    /// Counts the states.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Gives the state with a number.
    #[inline]
    pub fn get(&self, number: usize) -> &[u64] {
        self.words.get(number)
    }

    /// Finds a state's number.
    pub fn find(&self, state: &[u64]) -> Option<usize> {
        let is_it = |&number: &u32| is_same(self.get(number as usize), state);
        let key = hash(state);
        self.numbers[part(key)].find(key, is_it).map(|&number| number as usize)
    }

    /// Gives a state's number, and whether it is new.
    #[inline]
    pub fn insert(&mut self, state: &[u64]) -> (usize, bool) {
        let (key, Self { words, numbers, len }) = (hash(state), self);
        let get = |&number: &u32| words.get(number as usize);
        let is_it = |number: &u32| is_same(get(number), state);
        match numbers[part(key)].entry(key, is_it, |number| hash(get(number))) {
            Entry::Occupied(entry) => (*entry.get() as usize, false),
            Entry::Vacant(entry) => {
                entry.insert(*len as u32);
                *len += 1;
                words.push(state);
                (*len - 1, true)
            }
        }
    }
}

/// Compares states, without the call that `==` makes for so few words.
#[inline]
pub fn is_same(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).all(|(a, b)| a == b)
}

/// Mixes a state into both halves of a word, as 32-bit targets use the lower.
#[inline]
fn hash(state: &[u64]) -> u64 {
    state.iter().fold(0, |sum: u64, word| {
        let mixed =
            (sum ^ word ^ word >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        mixed ^ mixed >> 32
    })
}

/// Picks a hash's part of the table, by bits that the part does not use.
#[inline]
fn part(key: u64) -> usize {
    (key >> 44) as usize % PARTS
}
