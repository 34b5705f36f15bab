// Runs a command whose WebAssembly tests are to run in the installed Chrome.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { findProgram } from "./programs.js";

const settings = resolve("target/webdriver.json");
const chrome = { binary: findProgram("chrome"), args: ["--disable-quic"] };
mkdirSync("target", { recursive: true });
writeFileSync(settings, JSON.stringify({ "goog:chromeOptions": chrome }));

const [command = "", ...words] = process.argv.slice(2);
const { status, error } = spawnSync(command, words, {
  stdio: "inherit",
  env: {
    ...process.env,
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
    CHROMEDRIVER: findProgram("chromedriver"),
    WASM_BINDGEN_TEST_ONLY_WEB: "1",
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
    // The default of 20 seconds is too short on a busy machine.
    WASM_BINDGEN_TEST_TIMEOUT: "300",
  },
});
if (error) throw error;
process.exitCode = status ?? 1;
