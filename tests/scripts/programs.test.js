import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { findProgram } from "../../scripts/programs.js";

const root = mkdtempSync(join(tmpdir(), "rearrange-"));
after(() => rmSync(root, { recursive: true }));

/** Makes an empty file, and gives its path. */
function install(...parts) {
  const path = join(root, ...parts);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, "");
  return path;
}

test("browsers are found where Linux, macOS and Windows put them", () => {
  for (const [name, variable, file] of [
    ["chrome", "PATH", "google-chrome-stable"],
    ["firefox", "PATH", "firefox-esr"],
    ["chromedriver", "PATH", "chromedriver.exe"],
    ["chrome", "HOME", "Applications/Chromium.app/Contents/MacOS/Chromium"],
    ["firefox", "HOME", "Applications/Firefox.app/Contents/MacOS/firefox"],
    ["chrome", "LOCALAPPDATA", "Google/Chrome/Application/chrome.exe"],
    ["firefox", "PROGRAMFILES", "Mozilla Firefox/firefox.exe"],
  ]) {
    const path = install(variable, file);
    assert.equal(findProgram(name, { [variable]: join(root, variable) }), path);
  }
});

test("a variable overrides the search, and a wrong one is an error", () => {
  const PATH = dirname(install("bin", "chromium"));
  const CHROME = install("my browser");
  assert.equal(findProgram("chrome", { PATH, CHROME }), CHROME);
  assert.throws(
    () => findProgram("chrome", { PATH, CHROME: join(root, "gone") }),
    /CHROME is .*gone, which does not exist/,
  );
});

test("a missing program's error says what to do", () => {
  assert.throws(
    () => findProgram("chromedriver", { PATH: root }),
    /install chromedriver, or set CHROMEDRIVER/,
  );
});
