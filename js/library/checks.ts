// The checks of arguments that must be made before a value reaches Rust.

/** Reads an optional bag of options. */
export function readOptions(options: unknown): Record<string, unknown> {
  if (options === undefined) return {};
  if (typeof options !== "object" || options === null) {
    throw new TypeError("options must be an object");
  }
  return options as Record<string, unknown>;
}

/** Reads an option that is off unless given. */
export function readFlag(options: unknown, name: string): boolean {
  const { [name]: flag = false } = readOptions(options);
  if (typeof flag !== "boolean") {
    throw new TypeError(`options.${name} must be true or false`);
  }
  return flag;
}

/** Throws unless a value is a function. */
export function checkFunction(value: unknown, name: string): void {
  if (typeof value !== "function") {
    throw new TypeError(`${name} must be a function`);
  }
}

/** Gives a factory members that cannot be replaced. */
export function withMembers<F extends object, M extends object>(
  factory: F,
  members: M,
): F & Readonly<M> {
  for (const key of Reflect.ownKeys(members)) {
    const value = members[key as keyof M];
    Object.defineProperty(factory, key, { value, enumerable: true });
  }
  return factory as F & M;
}
