// Formats the messages of `locales/en.ftl`, for the pages and the custom element.

import {
  FluentBundle,
  FluentDateTime,
  FluentNumber,
  FluentResource,
  type FluentVariable,
} from "@fluent/bundle";

/** A message's argument. A date stands for a day, which it gives in UTC. */
type Value = string | number | Date;

// Isolating marks would end up in text that players copy.
const bundle = new FluentBundle("en-GB", { useIsolating: false });
bundle.addResource(new FluentResource(CATALOGUE));

/** Gives the words of the message with an id. */
export function format(id: string, values: Record<string, Value> = {}): string {
  const pattern = bundle.getMessage(id)?.value;
  if (pattern == null) throw new Error(`The catalogue has no message "${id}".`);
  const variables = Object.entries(values).map(([name, value]) => [
    name,
    toVariable(value),
  ]);
  return bundle.formatPattern(pattern, Object.fromEntries(variables));
}

/** Gives each element with a `data-l10n-id` its message's text and attributes. */
export function labelPage(): void {
  for (const element of document.querySelectorAll("[data-l10n-id]")) {
    const id = element.getAttribute("data-l10n-id") ?? "";
    const { value, attributes = {} } = bundle.getMessage(id) ?? {};
    if (value !== null) element.textContent = format(id);
    for (const [name, pattern] of Object.entries(attributes)) {
      element.setAttribute(name, bundle.formatPattern(pattern));
    }
  }
}

/** Tells Fluent how to write a number or a day. */
function toVariable(value: Value): FluentVariable {
  if (typeof value === "string") return value;
  return typeof value === "number"
    ? new FluentNumber(value, { useGrouping: false })
    : new FluentDateTime(value.getTime(), { timeZone: "UTC" });
}
