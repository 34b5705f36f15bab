//! The game's stored form (docs/stored-data.md).
//!
//! Full pages of moves are written once, under keys of their own. The head
//! holds the rest and is written last, so a save costs the same at any move
//! and either happens whole or not at all.

use super::{Clock, Draft, Game, GameKind, Phase, Rank};
use crate::{
    Leg, Rules, TimedMove,
    stored::{Format, ReadError, Store, StoreFailed},
};
use rearrange::Board;

/// The head's key, and the start of every other key of either game.
pub const KEY: &str = "rearrange.game";
/// The key of the last game's head.
pub const LAST_KEY: &str = "rearrange.game.last";
const FORMAT: Format =
    Format { kind: "game", migrations: &[Rules::add_to_version_1] };
const PAGE_MOVES: usize = 128;

/// Writes a game and its last game to a store, remembering what is there.
#[derive(Default)]
pub struct Saver {
    head: Option<String>,
    id: u64,
    pages: usize,
    played: usize,
    legs: usize,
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
        let stored = store.get(KEY);
        let is_own = stored == self.head;
        let intact = self.head.is_some() && self.id == game.id && is_own;
        let is_idle = (self.id, self.played, self.legs)
            == (game.id, game.played, game.done.len())
            && game.saved_moves == game.history.len();
        if !intact && is_idle && self.head.is_some() {
            // The game that was played last is the one to resume.
            return Ok(());
        }
        // Another tab's game becomes the last, unless this one has just made one.
        if let Some(text) = stored.filter(|_| !is_own && self.head.is_some())
            && game.last.as_ref().is_none_or(|last| last.id != self.id)
            && let Ok(other) = load(&text, store)
            && other.id != game.id
            && !other.is_untouched()
        {
            game.last = Some(Box::new(other));
        }
        // Otherwise the last game changes only when the game's id does.
        if let Some(last) = game.last.as_ref().filter(|_| !intact) {
            write(last, LAST_KEY, (0, 0), now, store)?;
        }
        let written = if intact {
            (game.saved_moves / PAGE_MOVES, self.legs)
        } else {
            (0, 0)
        };
        let head = Some(write(game, KEY, written, now, store)?);
        let pages = game.history.len() / PAGE_MOVES;
        match intact {
            true => (pages..self.pages)
                .for_each(|at| store.remove(&page_key(game.id, at))),
            false => drop_other_games(game, store),
        }
        *self = Self {
            head,
            id: game.id,
            pages,
            played: game.played,
            legs: game.done.len(),
        };
        game.saved_moves = game.history.len();
        Ok(())
    }
}

/// Reads a game back, with its clock paused, by replaying its moves.
pub fn load(text: &str, store: &dyn Store) -> Result<Game, ReadError> {
    let fields = FORMAT.read(text)?;
    let (start, rules) = Rules::read(&fields)?;
    let id = fields.get("id")?;
    let mut history = Vec::new();
    for index in 0..fields.get("pages")? {
        let page = store.get(&page_key(id, index)).ok_or(ReadError::Damaged)?;
        history.extend(TimedMove::read_all(&page)?);
        ReadError::unless(history.len() == (index + 1) * PAGE_MOVES)?;
    }
    history.extend(TimedMove::read_all(fields.text("steps")?)?);
    TimedMove::replay(&start, &history).ok_or(ReadError::Damaged)?;
    let leg = |at| Leg::read(&store.get(&leg_key(id, at)).unwrap_or_default());
    let done =
        (0..fields.or("boards", 0)?).map(leg).collect::<Result<_, _>>()?;
    let played = fields.get("played")?;
    let board =
        history.get(..played).and_then(|made| TimedMove::replay(&start, made));
    let board = board.ok_or(ReadError::Damaged)?;
    let (phase, clock) = match (fields.text("phase")?, fields.get("ms")?) {
        ("ready", _) if history.is_empty() => (Phase::Playing, Clock::Ready),
        ("playing", ms) => (Phase::Playing, Clock::Paused(ms)),
        ("held", ms) => (Phase::Playing, Clock::Held(ms)),
        ("won", ms) if board == rules.target() => {
            (Phase::Won, Clock::Stopped(ms))
        }
        _ => return Err(ReadError::Damaged),
    };
    let mut game = Game {
        board,
        phase,
        clock,
        rank: if fields.get("ranked")? { Rank::Ranked } else { Rank::Casual },
        done,
        history,
        played,
        id,
        date: fields.get::<u64>("date")?.min(u64::MAX / 2),
        kind: GameKind::read(
            fields.text("occasion").unwrap_or("free"),
            store.get(&link_key(id)),
        )?,
        was_hinted: fields.or("hinted", false)?,
        ..Game::on(start, rules)
    };
    let fits = |draft: &Board| draft.goal() == game.board.goal();
    game.draft = fields.board("draft").ok().filter(fits).map(Draft::of);
    game.mark_hole(fields.or("hole", usize::MAX)?);
    Ok(game)
}

/// Writes a game's pages and finished boards from some on, then its head, and gives that.
fn write(
    game: &Game,
    key: &str,
    (first_page, first_leg): (usize, usize),
    now: f64,
    store: &mut dyn Store,
) -> Result<String, StoreFailed> {
    let (pages, rest) = game.history.as_chunks::<PAGE_MOVES>();
    for (index, page) in pages.iter().enumerate().skip(first_page) {
        store.set(&page_key(game.id, index), &TimedMove::write_all(page))?;
    }
    for (index, leg) in game.done.iter().enumerate().skip(first_leg) {
        store.set(&leg_key(game.id, index), &leg.write())?;
    }
    if let GameKind::Challenge(challenge) = &game.kind
        && store.get(&link_key(game.id)).is_none()
    {
        store.set(&link_key(game.id), &challenge.to_stored())?;
    }
    let head = write_head(game, rest, now);
    store.set(key, &head).map(|()| head)
}

/// Writes everything but the full pages.
fn write_head(game: &Game, rest: &[TimedMove], now: f64) -> String {
    let phase = match game.clock {
        Clock::Ready => "ready",
        Clock::Running { .. } | Clock::Paused(_) => "playing",
        Clock::Held(_) => "held",
        Clock::Stopped(_) => "won",
    };
    FORMAT.write(&[
        ("id", &game.id),
        ("date", &game.date),
        ("phase", &phase),
        ("ranked", &(game.rank == Rank::Ranked)),
        ("ms", &game.clock.read(now)),
        ("goal", &game.rules.goal.name()),
        ("mode", &game.rules.mode),
        ("boards", &game.done.len()),
        ("start", &game.start),
        ("hinted", &game.was_hinted),
        ("hole", &game.marked_hole()),
        ("occasion", &game.kind.name()),
        (
            "draft",
            &game
                .draft
                .as_ref()
                .map(|d| d.board.to_string())
                .unwrap_or_default(),
        ),
        ("played", &game.played),
        ("pages", &(game.history.len() / PAGE_MOVES)),
        ("steps", &TimedMove::write_all(rest)),
    ])
}

/// Removes what is left of earlier games.
fn drop_other_games(game: &Game, store: &mut dyn Store) {
    let owns = |game: &Game, key: &str| {
        key.starts_with(&format!("{KEY}.{}.", game.id))
    };
    for key in store.keys(&format!("{KEY}.")) {
        let last = game.last.as_deref();
        if !owns(game, &key)
            && last.is_none_or(|last| key != LAST_KEY && !owns(last, &key))
        {
            store.remove(&key);
        }
    }
}

/// Names one finished board of a marathon or a relay.
fn leg_key(id: u64, index: usize) -> String {
    format!("{KEY}.{id}.board.{index}")
}

/// Names the link that a challenge came in.
fn link_key(id: u64) -> String {
    format!("{KEY}.{id}.link")
}

/// Names one page of one game.
fn page_key(id: u64, index: usize) -> String {
    format!("{KEY}.{id}.{index}")
}

#[cfg(test)]
mod tests;
