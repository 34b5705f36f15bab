//! Carrying one tile: the hole walks round to its front, and the tile slides.
//!
//! Every slide brings the tile nearer to its square, and every other move
//! shortens the hole's walk, so a task always ends.

use super::{Advice, Aim, Line, Purpose, Settled, Walk};
use crate::{Board, Direction, puzzle::Size};

/// A tile to carry to a square, and what to mind on the way.
pub(super) struct Task {
    aim: Aim,
    tile: u16,
    square: usize,
    /// A square whose tile must stay still, though it is not settled.
    still: Option<usize>,
    /// Another tile, and the squares that it must not slide to.
    barred: Option<(u16, [usize; 2])>,
}

/// Gives the next move of a task.
pub(super) fn advise(
    board: &Board,
    line: Line,
    settled: Settled,
    task: &Task,
) -> Option<Advice> {
    let &Task { aim, tile, square, .. } = task;
    let (size, hole) = (board.size(), board.holes()[0]);
    let at = board.square_of(tile)?;
    let is_open = |from, to| {
        let fixed = to == at || Some(to) == task.still || settled.contains(to);
        !fixed && !task.bars(board.cells()[to], from)
    };
    // Coming up to the line last spares any tile that luck has put there.
    let [along, away] = line.axes();
    let ways = [away, along, along.opposite(), away.opposite()];

    // The nearer side makes the tile zigzag, which saves moves.
    let sides = directions(size, at, square).filter_map(|side| {
        let to = size.step(at, side).filter(|&to| !settled.contains(to))?;
        Some((side, to, find_route(size, hole, to, ways, is_open)?))
    });
    let (side, to, route) = sides.min_by_key(|(.., route)| route.len())?;

    let from = route.first().copied().unwrap_or(at);
    let next = board.move_into(hole, Direction::between(from, hole))?;
    let purpose = if route.is_empty() {
        Purpose::Slide
    } else {
        let round = way_round(size, at, side, hole, &route);
        let could_block = |&(other, squares): &(u16, [usize; 2])| {
            let is_beside =
                |at| squares.iter().any(|&off| size.distance(at, off) == 1);
            board.square_of(other).is_some_and(is_beside)
        };
        let risky = task.barred.filter(could_block).map(|barred| barred.0);
        let is_exact = route.iter().any(|&at| Some(board.cells()[at]) == risky);
        let leave = risky.filter(|_| !is_exact);
        Purpose::Walk(Walk { to, side, round, leave, is_exact, route })
    };
    Some(Advice { line, settled, aim, tile, square, purpose, next })
}

impl Task {
    /// Makes a task that minds only the settled tiles.
    pub(super) fn new(aim: Aim, tile: u16, square: usize) -> Self {
        Self { aim, tile, square, still: None, barred: None }
    }

    /// Keeps the hole out of one more square.
    pub(super) fn around(self, square: usize) -> Self {
        Self { still: Some(square), ..self }
    }

    /// Keeps another tile off two squares.
    pub(super) fn keeping_off(self, tile: u16, squares: [usize; 2]) -> Self {
        Self { barred: Some((tile, squares)), ..self }
    }

    /// Says whether a tile must not slide to a square.
    fn bars(&self, tile: u16, square: usize) -> bool {
        self.barred.is_some_and(|(t, off)| t == tile && off.contains(&square))
    }
}

/// Lists the directions, at most two, in which one square lies from another.
fn directions(
    size: Size,
    from: usize,
    to: usize,
) -> impl Iterator<Item = Direction> {
    let (from, to) = (size.locate(from), size.locate(to));
    let lies = [to.0 < from.0, to.0 > from.0, to.1 < from.1, to.1 > from.1];
    Direction::ALL.into_iter().filter(move |&way| lies[way as usize])
}

/// Finds the squares after `start` of a shortest walk to `end`.
///
/// Of equal walks it takes the one that uses the earlier `ways` first, so the
/// rest of a walk is found again from each square on it.
fn find_route(
    size: Size,
    start: usize,
    end: usize,
    ways: [Direction; 4],
    is_open: impl Fn(usize, usize) -> bool,
) -> Option<Vec<usize>> {
    let mut came_by = vec![None; size.squares()];
    let (mut queue, mut done) = (Vec::with_capacity(size.squares()), 0);
    queue.push(start);
    while end != start && came_by[end].is_none() {
        let from = *queue.get(done)?;
        done += 1;
        for way in ways {
            if let Some(to) = size.step(from, way)
                && to != start
                && came_by[to].is_none()
                && is_open(from, to)
            {
                came_by[to] = Some(way);
                queue.push(to);
            }
        }
    }
    let (mut route, mut at) = (Vec::new(), end);
    while let Some(way) = came_by[at] {
        route.insert(0, at);
        at = size.step(at, way.opposite())?;
    }
    Some(route)
}

/// Gives the side on which a walk passes a tile, if it comes from behind it.
fn way_round(
    size: Size,
    tile: usize,
    front: Direction,
    hole: usize,
    route: &[usize],
) -> Option<Direction> {
    let lies = |square, way| directions(size, tile, square).any(|w| w == way);
    let is_behind = |&square: &usize| lies(square, front.opposite());
    let level = route.iter().rfind(|&&square| !lies(square, front))?;
    let side = directions(size, tile, *level).next();
    side.filter(|_| is_behind(&hole) || route.iter().any(is_behind))
}
