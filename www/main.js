// A short tour of cards and deques. Its three globals stay in the console.

/** Checks one claim, in the console and on the page.
 * @param {boolean} passed
 * @param {string} claim
 */
function assert(passed, claim) {
  console.assert(passed, claim);
  showAssertion(passed, claim);
}

// A deck, sorted by suit and then rank, and cut.
var deckOfCards = makeDeque(makeCard.fullSet);
deckOfCards.sort((a, b) => a.suit() - b.suit() || a.rank() - b.rank()).cut();
assert(
  deckOfCards.top()?.name() === "King of Diamonds",
  "Sorted by suit and cut, the deck has the King of Diamonds on top.",
);

// The same deck, sorted by name.
deckOfCards.sort((a, b) => a.name().localeCompare(b.name(), "en"));
assert(
  deckOfCards.bottom()?.name() === "Ace of Clubs",
  "Sorted by name, it has the Ace of Clubs at the bottom.",
);
assert(
  deckOfCards.top()?.name() === "Two of Spades",
  "Sorted by name, it has the Two of Spades on top.",
);

// A deque holds any values. These are sorted by their second letter.
var deckOfNames = makeDeque(
  "Ada Bruno Chen Dmitri Elif Farah Gwen Hugo Ines Jonas Kim Leo Sven Ezra Oscar Abel".split(
    " ",
  ),
);
deckOfNames.sort((a, b) => a.charCodeAt(1) - b.charCodeAt(1));
assert(
  deckOfNames.bottom() === "Farah" && deckOfNames.top() === "Ezra",
  "By their second letter, the 16 names run from Farah to Ezra.",
);

// A shuffle changes the order, and nothing else.
var shuffledDeck = makeDeque(makeCard.fullSet).shuffle();
console.log(shuffledDeck.map((card) => card.id));
console.log(shuffledDeck.map((card) => card.name()));
assert(
  new Set(shuffledDeck).size === 52,
  "A shuffled deck still has 52 different cards.",
);
assert(
  [...shuffledDeck].some((card, place) => card.id !== place),
  "A shuffled deck is out of order.",
);
assert(
  shuffledDeck.push(makeCard.fullSet[0]) === false,
  "A full deck refuses an extra ace.",
);
