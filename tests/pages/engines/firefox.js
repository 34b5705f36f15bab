// Drives Firefox. Playwright can drive only its own build of it.

import puppeteer from "puppeteer-core";
import { findProgram } from "../../../scripts/programs.js";

/** Starts Firefox, and gives the driver that `Tab` needs. */
export async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox"),
    defaultViewport: { width: 1280, height: 900 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return {
    version: await browser.version(),
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, ...values) => page.evaluate(script, ...values),
    element: (script, ...values) => page.evaluateHandle(script, ...values),
    click: (element) => element.click(),
    type: (element, text) => element.type(text),
    upload: (element, path) => element.uploadFile(path),
    key: (name) => page.keyboard.press(name),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}
