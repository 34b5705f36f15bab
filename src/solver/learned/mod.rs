//! A learned estimate of a board's length, and the beam that it guides.

mod beam;
pub mod network;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use beam::{LearnedBeam, LearnedOutcome};
pub use network::{Kind, Network};

use super::Search;
use crate::puzzle::{Board, Metric};
use std::sync::Arc;

/// The networks that all searches share.
#[derive(Default)]
pub struct Networks(Vec<Arc<Network>>);

impl Networks {
    /// Says whether the network of a kind is here.
    pub fn has(&self, kind: Kind) -> bool {
        self.0.iter().any(|network| network.kind() == kind)
    }

    /// Takes the weights of a kind, and says whether they were sound.
    pub fn add(&mut self, kind: Kind, bytes: &[u8]) -> bool {
        let Some(network) = Network::from_bytes(kind, bytes) else {
            return false;
        };
        self.0.retain(|network| network.kind() != kind);
        self.0.push(Arc::new(network));
        true
    }

    /// Adds the weights that a search wants, from those in the crate.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn add_included(&mut self, search: &Search) {
        if let Some(kind) = search.wanted_weights()
            && !self.has(kind)
        {
            self.add(kind, included(kind));
        }
    }

    /// Gives a search the network that it wants, if that is here.
    pub fn lend(&self, search: &mut Search) {
        let wanted = search.wanted_weights();
        if let Some(network) = self.0.iter().find(|n| Some(n.kind()) == wanted)
        {
            search.use_network(network);
        }
    }
}

/// Gives the largest network that a board's solution can end in.
pub fn kind_for(board: &Board, metric: Metric) -> Option<Kind> {
    let side = board.size().rows.min(board.size().columns);
    let fitting =
        Kind::all().filter(|kind| kind.metric == metric && kind.side <= side);
    fitting.last().filter(|_| board.holes().len() == 1)
}

/// Gives the crate's own weights of a kind.
#[cfg(not(target_arch = "wasm32"))]
fn included(kind: Kind) -> &'static [u8] {
    macro_rules! weights {
        ($name:literal) => {
            include_bytes!(concat!("../../../weights/", $name, ".bin"))
        };
    }
    match (kind.metric, kind.side) {
        (Metric::Single, 5) => weights!("5x5"),
        (Metric::Single, 6) => weights!("6x6"),
        (Metric::Single, 7) => weights!("7x7"),
        (Metric::Single, _) => weights!("8x8"),
        (Metric::Multi, 4) => weights!("4x4-multi"),
        (Metric::Multi, 5) => weights!("5x5-multi"),
        (Metric::Multi, 6) => weights!("6x6-multi"),
        (Metric::Multi, _) => weights!("7x7-multi"),
    }
}
