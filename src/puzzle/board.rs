//! A board that is known to be valid, and the checks that make it so.

use super::{BoardError, Size, error::Cause};
use std::fmt;

/// A sliding puzzle of 2 to 32 rows and columns, with one hole or more.
///
/// Tiles count from 1 and 0 is a hole. A board is solved when its tiles stand
/// in reading order with the holes last.
///
/// ```
/// let mut board: rearrange::Board = "1 2 3/4 5 6/0 7 8".parse()?;
/// board.apply("L2")?;
/// assert!(board.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Board {
    size: Size,
    cells: Vec<u16>,
    /// The square of each tile, at the tile's number less one.
    places: Vec<usize>,
    /// The square of each hole. A hole keeps its index as it travels.
    holes: Vec<usize>,
}

impl Board {
    /// Makes the solved board of a size.
    pub fn solved(
        rows: usize,
        columns: usize,
        holes: usize,
    ) -> Result<Self, BoardError> {
        let size = Size::new(rows, columns)?;
        if !(1..size.squares()).contains(&holes) {
            return Err(Cause::Holes { size, holes }.error());
        }
        Ok(Self::in_order(size, holes))
    }

    /// Makes a board from rows of tile numbers.
    pub fn from_rows<Row: AsRef<[u16]>>(
        rows: &[Row],
    ) -> Result<Self, BoardError> {
        let widths: Vec<_> =
            rows.iter().map(|row| row.as_ref().len()).collect();
        let size = check_shape(&widths)?;
        let cells: Vec<_> =
            rows.iter().flat_map(AsRef::as_ref).copied().collect();
        check_tiles(&cells)?;
        Ok(Self::from_cells(size, cells))
    }

    /// Lists the rows, top first.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u16]> {
        self.cells.chunks(self.size.columns)
    }

    /// Says whether the tiles stand in reading order with the holes last.
    pub fn is_solved(&self) -> bool {
        self.places.iter().enumerate().all(|(home, &square)| home == square)
    }

    /// Makes the solved board with the same size and tiles.
    pub fn goal(&self) -> Self {
        Self::in_order(self.size, self.holes.len())
    }

    /// Makes the solved board of a size and a hole count that suits it.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn in_order(size: Size, holes: usize) -> Self {
        let mut cells: Vec<_> = (1..=(size.squares() - holes) as u16).collect();
        cells.resize(size.squares(), 0);
        Self::from_cells(size, cells)
    }

    /// Packs the board to cross to JavaScript: its columns, then its cells.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn pack(&self) -> Vec<u16> {
        [&[self.size.columns as u16], self.cells()].concat()
    }

    /// Reverses [`Board::pack`], if the numbers make a board.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn unpack(codes: &[u16]) -> Option<Self> {
        let (&columns, cells) = codes.split_first()?;
        let rows = cells.chunks(usize::from(columns).max(1));
        Self::from_rows(&rows.collect::<Vec<_>>()).ok()
    }

    /// Indexes cells that are known to hold each tile once.
    pub(crate) fn from_cells(size: Size, cells: Vec<u16>) -> Self {
        let mut places = vec![0; cells.len()];
        let mut holes = Vec::new();
        for (square, &tile) in cells.iter().enumerate() {
            match tile {
                0 => holes.push(square),
                _ => places[usize::from(tile) - 1] = square,
            }
        }
        places.truncate(cells.len() - holes.len());
        Self { size, cells, places, holes }
    }

    /// Gives the rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Lays the board out in lines and even columns, with `_` for a hole.
    ///
    /// ```
    /// let board = rearrange::Board::solved(3, 4, 1)?;
    /// assert_eq!(board.grid(), " 1  2  3  4\n 5  6  7  8\n 9 10 11  _");
    /// # Ok::<(), rearrange::BoardError>(())
    /// ```
    pub fn grid(&self) -> String {
        let width = self.places.len().to_string().len();
        let cell = |&tile: &u16| match tile {
            0 => format!("{:>width$}", "_"),
            _ => format!("{tile:>width$}"),
        };
        let line = |row: &[u16]| Vec::from_iter(row.iter().map(cell)).join(" ");
        Vec::from_iter(self.rows().map(line)).join("\n")
    }

    /// Gives the tile on each square, in reading order. A hole is 0.
    ///
    /// ```
    /// let board: rearrange::Board = "3 1/0 2".parse()?;
    /// assert_eq!(board.cells(), [3, 1, 0, 2]);
    /// assert_eq!((board.square_of(2), board.holes()), (Some(3), &[2][..]));
    /// # Ok::<(), rearrange::BoardError>(())
    /// ```
    pub fn cells(&self) -> &[u16] {
        &self.cells
    }

    /// Gives the square of each tile, tile 1 first.
    pub fn places(&self) -> &[usize] {
        &self.places
    }

    /// Gives the square of each hole.
    pub fn holes(&self) -> &[usize] {
        &self.holes
    }

    /// Finds a tile, if the board has it.
    pub fn square_of(&self, tile: u16) -> Option<usize> {
        self.places.get(usize::from(tile).checked_sub(1)?).copied()
    }

    /// Puts the tile on `from` into the hole on `to`.
    pub(super) fn shift(&mut self, from: usize, to: usize) {
        self.places[usize::from(self.cells[from]) - 1] = to;
        self.cells.swap(from, to);
        if let Some(hole) = self.holes.iter_mut().find(|hole| **hole == to) {
            *hole = from;
        }
    }

    /// Lifts two tiles out and exchanges them, and says whether the board has
    /// both. That makes an unsolvable board solvable, and the other way round.
    pub fn swap_tiles(&mut self, [a, b]: [u16; 2]) -> bool {
        let (Some(first), Some(second)) =
            (self.square_of(a), self.square_of(b))
        else {
            return false;
        };
        self.cells.swap(first, second);
        self.places.swap(usize::from(a) - 1, usize::from(b) - 1);
        true
    }
}

impl PartialEq for Board {
    /// Compares what stands on the squares, whichever hole is which.
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.cells == other.cells
    }
}

impl Eq for Board {}

impl std::hash::Hash for Board {
    /// Hashes what `eq` compares.
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.size, &self.cells).hash(state);
    }
}

impl fmt::Display for Board {
    /// Writes the clean form of board text: `1 2 3/4 5 6/7 8 0`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (square, tile) in self.cells.iter().enumerate() {
            let gap = match self.size.locate(square) {
                (0, 0) => "",
                (_, 0) => "/",
                _ => " ",
            };
            write!(out, "{gap}{tile}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    /// Writes the board as its text.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Board({self})")
    }
}

/// Checks that rows of these widths make a rectangle of a legal size.
fn check_shape(widths: &[usize]) -> Result<Size, BoardError> {
    Size::new(widths.len(), *Size::SIDES.start())?;
    // The commonest width is taken as meant, so that the odd row is blamed.
    let votes = |width| widths.iter().filter(|&&other| other == width).count();
    let meant = widths.iter().copied().max_by_key(|&w| (votes(w), w));
    let meant = meant.unwrap_or_default();
    if let Some(odd) = widths.iter().position(|&width| width != meant) {
        let (row, has) = (odd + 1, widths[odd]);
        return Err(Cause::UnevenRow { row, needs: meant, has }.error());
    }
    Size::new(widths.len(), meant)
}

/// Checks that there is a hole, and each tile from 1 up exactly once.
fn check_tiles(cells: &[u16]) -> Result<(), BoardError> {
    let tiles: Vec<_> = cells.iter().copied().filter(|&t| t != 0).collect();
    let count = tiles.len();
    if count == cells.len() {
        return Err(Cause::NoHole.error());
    }
    if count == 0 {
        return Err(Cause::NoTile.error());
    }
    let mut seen = vec![false; count];
    let mut stray = None;
    for tile in tiles {
        match seen.get_mut(usize::from(tile) - 1) {
            Some(seen @ false) => *seen = true,
            _ => stray = Some(tile),
        }
    }
    let missing = seen.iter().position(|seen| !seen).map(|gap| gap + 1);
    match stray.zip(missing) {
        Some((tile, missing)) if usize::from(tile) > count => {
            Err(Cause::TooHigh { tile, count, missing }.error())
        }
        Some((tile, missing)) => Err(Cause::Twice { tile, missing }.error()),
        None => Ok(()),
    }
}
