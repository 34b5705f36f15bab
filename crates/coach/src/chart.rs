//! Plots values in an SVG of 1000 by 1000 units.

use rearrange_ui::dom::el;

/// More points than this are thinned: no screen would show them.
const MOST_POINTS: usize = 500;

/// The ranges of a chart's axes, which both start at 0.
#[derive(Clone, Copy)]
pub struct Chart {
    pub last: usize,
    pub top: usize,
}

impl Chart {
    /// Draws `(index, value)` points into the line and area of a name.
    pub fn draw(self, name: &str, points: &[(usize, usize)]) {
        let thinned =
            points.iter().step_by(points.len().div_ceil(MOST_POINTS).max(1));
        let line: String =
            thinned.chain(points.last()).map(|&p| self.point(p)).collect();
        let foot = |point: Option<&(usize, usize)>| {
            point.map(|point| self.point((point.0, 0))).unwrap_or_default()
        };
        let area = foot(points.first()) + &line + &foot(points.last());
        el(&format!("{name}-line")).set("points", &line);
        el(&format!("{name}-area")).set("points", &area);
    }

    /// Writes a point in the SVG's units.
    pub fn point(self, (index, value): (usize, usize)) -> String {
        let scale =
            |at: usize, most: usize| at as u64 * 1000 / most.max(1) as u64;
        format!(
            "{},{} ",
            scale(index, self.last),
            1000 - scale(value, self.top).min(1000)
        )
    }
}
