// The package's entry for `require`.

export * from "./names.ts";
export * from "./node.ts";
