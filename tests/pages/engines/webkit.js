// Drives WebKitGTK, Safari's engine, through WebDriver and on a display of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { listen } from "../../../scripts/browser.js";
import { findProgram } from "../../../scripts/programs.js";
import { eventually } from "./tab.js";

/** WebDriver's codes for the keys that have no letter. */
const KEYS = {
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
};

/** Says why WebKit cannot be tested here, if it cannot. */
export function whyNoWebKit() {
  if (process.env.WEBKITDRIVER === "none") return "WEBKITDRIVER is none";
  return process.platform !== "linux" && "WebKitGTK runs only on Linux";
}

/** Starts WebKit, and gives the driver that `Tab` needs. */
export async function startWebKit() {
  const server = await startServer(await startDisplay());
  const { sessionId, capabilities } = await command(`${server}session`, {
    capabilities: {},
  });
  const session = `${server}session/${sessionId}`;
  const send = (path, body) => command(`${session}/${path}`, body);
  const run = (script, ...args) =>
    send("execute/sync", { script: `return (${script})(...arguments)`, args });
  const sendTo = (element, path, body) =>
    send(`element/${Object.values(element)[0]}/${path}`, body);
  const type = (element, text) => sendTo(element, "value", { text });
  await send("window/rect", { width: 1280, height: 940 });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    visit: (url) => send("url", { url }),
    reload: () => send("refresh", {}),
    run,
    element: run,
    click: (element) => sendTo(element, "click", {}),
    type,
    upload: type,
    key: (name) => send("actions", keystroke(KEYS[name] ?? name)),
    screenshot: () => command(`${session}/screenshot`, undefined, "GET"),
    close: () => command(session, undefined, "DELETE"),
  };
}

/** Starts an X server without a screen, and gives its display's name. */
async function startDisplay() {
  const flags = "-displayfd 1 -noreset -nolisten tcp -screen 0 1280x1024x24";
  const { stdout } = startProgram("xvfb", flags.split(" "));
  for await (const number of createInterface(stdout)) {
    stdout.unref();
    return `:${number}`;
  }
  throw new Error("Xvfb did not start.");
}

/** Starts the WebDriver server on a free port, and gives its address. */
async function startServer(display) {
  const placeholder = createServer();
  const address = await listen(placeholder);
  await once(placeholder.close(), "close");
  const env = { DISPLAY: display, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" };
  const flags = [`--port=${new URL(address).port}`];
  startProgram("webkitdriver", flags, env, "ignore");
  await eventually(() => command(`${address}status`, undefined, "GET"));
  return address;
}

/** Starts a program that ends with this process. */
function startProgram(name, flags, env = {}, output = "pipe") {
  const child = spawn(findProgram(name), flags, {
    env: { ...process.env, ...env },
    stdio: ["ignore", output, "ignore"],
  });
  child.unref();
  process.on("exit", () => child.kill());
  return child;
}

/** Sends a WebDriver command, and gives its value or throws its error. */
async function command(url, body, method = "POST") {
  const response = await fetch(url, {
    method,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(120_000),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
  return value;
}

/** Describes a press of one key. */
function keystroke(value) {
  const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
  return { actions: [{ type: "key", id: "keyboard", actions }] };
}
