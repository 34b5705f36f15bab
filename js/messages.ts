// Formats the messages of one file of `locales/`, for the pages and the custom element.

import {
  FluentBundle,
  FluentDateTime,
  FluentNumber,
  FluentResource,
  type FluentVariable,
} from "@fluent/bundle";

/** A message's argument. A date stands for a day, which it gives in UTC. */
type Value = string | number | Date;

let bundle = new FluentBundle([]);

/** Takes the catalogue of the language with a tag. */
export function setLanguage(
  tag: string,
  catalogue: string,
  isRightToLeft = false,
): void {
  // Isolating marks end up in text that players copy, so only scripts that need them get them.
  bundle = new FluentBundle(tag === "en" ? "en-GB" : tag, {
    useIsolating: isRightToLeft,
  });
  bundle.addResource(new FluentResource(catalogue));
}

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

/** Gives the tag that dates and numbers are written by. */
export function locale(): string {
  return bundle.locales[0] ?? "en-GB";
}

/** Gives a time or a rate, such as 1:09.4, the language's decimal point. */
export function figure(digits: string): string {
  return digits.replace(
    ".",
    (0.5).toLocaleString(locale(), { numberingSystem: "latn" }).charAt(1),
  );
}

/** Joins some items as the language does. */
export function list(items: string[]): string {
  return new Intl.ListFormat(locale()).format(items);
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
