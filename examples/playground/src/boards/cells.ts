// Boards of cells, counted from the top left: a bar to bite from, and a board for dominoes.
import { button, element, range } from "../dom";
import type { Option } from "../protocol";
import { marked, optionButton, type Drawing, type Picker } from "./picker";

const longestSide = 25;

function layOut(
  look: string,
  rows: number,
  columns: number,
  cell: (row: number, column: number) => HTMLElement,
): HTMLElement {
  const axis = (index: number): HTMLElement => element("span", { class: "axis" }, String(index + 1));
  const picture = element("div", { class: `cells ${look}` }, element("span"), ...range(columns).map(axis));
  picture.style.setProperty("--side", String(columns + 1));
  for (const row of range(rows))
    picture.append(axis(row), ...range(columns).map((column) => cell(row, column)));
  return picture;
}

export function drawBar(picker: Picker): Drawing | undefined {
  const { numbers: lengths, options } = picker.component;
  const [width] = lengths;
  if (width === undefined || Math.max(width, lengths.length) > longestSide) return undefined;

  const bites = new Map<string, Option>();
  for (const option of options) {
    const [left = []] = option.parts;
    const row = lengths.findIndex((length, index) => left[index] !== length);
    bites.set(String([row, left[row] ?? 0]), option);
  }
  const picture = layOut("bar", lengths.length, width, (row, column) => {
    if (column >= (lengths[row] ?? 0)) return element("span");
    if (row + column === 0) return element("span", { class: "chocolate", title: "poisoned" }, "×");
    const bite = bites.get(String([row, column]));
    return bite ? optionButton(picker, bite, "chocolate") : element("span", { class: "chocolate" });
  });
  return { picture, offered: new Set(bites.values()) };
}

/** Two clicks name the cells that a domino covers. */
export function drawDominoes(picker: Picker): Drawing | undefined {
  const { component, selected } = picker;
  const [width, ...free] = component.numbers;
  if (width === undefined || Math.max(width, free.length / width) > longestSide) return undefined;

  const dominoes = component.options.map((option) => ({
    option,
    cells: range(free.length).filter((cell) => option.parts[0]?.[cell + 1] !== free[cell]),
  }));
  const picture = layOut("dominoes", free.length / width, width, (row, column) => {
    const cell = row * width + column;
    const over = dominoes.filter(({ cells }) => cells.includes(cell));
    if (over.length === 0) return element("span", { class: free[cell] === 1 ? "free" : "filled" });
    const completed = over.find(({ cells }) => selected !== undefined && cells.includes(selected));
    if (completed && cell !== selected) return optionButton(picker, completed.option, "free next");

    const made = button({ class: "free" }, "", () => picker.select(cell === selected ? undefined : cell));
    made.disabled = !picker.enabled;
    made.classList.toggle(
      "selected",
      cell === selected || over.some(({ option }) => option === picker.staged),
    );
    const isHinted = selected === undefined && over.some(({ option }) => picker.isHinted(option));
    return marked(made, `${component.label}: start at row ${row + 1} column ${column + 1}`, isHinted);
  });
  return { picture, offered: new Set(component.options) };
}
