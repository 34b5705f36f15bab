//! Tables of boards: no row is dropped, and no board is shifted.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::{rng, scrambled, seeded};
use proptest::prelude::*;
use rearrange::internal::{Request, RowKind, TableReader};

const A: &str = "4 1 3/7 0 6/5 2 8";
const B: &str = "1 2 3/4 0 6/7 5 8";

/// Reads a table in small pieces, and gives each board or fault, or none for plain text.
fn read_with(
    text: &str,
    request: &Request,
) -> Result<Option<Vec<String>>, String> {
    let table = TableReader::open(text, true, request);
    let Some(mut table) = table.map_err(|error| error.to_string())? else {
        return Ok(None);
    };
    text.chars().for_each(|c| table.push(c.encode_utf8(&mut [0; 4])));
    table.end();
    let mut found = Vec::new();
    for row in table {
        match row.map_err(|error| error.to_string())?.kind {
            RowKind::Board(board) => {
                found.push(board.map_or("bad".into(), |b| b.to_string()))
            }
            RowKind::Goal(board) => found.push(format!("goal {board}")),
            _ => {}
        }
    }
    Ok(Some(found))
}

/// Does the same with no request.
fn read(text: &str) -> Result<Option<Vec<String>>, String> {
    read_with(text, &Request::default())
}

#[test]
fn a_table_is_read_by_its_columns() {
    for text in [
        "name,board\nx,4 1 3/7 0 6/5 2 8\ny,1 2 3/4 0 6/7 5 8",
        "Week 9,,\n,,\nposition,method,visited\n413706528,greedy,40\n\n123406758,bfs,7\n",
        "sep=;\r\nid;Puzzle\r\n1;4,1,3,7,0,6,5,2,8\r\n2;1,2,3,4,0,6,7,5,8\r\n",
        "id, \"the\nboard\"\n1, \"4 1 3\n7 0 6\n5 2 8\"\n2, \"[1, 2, 3, 4, 0, 6, 7, 5, 8]\"",
        "0,1,2,3,4,5,6,7,8,steps\n4,1,3,7,0,6,5,2,8,4\n1,2,3,4,0,6,7,5,8,1",
        "a\tb\tc\td\te\tf\tg\th\ti\tsteps\n4\t1\t3\t7\t\t6\t5\t2\t8\t4\n1\t2\t3\t4\t\t6\t7\t5\t8\t1",
        "4,1,3,7,0,6,5,2,8,4\n1,2,3,4,0,6,7,5,8,2",
        "8,4,1,3,7,0,6,5,2,8\n9,1,2,3,4,0,6,7,5,8",
        "1  4 1 3 7 0 6 5 2 8  6 1200\n2  1 2 3 4 0 6 7 5 8  2 7",
        "413706528,6\n# a comment\n123406758,2",
        "steps,t8,t7,t6,t5,t4,t3,t2,t1,t0\n6,8,2,5,6,0,7,3,1,４\n2,8,5,7,6,0,4,3,2,1\n```",
        "board\n413706528\n123406758",
        "start,goal\n413706528,123456780\n123406758,123804765",
        "board,length,optimal,notation,error\n4 1 3/7 0 6/5 2 8,6,true,R D,\n1 2 3/4 0 6/7 5 8,2,true,U L,",
    ] {
        assert_eq!(read(text), Ok(Some(vec![A.into(), B.into()])), "{text}");
    }
}

#[test]
fn a_bad_row_is_reported_in_its_place() {
    for bad in
        ["#DIV/0!,3", "unknown,3", ",3", "12345678,3", "1,2,3,4,0,6,7,5,8,3"]
    {
        let text = format!("puzzle,steps\n{bad}\n413706528,6\n{bad}\n");
        let wanted = ["bad", A, "bad"].map(String::from);
        assert_eq!(read(&text), Ok(Some(wanted.into())), "{text}");
    }
    let labelled = read("Goal,123406758\nStart,413706528").unwrap().unwrap();
    assert_eq!(labelled, [format!("goal {B}"), A.into()]);
}

#[test]
fn plain_board_text_is_no_table() {
    let files = [
        include_str!("data/forms.json"),
        include_str!("data/course-forms.json"),
    ];
    let forms = files.map(|file| {
        serde_json::from_str::<Vec<serde_json::Value>>(file).unwrap()
    });
    let listed =
        forms.iter().flatten().filter_map(|form| form["text"].as_str());
    for text in listed.chain([
        "1,2,3,4,5,6,7,8,9,10,11,0",
        "1,2,3,0,4,5,6,7,8,9,10,11,12,13,14,14",
        "Board\n1 2 3\n4 0 6\n7 5 8",
        "{\"start\":\"1 2/0 3\",\"length\":1,\"goal\":\"1 2/3 0\"}",
        "start = [4,1,3,7,0,6,5,2,8]\ngoal = [1,2,3,4,5,6,7,8,0]",
        "1,4,1,3,7,0,6,5,2,8\n2,1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15",
    ]) {
        assert_eq!(read(text), Ok(None), "{text}");
    }
}

#[test]
fn what_is_unclear_is_refused_until_a_column_is_chosen() {
    let text = "one,two\n413706528,123406758";
    assert!(read(text).unwrap_err().contains("column 1 or in column 2"));
    let with = |text, column: &str| {
        read_with(text, &Request { needed: None, column: Some(column.into()) })
    };
    for choice in ["2", "TWO"] {
        assert_eq!(with(text, choice), Ok(Some(vec![B.into()])));
    }
    assert_eq!(with("4,1,3,7,0,6,5,2,8,4", "1-9"), Ok(Some(vec![A.into()])));
    for choice in ["three", "0", "3", "1-5", "99999999999999999999"] {
        assert!(
            with(text, choice).unwrap_err().contains("no column"),
            "{choice}"
        );
    }
    let open = read("board,steps\n413706528,6\n\"123406758,2\n").unwrap_err();
    assert!(open.starts_with("Line 3 opens a quote"));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_table_gives_its_boards_or_says_that_it_is_unclear(
        (side, count, seed) in (3..6usize, 2..7usize, any::<u64>()),
        (before, after) in (0..3usize, 1..3usize),
        (is_spread, has_header, echoes) in any::<(bool, bool, bool)>(),
        delimiter in "[,;\t]",
        (title, end) in (prop::sample::select(&["", "Week 9\n\n"][..]), "\r?\n"),
    ) {
        let mut random = rng(seed);
        let boards: Vec<_> = (0..count).map(|_| scrambled((side, side, 1), &mut random)).collect();
        let width = if is_spread { side * side } else { 1 };
        let names = (0..before + width + after).map(|at| match at.checked_sub(before) {
            Some(square) if square < width => format!("t{square}"),
            _ => "other".into(),
        });
        let mut rows: Vec<Vec<_>> = Vec::from_iter(has_header.then(|| names.collect()));
        for (number, board) in boards.iter().enumerate() {
            // The worst neighbour of a board's last tile is its first.
            let other = if echoes { board.cells()[0].into() } else { 30 + number };
            let mut row = vec![(40 + number).to_string(); before];
            match is_spread {
                true => row.extend(board.cells().iter().map(u16::to_string)),
                false => row.push(board.to_string()),
            }
            row.extend(vec![other.to_string(); after]);
            rows.push(row);
        }
        let text = rows.iter().fold(title.to_string(), |text, row| text + &row.join(&delimiter) + &end);
        let wanted: Vec<_> = boards.iter().map(|board| board.to_string()).collect();
        if is_spread && echoes && !has_header {
            prop_assert_eq!(read(&text), Ok(None), "{}", text);
            prop_assert!(rearrange::Board::read_all(&text).is_err(), "{}", text);
        } else {
            prop_assert_eq!(read(&text), Ok(Some(wanted)), "{}", text);
        }
    }
}
