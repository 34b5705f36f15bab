// Chooses the page's language, and loads its one catalogue.

import { runDataScript } from "../embedded.ts";

declare global {
  /** Each file of `locales/`: its language's own name, and its direction, by its tag. */
  const LANGUAGES: Record<string, { name: string; dir: "ltr" | "rtl" }>;
  /** The catalogue that an earlier script has begun to load. It is internal. */
  var rearrangeCatalogue: Promise<string> | undefined;
}

const script = (document.currentScript as HTMLScriptElement).src;

/** Marks the page with its language, and begins to load that, before anything is drawn. */
export function startLanguage(): void {
  const tag = chooseLanguage();
  Object.assign(document.documentElement, {
    lang: tag,
    dir: LANGUAGES[tag]?.dir,
  });
  if (tag !== "en") document.title = "Rearrange";
  globalThis.rearrangeCatalogue = runDataScript(
    new URL(`locales/${tag}.js`, script).href,
  );
  // The app's script reports any failure.
  rearrangeCatalogue?.catch(() => {});
}

/** Loads the page again, if its language is no longer the one to use. */
export function takeUpLanguage(): void {
  if (!document.hidden && chooseLanguage() !== document.documentElement.lang)
    location.reload();
}

/** Lists the languages in the page's Language field, each in its own name. */
export function offerLanguages(): void {
  for (const [tag, { name }] of Object.entries(LANGUAGES)) {
    document
      .getElementById("language")
      ?.append(Object.assign(new Option(name, tag), { lang: tag }));
  }
}

/** Gives the player's choice, or else the first of the browser's languages that we have.
 * One for another region or script will do: Portugal gets Brazil's. */
function chooseLanguage(): string {
  const tags = Object.keys(LANGUAGES);
  const base = (tag: string) => tag.toLowerCase().split("-")[0];
  const nearest = (wanted: string) =>
    tags.find((tag) => tag === wanted) ??
    tags.find((tag) => base(tag) === base(wanted));
  return (
    [storedLanguage(), ...navigator.languages].map(nearest).find(Boolean) ??
    "en"
  );
}

/** Reads the one setting that is needed before the app has loaded. */
function storedLanguage(): string {
  try {
    return (
      localStorage
        .getItem("rearrange.settings")
        ?.match(/^language=(.*)$/m)?.[1] ?? ""
    );
  } catch {
    return "";
  }
}
