// The journey, and Play's one screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { face, openAt, stars } from "./play.js";
import { assertAccessible, open, site } from "./support.js";

const SCREENS = [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
];

/** Asserts that nothing scrolls, and that some buttons are in view. */
async function assertFits(player, names) {
  const scrolls = ({ scrollHeight, clientHeight }) =>
    scrollHeight > clientHeight + 1;
  for (const selector of ["html", "#panel"]) {
    assert.equal(
      await player.page.locator(selector).evaluate(scrolls),
      false,
      selector,
    );
  }
  for (const name of names)
    assert.ok(await player.sees(player.button(name)), name);
  assert.ok(await player.sees(player.page.locator("#board")));
}

test("one tap starts the journey, and the map and the home screen keep its stars", async (t) => {
  const player = await open(t, {
    url: `${site}index.html`,
    viewport: SCREENS[0],
  });
  await player.follow("Play level 1");
  for (let move = 0; move < 2; move++)
    await player.page.click("#board [data-hint]");
  assert.equal(await stars(player), 3);
  await player.press("Next level");
  await player.page.getByText("Level 2").waitFor();
  await player.visit(`${site}index.html`);
  await player.follow("Journey");
  const levels = player.page.locator("#levels [data-level]");
  await levels.nth(39).waitFor();
  assert.deepEqual(
    await levels.evaluateAll((all) =>
      all
        .slice(0, 2)
        .map((it) => [it.dataset.stars, it.querySelectorAll("img").length]),
    ),
    [
      ["3", 1],
      ["0", 0],
    ],
  );
  await assertAccessible(player);
  await player.page.goBack();
  await player.page.getByRole("img", { name: "3 of 120 stars" }).waitFor();
  await player.follow("Play level 2");
  assert.match(await face(player), /dinosaur/);
});

for (const viewport of SCREENS) {
  test(`at ${viewport.width}x${viewport.height}, playing and winning need no scrolling`, async (t) => {
    const player = await openAt(t, "#daily", {
      viewport,
      reducedMotion: "reduce",
    });
    const buttons = ["New game", "Hint", "Teach me", "Undo", "Pause"];
    await assertFits(player, buttons);
    assert.equal(await player.page.locator("summary:visible").count(), 0);
    await player.press("Teach me");
    await assertFits(player, buttons);
    await player.press("Teach me");
    await player.finish();
    await stars(player);
    await assertFits(player, ["New game", "Share", "Review", "Try again"]);
    await player.press("New game", "Change puzzle");
    await assertFits(player, ["Done", "5×5"]);
    await assertAccessible(player);
    await player.page.goBack();
    await player.button("Hint").waitFor();
  });
}

test("Pause hides every tile until the player goes on", async (t) => {
  const player = await openAt(t, "#new=3x3");
  await player.finish(1);
  await player.press("Pause");
  assert.equal(await player.page.locator("#board [data-blank]").count(), 8);
  assert.match(await player.page.textContent("#time"), /^\d+$/);
  await player.press("Keep playing");
  assert.equal(await player.page.locator("#board [data-blank]").count(), 0);
});

test("a photo is two taps and the chooser away, and is framed by a pinch", async (t) => {
  const player = await open(t, {
    url: `${site}index.html`,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
  });
  await player.follow("Your photo");
  assert.ok(await player.sees(player.field("Picture")));
  await player.upload(
    "Picture",
    "a.png",
    await player.page.screenshot(),
    "image/png",
  );
  await player.page.locator('body[data-look="own"]').waitFor();
  assert.equal(await player.page.locator("#board td").count(), 16);
  const { x, y, width, height } = await player.page
    .locator("#crop-view")
    .boundingBox();
  const touch = await player.page.context().newCDPSession(player.page);
  for (const [type, spread] of [
    ["touchStart", 20],
    ["touchMove", 30],
    ["touchMove", 40],
  ]) {
    const touchPoints = [-1, 1].map((side, id) => ({
      id,
      x: x + width / 2 + side * spread,
      y: y + height / 2,
    }));
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await player.until(
    () => document.getElementById("crop-zoom").value === "200",
  );
});

test("on a 360x560 phone, no mark of the tutor lies over a number", async (t) => {
  const viewport = { width: 360, height: 560 };
  const player = await openAt(
    t,
    "#board=4x4:5,9,15,1,7,6,10,3,0,11,2,4,12,13,14,8&view=play",
    { viewport, reducedMotion: "reduce" },
  );
  await player.press("Teach me");
  for (const theme of ["rows", "fox"]) {
    await player.page.locator(`[data-theme="${theme}"]`).dispatchEvent("click");
    for (let move = 0; move < 30; move++) {
      assert.deepEqual(await player.page.evaluate(coveredNumbers), []);
      await player.page.click("#board [data-hint]");
    }
  }
});

/** In the page: lists the numbers whose middle third a mark lies over. */
function coveredNumbers() {
  const marks = [
    ["[data-destination]", "::after"],
    ["[data-still]", "::before"],
    ["[data-hint]", "::after"],
  ];
  const boxes = marks.flatMap(([selector, part]) =>
    [...document.querySelectorAll(`#board ${selector}`)].map((host) => {
      const [style, copy] = [
        getComputedStyle(host, part),
        document.createElement("i"),
      ];
      for (const name of [
        "position",
        "top",
        "left",
        "width",
        "height",
        "transform",
        "rotate",
      ])
        copy.style[name] = style[name];
      host.append(copy);
      const box = copy.getBoundingClientRect();
      copy.remove();
      return box;
    }),
  );
  const isCovered = (number) => {
    const { left, right, top, bottom, width, height } =
      number.getBoundingClientRect();
    return (
      width > 0 &&
      boxes.some(
        (box) =>
          box.left < right - width / 8 &&
          box.right > left + width / 8 &&
          box.top < bottom - height / 4 &&
          box.bottom > top + height / 4,
      )
    );
  };
  return [...document.querySelectorAll("#board .tile span")]
    .filter(isCovered)
    .map((it) => it.textContent);
}
