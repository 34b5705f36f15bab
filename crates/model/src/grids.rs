//! The way that experts solve a large board: by sorting its tiles into halves,
//! and those into halves again, until each part is small.

use rearrange::{Board, Size};

/// A part with no longer side is solved as it is.
const LONGEST_SIDE: usize = 5;

/// A rectangle of a board's squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub top: usize,
    pub left: usize,
    pub size: Size,
}

/// How a tile is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// With the colour of some number. Neighbouring numbers are easy to tell apart.
    Band(usize),
    /// It waits for another part to be solved.
    Dim,
}

/// Gives each tile's shade, from tile 1 on, as a board stands.
pub fn shades(board: &Board, goal: &Board) -> Vec<Shade> {
    let mut shades = vec![Shade::Dim; goal.places().len()];
    let spots = |board: &Board| -> Vec<_> {
        board.places().iter().map(|&at| board.size().locate(at)).collect()
    };
    let (now, homes) = (spots(board), spots(goal));
    let mut waiting = vec![Area::whole(goal.size())];
    while let Some(area) = waiting.pop() {
        let tiles =
            || (0..homes.len()).filter(|&tile| area.contains(homes[tile]));
        match area.halves() {
            Some(halves @ [first, second]) => {
                let half =
                    |tile: usize| usize::from(!first.contains(homes[tile]));
                if tiles().all(|tile| halves[half(tile)].contains(now[tile])) {
                    waiting.extend([second, first]);
                    continue;
                }
                tiles().for_each(|tile| shades[tile] = Shade::Band(half(tile)));
                break;
            }
            None => {
                for tile in tiles() {
                    let (row, column) = homes[tile];
                    shades[tile] =
                        Shade::Band((row - area.top).min(column - area.left));
                }
                if tiles().any(|tile| now[tile] != homes[tile]) {
                    break;
                }
            }
        }
    }
    shades
}

impl Area {
    /// Covers a whole board.
    pub fn whole(size: Size) -> Self {
        Self { top: 0, left: 0, size }
    }

    /// Covers one square, by its row and column.
    pub fn square((top, left): (usize, usize)) -> Self {
        Self { top, left, size: Size { rows: 1, columns: 1 } }
    }

    /// Halves it across its longer side, unless it is small enough to solve.
    /// A square is halved into top and bottom. The first half is the larger.
    pub fn halves(self) -> Option<[Self; 2]> {
        let Size { rows, columns } = self.size;
        let (mut first, mut second) = (self, self);
        if rows.max(columns) <= LONGEST_SIDE {
            return None;
        } else if rows >= columns {
            (first.size.rows, second.size.rows) = (rows.div_ceil(2), rows / 2);
            second.top += first.size.rows;
        } else {
            (first.size.columns, second.size.columns) =
                (columns.div_ceil(2), columns / 2);
            second.left += first.size.columns;
        }
        Some([first, second])
    }

    /// Lists it and all of its parts, in the order that they are worked on.
    pub fn in_order(self) -> Vec<Self> {
        let parts =
            self.halves().into_iter().flatten().flat_map(Self::in_order);
        [self].into_iter().chain(parts).collect()
    }

    /// Says whether it covers some row and column.
    pub fn contains(self, (row, column): (usize, usize)) -> bool {
        (self.top..self.top + self.size.rows).contains(&row)
            && (self.left..self.left + self.size.columns).contains(&column)
    }
}

#[cfg(test)]
mod tests {
    use super::{Shade::*, *};

    #[test]
    fn a_board_is_halved_until_no_side_is_over_five() {
        let parts = |rows, columns| {
            let areas = Area::whole(Size { rows, columns }).in_order();
            Vec::from_iter(
                areas
                    .iter()
                    .map(|it| (it.top, it.left, it.size.rows, it.size.columns)),
            )
        };
        assert_eq!(parts(5, 5), [(0, 0, 5, 5)]);
        assert_eq!(
            parts(7, 7),
            [
                (0, 0, 7, 7),
                (0, 0, 4, 7),
                (0, 0, 4, 4),
                (0, 4, 4, 3),
                (4, 0, 3, 7),
                (4, 0, 3, 4),
                (4, 4, 3, 3)
            ]
        );
    }

    #[test]
    fn the_colours_follow_the_part_that_is_being_worked_on() {
        let goal = Board::solved(2, 6, 1).unwrap();
        // The shades of tiles 1, 8 (in the left half), 4 and 11 (in the right).
        let after_swap = |tiles| {
            let mut board = goal.clone();
            board.swap_tiles(tiles);
            let all = shades(&board, &goal);
            [1, 8, 4, 11].map(|tile| all[tile - 1])
        };
        assert_eq!(after_swap([1, 4]), [Band(0), Band(0), Band(1), Band(1)]);
        assert_eq!(after_swap([1, 2]), [Band(0), Band(1), Dim, Dim]);
        assert_eq!(after_swap([4, 5]), [Band(0), Band(1), Band(0), Band(1)]);
    }
}
