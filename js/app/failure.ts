// Tells the player when the app cannot start, or cannot go on.

import { format } from "../messages.ts";

const EXPLANATIONS = {
  crashed: () => format("failure-crashed"),
  "not-loaded": () => format("failure-not-loaded"),
  "no-webassembly": () => format("failure-no-webassembly"),
};

/** Logs a failure's cause, and covers the page with a dialog that offers Reload. */
export function reportFailure(
  kind: keyof typeof EXPLANATIONS,
  cause: unknown,
): void {
  console.error(cause);
  // Whatever fails after the first failure only follows from it.
  if (document.getElementById("failure")) return;
  const title = make("h2", {
    id: "failure-title",
    textContent: format("failure-title"),
  });
  const text = make("p", { textContent: EXPLANATIONS[kind]() });
  text.setAttribute("role", "alert");
  const reload = make("button", {
    type: "button",
    className: "primary",
    textContent: format("reload"),
    onclick: () => location.reload(),
  });
  const dialog = make("dialog", {
    id: "failure",
    className: "surface sheet",
    // Nothing works behind the dialog, so Escape must not put it away.
    onclose: () => dialog.showModal(),
  });
  dialog.setAttribute("aria-labelledby", title.id);
  dialog.append(title, text, reload);
  document.getElementById("alert")?.remove();
  document.body.append(dialog);
  dialog.showModal();
}

/** Reports a panic, or any other error that has stopped the app for good. */
export function reportCrash(cause: unknown): void {
  reportFailure("crashed", cause);
}

/** After each uncaught error, reports a crash if the app no longer takes input. */
export function watchForCrashes(isStuck: () => boolean): void {
  // The error may come from inside the app, which is busy until it has returned.
  const check = (cause: unknown) =>
    setTimeout(() => {
      const isTrap = cause instanceof WebAssembly.RuntimeError;
      if (isTrap || isStuck()) reportCrash(cause);
    });
  addEventListener("error", (event) => check(event.error));
  addEventListener("unhandledrejection", (event) => check(event.reason));
}

/** Makes an element with some properties. */
function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}
