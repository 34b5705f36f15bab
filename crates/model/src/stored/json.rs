//! A stored format in JSON: an object with a `version` beside its own members.

use super::ReadError;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Reads a value, if it has just the version that is expected.
pub fn read<T: DeserializeOwned>(
    version: usize,
    text: &str,
) -> Result<T, ReadError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: usize,
    }
    let found =
        serde_json::from_str::<Versioned>(text).ok().map(|it| it.version);
    ReadError::unless(ReadError::check_version(found, version)? == version)?;
    serde_json::from_str(text).map_err(|_| ReadError::Damaged)
}

/// Writes a struct under a version.
pub fn write(version: usize, value: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: usize,
        #[serde(flatten)]
        value: T,
    }
    serde_json::to_string(&Versioned { version, value })
        .expect("a struct is a JSON object")
}
