#!/usr/bin/env node
// With no arguments this serves the pages. `js/command/` does the rest.

const part = process.argv.length > 2 ? "../www/pkg/command.mjs" : "./serve.js";
await import(part);

export {};
