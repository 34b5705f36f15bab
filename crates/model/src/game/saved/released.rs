//! Reads versions 1 and 2 of the saved game, which had room for only two games.

use super::{GameId, Latest, Stored, adopt, head, make_latest};
use crate::{
    Leg, Rules, TimedMove,
    game::{Clock, Game, GameKind, Phase, Rank},
    stages::MUCH_HELP,
    stored::{Format, ReadError, Store, StoreFailed},
    toy::Toy,
};

/// The latest game's key, and the start of every other key of either game.
pub const KEY: &str = "rearrange.game";
/// The key of the game before it.
pub const LAST_KEY: &str = "rearrange.game.last";
const FORMAT: Format =
    Format { kind: "game", migrations: &[Rules::add_to_version_1] };
const PAGE_MOVES: usize = 128;

/// Saves the latest game and the one before it in today's format.
pub fn upgrade(
    game: &mut Game,
    store: &mut dyn Store,
) -> Result<(), StoreFailed> {
    let last = game
        .last
        .as_mut()
        .map(|last| adopt(last, store).map(|_| last.stored.id));
    let last = last.transpose()?.flatten();
    adopt(game, store)?;
    game.stored
        .id
        .map_or(Ok(()), |game| make_latest(Latest { game, last }, store))
}

/// Reads a game from its head's text, and the pages beside it in a store.
pub fn load(text: &str, store: &dyn Store) -> Result<Game, ReadError> {
    let fields = FORMAT.read(text)?;
    let (start, rules) = Rules::read(&fields)?;
    let id: u64 = fields.get("id")?;
    let part = |name: String| store.get(&format!("{KEY}.{id}.{name}"));
    let mut history = Vec::new();
    for index in 0..fields.get::<usize>("pages")? {
        history.extend(TimedMove::read_all(
            &part(index.to_string()).unwrap_or_default(),
        )?);
        ReadError::unless(history.len() == (index + 1) * PAGE_MOVES)?;
    }
    history.extend(TimedMove::read_all(fields.text("steps")?)?);
    let leg =
        |at: usize| Leg::read(&part(format!("board.{at}")).unwrap_or_default());
    let clock = match (fields.text("phase")?, fields.get("ms")?) {
        ("ready", _) => Clock::Ready,
        ("playing", ms) => Clock::Paused(ms),
        ("held", ms) => Clock::Held(ms),
        ("won", ms) => Clock::Stopped(ms),
        _ => return Err(ReadError::Damaged),
    };
    let kind = GameKind::read(
        fields.text("occasion").unwrap_or("free"),
        part("link".into()),
    )?;
    let (is_ranked, date) =
        (fields.get("ranked")?, fields.get::<u64>("date")?.min(u64::MAX / 2));
    let mut game = Game {
        rank: if is_ranked { Rank::Ranked } else { Rank::Casual },
        done: (0..fields.or("boards", 0)?)
            .map(leg)
            .collect::<Result<_, _>>()?,
        id,
        date,
        opened: date,
        // These versions did not say, so any board that might have been is kept.
        is_set_by_player: !is_ranked && kind == GameKind::Free,
        kind,
        hints: if fields.or("hinted", false)? { MUCH_HELP } else { 0 },
        stored: Stored::at(GameId(id)),
        ..head::replay(start, rules, history, fields.get("played")?, clock)?
    };
    game.mark_hole(fields.or("hole", usize::MAX)?);
    Ok(game)
}

/// Keeps the board that a game's head has in the editor, which those versions had.
/// It goes to the solver's page or, if that has a board, becomes a game of its own.
pub fn keep_draft(
    text: &str,
    store: &mut dyn Store,
) -> Result<(), StoreFailed> {
    let draft = FORMAT.read(text).and_then(|fields| {
        Ok((fields.board("draft")?, Rules::read(&fields)?.1))
    });
    let Ok((board, rules)) = draft else { return Ok(()) };
    let rules = Rules::of(&board, &rules.goal);
    if Toy::of(board.clone(), rules.goal.clone()).offer(store)? {
        return Ok(());
    }
    let id = GameId::of(&board.to_id()).0;
    let mut game = Game {
        id,
        phase: Phase::Playing,
        is_set_by_player: true,
        ..Game::on(board, rules)
    };
    adopt(&mut game, store).map(drop)
}
