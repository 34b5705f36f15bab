//! Versions, defaults and migrations, and a store for other tests.

use super::*;
use crate::{
    picture::{Crop, Theme},
    settings::{self, Settings},
};
use std::collections::BTreeMap;

const SAMPLES: [&str; 3] = [
    include_str!("../../../../tests/data/v1/local-storage.json"),
    include_str!("../../../../tests/data/v2/local-storage.json"),
    include_str!("../../../../tests/data/v3/local-storage.json"),
];

/// A store that counts what is written, and can be full.
#[derive(Clone, Default)]
pub struct Memory {
    pub entries: BTreeMap<String, String>,
    pub written: usize,
    /// How many more writes work, if not all do.
    pub writes_left: Option<usize>,
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreFailed> {
        if let Some(left) = &mut self.writes_left {
            *left = left.checked_sub(1).ok_or(StoreFailed)?;
        }
        self.written += text.len();
        self.entries.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.entries.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.entries
            .keys()
            .filter(|key| key.starts_with(prefix))
            .cloned()
            .collect()
    }
}

impl Memory {
    /// Holds what a version wrote.
    pub fn sample(version: usize) -> Self {
        Self {
            entries: serde_json::from_str(SAMPLES[version - 1]).unwrap(),
            ..Self::default()
        }
    }
}

#[test]
fn each_older_version_goes_through_the_migrations_after_it() {
    const FORMAT: Format = Format {
        kind: "test",
        migrations: &[|all| all.set("a", "2"), |all| all.set("b", "3")],
    };
    let read = |version| {
        let text = format!("rearrange test version {version}\na=0\nend");
        let fields = FORMAT.read(&text)?;
        Ok((fields.get("a")?, fields.or("b", 9)?))
    };
    assert_eq!([1, 2, 3].map(read), [Ok((2, 3)), Ok((0, 3)), Ok((0, 9))]);
    assert_eq!(
        [0, 4].map(read),
        [ReadError::Damaged, ReadError::Newer].map(Err)
    );
    let text = FORMAT.write(&[("a", &"x\nb=1")]);
    assert_eq!(text, "rearrange test version 3\na=x b=1\nend");
}

#[test]
fn each_version_s_settings_open_whole() {
    let mut expected = Settings {
        shuffle_steps: 7,
        background: "teal".into(),
        theme: Theme::Photo(0),
        numbers: true,
        no_numbers_on: "fox 9x9x1".into(),
        whole_rows: true,
        keeps_picture: true,
        speed: 6,
        ..Settings::default()
    };
    let read = |version| {
        Settings::read(&Memory::sample(version).entries[settings::KEY])
    };
    expected.crops.set(Theme::Photo(0), Crop::new(150, 20, 80));
    assert_eq!(read(1).as_ref(), Ok(&expected));
    (expected.view, expected.lessons) = (settings::View::Play, 5);
    (expected.sound, expected.teach, expected.show_moves) = (true, true, false);
    expected.theme = Theme::Photo(17);
    expected.crops.set(Theme::Photo(17), Crop::new(200, 0, 0));
    assert_eq!(read(2).as_ref(), Ok(&expected));
    assert_eq!(Settings::read(&expected.write()), Ok(expected));
}

#[test]
fn the_one_framing_of_all_drawings_becomes_each_one_s_own() {
    let old = "rearrange settings version 2\ndrawing-crop=150 0 0\nend";
    let mut crops = Settings::read(old).unwrap().crops;
    crops.set(Theme::Drawing(0), Crop::new(300, 0, 0));
    assert_eq!([0, 9].map(|at| crops.get(Theme::Drawing(at)).zoom), [300, 150]);
    let sample =
        Settings::read(&Memory::sample(3).entries[settings::KEY]).unwrap();
    assert_eq!((sample.speed, sample.crops.get(sample.theme).zoom), (7, 200));
}

#[test]
fn a_missing_setting_has_its_default_and_a_malformed_one_is_damage() {
    let read = |body| {
        Settings::read(&format!("rearrange settings version 1\n{body}end"))
    };
    assert_eq!(read(""), Ok(Settings::default()));
    assert_eq!(read("hover=true\n").map(|all| all.hover), Ok(true));
    assert_eq!(read("hover=perhaps\n"), Err(ReadError::Damaged));
}
