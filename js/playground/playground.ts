// Brings `main.html` to life, using the library as any page's script would.

import { showAssertion } from "./assertions.ts";
import { startBias } from "./bias.ts";
import { startDeck } from "./deck.ts";
import { startWords } from "./words.ts";

startDeck();
startWords();
startBias();
Object.assign(window, { showAssertion });
