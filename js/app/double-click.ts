// A click can change the page, so that a double click's second lands on another control.

/** Ignores such a second click. On the board it is a move. */
export function guardDoubleClicks(): void {
  let first: Element | null = null;
  const guard = (event: MouseEvent) => {
    const control = (event.target as Element).closest("button, a");
    if (event.detail < 2) {
      first = control;
    } else if (control && control !== first && !control.closest(".board")) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  document.addEventListener("click", guard, true);
}
