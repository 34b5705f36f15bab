// Starts Firefox for Selenium. Playwright can drive only its own build of it.

import { Driver, Options, ServiceBuilder } from "selenium-webdriver/firefox.js";
import { findProgram } from "../../../scripts/programs.js";

/** Starts a headless Firefox, and gives its WebDriver session. */
export function startFirefox() {
  const options = new Options()
    .setBinary(findProgram("firefox"))
    .addArguments("--headless");
  // Without a path, Selenium would try to download a driver.
  const service = new ServiceBuilder(findProgram("geckodriver")).build();
  return Driver.createSession(options, service);
}
