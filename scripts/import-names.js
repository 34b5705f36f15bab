// wasm-bindgen names each import with a hash, which gzip cannot shorten.

/** Gives a module and its script the same dull names for the imports.
 * @param {Buffer<ArrayBuffer>} wasm
 * @param {string} script
 */
export function shortenImports(wasm, script) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const made = imports.filter(({ name }) => name.startsWith("__wb"));
  const bytes = Buffer.from(wasm);
  const short = new Map();
  let at = 0;
  for (const [index, { name }] of made.entries()) {
    // Keeping each name's length leaves the module's layout as it is.
    short.set(name, index.toString(36).padStart(name.length, "_"));
    at = bytes.indexOf(name, at);
    bytes.write(short.get(name), at);
  }
  const renamed = script.replace(/__wb\w+/g, (name) => short.get(name) ?? name);
  return { wasm: bytes, script: renamed };
}
