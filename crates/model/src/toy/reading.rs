//! What the reader of photos is asked, and what is kept of its answer.

use super::Toy;
use crate::{GameGoal, stored::read_board};
use serde::{Deserialize, Serialize};

/// The outer corners of the tiles in a photo's pixels, clockwise from the top left.
pub type Corners = [[f32; 2]; 4];

/// What a board's tiles show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Faces {
    Numbers,
    Picture,
}

/// What the player has said about the board. The rest is to be found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct ScanRequest {
    pub corners: Option<Corners>,
    pub rows: Option<usize>,
    pub columns: Option<usize>,
    pub kind: Option<Faces>,
}

/// The reader's answer, as `crates/bindings/scanner` writes it.
#[derive(Deserialize)]
pub struct Reading {
    board: String,
    goal: String,
    kind: Faces,
    pub corners: Corners,
    doubtful: Vec<(usize, usize)>,
    mix_ups: Vec<[usize; 2]>,
    twins: Vec<[usize; 2]>,
}

/// Why there is no reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScanFailure {
    NoBoard,
    /// The corners cross, or enclose next to nothing.
    Corners,
    /// The reader could not be loaded, or it stopped.
    NotRun,
}

/// Where a board was read, and how sure that reading is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// The hash of the photo's bytes.
    pub photo: u64,
    pub corners: Corners,
    pub faces: Faces,
    /// The squares that may be misread.
    pub doubtful: Vec<usize>,
    /// The pairs of squares that may be mixed up, likeliest first.
    pub mix_ups: Vec<[usize; 2]>,
    /// The pairs of squares whose tiles look the same.
    pub twins: Vec<[usize; 2]>,
}

impl Reading {
    /// Makes the board that was read in the photo with an id.
    pub fn into_toy(self, photo: u64) -> Option<Toy> {
        let (board, goal) =
            (read_board(&self.board).ok()?, read_board(&self.goal).ok()?);
        let square = |(row, column)| board.size().square(row, column);
        let doubtful = self.doubtful.into_iter().map(square).collect();
        let Self { corners, kind: faces, mix_ups, twins, .. } = self;
        let source = Source { photo, corners, faces, doubtful, mix_ups, twins };
        Some(Toy { source: Some(source), ..Toy::of(board, GameGoal::of(goal)) })
    }
}

impl Source {
    /// Drops all doubt about squares that the player has put right.
    pub(super) fn settle(&mut self, squares: &[usize]) {
        self.doubtful.retain(|square| !squares.contains(square));
        self.mix_ups
            .retain(|pair| !pair.iter().any(|square| squares.contains(square)));
    }
}
