// Writes each file of `locales/` as a script, which a page on disk can load too.

import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { write } from "./bundling.js";

const RIGHT_TO_LEFT = ["Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm"];

/** Writes every language, and gives each one's own name and direction, by its tag. */
export function writeLanguages() {
  mkdirSync("www/pkg/locales");
  const files = readdirSync("locales")
    .filter((file) => file.endsWith(".ftl"))
    .sort();
  const languages = files.map((file) => {
    const [tag, text] = [
      file.slice(0, -".ftl".length),
      readFileSync(`locales/${file}`, "utf8"),
    ];
    const name = text.match(/^language-name *= *(.+)$/m)?.[1];
    if (!name) throw new Error(`locales/${file} needs a language-name.`);
    // The byte order mark outranks whatever character set a host declares.
    write(
      `locales/${tag}.js`,
      `\ufeffdocument.currentScript.dataset.text=${JSON.stringify(shrink(text))};\n`,
    );
    const { script = "" } = new Intl.Locale(tag).maximize();
    return [tag, { name, dir: RIGHT_TO_LEFT.includes(script) ? "rtl" : "ltr" }];
  });
  return Object.fromEntries(languages);
}

/** Gives the English messages under a heading.
 * @param {string} heading
 */
export function englishGroup(heading) {
  const groups = readFileSync("locales/en.ftl", "utf8").split(/^(?=## )/m);
  return shrink(
    groups.find((group) => group.startsWith(`## ${heading}`)) ?? "",
  );
}

/** Leaves out a catalogue's comments and spare spaces.
 * @param {string} text
 */
function shrink(text) {
  return text
    .replace(/^(#.*)?\r?\n/gm, "")
    .replace(/^ +/gm, " ")
    .replace(/^([\w-]+) = /gm, "$1=")
    .replace(/\{ ([$\w-]+) \}/g, "{$1}");
}
