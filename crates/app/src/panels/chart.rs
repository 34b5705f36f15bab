//! Plots values in an SVG of 1000 by 1000 units.

use rearrange_ui::dom::El;

/// More points than this are thinned: no screen would show them.
const MOST_POINTS: usize = 500;

/// The ranges of a chart's axes, which both start at 0.
#[derive(Clone, Copy)]
pub struct Chart {
    pub last: usize,
    pub top: usize,
}

impl Chart {
    /// Draws `(index, value)` points as a line, and the area under it.
    pub fn draw(
        self,
        line_element: &El,
        area_element: &El,
        points: &[(usize, usize)],
    ) {
        let line: String = thinned(points)
            .chain(points.last())
            .map(|&p| self.point(p))
            .collect();
        let foot = |point: Option<&(usize, usize)>| {
            point.map(|point| self.point((point.0, 0))).unwrap_or_default()
        };
        let area = foot(points.first()) + &line + &foot(points.last());
        line_element.set("points", &line);
        area_element.set("points", &area);
    }

    /// Draws points as the dots of a path.
    pub fn dot(self, path: &El, points: &[(usize, usize)]) {
        let dot = |&point| format!("M{}h0", self.point(point));
        path.set("d", &thinned(points).map(dot).collect::<String>());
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

/// Lists evenly spread points, few enough to draw.
fn thinned<T>(points: &[T]) -> impl Iterator<Item = &T> {
    points.iter().step_by(points.len().div_ceil(MOST_POINTS).max(1))
}
