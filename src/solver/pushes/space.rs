//! The lines of a size of board, and how each leads to its neighbours.
//!
//! Lines are numbered with the rows first, then the columns. A *word* lists a
//! class for each tile, in a few bits each, and leaves the hole out. It reads
//! the board by rows if the hole's line is a row, and by columns if not. A push
//! along that line then leaves the word as it is.

use crate::puzzle::Size;
use std::ops::Range;

/// A word has at most so many bytes.
const BYTES: usize = 5;

/// What each byte of a word becomes, when the hole turns into another line.
pub type Turn = [[u64; 256]; BYTES];

/// The words of one size of board, for some sizes of classes.
pub struct Space {
    pub size: Size,
    /// The bits for each tile.
    pub bits: u32,
    /// For each line, the turn into each line that crosses it.
    turns: Vec<Vec<Turn>>,
    /// A word is ranked by its two halves. This is the low one's bits.
    pub low_bits: u32,
    /// For each high half, the rank of its first word.
    high_ranks: Vec<u32>,
    /// Each low half's place among those that have the same classes.
    low_ranks: Vec<u16>,
    /// Each high half that occurs, with the index of the low halves that go with it.
    pub highs: Vec<(u64, usize)>,
    pub lows: Vec<Vec<u32>>,
    /// The number of words, rounded up to whole blocks of 64.
    pub stride: usize,
}

impl Space {
    /// Tabulates a size, for classes of so many tiles each.
    pub fn new(size: Size, counts: &[usize]) -> Self {
        let (tiles, bits) =
            (size.squares() - 1, counts.len().next_power_of_two().ilog2());
        let (high_tiles, low_tiles) = (tiles / 2, tiles - tiles / 2);
        // Four bits count each class.
        let census = |half: usize, tiles: usize| -> u64 {
            let class = |at| half >> (at as u32 * bits) & ((1 << bits) - 1);
            (0..tiles).map(|at| 1 << (4 * class(at))).sum()
        };
        let whole: u64 = (0..)
            .zip(counts)
            .map(|(class, &n)| (n as u64) << (4 * class))
            .sum();
        let fits = |census: u64| {
            (0..8).all(|class| {
                census >> (4 * class) & 15 <= whole >> (4 * class) & 15
            })
        };
        let mut groups = std::collections::BTreeMap::new();
        let (mut lows, mut low_ranks) =
            (Vec::<Vec<u32>>::new(), vec![0; 1 << (bits * low_tiles as u32)]);
        for (low, rank) in low_ranks.iter_mut().enumerate() {
            let census = census(low, low_tiles);
            if fits(census) {
                let group = *groups.entry(census).or_insert(lows.len());
                lows.resize(lows.len().max(group + 1), Vec::new());
                *rank = lows[group].len() as u16;
                lows[group].push(low as u32);
            }
        }
        let (mut highs, mut high_ranks) =
            (Vec::new(), vec![0; 1 << (bits * high_tiles as u32)]);
        let mut count = 0;
        for (high, rank) in high_ranks.iter_mut().enumerate() {
            let census = census(high, high_tiles);
            if fits(census)
                && let Some(&group) = groups.get(&(whole - census))
            {
                *rank = count as u32;
                highs.push((high as u64, group));
                count += lows[group].len();
            }
        }
        let turns_from = |line| {
            crossing(size, line)
                .map(|next| turn(size, bits, line, next))
                .collect()
        };
        Self {
            size,
            bits,
            turns: (0..size.rows + size.columns).map(turns_from).collect(),
            low_bits: bits * low_tiles as u32,
            high_ranks,
            low_ranks,
            highs,
            lows,
            stride: count.next_multiple_of(64),
        }
    }

    /// Lists the lines that cross one, each with its turn.
    #[inline(always)]
    pub fn turns(&self, line: usize) -> impl Iterator<Item = (usize, &Turn)> {
        crossing(self.size, line).zip(&self.turns[line])
    }

    /// Gives the turn from a line into one that crosses it.
    #[inline(always)]
    pub fn turn(&self, line: usize, next: usize) -> &Turn {
        &self.turns[line][next - crossing(self.size, line).start]
    }

    /// Numbers a line and a word.
    #[inline(always)]
    pub fn index(&self, line: usize, word: u64) -> usize {
        let (high, low) =
            (word >> self.low_bits, word & ((1 << self.low_bits) - 1));
        line * self.stride
            + self.high_ranks[high as usize] as usize
            + usize::from(self.low_ranks[low as usize])
    }

    /// Counts the bytes of a bit for each line and word.
    pub fn bytes(&self) -> usize {
        self.turns.len() * self.stride / 8
    }

    /// Writes the word of a position, for a line that its hole is in. `cells`
    /// has each square's class, or none for the hole.
    pub fn word(&self, cells: &[Option<u8>], line: usize) -> u64 {
        let classes =
            reading(self.size, line).filter_map(|square| cells[square]);
        (0..)
            .zip(classes)
            .map(|(at, class)| u64::from(class) << (at * self.bits))
            .sum()
    }
}

/// Gives a word as it reads after a turn.
#[inline(always)]
pub fn turned(turn: &Turn, word: u64) -> u64 {
    let part =
        |byte: usize| turn[byte][usize::from((word >> (8 * byte)) as u8)];
    let short = part(0) | part(1) | part(2) | part(3);
    if word >> 32 == 0 { short } else { short | part(4) }
}

/// Lists the lines that cross one.
#[inline(always)]
pub fn crossing(size: Size, line: usize) -> Range<usize> {
    if line < size.rows {
        size.rows..size.rows + size.columns
    } else {
        0..size.rows
    }
}

/// Gives the square where two lines cross.
pub fn meeting(size: Size, a: usize, b: usize) -> usize {
    size.square(a.min(b), a.max(b) - size.rows)
}

/// Lists the squares in the order that a line's words read them.
fn reading(size: Size, line: usize) -> impl Iterator<Item = usize> {
    (0..size.squares()).map(move |at| match line < size.rows {
        true => at,
        false => size.square(at % size.rows, at / size.rows),
    })
}

/// Tabulates the turn from one line into another.
fn turn(size: Size, bits: u32, line: usize, next: usize) -> Turn {
    let hole = meeting(size, line, next);
    let after: Vec<_> = reading(size, next).filter(|&at| at != hole).collect();
    let mut turn = [[0; 256]; BYTES];
    for (old, square) in (0..).zip(reading(size, line).filter(|&at| at != hole))
    {
        let new = after.iter().position(|&at| at == square).unwrap_or(0) as u32;
        for bit in 0..bits {
            let (from, to) = (old * bits + bit, new * bits + bit);
            for (byte, entry) in turn[from as usize / 8].iter_mut().enumerate()
            {
                *entry |= (byte as u64 >> (from % 8) & 1) << to;
            }
        }
    }
    turn
}
