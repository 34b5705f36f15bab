// The element's shadow tree. A strict policy allows a style sheet made by script.

export interface Shadow {
  table: HTMLElement;
  status: HTMLElement;
  offerAgain(isOffered: boolean): void;
}

/** A style sheet can only be used in the document that made it. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Gives an element its board, its news and its button to play again. */
export function buildShadow(host: HTMLElement, playAgain: () => void): Shadow {
  const root = host.attachShadow({ mode: "open", delegatesFocus: true });
  const table = add(root, "table", {
    class: "board",
    part: "board",
    role: "table",
    tabindex: "0",
    "aria-label": "Sliding puzzle. Arrow keys slide the tiles.",
  });
  const line = add(root, "p", { part: "result" });
  const status = add(line, "span", { role: "status" });
  const again = add(line, "button", {
    type: "button",
    part: "again",
    hidden: "",
  });
  again.textContent = "Play again";
  again.onclick = () => {
    table.focus();
    playAgain();
  };
  const offerAgain = (isOffered: boolean) =>
    void again.toggleAttribute("hidden", !isOffered);
  return { table, status, offerAgain };
}

/** Gives an element the styles of the document that it is now in. */
export function adoptStyles({ ownerDocument, shadowRoot }: HTMLElement): void {
  const view = ownerDocument.defaultView;
  if (!view || !shadowRoot) return;
  const sheet = sheets.get(ownerDocument) ?? new view.CSSStyleSheet();
  if (!sheets.has(ownerDocument)) sheet.replaceSync(ELEMENT_CSS);
  sheets.set(ownerDocument, sheet);
  if (!shadowRoot.adoptedStyleSheets.includes(sheet)) {
    shadowRoot.adoptedStyleSheets = [sheet, ...shadowRoot.adoptedStyleSheets];
  }
}

/** Makes an element at the end of another. */
function add(
  parent: ParentNode,
  tag: string,
  attributes: Record<string, string>,
): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    element.setAttribute(name, value);
  parent.append(element);
  return element;
}
