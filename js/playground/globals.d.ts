// The globals that `www/main.js` finds in `main.html`.

declare const makeCard: typeof import("../library/rearrange.d.ts").makeCard;
declare const makeDeque: typeof import("../library/rearrange.d.ts").makeDeque;
declare const showAssertion: typeof import("./assertions.ts").showAssertion;
