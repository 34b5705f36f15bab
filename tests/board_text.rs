//! Board text: the listed forms, the forms like them, and mangled text.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::{rng, scrambled, seeded};
use proptest::prelude::*;
use rearrange::{Board, BoardError, internal::BoardReader};
use serde_json::Value;

/// Reads text into the clean form, or into its error's message.
fn read(text: &str) -> Result<String, String> {
    text.parse::<Board>().map(|b| b.to_string()).map_err(|e| e.to_string())
}

/// Reads a text of boards, and checks that reading it in pieces agrees.
fn read_all(text: &str) -> Result<Vec<String>, String> {
    let boards = Board::read_all(text).map_err(|error| error.to_string())?;
    let streamed: Result<Vec<_>, _> =
        stream(text).into_iter().map(|found| found.1).collect();
    assert_eq!(streamed.as_ref(), Ok(&boards), "{text}");
    Ok(boards.iter().map(Board::to_string).collect())
}

/// Reads a text a character at a time.
fn stream(text: &str) -> Vec<(usize, Result<Board, BoardError>)> {
    let (mut reader, mut found) = (BoardReader::default(), Vec::new());
    for character in text.chars() {
        reader.push(character.encode_utf8(&mut [0; 4]));
        if character == '\n' {
            found.extend(reader.by_ref().map(|it| (it.line, it.board)));
        }
    }
    reader.end();
    found.extend(reader.map(|it| (it.line, it.board)));
    found
}

/// Writes a board with a mark for holes, and text between cells and rows.
fn write(board: &Board, hole: &str, (cells, rows): (&str, &str)) -> String {
    let cell =
        |&tile: &u16| if tile == 0 { hole.into() } else { tile.to_string() };
    let row =
        |row: &[u16]| row.iter().map(cell).collect::<Vec<_>>().join(cells);
    board.rows().map(row).collect::<Vec<_>>().join(rows)
}

/// Draws boards of up to 6x6, with up to three holes.
fn any_board() -> impl Strategy<Value = Board> {
    ((2..7usize, 2..7usize, 1..4usize), any::<u64>())
        .prop_map(|(shape, seed)| scrambled(shape, &mut rng(seed)))
}

#[test]
fn every_listed_form_gives_its_board_or_names_its_fault() {
    let files = [
        include_str!("data/forms.json"),
        include_str!("data/course-forms.json"),
    ];
    for form in files
        .into_iter()
        .flat_map(|f| serde_json::from_str::<Vec<Value>>(f).unwrap())
    {
        if let Some(boards) = form["boards"].as_array() {
            let boards =
                boards.iter().map(|board| board.as_str().unwrap().into());
            assert_eq!(
                read_all(form["text"].as_str().unwrap()),
                Ok(boards.collect())
            );
            continue;
        }
        let result = read(form["text"].as_str().unwrap());
        if let Some(board) = form["board"].as_str() {
            assert_eq!(result.as_deref(), Ok(board), "{form}");
            continue;
        }
        let message = result.unwrap_err();
        for word in form["error_mentions"].as_array().unwrap() {
            assert!(
                message.contains(word.as_str().unwrap()),
                "{form}: {message}"
            );
        }
    }
}

#[test]
fn forms_like_the_listed_ones_give_the_same_board() {
    for text in [
        "4,1,3,\n7,0,6,\n5,2,8,\n",
        "Puzzle 9,,\n,,\n4,1,3\n7,0,6\n,,\n5,2,8",
        "sep=;\n4;1;3\n7;;6\n5;2;8",
        "\t4\t1\t3\n\t7\t0\t6\n\t5\t2\t8\n\t\t\t",
        "4 1 3 # top\n7 * 6 # middle\n5 2 8",
        "4,1,3;7,0,6;5,2,8;",
        "4;1;3;7;0;6;5;2;8",
        "[4 1 3;\n 7 0 6;\n 5 2 8]",
        "{{4,1,3},{7,0,6},{5,2,8}}",
        "[['4','1','3'],['7','_','6'],['5','2','8'],]",
        "[4,1,3]\n[7,0,6]\n[5,2,8]",
        "| 4 | 1 | 3 |\n|---|:-:|---|\n| 7 | - | 6 |\n| 5 | 2 | 8 |",
        "┌─┬─┬─┐\n│4│1│3│\n├─┼─┼─┤\n│7│ │6│\n│5│2│8│\n└─┴─┴─┘",
        "```\n4 1 3\n7 – 6\n5 2 8\n```",
        "４，１，３\n７，０，６\n５，２，８",
        "4\n1\n3\n7\n0\n6\n5\n2\n8",
        "4137_6528",
        "board2 = [\n[4,1,3],\n[7,0,6],\n[5,2,8]]",
        "array([[4, 1, 3],\n [7, 0, 6],\n [5, 2, 8]])",
        "int[][] b = {{4,1,3},{7,0,6},{5,2,8}};",
        "Puzzle (size = 3)\n4 1 3\n7 0 6\n5 2 8",
        "\"4 1 3/7 0 6/5 2 8\"",
        "413/706/528",
        "413\n7B6\n528",
        "413-706-528",
        "4-1-3-7-0-6-5-2-8",
        "4-1-3 7-x-6 5-2-8",
        "4 - 1 - 3\n7 - 0 - 6\n5 - 2 - 8",
        "[['413', '7_6', '528']]",
        "start = [[4, 1, 3], [7, None, 6], [5, 2, 8]]",
        "(setq start '((4 1 3) (7 NIL 6) (5 2 8)))",
        "[[4,1,3],[7,null,6],[5,2,8]]",
        "[[ 4.  1.  3.]\n [ 7. -1.  6.]\n [ 5.  2.  8.]]",
        "4.000e+00 1.000e+00 3.000e+00\n7.0e0 0.0e0 6.0e0\n5.0E+00 2.0E+00 8.0E+00",
        "np.array([[4, 1, 3], [7, 0, 6], [5, 2, 8]], dtype=int)",
        "int start[3][3] = {{4,1,3},{7,0,6},{5,2,8}};",
        "start(4/1/3/7/0/6/5/2/8).",
        "Board(3, [4, 1, 3, 7, 0, 6, 5, 2, 8])",
        "{\n  \"name\": \"week nine\",\n  \"size\": 3,\n  \"tiles\": [\n    [4, 1, 3],\n    [7, 0, 6],\n    [5, 2, 8]\n  ]\n}",
        "{\"title\": \"the first puzzle of this long and rainy week\", \"board\": [[4,1,3],[7,0,6],[5,2,8]]}",
        "Start: 413706528",
        "4 1 3 (the top row)\n7 0 6\n5 2 8  // this is the start",
        "* * *\n4 1 3\n7 0 6\n5 2 8\n- - - - -\n***",
        "{\"board\":\"4 1 3/7 0 6/5 2 8\",\"length\":6,\"notation\":\"U L2 D R2 U L\"}",
        "Section A, row two, has the puzzle 413706528",
        "4,0;1,0;3,0\n7,0;0,0;6,0\n5,0;2,0;8,0",
        "(1) 4 1 3 7 0 6 5 2 8",
        "Test 1 4 1 3 7 0 6 5 2 8",
        "easy,4 1 3/7 0 6/5 2 8",
        "   0  1  2\n0  4  1  3\n1  7  0  6\n2  5  2  8",
        "0,1,2\n4,1,3\n7,0,6\n5,2,8",
        ",0,1,2,3,4,5,6,7,8\n0,4,1,3,7,0,6,5,2,8",
        "3 x 3\n4 1 3\n7 0 6\n5 2 8\nh = 6",
        "CS 440 HW 2, 2024-09-15\n/* 3 by 3 */\n4 1 3\n7 0 6\n5 2 8",
        "np.array([4,1,3,7,0,6,5,2,8]).reshape(3,3)",
        "(defvar *start* #2A((4 1 3) (7 0 6) (5 2 8)))",
        "Initial state: 4 1 3 / 7 0 6 / 5 2 8",
        "12) 4 1 3 7 0 6 5 2 8",
        "12. 4 1 3/7 0 6/5 2 8",
        "12\n4 1 3\n7 0 6\n5 2 8",
        "3 3\n4 1 3 7 9 6 5 2 8",
        "3,,\n4,1,3\n7,,6\n5,2,8",
        "3x3\n4 1 3\n7   6\n5 2 8",
        "3x3:\n4 1 3\n7 0 6\n5 2 8",
        ",,,\n,4,1,3\n,7,,6\n,5,2,8",
        "Week 9\nDue on Friday\n4 1 3\n7 0 6\n5 2 8\nGood luck!",
        "Головоломка\n3x3:4,1,3,7,0,6,5,2,8",
    ] {
        assert_eq!(read(text).as_deref(), Ok("4 1 3/7 0 6/5 2 8"), "{text}");
    }
    assert_eq!(read("1 2 3\n- - -").unwrap(), "1 2 3/0 0 0");
    assert_eq!(read("1,2,3\n4,,\n,,").unwrap(), "1 2 3/4 0 0");
    assert_eq!(read("1,2,3\n,,").unwrap(), "1 2 3/0 0 0");
    for text in [
        "4,1,3,\n7,2,6,\n5,8,,",
        "4,1,3,7,2,6,5,8,",
        " 4  1  3\n 7  2  6\n 5  8",
    ] {
        assert_eq!(read(text).unwrap(), "4 1 3/7 2 6/5 8 0");
    }
    assert_eq!(
        read("{\"rows\":2,\"cols\":3,\"tiles\":[1,2,3,4,0,5]}").unwrap(),
        "1 2 3/4 0 5"
    );
    assert_eq!(read("  1\n3 2").unwrap(), "0 1/3 2");
    assert_eq!(read("2 3\n1 2 3 4 0 5").unwrap(), "1 2 3/4 0 5");
    assert_eq!(read("3 2\n1 2\n3 0\n5 4").unwrap(), "1 2/3 0/5 4");
    assert_eq!(read("x x 1\n2 3 4").unwrap(), "0 0 1/2 3 4");
}

#[test]
fn each_fault_is_named() {
    for (text, words) in [
        ("1 2 3/4 5 5/7 8 0", "5 is there twice, and tile 6 is missing"),
        ("1 2\n3 4 5\n6 7 0", "row 1 is too short"),
        ("0 0/0 0", "no tile"),
        ("1/0", "rows"),
        ("413/706/558", "5 is there twice"),
        ("1234 5678 9101112", "put spaces"),
        ("01 02 03 04 05 00", "mark the rows"),
        ("0 1 2 3 4 5 6 7 8 9", "mark the rows"),
        ("1 2 3\n4 5 6\n7 5 0", "5 is there twice"),
        ("1 2 3\n4 5 6\n# 7 8", "A # starts a comment"),
        ("1 2 3 4\n5 6 7 8\n9 A C D\nE F 0 G", "\"A\" is no tile"),
        ("1 2 3 4\n5 6 7 8\n9 10 11\n12 13 14 15", "row 3 is too short"),
        ("3\n1 2 3\n4 5 6", "says 3 rows of 3"),
        ("2 4\n1 2 3\n4 5 0", "says 2 rows of 4"),
        ("1 2/3 0\n1 2/0 3\n0 2/1 3", "holds 3 boards"),
        ("1234\n5670\n9AC8\nDEFC", "no tile"),
        ("1 2  1 2\n0 3  3 0", "side by side"),
        ("hello", "\"hello\" is no tile"),
        ("1 2 3 4 5 6 7 8", "write 0 for the hole"),
        ("2x2:1,2,0,3)", "brackets"),
        ("JFIF\0\u{1}[", "not plain text"),
        ("[[1,2],[3,0]", "brackets"),
        ("[[1,2],3,[4,0]]", "\"3\" stands outside"),
        ("1 2/3 99999999999", "99999999999"),
        ("3x3:1,2,3,4,5,0", "need 9"),
        ("40x2:1", "2 to 32 columns"),
        ("|1|2|\n|-|-|\n|3|-|", "ruled line or a row of holes"),
        (&"1 ".repeat(500_001), "million"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_bad_board_gives_its_line_and_spoils_no_other() {
    let lines = "1 2/3 0\n1 2/3 3\n\n99 98\n4 1 3 7 0 6 5 2 8\n[1 2 3\n1 2 3 0]]\n120345678";
    let blocks =
        "A\n1 2\n3 0\n\nSecond\n1 2 3\n4 5\n7 8 0\n\n3\n1 2 3\n4 5 6\n7 0 8";
    let outline = |text| {
        let mark = |(line, board): (usize, Result<_, _>)| (line, board.is_ok());
        stream(text).into_iter().map(mark).collect::<Vec<_>>()
    };
    let found = outline(lines);
    assert_eq!(found[..4], [(1, true), (2, false), (4, false), (5, true)]);
    assert_eq!(found.last(), Some(&(8, true)));
    assert_eq!(outline(blocks), [(2, true), (6, false), (10, true)]);
    let error = Board::read_all(blocks).unwrap_err();
    assert_eq!(error.line(), Some(6));
    assert!(
        error.to_string().contains("line 6")
            && error.to_string().contains("row 2")
    );
    assert_eq!(Board::read_all("\n\n1 2/3 3").unwrap_err().line(), Some(3));
    let twice = read_all(&"0 1 2\n3 4 5\n6 7 8\n".repeat(2));
    assert_eq!(twice.unwrap(), ["0 1 2/3 4 5/6 7 8"; 2]);
    assert_eq!(read_all("# nothing\n"), Ok(Vec::new()));
}

#[test]
fn code_may_hold_a_start_and_a_goal() {
    for text in [
        "{\"start\": [[1,2],[0,3]], \"goal\": [[1,2],[3,0]]}",
        "solve([1,2,0,3], [1,2,3,0]).",
        "[[[1,2],[0,3]],\n [[1,2],[3,0]]]",
        "{\"name\":\"easy one\",\"start\":\"1 2/0 3\",\"goal\":[1,2,3,0]}",
        "1 2\n0 3\n- -\n1 2\n3 0",
        "start = [1, 2, 0, 3]\ngoal = [1, 2, 3, 0]",
        "2\n1\n2\n0\n3\n\n2\n1\n2\n3\n0",
        "12\n03\n\n12\n30",
    ] {
        assert_eq!(read_all(text).unwrap(), ["1 2/0 3", "1 2/3 0"], "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_list_of_boards_survives_any_layout(
        (side, seed, count) in (2..6usize, any::<u64>(), 1..6usize),
        is_near in any::<bool>(),
        hole in prop::sample::select(&["0", "b", "-1", "_", "highest"][..]),
        (cells, rows) in prop::sample::select(&[
            (" ", "/"), (" ", " "), (",", ","), (" ", "\n"), (",", ",\r\n"), ("\t", "\n"),
        ][..]),
        head in prop::sample::select(&["", "Board NUMBER\n", "SIDE\n", "NUMBER\n", "SIDE SIDE\n"][..]),
        between in prop::sample::select(&["\n", "\n\n", "\n-----\n"][..]),
    ) {
        let (mut random, mut boards, mut texts) = (rng(seed), Vec::new(), Vec::new());
        for number in 1..=count {
            let mut board = Board::solved(side, side, 1).unwrap();
            board.shuffle(if is_near { 2 } else { 500 }, &mut random);
            let hole = hole.replace("highest", &(side * side).to_string());
            let head = head.replace("NUMBER", &number.to_string()).replace("SIDE", &side.to_string());
            texts.push(head + &write(&board, &hole, (cells, rows)));
            boards.push(board.to_string());
        }
        let text = texts.join(between);
        prop_assert_eq!(read_all(&text), Ok(boards), "{}", text);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_board_survives_any_spelling(
        board in any_board(),
        hole in prop::sample::select(&["0", "00", "_", ".", "-", "*", "x", "X"][..]),
        cells in prop::sample::select(&[" ", "  ", ",", ", ", "\t", " | "][..]),
        rows in prop::sample::select(&["/", " / ", "\n", "\r\n", "\n\n", "; "][..]),
        before in prop::sample::select(&["", "\u{feff}", "# 1 2\n", "My board\n"][..]),
    ) {
        let text = before.to_string() + &write(&board, hole, (cells, rows));
        prop_assert_eq!(read(&text), Ok(board.to_string()), "{}", text);
    }

    #[test]
    fn empty_cells_are_holes(board in any_board(), cells in "[,;\t]") {
        // Such holes are padding if they fill an edge.
        let rows: Vec<_> = board.rows().collect();
        let is_empty = |line: Vec<u16>| line.iter().all(|&tile| tile == 0);
        let column = |at: usize| rows.iter().map(|row| row[at]).collect();
        let (top, bottom) = (rows[0].to_vec(), rows[rows.len() - 1].to_vec());
        prop_assume!(![column(0), column(top.len() - 1), top, bottom].into_iter().any(is_empty));
        let text = write(&board, "", (&cells, "\r\n"));
        prop_assert_eq!(read(&text), Ok(board.to_string()), "{}", text);
    }

    #[test]
    fn mangled_text_is_refused_or_keeps_the_tiles_as_written(
        board in any_board(),
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..3usize, "[0-9 ,;/|\n\t_.x\\[\\]()\"é😀-]{0,2}"),
            1..4,
        ),
    ) {
        let mut text: Vec<_> = board.to_string().chars().collect();
        for (at, removed, added) in edits {
            let at = at.index(text.len().max(1));
            text.splice(at..(at + removed).min(text.len()), added.chars());
        }
        let text = String::from_iter(text);
        let digits = |text: &str| text.replace(|c| !matches!(c, '1'..='9'), "");
        match read(&text) {
            // Only a heading, the highest number or -1 can be passed over.
            Ok(clean) => {
                let (written, kept) = (digits(&text), digits(&clean));
                let mut rest = written.chars();
                prop_assert!(kept.chars().all(|digit| rest.any(|d| d == digit)), "{}", text);
                prop_assert!(text.contains('\n') || written.len() - kept.len() <= 3, "{}", text);
            }
            Err(message) => prop_assert!(message.ends_with('.')),
        }
    }

    #[test]
    fn no_text_panics(text in "\\PC{0,40}") {
        if let Ok(clean) = read(&text) {
            prop_assert_eq!(read(&clean), Ok(clean.clone()));
        }
    }
}

#[test]
fn packed_rows_may_leave_a_gap_for_the_hole() {
    for (text, board) in [
        ("283\n1 4\n765", "2 8 3/1 0 4/7 6 5"),
        ("  12\r\n 345\r\n 678\r\n", "0 1 2/3 4 5/6 7 8"),
        ("123\n456\n78", "1 2 3/4 5 6/7 8 0"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(board), "{text}");
    }
    assert_eq!(
        read_all("Start:\n283\n164\n7 5\n\nGoal:\n123\n8 4\n765\n").unwrap(),
        ["2 8 3/1 6 4/7 0 5", "1 2 3/8 0 4/7 6 5"]
    );
    assert!(read("283\n1 4\n7 5").is_err());
}

#[test]
fn a_label_makes_a_board_the_goal_before_or_after_its_start() {
    let pair = |text: &str| {
        let (start, goal) = Board::read_pair(text).unwrap();
        format!("{start} to {}", goal.unwrap())
    };
    for text in [
        "Start:\n1 2\n0 3\nGoal:\n1 2\n3 0",
        "GOAL STATE\n1 2\n3 0\n\nInitial state\n1 2\n0 3",
        "Target: 1 2/3 0\nStart: 1 2/0 3",
        "# the final board\n2\n1 2\n3 0\n\n2\n1 2\n0 3",
        "End\n-----\n1 2\n3 0\nBegin\n1 2\n0 3",
        "goal_state = np.array([[1,2],[3,0]])\nstart = np.array([[1,2],[0,3]])",
        "static int[][] goalBoard = {{1,2},{3,0}};\nfinal int[][] board = {{1,2},{0,3}};",
        "{\"goal\": [[1,2],[3,0]], \"start\": [[1,2],[0,3]]}",
        "{\"goal\": \"1 2/3 0\", \"start\": \"1 2/0 3\"}",
        "goal([1,2,3,0]).\nstart([1,2,0,3]).",
        "Final exam\n1 2/0 3\n1 2/3 0",
        "Goal: solve the first\n1 2/0 3\n1 2/3 0",
    ] {
        assert_eq!(pair(text), "1 2/0 3 to 1 2/3 0", "{text}");
    }
}

#[test]
fn a_word_of_letters_is_a_board() {
    for text in ["DACG#FEBH", "dacg_febh", "Start: DACG0FEBH", "DAC/G*F/EBH"] {
        assert_eq!(read(text).as_deref(), Ok("4 1 3/7 0 6/5 2 8"), "{text}");
    }
    let all = read_all("#ABCDEFGH\n# a comment\nA#BC").unwrap();
    assert_eq!(all, ["0 1 2/3 4 5/6 7 8", "1 0/2 3"]);
}

#[test]
fn what_is_no_board_is_named_for_what_it_is() {
    for (text, words) in [
        ("; tiles\n(define (problem a)\n (:init (at n_1 c_1_1)))", "PDDL"),
        ("Try this\nhttps://example.org/replay?r=eNqLVvJx8Qk", "link"),
        ("LURDL2U2R2DL2U", "moves without a board"),
        ("Solution: up, left, down", "moves without a board"),
        ("3 1 8 2 4 0 3 7 6 5 1 2 3 4 5 6 7 8 0", "two boards"),
        ("283164705 -> 123804765", "two boards"),
        ("1 2/0 3, 1 2/3 0", "two boards"),
        ("13425786", "leading zero"),
        ("123456780\n#DIV/0!\n", "error value"),
        ("4,1,3,7,0,6,5,2,8,4", "either end"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains(words), "{text}: {message}");
    }
    let numbered = read_all("7 4 1 3 7 0 6 5 2 8\n8 4 1 3 7 0 6 5 2 8");
    assert_eq!(numbered.unwrap(), ["4 1 3/7 0 6/5 2 8"; 2]);
}
