//! A finished or abandoned game, whole enough to be reviewed.

use crate::{
    Rules, TimedMove,
    stored::{Format, ReadError},
};
use rearrange::Board;
use serde::{Deserialize, Serialize};

const FORMAT: Format =
    Format { kind: "result", migrations: &[Rules::add_to_version_1] };

/// The last moment that a JavaScript `Date` can hold.
const LAST_DATE: u64 = 8_640_000_000_000_000;

/// One attempt at a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub id: String,
    /// When the first move was made, in milliseconds since 1970.
    pub date: u64,
    /// The time taken, or none for a DNF.
    pub ms: Option<u32>,
    pub rules: Rules,
    #[serde(with = "crate::wire::board")]
    pub start: Board,
    pub moves: Vec<TimedMove>,
}

/// Why a record could not have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is not 1 to 64 plain characters.
    Id,
    Date,
    Unsolvable,
    /// They are illegal, or out of time order.
    Moves,
    /// It has a time, but does not reach its goal.
    Unfinished,
    /// Its board was solved before any move.
    NothingToSolve,
    /// Its time is less than that of its last move.
    TooFast,
}

impl Record {
    /// The start of the keys where results wait to be filed.
    pub const OUTBOX: &str = "rearrange.result.";

    /// The most milliseconds by which a sound system clock is ever set back.
    pub const CLOCK_SLACK: u64 = 10 * 60_000;

    /// Reads the stored form.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let fields = FORMAT.read(text)?;
        let (start, rules) = Rules::read(&fields)?;
        let record = Self {
            id: fields.text("id")?.into(),
            date: fields.get("date")?,
            ms: match fields.text("ms")? {
                "DNF" => None,
                _ => Some(fields.get("ms")?),
            },
            rules,
            start,
            moves: TimedMove::read_all(fields.text("steps")?)?,
        };
        record.check().map_err(|_| ReadError::Damaged)?;
        Ok(record)
    }

    /// Writes the stored form.
    pub fn write(&self) -> String {
        FORMAT.write(&[
            ("id", &self.id),
            ("date", &self.date),
            ("ms", &self.time()),
            ("goal", &self.rules.goal.name()),
            ("mode", &self.rules.mode.name()),
            ("start", &self.start),
            ("steps", &TimedMove::write_all(&self.moves)),
        ])
    }

    /// Gives the key to file under, which holds all that a list shows.
    pub fn key(&self) -> String {
        let Self { id, date, rules, moves, .. } = self;
        format!("{} {id} {date} {} {}", rules.key(), self.time(), moves.len())
    }

    /// Gives the key to wait under.
    pub fn outbox_key(&self) -> String {
        format!("{}{}", Self::OUTBOX, self.key())
    }

    /// Checks that this could have been played.
    pub fn check(&self) -> Result<(), Flaw> {
        let plain = |byte: u8| byte.is_ascii_graphic();
        if !(1..=64).contains(&self.id.len()) || !self.id.bytes().all(plain) {
            return Err(Flaw::Id);
        }
        let target = self.rules.target();
        match TimedMove::replay(&self.start, &self.moves) {
            _ if self.date > LAST_DATE => Err(Flaw::Date),
            _ if !self.start.can_reach(&target) => Err(Flaw::Unsolvable),
            None => Err(Flaw::Moves),
            Some(end) if self.ms.is_some() && end != target => {
                Err(Flaw::Unfinished)
            }
            Some(_) => Ok(()),
        }
    }

    /// Checks that this could have been played, and have earned its time.
    pub fn check_as_score(&self) -> Result<(), Flaw> {
        self.check()?;
        let last = self.moves.last().map_or(0, |made| made.ms);
        match self.ms {
            Some(_) if self.start == self.rules.target() => {
                Err(Flaw::NothingToSolve)
            }
            Some(ms) if ms < last => Err(Flaw::TooFast),
            _ => Ok(()),
        }
    }

    /// Writes the time taken, or `DNF`.
    fn time(&self) -> String {
        self.ms.map_or("DNF".into(), |ms| ms.to_string())
    }
}
