//! Shares the time between a proof and the probes for a shorter solution.

use super::{ending::Ending, table::Tables, table_search::TableSearch};
use crate::{Board, solver::optimal::Outcome};

const FIRST_WIDTH: usize = 256;
const MOST_WIDTH: usize = 16_384;
/// A slice of the proof earns the next probe so much width.
const WIDTH_A_SLICE: usize = 400;

/// The probe under way, and what decides on the next.
#[derive(Default)]
pub struct Probes {
    running: Option<TableSearch>,
    /// The last probe's width, and the length that it looked for.
    last: (usize, usize),
    earned: usize,
}

impl Probes {
    /// Does a slice of a probe for some length, unless the proof is to have it.
    ///
    /// Each new length gets a probe. A wider one follows once the proof has
    /// taken about as long as that will.
    pub fn advance(
        &mut self,
        endings: &[Ending; 2],
        goal: &Board,
        tables: &Tables,
        length: usize,
    ) -> Option<Outcome> {
        let (width, last_length) = self.last;
        let is_wider_due = self.running.is_none()
            && width < MOST_WIDTH
            && self.earned >= 2 * width;
        if last_length != length || is_wider_due {
            let width = if last_length == length {
                2 * width
            } else {
                width.max(FIRST_WIDTH)
            };
            *self = Self {
                running: Some(TableSearch::probe(width)),
                last: (width, length),
                earned: 0,
            };
        }
        let Some(probe) = &mut self.running else {
            self.earned += WIDTH_A_SLICE;
            return None;
        };
        Some(match probe.advance(endings, goal, tables, length) {
            Outcome::AtLeast(_) => {
                self.running = None;
                Outcome::Working
            }
            outcome => outcome,
        })
    }
}
