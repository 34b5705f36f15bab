//! The building blocks of what is kept between visits (docs/stored-data.md).

mod record;
mod sheet;
mod step;
mod store;

pub use record::Record;
pub use sheet::{Fault, Sheet};
pub use step::Step;
pub use store::{Store, StoreFailed, set_aside};
