// Draws a position, and gathers clicks into a move.
import { button, capitalised, element, oneTabStop } from "../dom";
import type { Board, Option } from "../protocol";
import { drawCabinet } from "./cabinet";
import { drawBar, drawDominoes } from "./cells";
import { drawGrid } from "./grid";
import { optionButton, type Drawing, type Picker } from "./picker";
import { drawPins } from "./pins";
import { drawTokens } from "./tokens";

const drawers: Partial<Record<string, (picker: Picker) => Drawing | undefined>> = {
  tokens: drawTokens,
  pins: drawPins,
  grid: drawGrid,
  dominoes: drawDominoes,
  bar: drawBar,
};

const instructions: Partial<Record<string, string>> = {
  tokens: "Click a ringed token to take it and all after it.",
  pins: "Click the first pin to fall, and then the last.",
  grid: "Click a ring to move the piece there.",
  dominoes: "Click the two cells that a domino should cover.",
  bar: "Click a piece to eat it, with all below it and to its right.",
  cabinet: "Click a top cell to take from its column.",
};

/** A component's picture if it has one, and a list of the options that the picture cannot offer. */
function drawComponent(picker: Picker, index: number): HTMLElement {
  const { component, staged } = picker;
  const drawing = drawers[component.look]?.(picker);
  const listed = component.options
    .filter((option) => !drawing?.offered.has(option))
    .map((option) => optionButton(picker, option, "choice", `→ ${option.leaves}`));
  const title = element(
    "p",
    { class: "title" },
    element("span", {}, capitalised(component.label)),
    " ",
    element("b", {}, component.word + (staged ? ` → ${staged.leaves}` : "")),
    component.options.length === 0 && component.complete ? element("span", {}, " has no move") : "",
  );
  return oneTabStop(
    element(
      "div",
      { class: "component", role: "group", "aria-label": component.label, "data-component": String(index) },
      title,
      drawing?.picture ?? "",
      listed.length > 0 ? element("div", { class: "choices" }, ...listed) : "",
      component.complete ? "" : element("p", { class: "note" }, "It has more moves, which you can type."),
    ),
  );
}

export class BoardView {
  readonly #root: HTMLElement;
  readonly #onMove: (typed: string) => void;
  #board: Board | undefined;
  #enabled = false;
  #hints: string[] = [];
  #selection: { component: number; index: number } | undefined;
  readonly #staged = new Map<number, Option>();
  /** The component in which the keyboard was last used, while the focus belongs to the board. */
  #focused: number | undefined;

  constructor(root: HTMLElement, onMove: (typed: string) => void) {
    this.#root = root;
    this.#onMove = onMove;
    root.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.#selection) this.#select(this.#selection.component, undefined);
    });
  }

  show(board: Board | undefined, enabled: boolean): void {
    this.#board = board;
    this.#enabled = enabled;
    this.#hints = [];
    this.#selection = undefined;
    this.#staged.clear();
    this.#draw();
  }

  /** Takes no more clicks until `show` brings the next position. */
  freeze(): void {
    this.show(this.#board, false);
  }

  showHints(changes: string[]): void {
    if (changes.length === 0 && this.#hints.length === 0) return;
    this.#hints = changes;
    this.#draw();
  }

  #select(component: number, index: number | undefined): void {
    this.#selection = index === undefined ? undefined : { component, index };
    this.#focused = component;
    this.#draw();
  }

  #pick(component: number, option: Option): void {
    this.#focused = component;
    if (this.#board?.compound.move_in === "one") {
      this.#onMove(option.typed);
      return;
    }
    if (this.#staged.get(component) === option) this.#staged.delete(component);
    else this.#staged.set(component, option);
    this.#select(component, undefined);
  }

  #pickers(board: Board): Picker[] {
    return board.components.map((component, number) => ({
      component,
      enabled: this.#enabled,
      staged: this.#staged.get(number),
      selected: this.#selection?.component === number ? this.#selection.index : undefined,
      isHinted: (option) => this.#hints.includes(option.typed),
      select: (index) => this.#select(number, index),
      pick: (option) => this.#pick(number, option),
    }));
  }

  #confirmation(board: Board): HTMLElement {
    const changes = [...this.#staged.values()].map(({ typed }) => typed);
    const play = button({ class: "primary" }, "Play this move", () => this.#onMove(changes.join("; ")));
    play.disabled = changes.length === 0;
    const where = board.compound.move_in === "all" ? "each one that can move" : "one or more of them";
    return element(
      "p",
      { class: "row" },
      play,
      element("span", { class: "note" }, `First pick in ${where}.`),
    );
  }

  #draw(): void {
    const board = this.#board;
    const hadFocus = this.#root.contains(document.activeElement);
    this.#root.replaceChildren();
    if (!board) return;
    const pickers = this.#pickers(board);
    const height = Math.max(1, ...board.components.map(({ numbers }) => numbers.length));
    const isCabinet = board.components.every(
      ({ look, numbers, options }) => look === "cabinet" && (numbers.length > 0 || options.length === 0),
    );
    this.#root.append(...(isCabinet ? [drawCabinet(pickers, height)] : pickers.map(drawComponent)));
    const drawn = Object.keys(instructions).filter((look) => this.#root.querySelector(`.${look}`));
    const howToClick = drawn.map((look) => instructions[look]).join(" ") || "Click what you want to leave.";
    if (!board.result && !this.#selection) this.#root.append(element("p", { class: "note" }, howToClick));
    if (this.#enabled && board.compound.move_in !== "one") this.#root.append(this.#confirmation(board));
    if (hadFocus) this.#restoreFocus();
  }

  /** Drawing replaces every button. The board itself holds the focus while none can. */
  #restoreFocus(): void {
    const near = `[data-component="${this.#focused ?? 0}"]`;
    const wanted = ["button.next.selected", "button.next", `${near} [tabindex="0"]`, '[tabindex="0"]'];
    const target = wanted.map((selector) => this.#root.querySelector<HTMLElement>(selector)).find(Boolean);
    (target ?? this.#root).focus({ preventScroll: true });
  }
}
