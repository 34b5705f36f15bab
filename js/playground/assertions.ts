import { byId, make } from "./page.ts";

/** Adds one of `main.js`'s assertions to the page. */
export function showAssertion(passed: boolean, claim: string): void {
  const item = make("li", passed ? "passed" : "failed");
  item.append(
    make("strong", "", passed ? "✓ Passed" : "✗ Failed"),
    ` ${claim}`,
  );
  byId("assertions").append(item);
}
