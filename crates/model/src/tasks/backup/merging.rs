//! Merges a backup's games, days and settings into the small store.

use super::Restored;
use crate::{
    daily::Score,
    game::saved,
    platform::Platform,
    recovery,
    settings::{self, Settings},
    stored::{ASIDE, Entries, Store, StoreFailed},
    tasks::{SLICE_MS, Slices, photos::Album},
    toy::Toy,
};

/// Adds what is new among a backup's entries, and counts it.
pub async fn merge(
    platform: &impl Platform,
    mut backup: Entries,
    album: &Album,
    had_results: bool,
    restored: &mut Restored,
) -> Result<(), StoreFailed> {
    let (store, mut slices) =
        (&mut *platform.store(), Slices::new(platform, SLICE_MS));
    recovery::upgrade_games(&mut backup, 0, drop);
    merge_settings(&backup, album, had_results, store, restored)?;
    for (day, score) in Score::all(&backup) {
        restored.days += usize::from(score.merge(day, store)?);
        slices.pause_if_due().await;
    }
    if let Some(Ok(toy)) = Toy::load(&backup) {
        toy.offer(store)?;
    }
    let mut unreadable = Store::keys(&backup, ASIDE);
    unreadable.extend(Score::unreadable_keys(&backup));
    for id in saved::ids(&backup) {
        match saved::load(id, &backup) {
            Some(Ok(mut game)) if game.is_worth_keeping() => {
                game.picture = game.picture.map(|theme| album.rename(theme));
                let is_new = saved::adopt(&mut game, store)?;
                restored.games += usize::from(is_new && !game.is_won());
            }
            Some(Err(_)) => unreadable.extend(saved::keys_of(id, &backup)),
            _ => {}
        }
        slices.pause_if_due().await;
    }
    for key in unreadable {
        if store.get(&key).is_none() {
            store.set(&key, &backup[&key])?;
            restored.unreadable += 1;
        }
    }
    Ok(())
}

/// Takes the backup's lessons and levels, and each setting that was never changed here.
fn merge_settings(
    backup: &Entries,
    album: &Album,
    had_results: bool,
    store: &mut dyn Store,
    restored: &mut Restored,
) -> Result<(), StoreFailed> {
    let (Ok(own), Ok(mut theirs)) =
        (Settings::load(store), Settings::load(backup))
    else {
        return Ok(());
    };
    theirs.theme = album.rename(theirs.theme);
    theirs.crops = theirs.crops.renamed(|theme| album.rename(theme));
    theirs.backed_up = own.backed_up;
    // To take another device's session would end this one's.
    if had_results {
        theirs.session = own.session;
    }
    let merged = Settings::merge(&Settings::default(), &own, &theirs);
    if merged != own {
        store.set(settings::KEY, &merged.write())?;
    }
    restored.levels = merged.journey.gains_over(&own.journey);
    restored.lessons = (merged.lessons ^ own.lessons).count_ones() as usize;
    restored.has_settings =
        Settings { lessons: own.lessons, journey: own.journey, ..merged }
            != own;
    Ok(())
}
