// Connects the page's controls to the playground.
import { byId } from "./dom";
import { Playground, say } from "./playground";
import { fillMenu, ownRules } from "./presets";
import { fromFragment, toFragment, type Setting, type State } from "./state";

const playground = new Playground(fromFragment(location.hash));
const menu = byId("menu", HTMLSelectElement);
const hints = byId("hints", HTMLInputElement);
const fields = [...document.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]")];
const gamesOwnCompound = { move_in: "", ends: "", play: "" };

function onClick(id: string, act: () => void): void {
  byId(id, HTMLElement).addEventListener("click", act);
}

function onSubmit(id: string, act: () => void): void {
  byId(id, HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

function showGameInMenu(): void {
  menu.value = playground.state.game.trim().toLowerCase().split(":")[0] ?? "";
}

function load(changes: Partial<State>): void {
  playground.start(changes);
  for (const field of fields) field.value = playground.state[field.name as Setting];
  hints.checked = playground.state.hints !== "";
  showGameInMenu();
}

function startAsFilledIn(): void {
  const filledIn = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  const seed = String(Math.floor(Math.random() * 1e6));
  load({ ...filledIn, seed, rules: playground.editor.text });
}

async function playTyped(): Promise<void> {
  const typed = byId("typed", HTMLInputElement);
  if (await playground.play(typed.value)) typed.value = "";
}

async function share(): Promise<void> {
  const link = byId("link", HTMLInputElement);
  link.value = location.href.replace(/#.*/, "") + toFragment(playground.state);
  byId("sharing", HTMLDialogElement).showModal();
  link.select();
  let note = "It is copied.";
  try {
    await navigator.clipboard.writeText(link.value);
  } catch {
    note = "Copy it from here.";
  }
  byId("copied", HTMLElement).textContent = note;
}

async function begin(): Promise<void> {
  const catalogue = await playground.solver.ask("games", {});
  const presets = fillMenu(menu, catalogue);
  menu.addEventListener("change", () =>
    load({ ...gamesOwnCompound, ...(presets.get(menu.value) ?? ownRules(catalogue)) }),
  );
  onSubmit("setup", startAsFilledIn);
  for (const field of fields) {
    field.addEventListener("change", () => {
      if (field.dataset.live !== undefined) playground.adjust({ [field.name]: field.value });
      else if (field instanceof HTMLSelectElement) startAsFilledIn();
    });
  }
  hints.addEventListener("change", () => playground.adjust({ hints: hints.checked ? "on" : "" }));
  onSubmit("typing", () => void playTyped());
  onClick("own-rules", () => load({ ...gamesOwnCompound, ...ownRules(catalogue) }));
  onClick("undo", () => playground.undo());
  onClick("cancel", () => playground.cancel());
  onClick("retry", () => playground.refresh());
  onClick("share", () => void share());
  window.addEventListener("hashchange", () => load(fromFragment(location.hash)));
  load(fromFragment(location.hash));
  byId("app", HTMLElement).inert = false;
}

begin().catch((error: unknown) => say("error", `The playground could not start: ${String(error)}`));
