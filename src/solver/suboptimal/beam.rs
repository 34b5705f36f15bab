//! Beam search: keeps only the cheapest positions after each move.
//!
//! Positions count as equal when the targets and the hole just moved agree,
//! and none is visited twice. So the beam floods out of a dead end, and the
//! other tiles' costs choose among the ways to do the same thing.

use super::{
    Round,
    region::Region,
    subproblem::{NONE, Subproblem},
};
use crate::{
    puzzle::{Board, Direction, Metric, Move},
    solver::zobrist::hash,
};

/// About a millisecond of positions.
const SLICE_POSITIONS: usize = 8_000;
/// Of many holes, only so many move: those nearest to a stray target.
const ACTIVE_HOLES: usize = 3;

/// What a slice of work gave.
pub enum BeamOutcome {
    Working,
    Solved(Vec<Move>),
    /// The beam gave up, and these moves got it the farthest.
    Stalled(Vec<Move>),
}

/// A search for one [`Subproblem`].
pub struct Beam {
    problem: Subproblem,
    width: usize,
    states: Vec<State>,
    /// The position of each state, end to end, and room for the next ones.
    positions: [Vec<u16>; 2],
    children: Vec<Child>,
    /// Each child's cost above its index.
    order: Vec<u64>,
    spare: Vec<u64>,
    /// The keys visited. A clash only forgets one.
    seen: Vec<u32>,
    /// The parent and packed move of each state of each level.
    trail: Vec<Vec<(u16, u16)>>,
    most_levels: usize,
    /// The least distance that a level's best state has had, and that level.
    record: (i32, usize),
    patience: usize,
}

/// The sums that are kept up to date for a position.
#[derive(Clone, Copy, Default)]
struct State {
    cost: i32,
    /// The targets' steps from home.
    distance: i32,
    /// A hash of where the targets are.
    key: u32,
    last_move: u16,
}

/// A move from a state, not yet copied out into a position.
#[derive(Clone, Copy)]
struct Child {
    state: State,
    parent: u16,
    hole: u16,
    from: u16,
}

impl Beam {
    /// Starts on a region, as wide as its round asks, within some memory.
    pub fn new(
        board: &Board,
        region: Region,
        metric: Metric,
        round: Round,
        bytes: usize,
    ) -> Self {
        let shape = region.shape();
        let wanted = round.width(8);
        // Solving all at once is better, but only a wide beam gets through.
        let whole = shape.squares() <= if wanted < 32 { 16 } else { 25 };
        let wanted = if whole { wanted * 16 } else { wanted };
        let seed = round.number.saturating_sub(5);
        let problem = Subproblem::new(board, region, whole, metric, seed);
        let distance = problem.distance();
        let patience = 40 + 4 * (shape.rows + shape.columns);
        // A line's tiles need about five moves a step; with all, under two.
        let most_levels =
            if whole { 2 } else { 5 } * distance as usize + patience;
        let state_bytes = 4 * problem.start.len() + 4 * most_levels + 512;
        let width = wanted.min(bytes / state_bytes).clamp(1, u16::MAX.into());
        Self {
            width,
            states: vec![State { distance, ..State::default() }],
            positions: [problem.start.clone(), Vec::new()],
            problem,
            children: Vec::new(),
            order: Vec::new(),
            spare: Vec::new(),
            seen: vec![0; (width * 32).next_power_of_two().max(4096)],
            trail: Vec::new(),
            most_levels,
            record: (distance, 0),
            patience,
        }
    }

    /// Searches a slice of levels further.
    pub fn advance(&mut self) -> BeamOutcome {
        let mut work = 0;
        while work < SLICE_POSITIONS {
            work += self.states.len() * (1 + self.problem.start.len() / 100);
            self.list_children();
            self.keep_cheapest();
            let level = self.trail.len();
            if let Some(done) = self.states.iter().position(|s| s.distance == 0)
            {
                return BeamOutcome::Solved(self.moves(level, done));
            }
            let limit = self.most_levels.min(self.record.1 + self.patience);
            match self.states.first().filter(|_| level <= limit) {
                Some(best) => {
                    self.record = self.record.min((best.distance, level))
                }
                None => {
                    return BeamOutcome::Stalled(self.moves(self.record.1, 0));
                }
            }
        }
        BeamOutcome::Working
    }

    /// Works out the cost of every move of every state.
    fn list_children(&mut self) {
        let problem = &self.problem;
        self.children.clear();
        self.order.clear();
        let positions = self.positions[0].chunks_exact_mut(problem.start.len());
        for ((parent, state), position) in
            (0..).zip(&self.states).zip(positions)
        {
            let (cells, rest) = position.split_at_mut(problem.squares.len());
            let (places, holes) = rest.split_at_mut(problem.targets.len());
            let (focus, holes) = choose_focus(problem, places, holes);
            for (hole, &to) in (0..).zip(holes) {
                let to = usize::from(to);
                for (way, from) in
                    problem.squares[to].sources.into_iter().enumerate()
                {
                    let tile =
                        cells.get(usize::from(from)).copied().unwrap_or(NONE);
                    let slide = (from.into(), to);
                    let Some(state) = state.after(problem, tile, way, slide)
                    else {
                        continue;
                    };
                    let focus =
                        if focus == usize::from(from) { to } else { focus };
                    let gap = |hole: &u16| problem.gap((*hole).into(), focus);
                    let other = holes.get(usize::from(hole == 0));
                    let gap = gap(&from).min(other.map_or(i32::MAX, gap));
                    let cost = (state.cost + problem.pull * gap) ^ i32::MIN;
                    let index = self.children.len() as u64;
                    self.order.push(u64::from(cost as u32) << 32 | index);
                    self.children.push(Child { state, parent, hole, from });
                }
            }
        }
    }

    /// Makes the next level of the cheapest children that are new.
    fn keep_cheapest(&mut self) {
        let problem = &self.problem;
        let (squares, length) = (problem.squares.len(), problem.start.len());
        let [old, new] = &mut self.positions;
        let mut level = Vec::with_capacity(self.width.min(self.order.len()));
        sort_by_cost(&mut self.order, &mut self.spare);
        self.states.clear();
        new.clear();
        for &entry in &self.order {
            let Child { state, parent, hole, from } =
                self.children[entry as u32 as usize];
            let key = state.key ^ hash(NONE.into(), from.into()) as u32;
            let slot = key as usize & (self.seen.len() - 1);
            if std::mem::replace(&mut self.seen[slot], key) == key {
                continue;
            }
            new.extend_from_slice(
                &old[usize::from(parent) * length..][..length],
            );
            let position = &mut new[self.states.len() * length..];
            let hole = squares + problem.targets.len() + usize::from(hole);
            let to = std::mem::replace(&mut position[hole], from);
            position.swap(from.into(), to.into());
            let tile = usize::from(position[usize::from(to)]);
            if let Some(target) = problem.squares[tile].target {
                position[squares + usize::from(target)] = to;
            }
            self.states.push(state);
            level.push((parent, state.last_move));
            if level.len() == self.width {
                break;
            }
        }
        self.positions.swap(0, 1);
        self.trail.push(level);
    }

    /// Follows the trail back from a state of a level.
    fn moves(&self, level: usize, mut index: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        for level in self.trail[..level].iter().rev() {
            let (parent, packed) = level[index];
            moves.push(Move::unpack(packed));
            index = parent.into();
        }
        moves.reverse();
        moves
    }
}

impl State {
    /// Gives the sums after a slide, unless it has no tile or undoes the last.
    #[inline]
    fn after(
        mut self,
        problem: &Subproblem,
        tile: u16,
        way: usize,
        (from, to): (usize, usize),
    ) -> Option<Self> {
        let home = usize::from(tile);
        let square = problem.squares.get(home)?;
        let mv = Move { tile: square.name, direction: Direction::ALL[way] };
        if mv.inverse().pack() == self.last_move {
            return None;
        }
        let (old, new) = (problem.gap(home, from), problem.gap(home, to));
        self.cost += problem.cost_change(home, old, new);
        self.cost += problem.turn
            * i32::from(Move::unpack(self.last_move).direction != mv.direction);
        self.last_move = mv.pack();
        if square.target.is_some() {
            self.distance += new - old;
            self.key ^= (hash(home, from) ^ hash(home, to)) as u32;
        }
        Some(self)
    }
}

/// Sorts entries whose lower halves rise. Many are sorted by counting, as their
/// costs lie close together.
fn sort_by_cost(order: &mut Vec<u64>, spare: &mut Vec<u64>) {
    let costs = order.iter().map(|entry| (entry >> 32) as usize);
    let (least, most) = (costs.clone().min(), costs.clone().max());
    let (least, most) = (least.unwrap_or(0), most.unwrap_or(0));
    if most - least > 8 * order.len() {
        return order.sort_unstable();
    }
    let mut starts = vec![0u32; most - least + 1];
    costs.for_each(|cost| starts[cost - least] += 1);
    let mut before = 0;
    for start in &mut starts {
        before += std::mem::replace(start, before);
    }
    spare.resize(order.len(), 0);
    for &entry in order.iter() {
        let start = &mut starts[(entry >> 32) as usize - least];
        spare[*start as usize] = entry;
        *start += 1;
    }
    std::mem::swap(order, spare);
}

/// Picks the stray target to work on, and the holes for it, nearest first.
#[inline]
fn choose_focus<'a>(
    problem: &Subproblem,
    places: &[u16],
    holes: &'a mut [u16],
) -> (usize, &'a [u16]) {
    if problem.pull == 0 && holes.len() <= 2 * ACTIVE_HOLES {
        return (0, holes);
    }
    let places = places.iter().map(|&at| usize::from(at));
    let strays = places.zip(&problem.targets).filter(|&(at, &home)| at != home);
    let focus = strays
        .map(|(at, _)| at)
        .min_by_key(|&at| problem.gap(at, holes[0].into()));
    let focus = focus.unwrap_or(0);
    let nearness = |hole: &u16| problem.gap((*hole).into(), focus);
    if holes.len() > ACTIVE_HOLES {
        holes.select_nth_unstable_by_key(ACTIVE_HOLES, nearness);
    }
    let active = ACTIVE_HOLES.min(holes.len());
    holes[..active].sort_unstable_by_key(nearness);
    (focus, &holes[..active])
}
