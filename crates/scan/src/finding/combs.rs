//! Evenly spaced upright edges: one direction of a grid.

use super::edges::Edges;
use crate::SIDES;

/// A square has at least this many pixels across.
const LEAST_PITCH: f32 = 15.0;

/// A gutter is at most this share of a square.
const WIDEST_GUTTER: f32 = 0.22;

/// Edges are summed in bands of this many rows.
const BAND: usize = 12;

const MOST_LINES: usize = 56;
const MOST_COMBS: usize = 160;

/// The columns of a grid, in a view's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Comb {
    /// Where the first square starts, half a gutter before its tile.
    pub start: f32,
    pub pitch: f32,
    pub gutter: f32,
    pub count: usize,
}

impl Comb {
    /// Gives the middle of the gutter before a square.
    pub fn seam(&self, square: usize) -> f32 {
        self.start + self.pitch * square as f32
    }

    /// Gives what its inner seams count for. Two edges each are more evidence than one.
    pub fn weight(&self) -> f32 {
        if self.gutter > 1.5 { 1.2 } else { 1.0 }
    }

    /// Gives the share of a stretch of a seam that shows. An inner seam has a
    /// tile's edge on either side, and an outer one on one side.
    #[inline]
    pub fn support(
        &self,
        edges: &Edges,
        seam: usize,
        top: f32,
        bottom: f32,
    ) -> f32 {
        let slack = 0.6 + self.pitch * 0.015;
        let edge = |side: f32| {
            edges.along(
                self.seam(seam) + side * self.gutter,
                slack,
                top,
                bottom,
            )
        };
        match seam {
            0 => edge(0.5),
            _ if seam == self.count || self.gutter == 0.0 => edge(-0.5),
            _ => {
                let (before, after) = (edge(-0.5), edge(0.5));
                // The weaker edge counts for a little more.
                (before + after) / 2.0 - (before - after).abs() / 10.0
            }
        }
    }
}

/// Lists the combs that show best, of those that are wanted.
pub fn combs(edges: &Edges, is_wanted: impl Fn(&Comb) -> bool) -> Vec<Comb> {
    let lines = lines(edges);
    let mut found = Vec::new();
    for (at, &first) in lines.iter().enumerate() {
        for (&last, count) in lines[at + 1..]
            .iter()
            .flat_map(|last| SIDES.map(move |count| (last, count)))
        {
            // The two lines begin the first and the last inner seam.
            let pitch = (last - first) / (count - 2) as f32;
            let gutters = lines[at..].iter().map(|line| line - first);
            let fits = |comb: &Comb| {
                let overhang = comb.gutter / 2.0 + pitch * 0.12;
                pitch >= LEAST_PITCH
                    && comb.start > -overhang
                    && comb.seam(count) < edges.width as f32 + overhang
                    && is_wanted(comb)
            };
            let scored = gutters
                .take_while(|gutter| *gutter < pitch * WIDEST_GUTTER)
                .map(|gutter| Comb {
                    start: first + gutter / 2.0 - pitch,
                    pitch,
                    gutter,
                    count,
                })
                .filter(fits)
                .map(|comb| (score(edges, &comb), comb));
            found.extend(scored.max_by(|a, b| a.0.total_cmp(&b.0)));
        }
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut kept = Vec::<Comb>::new();
    for (_, comb) in found {
        let is_like = |own: &&Comb| {
            let is_near = |seam| {
                (own.seam(seam) - comb.seam(seam)).abs() < comb.pitch * 0.15
            };
            own.count == comb.count && is_near(0) && is_near(comb.count)
        };
        if kept.len() < MOST_COMBS && kept.iter().filter(is_like).count() < 2 {
            kept.push(comb);
        }
    }
    kept
}

/// Rates a comb by the stretch of nearly three squares in which it shows best.
fn score(edges: &Edges, comb: &Comb) -> f32 {
    let length = (comb.pitch * 2.6).min(edges.height as f32);
    let stride = comb.pitch * 0.7;
    let tops = (0..=((edges.height as f32 - length) / stride).ceil() as usize)
        .map(|at| (at as f32 * stride).min(edges.height as f32 - length));
    let stretch = |top: f32| -> f32 {
        let support =
            |seam| comb.support(edges, seam, top, top + length).min(0.6);
        let (mut total, mut least) = (0.0, 1.0_f32);
        for inner in (1..comb.count).map(support) {
            (total, least) = (total + inner - 0.3, least.min(inner));
        }
        (total + 2.0 * least) * comb.weight()
            + 0.4 * (support(0) + support(comb.count))
    };
    tops.map(stretch).fold(f32::MIN, f32::max)
}

/// Lists, from the left, the columns with the longest runs of edge.
pub fn lines(edges: &Edges) -> Vec<f32> {
    let longest_run = |x: usize| {
        let (mut run, mut best) = (0.0_f32, 0.0_f32);
        for top in (0..edges.height).step_by(BAND) {
            let share = edges.along(
                x as f32 + 0.5,
                0.0,
                top as f32,
                (top + BAND) as f32,
            );
            run = (run + share - 0.15).max(0.0);
            best = best.max(run);
        }
        best
    };
    let runs: Vec<_> = (0..edges.width).map(longest_run).collect();
    let is_peak =
        |&x: &usize| runs[x] > runs[x - 1].max(0.6) && runs[x] >= runs[x + 1];
    let mut peaks: Vec<_> = (1..edges.width - 1).filter(is_peak).collect();
    peaks.sort_by(|&a, &b| runs[b].total_cmp(&runs[a]));
    peaks.truncate(MOST_LINES);
    peaks.sort_unstable();
    let middle = |x: usize| {
        let [left, own, right] = [runs[x - 1], runs[x], runs[x + 1]];
        x as f32 + 0.5 + (right - left) / (left + own + right)
    };
    peaks.into_iter().map(middle).collect()
}
