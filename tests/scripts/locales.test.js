// Every language against English: its messages, their arguments and their plural forms.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { parse, Visitor } from "@fluent/syntax";

const PLURALS = ["zero", "one", "two", "few", "many"];

/** Reads a language's messages: what each mentions, and the keys of its selections. */
function read(tag) {
  const messages = new Map();
  for (const entry of parse(readFileSync(`locales/${tag}.ftl`, "utf8"), {})
    .body) {
    assert.notEqual(
      entry.type,
      "Junk",
      `${tag} has bad syntax: ${entry.content}`,
    );
    if (entry.type !== "Message") continue;
    const parts = entry.attributes
      .map(({ id }) => id.name)
      .concat(entry.value ? "value" : []);
    const found = {
      parts: parts.sort(),
      variables: [],
      references: [],
      selections: [],
    };
    const visitor = Object.assign(new Visitor(), {
      visitVariableReference: ({ id }) => found.variables.push(id.name),
      visitMessageReference: ({ id }) => found.references.push(id.name),
      visitSelectExpression(node) {
        const keys = node.variants.map(({ key }) => key.name ?? key.value);
        found.selections.push({ on: node.selector.id?.name, keys });
        this.genericVisit(node);
      },
    });
    visitor.visit(entry);
    assert.ok(
      !messages.has(entry.id.name),
      `${tag} has ${entry.id.name} twice`,
    );
    messages.set(entry.id.name, found);
  }
  return messages;
}

/** Gathers one kind of mention from a message, and from those that it refers to. */
function gather(messages, id, kind) {
  assert.ok(messages.has(id), `${id} is referred to, but missing`);
  const { references, [kind]: own } = messages.get(id);
  return own.concat(
    references.flatMap((other) => gather(messages, other, kind)),
  );
}

const isPlural = ({ keys }) => keys.some((key) => PLURALS.includes(key));
const english = read("en");

for (const tag of readdirSync("locales").map((file) =>
  file.replace(".ftl", ""),
)) {
  test(`${tag} has every message, with its arguments, choices and plural forms`, () => {
    const [messages, faults] = [read(tag), []];
    const forms = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
    assert.deepEqual([...messages.keys()].sort(), [...english.keys()].sort());
    for (const id of english.keys()) {
      const names = (all) =>
        `${all.get(id).parts}: ${[...new Set(gather(all, id, "variables"))].sort()}`;
      if (names(messages) !== names(english))
        faults.push(`${id} needs ${names(english)}`);
      const selections = gather(messages, id, "selections");
      for (const { on, keys } of messages.get(id).selections.filter(isPlural)) {
        if (!forms.every((form) => keys.includes(form)))
          faults.push(`${id} needs ${forms} for ${on}`);
      }
      for (const wanted of english
        .get(id)
        .selections.filter((it) => !isPlural(it))) {
        const words = wanted.keys.filter((key) => !/^(\d+|other)$/.test(key));
        const keys = selections
          .filter(({ on }) => on === wanted.on)
          .flatMap((it) => it.keys);
        if (!words.every((key) => keys.includes(key)))
          faults.push(`${id} needs ${words}`);
      }
    }
    assert.deepEqual(faults, []);
    assert.ok(gzipSync(readFileSync(`locales/${tag}.ftl`)).length <= 15_000);
  });
}
