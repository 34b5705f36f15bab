//! A learned estimate of a board's length, and the beam that it guides.

mod beam;
pub mod network;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use beam::{LearnedBeam, LearnedOutcome};
pub use network::Network;

use super::Search;
use crate::puzzle::Board;
use std::sync::Arc;

/// The networks that all searches share.
#[derive(Default)]
pub struct Networks(Vec<Arc<Network>>);

impl Networks {
    /// Says whether the network for a side is here.
    pub fn has(&self, side: usize) -> bool {
        self.0.iter().any(|network| network.side() == side)
    }

    /// Takes the weights for a side, and says whether they were sound.
    pub fn add(&mut self, side: usize, bytes: &[u8]) -> bool {
        let Some(network) = Network::from_bytes(side, bytes) else {
            return false;
        };
        self.0.retain(|network| network.side() != side);
        self.0.push(Arc::new(network));
        true
    }

    /// Adds the weights that a search wants, from those in the crate.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn add_included(&mut self, search: &Search) {
        if let Some(side) = search.wanted_weights()
            && !self.has(side)
        {
            self.add(side, included(side));
        }
    }

    /// Gives a search the network that it wants, if that is here.
    pub fn lend(&self, search: &mut Search) {
        let wanted = search.wanted_weights();
        if let Some(network) = self.0.iter().find(|n| Some(n.side()) == wanted)
        {
            search.use_network(network);
        }
    }
}

/// Gives the side of the learned square that a board's solution can end in.
pub fn side_for(board: &Board) -> Option<usize> {
    let side = board.size().rows.min(board.size().columns);
    (side >= 5 && board.holes().len() == 1).then_some(side.min(7))
}

/// Gives the crate's own weights for a side.
#[cfg(not(target_arch = "wasm32"))]
fn included(side: usize) -> &'static [u8] {
    match side {
        5 => include_bytes!("../../../weights/5x5.bin"),
        6 => include_bytes!("../../../weights/6x6.bin"),
        _ => include_bytes!("../../../weights/7x7.bin"),
    }
}
