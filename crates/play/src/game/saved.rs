//! The game's stored form (docs/stored-data.md).
//!
//! Full pages of steps are written once, under keys of their own. The sheet
//! holds the rest and is written last, so a save costs the same at any move
//! and either happens whole or not at all.

use super::{Clock, Game, Phase, Rank};
use crate::stored::{Fault, Sheet, Step, Store, StoreFailed};
use rearrange::Board;

/// The sheet's key, and the start of each page's.
pub const KEY: &str = "rearrange.game";
const PAGE_STEPS: usize = 128;

/// Writes a game to a store, remembering what is there already.
#[derive(Default)]
pub struct Saver {
    sheet: Option<String>,
    id: u64,
    pages: usize,
    played: usize,
}

impl Saver {
    /// Writes what has changed since the last save.
    pub fn save(
        &mut self,
        game: &mut Game,
        now: f64,
        store: &mut dyn Store,
    ) -> Result<(), StoreFailed> {
        // Another tab may have saved over this one's pages.
        let intact = self.sheet.is_some()
            && self.id == game.id
            && store.get(KEY) == self.sheet;
        let is_idle = (self.id, self.played) == (game.id, game.played)
            && game.saved_steps == game.steps.len();
        if !intact && is_idle && self.sheet.is_some() {
            // The game that was played last is the one to resume.
            return Ok(());
        }
        let written = if intact { game.saved_steps / PAGE_STEPS } else { 0 };
        let (pages, rest) = game.steps.as_chunks::<PAGE_STEPS>();
        for (index, page) in pages.iter().enumerate().skip(written) {
            store.set(&page_key(game.id, index), &Step::write_all(page))?;
        }
        let sheet = write_sheet(game, rest, now);
        store.set(KEY, &sheet)?;
        if !intact || pages.len() < self.pages {
            drop_other_pages(game.id, pages.len(), store);
        }
        *self = Self {
            sheet: Some(sheet),
            id: game.id,
            pages: pages.len(),
            played: game.played,
        };
        game.saved_steps = game.steps.len();
        Ok(())
    }
}

/// Reads a game back, with its clock paused, by replaying its moves.
pub fn load(text: &str, store: &dyn Store) -> Result<Game, Fault> {
    let sheet = Sheet::read("game", text)?;
    let start: Board = sheet.get("start")?;
    let id = sheet.get("id")?;
    let mut steps = Vec::new();
    for index in 0..sheet.get("pages")? {
        let page = store.get(&page_key(id, index)).ok_or(Fault::Damaged)?;
        steps.extend(Step::read_all(&page)?);
        Fault::unless(steps.len() == (index + 1) * PAGE_STEPS)?;
    }
    steps.extend(Step::read_all(sheet.text("steps")?)?);
    Step::replay(&start, &steps).ok_or(Fault::Damaged)?;
    let played = sheet.get("played")?;
    let board = steps.get(..played).and_then(|made| Step::replay(&start, made));
    let board = board.ok_or(Fault::Damaged)?;
    let (phase, clock) = match (sheet.text("phase")?, sheet.get("ms")?) {
        ("ready", _) if steps.is_empty() => (Phase::Playing, Clock::Ready),
        ("playing", ms) => (Phase::Playing, Clock::Paused(ms)),
        ("won", ms) if board.is_solved() => (Phase::Won, Clock::Stopped(ms)),
        _ => return Err(Fault::Damaged),
    };
    Ok(Game {
        board,
        phase,
        clock,
        rank: if sheet.get("ranked")? { Rank::Ranked } else { Rank::Casual },
        steps,
        played,
        id,
        date: sheet.get::<u64>("date")?.min(u64::MAX / 2),
        ..Game::on(start)
    })
}

/// Writes everything but the full pages.
fn write_sheet(game: &Game, rest: &[Step], now: f64) -> String {
    let phase = match game.clock {
        Clock::Ready => "ready",
        Clock::Running { .. } | Clock::Paused(_) => "playing",
        Clock::Stopped(_) => "won",
    };
    Sheet::write(
        "game",
        &[
            ("id", &game.id),
            ("date", &game.date),
            ("phase", &phase),
            ("ranked", &(game.rank == Rank::Ranked)),
            ("ms", &game.clock.read(now)),
            ("start", &game.start),
            ("played", &game.played),
            ("pages", &(game.steps.len() / PAGE_STEPS)),
            ("steps", &Step::write_all(rest)),
        ],
    )
}

/// Removes the pages of earlier games, and of undone moves.
fn drop_other_pages(id: u64, pages: usize, store: &mut dyn Store) {
    let own: Vec<_> = (0..pages).map(|index| page_key(id, index)).collect();
    for key in store.keys(&format!("{KEY}.")) {
        if !own.contains(&key) {
            store.remove(&key);
        }
    }
}

/// Names one page of one game.
fn page_key(id: u64, index: usize) -> String {
    format!("{KEY}.{id}.{index}")
}

#[cfg(test)]
mod tests;
