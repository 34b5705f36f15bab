//! Export files: samples, other layouts, damage, and merging.

use super::*;
use crate::GameGoal;
use crate::results::Summary;
use rearrange::Goal;

const VERSION_1: &str = include_str!("../../../../tests/data/v1/results.json");
const VERSION_2: &str = include_str!("../../../../tests/data/v2/results.json");

/// Reads a whole file.
fn import(file: impl Into<Vec<u8>>) -> Result<Vec<Record>, ImportError> {
    let mut outline = Outline::new(file.into());
    while outline.advance()? {}
    (0..).map_while(|index| outline.result(index)).collect()
}

/// Writes a whole file.
fn export(records: &[Record]) -> String {
    let lines: Vec<_> = records.iter().map(write).collect();
    opening() + &lines.join(SEPARATOR) + CLOSING
}

#[test]
fn each_version_opens_whole_and_the_last_is_written_the_same() {
    let records = import(VERSION_1).unwrap();
    assert_eq!(records[0].key(), "3x3x1 00000000000000b1 1798000000000 2400 4");
    assert_eq!(records[1].key(), "2x3x2 00000000000000b2 1798000060000 DNF 1");
    assert_eq!(import(export(&records)).unwrap(), records);
    let records = import(VERSION_2).unwrap();
    assert_eq!(records[0].rules.goal, GameGoal::Named(Goal::Spiral));
    assert_eq!(export(&records), VERSION_2);
    assert_eq!(import(export(&[])).unwrap(), []);
}

#[test]
fn a_file_that_another_program_saved_again_reads_the_same() {
    let value: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    // This sorts the keys, which puts the version last.
    let pretty = serde_json::to_string_pretty(&value).unwrap();
    for file in [
        pretty.replace('\n', "\r\n").into_bytes(),
        format!(" {pretty}\n\n").into_bytes(),
        VERSION_1
            .replacen('{', r#"{"note":{"results":["]"]},"#, 1)
            .into_bytes(),
    ] {
        assert_eq!(import(file).unwrap(), import(VERSION_1).unwrap());
    }
}

#[test]
fn a_damaged_or_newer_file_is_refused_with_the_cause() {
    for (old, new, cause) in [
        ("\"version\":1", "\"version\":3", "Version(Newer)"),
        ("\"results\"", "\"others\"", "Version(Damaged)"),
        ("rearrange-results", "other", "Foreign"),
        ("]}\n", "", "CutShort"),
        ("]}\n", "]}]", "Malformed"),
        ("\"ms\":null,", "", "missing field `ms`"),
        ("2400,\"board", "-1,\"board", "Json"),
        ("2400,\"board", "1,\"board", "TooFast"),
        ("2400,\"board", "2400,\"goal\":\"zigzag\",\"board", "Rules"),
        ("D U2 L", "D U2 R", "Unfinished"),
        ("\"1L\"", "\"2L\"", "Result(2, Moves"),
        ("[0,700,", "[0,", "Times"),
        ("[0,700,", "[900,700,", "Flaw(Moves)"),
        ("0 1 2/3 0 4", "0 1 1/3 0 4", "Twice { tile: 1"),
        ("00000000000000b1", "a b", "Flaw(Id)"),
        (
            r#"null,"board":"0 1 2/3 0 4","moves":"1L","times":[0]"#,
            r#"0,"board":"1 2/3 0","moves":"","times":[]"#,
            "NothingToSolve",
        ),
    ] {
        let error = import(VERSION_1.replace(old, new)).unwrap_err();
        assert!(format!("{error:?}").contains(cause), "{error:?}");
    }
    for end in 0..VERSION_1.trim_end().len() {
        assert!(import(&VERSION_1[..end]).is_err());
    }
}

#[test]
fn a_known_id_never_replaces_another_result() {
    let [finish, dnf] = import(VERSION_1).unwrap().try_into().unwrap();
    let mut merge = Merge::default();
    merge.hold(&Summary::read(finish.key()).unwrap());
    let changed = |ms, date, of: &Record| Record { ms, date, ..of.clone() };
    for (record, is_taken) in [
        (finish.clone(), false),
        (changed(None, finish.date, &finish), false),
        (changed(Some(2401), finish.date, &finish), false),
        (dnf.clone(), true),
        (dnf.clone(), false),
        (changed(Some(5), 1, &dnf), false),
        (changed(Some(5), dnf.date, &dnf), true),
    ] {
        assert_eq!(
            merge.admit(&Summary::read(record.key()).unwrap()),
            is_taken,
            "{}",
            record.key()
        );
    }
    let added = [(dnf.rules.key(), 1)].into();
    assert_eq!(
        merge.tally,
        Tally {
            added,
            first_session: None,
            known: 3,
            finished: 1,
            clashing: 2
        }
    );
}
