// The choice of a language, and a walk through every screen at 320 px.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse, serialize, Transformer } from "@fluent/syntax";
import { open, site } from "./support.js";

const PHONE = {
  viewport: { width: 320, height: 568 },
  reducedMotion: "reduce",
};
/** `LANGUAGES=all` walks every language, which takes a minute. */
const WALKED =
  process.env.LANGUAGES === "all"
    ? readdirSync("locales").map((file) => file.slice(0, -4))
    : ["ar"];

/** Writes English with an accent on each letter, and a third longer. */
function pseudoLanguage() {
  const accented = (letter) =>
    [..."åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž"][Number.parseInt(letter, 36) - 10];
  const longer = (word) => word + word.slice(0, Math.round(word.length / 3));
  const transformer = Object.assign(new Transformer(), {
    visitTextElement: (node) =>
      Object.assign(node, {
        value: node.value
          .replace(/[a-z]+/gi, longer)
          .replace(/[a-z]/gi, accented),
      }),
  });
  return serialize(
    transformer.visit(parse(readFileSync("locales/en.ftl", "utf8"), {})),
    {},
  );
}

/** Goes through the screens, and calls a function on each. */
async function walk(player, look) {
  const { page } = player;
  const steps = async (name, address, ...clicks) => {
    if (address) await player.visit(site + address);
    for (const selector of clicks) await page.locator(selector).first().click();
    await look(name);
  };
  await steps("classic", "game.html");
  await steps("classic, refused", "", "#load", '[data-tile="1"]');
  await (await player.unfold()).page.fill("#board-text", "1 1/0 3");
  await steps("a bad board", "", "#set-board");
  await steps(
    "an unsolvable board",
    "game.html#board=3x3:2,8,3,1,6,4,7,0,5&view=play",
  );
  await steps("a level", "game.html#level=6");
  await steps("a lesson", "", "#level-lesson");
  await player.finish();
  await steps("a lesson's end");
  await steps("the tutor", "game.html#new=3x3", "#teach", "#show-moves");
  await steps("paused", "", "#teach", "#pause-game");
  await steps("the sheet", "", "#resume", "#open-sheet");
  await steps("play", "", "#close-sheet");
  await player.finish(1);
  await player.visit(`${site}game.html#level=3`);
  await player.finish();
  await page.locator("#win[data-stars]").waitFor();
  await steps("a win");
  await steps("share", "", "#win-share");
  await steps(
    "review",
    "",
    "#share-close",
    "#win-review",
    "#review[data-shortest] #review-next",
  );
  await steps("speed", "", "#review-close", '[data-name="speed"]', "#scramble");
  await player.finish();
  await page.locator("#results [data-ms]").waitFor();
  await player.unfold();
  await steps("results");
  await steps("home", "index.html", "#days summary");
  await steps("the map", "", "#open-map");
  await steps("settings", "", "#close-map", "#open-settings");
  await steps("the solver", "solve.html", "#intro");
  await steps("typing", "", "#type-it-in");
  await steps(
    "a misread board",
    "solve.html#board=3x3:2,1,3,0,5,6,4,7,8",
    "#prompt",
  );
  await steps(
    "the steps",
    "",
    "#mend",
    "#show-steps",
    "#follow[data-step] #step-sentence",
  );
}

/** In the page: lists the text that does not fit its place. */
function cutOff() {
  const isShown = (it) =>
    it.checkVisibility() &&
    !it.closest(".unseen, .board, .strip, select, #mean-splits") &&
    it.clientWidth > 1;
  const all = [
    ...(
      document.querySelector("dialog:modal") ?? document.body
    ).querySelectorAll("*"),
  ].filter(isShown);
  const hasText = (it) =>
    [...it.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const isCut = (it) => {
    const { left, right } = it.getBoundingClientRect();
    const isClipped =
      getComputedStyle(it).overflowY === "hidden" &&
      it.scrollHeight > it.clientHeight + 2;
    return (
      (hasText(it) || it.matches("button")) &&
      (it.scrollWidth > it.clientWidth + 1 ||
        isClipped ||
        left < -1 ||
        right > innerWidth + 1)
    );
  };
  const cut = all
    .filter(isCut)
    .map((it) => `${it.id || it.localName}: ${it.textContent}`);
  return document.documentElement.scrollWidth > innerWidth
    ? [...cut, "the page is too wide"]
    : cut;
}

/** In the page: lists the words that are split between two lines. */
function splitWords() {
  const root = document.querySelector("dialog:modal") ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const split = [];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!text.parentElement.checkVisibility()) continue;
    if (text.parentElement.closest(".unseen")) continue;
    for (const word of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]+/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const tops = [...range.getClientRects()].map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > 8) split.push(word[0]);
    }
  }
  return split;
}

/** In the page: lists the words that are in plain English letters. Intl writes the months. */
function untranslated() {
  // biome-ignore lint/performance/useDomNodeTextContent: only what shows counts
  const texts = [document.title, document.body.innerText];
  for (const element of document.body.querySelectorAll("*:not(#language *)")) {
    texts.push(
      ...["aria-label", "title", "alt", "placeholder"].map((name) =>
        element.getAttribute(name),
      ),
    );
  }
  const months = [...Array(12).keys()].flatMap((month) =>
    ["long", "short"].map((style) =>
      new Date(2027, month).toLocaleString("en-GB", { month: style }),
    ),
  );
  const names = [...document.querySelectorAll("#language option")].map(
    (it) => it.textContent,
  );
  const words = texts.join(" ").match(/(?<!\p{L})[a-z]{3,}(?!\p{L})/giu) ?? [];
  const isKnown = (word) =>
    word === "Rearrange" ||
    /^[UDLR]+$/.test(word) ||
    [...months, ...names].some((it) => it.includes(word));
  return [...new Set(words.filter((word) => !isKnown(word)))];
}

test("a longer, accented language finds no text that is untranslated or cut off", async (t) => {
  const player = await open(t, { url: `${site}more.html`, ...PHONE });
  const body = `\ufeffdocument.currentScript.dataset.text=${JSON.stringify(pseudoLanguage())}`;
  await player.page.route("**/locales/en.js", (route) =>
    route.fulfill({ body, contentType: "text/javascript" }),
  );
  const faults = [];
  await walk(player, async (screen) => {
    for (const check of [untranslated, cutOff]) {
      faults.push(
        ...(await player.page.evaluate(check)).map(
          (fault) => `${screen}: ${fault}`,
        ),
      );
    }
  });
  assert.deepEqual(faults, []);
});

for (const locale of WALKED) {
  test(`nothing is cut off in ${locale}, and the board is never mirrored`, async (t) => {
    const player = await open(t, { url: `${site}more.html`, locale, ...PHONE });
    const faults = [];
    await walk(player, async (screen) => {
      for (const check of [cutOff, splitWords]) {
        const found = await player.page.evaluate(check);
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
      }
      if (process.env.SCREENSHOTS)
        await player.page.screenshot({
          path: `${process.env.SCREENSHOTS}/${locale} ${screen}.png`,
        });
    });
    assert.deepEqual(faults, []);
    const [first, second] = await Promise.all(
      [0, 1].map((at) =>
        player.page.locator("#follow td").nth(at).boundingBox(),
      ),
    );
    assert.ok(first.x < second.x);
    assert.equal(
      await player.page.getAttribute("html", "dir"),
      locale === "ar" ? "rtl" : "ltr",
    );
  });
}

test("the browser's language is used until the player chooses, and only one is loaded", async (t) => {
  const player = await open(t, { url: `${site}index.html`, locale: "pt-PT" });
  const loaded = () =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => name.match(/locales\/(.*)\.js/)?.[1] ?? []);
  await player.page.locator("#next-level:not(:empty)").waitFor();
  assert.deepEqual(await player.page.evaluate(loaded), ["pt-BR"]);
  await player.page.click("#open-settings");
  await player.page.selectOption("#language", "Deutsch");
  await player.page
    .locator('html[lang="de"] #next-level:not(:empty)')
    .waitFor();
  await player.visit(`${site}game.html#board=3x3:1,1,3,4,5,6,7,8,0`);
  assert.deepEqual(await player.page.evaluate(loaded), ["de"]);
  assert.doesNotMatch(
    await player.page.textContent("#alert"),
    /Tile|missing|^$/,
  );
});
