// wasm-bindgen names each import with a hash, which gzip cannot shorten.

/** The id of a module's section of imports. */
const IMPORTS = 2;
const HEADER_BYTES = 8;

/** Gives a module and its script the same short names for the imports.
 * @param {Buffer<ArrayBuffer>} wasm
 * @param {string} script
 */
export function shortenImports(wasm, script) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const names = imports
    .map(({ name }) => name)
    .filter((name) => name.startsWith("__wb"));
  const short = new Map(names.map((name, at) => [name, `_${at.toString(36)}`]));
  const { at, start, end } = findImports(wasm);
  let section = wasm.toString("latin1", start, end);
  for (const [name, brief] of short)
    section = section.replace(sized(name), () => sized(brief));
  const whole = Buffer.from(sized(section), "latin1");
  return {
    wasm: Buffer.concat([wasm.subarray(0, at), whole, wasm.subarray(end)]),
    script: script.replace(/__wb\w+/g, (name) => short.get(name) ?? name),
  };
}

/** Finds where the section's length stands, and where its contents start and end.
 * @param {Buffer} wasm
 */
function findImports(wasm) {
  for (let at = HEADER_BYTES + 1; ; ) {
    let [start, length] = [at, 0];
    do length += (wasm[start] & 127) << (7 * (start - at));
    while (wasm[start++] > 127);
    if (wasm[at - 1] === IMPORTS) return { at, start, end: start + length };
    at = start + length + 1;
  }
}

/** Puts their length before some bytes, seven bits at a time.
 * @param {string} bytes
 */
function sized(bytes) {
  let [head, rest] = ["", bytes.length];
  for (; rest > 127; rest >>= 7)
    head += String.fromCharCode((rest & 127) | 128);
  return head + String.fromCharCode(rest) + bytes;
}
