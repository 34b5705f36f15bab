// The checks of arguments that must be made before a value reaches Rust.

/** Reads an optional bag of options. */
function readOptions(options: unknown): Record<string, unknown> {
  if (options === undefined) return {};
  if (typeof options !== "object" || options === null) {
    throw new TypeError("options must be an object");
  }
  return options as Record<string, unknown>;
}

/** Reads a bag of options, and refuses any that is not named. */
export function readKnown<Name extends string>(
  options: unknown,
  names: readonly Name[],
): Partial<Record<Name, unknown>> {
  const given = readOptions(options);
  const known: readonly string[] = names;
  const stranger = Object.keys(given).find((name) => !known.includes(name));
  if (stranger !== undefined) {
    throw new TypeError(
      `There is no option "${stranger}": use ${names.join(", ")}`,
    );
  }
  return given as Partial<Record<Name, unknown>>;
}

/** Throws unless a value is an `AbortSignal`, or absent. */
export function readSignal(signal: unknown): AbortSignal | undefined {
  if (signal === undefined || signal instanceof AbortSignal) return signal;
  throw new TypeError("signal must be an AbortSignal");
}

/** Reads the only option, which is off unless given. */
export function readFlag(options: unknown, name: string): boolean {
  const { [name]: flag = false } = readKnown(options, [name]);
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
