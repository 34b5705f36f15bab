// Starts WebKitGTK, Safari's engine, for Selenium. It has no headless mode, so
// it gets a virtual display.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram } from "../../../scripts/programs.js";

/** Says why WebKit cannot be tested here, if it cannot. */
export function whyNoWebKit() {
  if (process.env.WEBKITDRIVER === "none") return "WEBKITDRIVER is none";
  return process.platform !== "linux" && "WebKitGTK runs only on Linux";
}

/** Starts WebKit, and gives its WebDriver session. */
export async function startWebKit() {
  const service = new DriverService.Builder(findProgram("webkitdriver"))
    .setHostname("127.0.0.1")
    .setEnvironment({
      ...process.env,
      DISPLAY: await startDisplay(),
      GDK_BACKEND: "x11",
      NO_AT_BRIDGE: "1",
    })
    .build();
  const executor = new Executor(new HttpClient(await service.start()));
  return WebDriver.createSession(executor, new Capabilities(), () =>
    service.kill(),
  );
}

/** Starts an X server that ends with this process, and gives its display's name. */
async function startDisplay() {
  const flags = "-displayfd 1 -noreset -nolisten tcp -screen 0 1280x1024x24";
  const server = spawn(findProgram("xvfb"), flags.split(" "), {
    stdio: ["ignore", "pipe", "ignore"],
  });
  server.unref();
  process.on("exit", () => server.kill());
  for await (const number of createInterface(server.stdout)) {
    server.stdout.unref();
    return `:${number}`;
  }
  throw new Error("Xvfb did not start.");
}
