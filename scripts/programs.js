// Finds installed browsers, drivers and other programs. `node scripts/programs.js chrome` prints one.

import { existsSync, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Each program's commands, and its places among macOS's and Windows's applications. */
const PROGRAMS = {
  chrome: {
    commands: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
      "chrome",
    ],
    applications: [
      "Google Chrome.app/Contents/MacOS/Google Chrome",
      "Chromium.app/Contents/MacOS/Chromium",
      "Google/Chrome/Application/chrome.exe",
      "Chromium/Application/chrome.exe",
    ],
  },
  firefox: {
    commands: ["firefox", "firefox-esr"],
    applications: [
      "Firefox.app/Contents/MacOS/firefox",
      "Mozilla Firefox/firefox.exe",
    ],
  },
  chromedriver: { commands: ["chromedriver"], applications: [] },
  geckodriver: { commands: ["geckodriver"], applications: [] },
  webkitdriver: { commands: ["WebKitWebDriver"], applications: [] },
  python: { commands: ["python3"], applications: [] },
  ps: { commands: ["ps"], applications: [] },
  xvfb: { commands: ["Xvfb"], applications: [] },
};

/** Where `scripts/tools.sh` installs geckodriver, which Debian 12 does not have. */
const GECKODRIVER_FOLDER = fileURLToPath(
  new URL("../tools/target/geckodriver/bin", import.meta.url),
);

/** @typedef {keyof typeof PROGRAMS} Program */

/** Gives a program's path: from the variable of its name, PATH, the checkout or
 * the applications.
 * @param {Program} name
 */
export function findProgram(name, env = process.env) {
  const variable = name.toUpperCase();
  const chosen = env[variable];
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`${variable} is ${chosen}, which does not exist.`);
  }
  const { commands, applications } = PROGRAMS[name];
  const files = commands.flatMap((command) => [command, `${command}.exe`]);
  const found =
    findFile(files, env.PATH?.split(delimiter) ?? []) ??
    findFile(files, [GECKODRIVER_FOLDER]) ??
    findFile(applications, applicationFolders(env));
  if (found) return found;
  throw new Error(
    `Please install ${commands[0]}, or set ${variable} to its path.`,
  );
}

/** Lists the folders in which macOS and Windows install applications.
 * @param {NodeJS.ProcessEnv} env
 */
function applicationFolders(env) {
  return [
    env.HOME && join(env.HOME, "Applications"),
    env.LOCALAPPDATA,
    env.PROGRAMFILES,
    env["PROGRAMFILES(X86)"],
    "/Applications",
  ];
}

/** Finds one of some files, in the first of some folders that has one.
 * @param {string[]} files
 * @param {(string | undefined)[]} folders
 */
function findFile(files, folders) {
  return folders
    .flatMap((at) => (at ? files.map((file) => join(at, file)) : []))
    .find((path) => existsSync(path));
}

const [, script = ".", wanted] = process.argv;
if (realpathSync(script) === fileURLToPath(import.meta.url)) {
  try {
    console.log(findProgram(/** @type {Program} */ (wanted)));
  } catch (error) {
    console.error(/** @type {Error} */ (error).message);
    process.exitCode = 1;
  }
}
