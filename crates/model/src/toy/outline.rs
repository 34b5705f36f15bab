//! The lines of a board's grid, as a photo shows them.

use super::Corners;
use rearrange::Size;

/// Lists the ends of each line around and between a board's rows and columns.
///
/// Seen from an angle, the far squares are smaller. How far away each corner is
/// follows from where the two diagonals cross.
pub fn outline(corners: Corners, size: Size) -> Vec<[[f32; 2]; 2]> {
    // The triangle that leaves a corner out grows with that corner's nearness.
    let weight = |at: usize| {
        let [a, b, c] = [1, 2, 3].map(|next| corners[(at + next) % 4]);
        ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).abs()
            + 1.0
    };
    let along = |from: usize, to: usize, share: f32| {
        let (near, far) = (weight(from) * (1.0 - share), weight(to) * share);
        [0, 1].map(|axis| {
            (corners[from][axis] * near + corners[to][axis] * far)
                / (near + far)
        })
    };
    let shares =
        |count: usize| (0..=count).map(move |line| line as f32 / count as f32);
    let upright = shares(size.columns)
        .map(|share| [along(0, 1, share), along(3, 2, share)]);
    upright
        .chain(
            shares(size.rows)
                .map(|share| [along(0, 3, share), along(1, 2, share)]),
        )
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_middle_row_passes_through_the_crossing_of_the_diagonals() {
        let corners =
            [[100.0, 0.0], [200.0, 0.0], [300.0, 400.0], [0.0, 400.0]];
        let [left, right] = outline(corners, Size { rows: 2, columns: 2 })[4];
        assert_eq!(
            [left, right].map(|end| end.map(f32::round)),
            [[75.0, 100.0], [225.0, 100.0]]
        );
    }
}
