//! Every saved game, and which of them is the latest (docs/stored-data.md).
//!
//! Each game has a head of its own in the store, so starting one never writes
//! over another. A game that is not worth keeping is deleted once it is neither
//! the latest nor the one before it.

mod chain;
mod head;
pub mod released;
mod writer;

pub use head::{GameId, SavedGame};
pub(super) use writer::Stored;

use super::{Game, GameKind};
use crate::stored::{ReadError, Store, StoreFailed, json};
use serde::{Deserialize, Serialize};

const LATEST_KEY: &str = "rearrange.latest";
const LATEST_VERSION: usize = 1;

/// The game that a plain visit resumes, and the one for Back to last game.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Latest {
    game: GameId,
    last: Option<GameId>,
}

/// Saves a game, the last game, and any that it has displaced. What fails is
/// tried again by the next call.
pub fn save(
    game: &mut Game,
    now: super::Moment,
    store: &mut dyn Store,
) -> Result<(), StoreFailed> {
    game.displaced.retain_mut(|old| {
        if let Some(id) =
            old.stored.intact_id(store).filter(|_| !old.is_worth_keeping())
        {
            remove(id, store);
        }
        old.is_worth_keeping() && writer::write(old, now, store).is_err()
    });
    let last = game.last.as_mut().filter(|last| last.stored.is_due);
    let saved_last =
        last.map_or(Ok(()), |last| writer::write(last, now, store));
    writer::write(game, now, store)?;
    if game.stored.is_newly_played {
        let last = game.last.as_ref().and_then(|last| last.stored.id);
        game.stored
            .id
            .map_or(Ok(()), |game| make_latest(Latest { game, last }, store))?;
        game.stored.is_newly_played = false;
    }
    if game.displaced.is_empty() { saved_last } else { Err(StoreFailed) }
}

/// Loads the latest game with the one before it, and reports any that cannot
/// be read. Those stay where they are, for a later release or a backup.
pub fn load_latest(
    store: &dyn Store,
    mut report: impl FnMut(ReadError),
) -> Option<Game> {
    let latest = read_latest(store)?.map_err(&mut report).ok()?;
    let mut load = |id| load(id, store)?.map_err(&mut report).ok();
    let (game, last) = (load(latest.game), latest.last.and_then(&mut load));
    Some(Game { last: last.map(Box::new), ..game.unwrap_or_default() })
}

/// Loads a game, if the store has one with that id.
pub fn load(id: GameId, store: &dyn Store) -> Option<Result<Game, ReadError>> {
    store.get(&id.key()).map(|text| head::load(id, text, store))
}

/// Lists the games that are worth keeping, newest first.
pub fn list(store: &dyn Store) -> Vec<SavedGame> {
    let ids = ids(store).into_iter();
    let mut all: Vec<_> =
        ids.filter_map(|id| SavedGame::read(id, store)).collect();
    all.retain(|game| game.is_worth_keeping());
    all.sort_unstable_by_key(|game| {
        std::cmp::Reverse((game.played_at(), game.id))
    });
    all
}

/// Loads the newest saved game of a daily puzzle, a challenge or a lesson.
pub fn find(kind: &GameKind, store: &dyn Store) -> Option<Game> {
    let wanted = head::describe_kind(kind);
    let mut found =
        list(store).into_iter().filter(|game| game.is_of_kind(&wanted));
    found.find_map(|game| load(game.id, store)?.ok())
}

/// Gives what has become of a game that another tab has changed or ended, unless
/// that would drop moves which this tab could not save.
pub fn newer_version(game: &Game, store: &dyn Store) -> Option<Game> {
    let id = game.stored.id.filter(|_| game.stored.is_outdated(store))?;
    match load(id, store) {
        Some(newer) => newer.ok(),
        // It was finished or removed.
        None if game.is_worth_keeping() => {
            load_latest(store, drop).filter(|latest| latest.stored.id.is_some())
        }
        None => None,
    }
}

/// Removes a game, and gives its entries, with its head last.
pub fn remove(id: GameId, store: &mut dyn Store) -> Vec<(String, String)> {
    let keys = SavedGame::read(id, store)
        .map(|game| game.keys(store))
        .unwrap_or_default();
    let entries = keys
        .into_iter()
        .filter_map(|key| Some((key.clone(), store.get(&key)?)));
    let entries: Vec<_> = entries.collect();
    entries.iter().rev().for_each(|(key, _)| store.remove(key));
    entries
}

/// Stores a removed game's entries again: all of them, or none.
pub fn put_back(
    entries: &[(String, String)],
    store: &mut dyn Store,
) -> Result<(), StoreFailed> {
    // An open tab may have saved the game again meanwhile.
    if entries.last().is_some_and(|head| store.get(&head.0).is_some()) {
        return Ok(());
    }
    let written =
        entries.iter().try_for_each(|(key, text)| store.set(key, text));
    written
        .inspect_err(|_| entries.iter().for_each(|(key, _)| store.remove(key)))
}

/// Adds a game from a backup or an older format, and says whether it was new.
///
/// It takes the place of an earlier state of itself, and stands beside a state
/// that was played differently. Adding it again changes nothing.
pub fn adopt(
    game: &mut Game,
    store: &mut dyn Store,
) -> Result<bool, StoreFailed> {
    let own = game.stored.id.unwrap_or(GameId(game.id));
    let other = GameId::of(&(own, game.record().write()));
    for id in [own, other] {
        let stored = match load(id, store) {
            None => Stored::at(id),
            Some(Ok(held)) if held.continues(game) => {
                game.stored = Stored::at(id);
                return Ok(false);
            }
            Some(Ok(held)) if game.continues(&held) => held.stored,
            Some(_) => continue,
        };
        return writer::write_as(game, stored, store).map(|()| true);
    }
    Ok(false)
}

/// Makes a game the latest, unless there is one.
pub fn offer_as_latest(
    game: &Game,
    store: &mut dyn Store,
) -> Result<(), StoreFailed> {
    match (game.stored.id, store.get(LATEST_KEY)) {
        (Some(game), None) => make_latest(Latest { game, last: None }, store),
        _ => Ok(()),
    }
}

/// Lists the ids of all saved games.
pub fn ids(store: &dyn Store) -> Vec<GameId> {
    store
        .keys(head::PREFIX)
        .iter()
        .filter_map(|key| GameId::of_key(key))
        .collect()
}

/// Lists the keys that a saved game takes up, or all that might be its own if
/// it cannot be read.
pub fn keys_of(id: GameId, store: &dyn Store) -> Vec<String> {
    let mut keys = store.keys(&chain::prefix(id));
    keys.push(id.key());
    keys
}

/// Notes the latest games, and deletes those before them that are not worth keeping.
fn make_latest(
    latest: Latest,
    store: &mut dyn Store,
) -> Result<(), StoreFailed> {
    let before = read_latest(store).and_then(Result::ok);
    if before == Some(latest) {
        return Ok(());
    }
    store.set(LATEST_KEY, &json::write(LATEST_VERSION, &latest))?;
    for id in before.iter().flat_map(|it| it.last.into_iter().chain([it.game]))
    {
        let is_latest = id == latest.game || Some(id) == latest.last;
        if !is_latest
            && SavedGame::read(id, store)
                .is_some_and(|it| !it.is_worth_keeping())
        {
            remove(id, store);
        }
    }
    Ok(())
}

/// Reads which games are the latest, if that is stored.
fn read_latest(store: &dyn Store) -> Option<Result<Latest, ReadError>> {
    store.get(LATEST_KEY).map(|text| json::read(LATEST_VERSION, &text))
}

#[cfg(test)]
mod tests;
