//! Writes one game, and never over moves that another tab has made.

use super::{
    GameId,
    chain::{self, Chain, Part},
    head::{ClockState, Head, Play, VERSION},
};
use crate::{
    TimedMove,
    game::{Clock, Game, Moment, Phase},
    stored::{ReadError, Store, StoreFailed, json},
};

/// The moves in a full page.
const PAGE_MOVES: usize = 128;

/// What a game knows of its own place in the store.
#[derive(Clone, Default)]
pub struct Stored {
    pub id: Option<GameId>,
    /// The head as it was last read or written, and its text.
    head: Option<(Head, String)>,
    /// The chains of that head: its pages, its boards and its challenge.
    chains: [Chain; 3],
    /// Whether the game has changed in some way that is not yet written.
    pub is_due: bool,
    /// Whether the game has been played or opened since it was last made the latest.
    pub is_newly_played: bool,
}

/// Writes what has changed in a game.
///
/// If another tab has played the same game on, this one is written under a new
/// id. But if this one has not been played meanwhile, nothing is written.
pub fn write(
    game: &mut Game,
    now: Moment,
    store: &mut dyn Store,
) -> Result<(), StoreFailed> {
    let intact_id = game.stored.intact_id(store);
    let (chains, parts) = extend_chains(game, intact_id.is_some());
    let play = describe_play(game, &chains);
    let known = game.stored.head.as_ref().map(|known| &known.0);
    let is_played = known.is_none_or(|known| known.play != play);
    let played_at = match known {
        Some(known) if !is_played && !game.stored.is_newly_played => {
            known.played_at
        }
        _ => now.date,
    };
    let Some(id) =
        intact_id.or_else(|| find_place(game, &play, is_played, store))
    else {
        game.stored.is_due = false;
        return Ok(());
    };
    game.stored.is_due = true;
    game.stored.is_newly_played |= is_played;
    let head = describe(game, play, played_at, now.ms);
    commit(game, id, head, (chains, parts), store)
}

/// Finds an id for a game that is new, or whose head another tab has touched.
/// A game that the other tab has merely left behind needs none.
fn find_place(
    game: &Game,
    play: &Play,
    is_played: bool,
    store: &dyn Store,
) -> Option<GameId> {
    let mut id = game.stored.id.unwrap_or_else(|| first_id(game));
    let known = game.stored.head.as_ref().map(|known| &known.0.play);
    loop {
        let Some(theirs) = stored_play(id, store) else {
            return (is_played || game.stored.is_newly_played).then_some(id);
        };
        let is_own = Some(id) == game.stored.id;
        if theirs.is_ok_and(|theirs| {
            theirs == *play || (is_own && Some(&theirs) == known)
        }) {
            return Some(id);
        }
        id = is_played.then(|| GameId::of(&(id, play)))?;
    }
}

/// Reads what has been played of the game with an id, if there is one.
fn stored_play(
    id: GameId,
    store: &dyn Store,
) -> Option<Result<Play, ReadError>> {
    store
        .get(&id.key())
        .map(|text| json::read(VERSION, &text).map(|head: Head| head.play))
}

/// Writes a whole game in some place, and keeps the time of its last move.
pub fn write_as(
    game: &mut Game,
    place: Stored,
    store: &mut dyn Store,
) -> Result<(), StoreFailed> {
    let played_at =
        game.stored.head.as_ref().map_or(game.date, |known| known.0.played_at);
    let id = place.id.ok_or(StoreFailed)?;
    game.stored = place;
    let (chains, parts) = extend_chains(game, false);
    let head = describe(game, describe_play(game, &chains), played_at, 0.0);
    commit(game, id, head, (chains, parts), store)
}

/// Writes new parts and then the head, and removes the parts that are left over.
fn commit(
    game: &mut Game,
    id: GameId,
    head: Head,
    (chains, parts): ([Chain; 3], Vec<Part>),
    store: &mut dyn Store,
) -> Result<(), StoreFailed> {
    let parts =
        parts.into_iter().map(|(name, text)| (chain::key(id, &name), text));
    let parts: Vec<_> =
        parts.filter(|(key, _)| store.get(key).is_none()).collect();
    let text = json::write(VERSION, &head);
    let written = parts.iter().try_for_each(|(key, text)| store.set(key, text));
    if let Err(failed) = written.and_then(|()| store.set(&id.key(), &text)) {
        parts.iter().for_each(|(key, _)| store.remove(key));
        return Err(failed);
    }
    let old = &mut game.stored;
    for (before, now) in
        old.chains.iter().zip(&chains).filter(|_| old.id == Some(id))
    {
        // Two chains that share a part share all before it.
        let names = before.0.iter().enumerate().rev();
        let unused =
            names.take_while(|&(at, name)| now.0.get(at) != Some(name));
        unused.for_each(|(_, name)| store.remove(&chain::key(id, name)));
    }
    (old.id, old.head, old.chains, old.is_due) =
        (Some(id), Some((head, text)), chains, false);
    game.saved_moves = game.history.len();
    Ok(())
}

/// Brings a game's chains up to date, and lists their new parts. Unless the
/// stored ones are known to be there, all are new.
fn extend_chains(game: &Game, is_intact: bool) -> ([Chain; 3], Vec<Part>) {
    let [mut pages, mut boards, mut challenge] =
        if is_intact { game.stored.chains.clone() } else { Default::default() };
    pages.0.truncate(game.saved_moves / PAGE_MOVES);
    let mut parts = Vec::new();
    for page in &game.history.as_chunks::<PAGE_MOVES>().0[pages.0.len()..] {
        parts.push(pages.push(&TimedMove::write_all(page)));
    }
    for leg in &game.done[boards.0.len()..] {
        parts.push(boards.push(&leg.write()));
    }
    if let Some(sent) = game.kind.challenge().filter(|_| challenge.0.is_empty())
    {
        parts.push(challenge.push(&sent.to_stored()));
    }
    ([pages, boards, challenge], parts)
}

/// Describes what the player has made of a game.
fn describe_play(game: &Game, [pages, boards, challenge]: &[Chain; 3]) -> Play {
    Play {
        kind: game.kind.name(),
        challenge: challenge.last(),
        rules: game.rules.key(),
        boards: boards.last(),
        start: game.start.to_string(),
        pages: pages.last(),
        steps: TimedMove::write_all(game.history.as_chunks::<PAGE_MOVES>().1),
        played: game.played,
        won: game.phase == Phase::Won,
    }
}

/// Makes a game's head.
fn describe(game: &Game, play: Play, played_at: u64, now: f64) -> Head {
    Head {
        play,
        played_at,
        keep: game.is_worth_keeping(),
        clock: match game.clock {
            Clock::Ready => ClockState::FirstMove,
            Clock::Held(_) | Clock::Stopped(_) => ClockState::NextMove,
            Clock::Running { .. } | Clock::Paused(_) => ClockState::View,
        },
        ms: game.clock.read(now),
        rank: game.rank,
        result_id: GameId(game.id),
        opened: game.opened,
        first_move: game.date,
        hints: game.hints,
        lapse: game.lapse,
        paused: game.is_paused,
        tutor_off: game.is_tutor_off,
        set_by_player: game.is_set_by_player,
        speed_attempt: game.is_speed_attempt,
        given_up: game.is_given_up,
        hole: game.marked_hole(),
        picture: game.picture.map(|theme| theme.to_string()),
        view: game.view.to_string(),
        next_rules: game.next_rules.as_ref().map(|rules| rules.key()),
    }
}

/// Chooses a new game's id. A board that the player sets twice is saved once.
fn first_id(game: &Game) -> GameId {
    match game.is_set_by_player {
        true => GameId::of(&(game.start.to_string(), game.rules.key())),
        false => GameId(game.id),
    }
}

impl Stored {
    /// Names a place that has nothing in it yet.
    pub fn at(id: GameId) -> Self {
        Self { id: Some(id), ..Self::default() }
    }

    /// Notes what a game was loaded from.
    pub fn read(
        id: GameId,
        text: String,
        head: Head,
        chains: [Chain; 3],
    ) -> Self {
        Self { head: Some((head, text)), chains, ..Self::at(id) }
    }

    /// Gives the game's id, if its head is as this tab last read or wrote it.
    pub fn intact_id(&self, store: &dyn Store) -> Option<GameId> {
        let (id, (_, text)) = self.id.zip(self.head.as_ref())?;
        (store.get(&id.key()).as_ref() == Some(text)).then_some(id)
    }

    /// Says whether all of the game is saved, and another tab has since played
    /// it on or removed it.
    pub fn is_outdated(&self, store: &dyn Store) -> bool {
        let known = self.id.zip(self.head.as_ref()).filter(|_| !self.is_due);
        known.is_some_and(|(id, (head, _))| {
            stored_play(id, store)
                .is_none_or(|play| play.as_ref() != Ok(&head.play))
        })
    }
}
