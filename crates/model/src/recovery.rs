//! Brings stored data back into use: that of older releases, and what was set aside.

use crate::{
    Record,
    game::{
        Game,
        saved::{self, released},
    },
    settings::{self, Settings},
    stored::{ASIDE, Entries, ReadError, Store, StoreFailed, set_aside},
};
use std::collections::BTreeMap;

/// Gives the latest game of an older release, and moves it to today's format.
///
/// The old keys go only once that has worked. Any that cannot be read are
/// reported, and set aside.
pub fn upgrade_games(
    store: &mut dyn Store,
    date: u64,
    mut report: impl FnMut(ReadError),
) -> Option<Game> {
    let mut is_whole = true;
    let [latest, last] = [released::KEY, released::LAST_KEY].map(|key| {
        let game = released::load(&store.get(key)?, store).map_err(&mut report);
        is_whole &= game.is_ok();
        game.ok()
    });
    let mut game = match (latest, last) {
        (Some(mut game), last) => {
            game.last = last.map(Box::new);
            Some(game)
        }
        (None, last) => last,
    };
    let heads = [released::KEY, released::LAST_KEY].map(|key| store.get(key));
    let upgraded =
        game.as_mut().map_or(Ok(()), |game| released::upgrade(game, store));
    let mut drafts = heads.iter().flatten();
    if upgraded
        .and_then(|()| {
            drafts.try_for_each(|head| released::keep_draft(head, store))
        })
        .is_err()
    {
        return game;
    }
    if !is_whole {
        // If there is no room, they stay where they are. Nothing writes there.
        let _ = set_aside(store, released::KEY, date);
    } else if game.is_some() {
        store.keys(released::KEY).iter().for_each(|key| store.remove(key));
    }
    game.and_then(|_| saved::load_latest(store, report))
}

/// Takes back whatever was set aside and can now be read, as after a visit to
/// an older release.
pub fn read_back(store: &mut dyn Store) {
    let mut places = BTreeMap::<String, Entries>::new();
    for key in store.keys(ASIDE) {
        if let Some((place, inner)) = key[ASIDE.len()..].split_once('.') {
            let entries = places.entry(format!("{ASIDE}{place}.")).or_default();
            entries.extend(store.get(&key).map(|text| (inner.into(), text)));
        }
    }
    for (place, entries) in places {
        let (taken, left): (Vec<_>, Vec<_>) = entries
            .keys()
            .partition(|key| take_back(key, &entries, store) == Ok(true));
        taken.iter().for_each(|key| store.remove(&format!("{place}{key}")));
        // A game's pages go with the last head that needs them.
        let is_head = |key: &&String| {
            [released::KEY, released::LAST_KEY].contains(&key.as_str())
        };
        if taken.iter().any(is_head) && !left.iter().any(is_head) {
            let pages = store.keys(&format!("{place}{}", released::KEY));
            pages.iter().for_each(|key| store.remove(key));
        }
    }
}

/// Merges one of some entries into the store, and says whether it could be read.
fn take_back(
    key: &str,
    entries: &Entries,
    store: &mut dyn Store,
) -> Result<bool, StoreFailed> {
    let text = &entries[key];
    match key {
        released::KEY | released::LAST_KEY => {
            let Ok(mut game) = released::load(text, entries) else {
                return Ok(false);
            };
            released::keep_draft(text, store)?;
            if game.is_worth_keeping() {
                saved::adopt(&mut game, store)?;
                saved::offer_as_latest(&game, store)?;
            }
        }
        settings::KEY => {
            let (Ok(old), Ok(own)) =
                (Settings::read(text), Settings::load(store))
            else {
                return Ok(false);
            };
            store.set(
                key,
                &Settings::merge(&Settings::default(), &own, &old).write(),
            )?;
        }
        _ if key.starts_with(Record::OUTBOX) && Record::read(text).is_ok() => {
            store.set(key, text)?;
        }
        _ => return Ok(false),
    }
    Ok(true)
}
