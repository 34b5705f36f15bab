//! Challenge links: the sample, round trips, cuts and forgeries.

use super::{ChallengeError::*, *};
use crate::GameGoal;
use crate::{
    common::{board, rng, scrambled, seeded},
    link::{Link, LinkError},
};
use proptest::prelude::*;
use rearrange::{Goal, Search};

const SAMPLE: &str = include_str!("../../../../tests/data/v2/challenge.txt");

/// Makes a challenge of a quick solution, with a move every 250 ms.
fn challenge(start: Board, goal: Goal) -> Challenge {
    let rules = Rules::of(&start, &GameGoal::Named(goal));
    let search = Search::with_goal(&start, &rules.target()).unwrap();
    let timed = search.moves().iter().zip((0..).step_by(250));
    let moves: Vec<_> =
        timed.map(|(&slide, ms)| TimedMove::own(slide, ms)).collect();
    let ms = moves.last().map(|last| last.ms);
    Challenge {
        record: Record {
            id: "alone".into(),
            later: Vec::new(),
            session: 0,
            date: 0,
            ms,
            rules,
            start,
            moves,
        },
        was_aided: false,
        theme: "fox".parse().unwrap(),
        crop: Crop::new(150, 20, 80),
        numbers: true,
        photo: Vec::new(),
        is_cut: false,
    }
}

/// Opens a link that is a challenge, or was one.
fn open(link: &str) -> Result<Challenge, ChallengeError> {
    let challenge = match Link::read(link) {
        Some(Ok(Link::Challenge(challenge))) => *challenge,
        Some(Err(LinkError::Challenge(error))) => return Err(error),
        _ => panic!("{link}"),
    };
    let stored = Challenge::from_stored(&challenge.to_stored());
    assert_eq!(stored.as_ref(), Ok(&challenge));
    Ok(challenge)
}

#[test]
fn the_version_1_link_opens_whole_and_is_written_the_same() {
    let expected = challenge(board("2 8 3/1 6 4/7 0 5"), Goal::Spiral);
    assert_eq!(expected.write(), SAMPLE.trim());
    let stored =
        include_str!("../../../../tests/data/v2/invitation.txt").trim();
    assert_eq!(Challenge::from_stored(stored).as_ref(), Ok(&expected));
    assert_eq!(expected.to_stored(), stored);
    assert_eq!(open(&format!("(see {}).", SAMPLE.trim())), Ok(expected));
}

#[test]
fn a_cut_costs_the_photo_or_is_refused_and_is_never_another_game() {
    let plain = challenge(board("4 1 3/7 0 6/5 2 8"), Goal::Rows);
    let sent = Challenge { photo: vec![7; 90], theme: Theme::Rows, ..plain };
    let link = sent.write();
    assert_eq!(open(&format!("{link}.")).as_ref(), Ok(&sent));
    let cut = Challenge { photo: Vec::new(), is_cut: true, ..sent };
    for end in "#challenge=".len()..link.len() {
        match open(&link[..end]) {
            Ok(opened) => assert_eq!(opened, cut),
            Err(error) => {
                assert!(error == Damaged && end < link.find('&').unwrap())
            }
        }
    }
}

#[test]
fn a_score_must_be_earned_and_a_link_of_this_size_and_version() {
    let honest = challenge(board("4 1 3/7 0 6/5 2 8"), Goal::Rows);
    let forgeries: [fn(&mut Record); 4] = [
        |record| record.ms = Some(1),
        |record| _ = record.moves.pop(),
        |record| record.moves.reverse(),
        |record| {
            (record.start, record.moves) = (record.rules.target(), Vec::new())
        },
    ];
    for forge in forgeries {
        let mut forged = honest.clone();
        forge(&mut forged.record);
        assert_eq!(open(&forged.write()), Err(Unearned));
    }
    assert_eq!(open(&honest.write().replacen("=1-", "=3-", 1)), Err(Newer));
    let address = "https://example.org/game.html";
    let photo = vec![0; honest.room_for_photo(address)];
    let mut full = Challenge { photo, theme: Theme::Photo(3), ..honest };
    assert!(address.len() + full.write().len() < MOST_CHARACTERS);
    // Earlier releases wrote links of up to 30,000 characters.
    full.photo.resize(22_000, 0);
    assert_eq!(open(&full.write()).unwrap().photo.len(), 22_000);
    full.photo.resize(22_500, 0);
    assert_eq!(open(&full.write()), Err(TooLong));
    full.photo.clear();
    assert_eq!(open(&full.write()).unwrap().theme, Theme::default());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_game_survives_its_link_and_no_changed_link_panics(
        shape in (2..6usize, 2..6usize, 1..4usize),
        goal in prop::sample::select(&Goal::ALL[..]),
        seed: u64,
        (place, letter) in (any::<prop::sample::Index>(), "[A-Za-z0-9_-]"),
    ) {
        let mut start = scrambled(shape, &mut rng(seed));
        start.scramble_for(&goal.of(&start), &mut rng(seed));
        let sent = challenge(start, goal);
        let mut link = sent.write();
        prop_assert_eq!(open(&link), Ok(sent));
        let at = 13 + place.index(link.len() - 13);
        link.replace_range(at..=at, &letter);
        if let Ok(changed) = open(&link) {
            prop_assert_eq!(changed.record.check_as_score(), Ok(()));
        }
    }
}
