//! A finished or abandoned game, whole enough to be reviewed.

use super::{Fault, Sheet, Step};
use rearrange::{Board, internal::Size};

/// One attempt at a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: String,
    /// When the first move was made, in milliseconds since 1970.
    pub date: u64,
    /// The time taken, or none for a DNF.
    pub ms: Option<u32>,
    pub start: Board,
    pub steps: Vec<Step>,
}

impl Record {
    /// The start of the keys where results wait to be filed.
    pub const OUTBOX: &str = "rearrange.result.";

    /// Reads the stored form.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let sheet = Sheet::read("result", text)?;
        let record = Self {
            id: sheet.text("id")?.into(),
            date: sheet.get("date")?,
            ms: match sheet.text("ms")? {
                "DNF" => None,
                _ => Some(sheet.get("ms")?),
            },
            start: sheet.get("start")?,
            steps: Step::read_all(sheet.text("steps")?)?,
        };
        record.check().map_err(|_| Fault::Damaged)?;
        Ok(record)
    }

    /// Writes the stored form.
    pub fn write(&self) -> String {
        Sheet::write(
            "result",
            &[
                ("id", &self.id),
                ("date", &self.date),
                ("ms", &self.time()),
                ("start", &self.start),
                ("steps", &Step::write_all(&self.steps)),
            ],
        )
    }

    /// Gives the key to file under, which holds all that a list shows.
    pub fn key(&self) -> String {
        let Self { id, date, start, steps, .. } = self;
        let (group, time) = (Self::group(start), self.time());
        format!("{group} {id} {date} {time} {}", steps.len())
    }

    /// Names the results that a board's compete with: `4x4x1`.
    pub fn group(board: &Board) -> String {
        let Size { rows, columns } = board.size();
        format!("{rows}x{columns}x{}", board.holes().len())
    }

    /// Says what is wrong, if this could not have been played.
    pub fn check(&self) -> Result<(), &'static str> {
        /// The last moment that a JavaScript `Date` can hold.
        const LAST_DATE: u64 = 8_640_000_000_000_000;
        let plain = |byte: u8| byte.is_ascii_graphic();
        if !(1..=64).contains(&self.id.len()) || !self.id.bytes().all(plain) {
            return Err("its id is not 1 to 64 plain characters");
        }
        match Step::replay(&self.start, &self.steps) {
            _ if self.date > LAST_DATE => Err("its date is out of range"),
            _ if !self.start.is_solvable() => Err("its board cannot be solved"),
            None => Err("its moves are illegal or out of time order"),
            Some(end) if self.ms.is_some() && !end.is_solved() => {
                Err("it has a time, but its moves do not solve its board")
            }
            Some(_) => Ok(()),
        }
    }

    /// Writes the time taken, or `DNF`.
    fn time(&self) -> String {
        self.ms.map_or("DNF".into(), |ms| ms.to_string())
    }
}
