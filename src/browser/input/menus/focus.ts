import { openMenu } from "../devices.ts";
import { type Direction, isSideways, nearestInDirection } from "./nearest.ts";

/** The event that the window gets when a key or a pad has moved the focus, or changed a field. */
export const FOCUS_MOVED = "focusmoved";

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex]";
const SCROLL_SHARE = 0.4;

function reachable(selector: string): HTMLElement[] {
  return [...(openMenu() ?? document.body).querySelectorAll<HTMLElement>(selector)].filter(
    (element) =>
      !element.matches(
        ":disabled, [inert] *, details:not([open]) > :not(summary), details:not([open]) > :not(summary) *",
      ) &&
      element.getClientRects().length > 0 &&
      getComputedStyle(element).visibility === "visible",
  );
}

const stops = (): HTMLElement[] => reachable(FOCUSABLE).filter(({ tabIndex }) => tabIndex >= 0);

function focusOn(element: HTMLElement | undefined): void {
  if (!element) return;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  dispatchEvent(new Event(FOCUS_MOVED));
}

/** The control that has the focus. If none has, the focus goes to the first, and nothing is returned. */
function focusedAmong(all: readonly HTMLElement[]): HTMLElement | undefined {
  document.documentElement.dataset.navigating = "";
  const focused = all.find((element) => element === document.activeElement);
  if (!focused)
    focusOn(reachable("[data-autofocus]")[0] ?? all.find((each) => !each.matches("[data-back]")) ?? all[0]);
  return focused;
}

/** Text above the first control and below the last must be reachable too. */
function scrollPage(direction: Direction): void {
  if (isSideways(direction)) return;
  const scroller = openMenu() ?? document.documentElement;
  scroller.scrollTop += (direction === "down" ? 1 : -1) * innerHeight * SCROLL_SHARE;
}

/** A `data-pinned` bar counts as being where it rests, or the controls that scroll under it would be skipped. */
function withBarsAtRest<Result>(measure: () => Result): Result {
  const bars = reachable("[data-pinned]");
  for (const { style } of bars) style.position = "static";
  const result = measure();
  for (const { style } of bars) style.position = "";
  return result;
}

export function moveFocus(direction: Direction): void {
  const all = stops();
  const focused = focusedAmong(all);
  if (!focused) return;
  if (isSideways(direction) && stepField(focused, direction === "right" ? 1 : -1)) {
    dispatchEvent(new Event(FOCUS_MOVED));
    return;
  }
  // A slider at its end keeps the focus, or holding a direction would run on into its neighbour.
  if (isSideways(direction) && focused.matches("[type=range]")) return;
  const next = withBarsAtRest(() => {
    const boxes = all.map((element) => element.getBoundingClientRect());
    const column = focused.closest(".panel")?.getBoundingClientRect();
    return all[nearestInDirection(focused.getBoundingClientRect(), boxes, direction, column)];
  });
  if (next) focusOn(next);
  else scrollPage(direction);
}

/** Moves through the controls in the order of the page, as Tab does. */
export function moveFocusInOrder(by: 1 | -1): void {
  const all = stops();
  const focused = focusedAmong(all);
  if (focused) focusOn(all.at((all.indexOf(focused) + by) % all.length));
}

export function pressFocused(): void {
  const focused = focusedAmong(stops());
  if (focused?.matches("select, [type=color]")) stepField(focused, 1, true);
  else focused?.click();
}

/** Presses the button that goes on, such as Fight, Resume or Ready, wherever the focus is. */
export function pressMain(): void {
  const [main] = reachable(".primary");
  if (main) main.click();
  else pressFocused();
}

/** Returns whether there was a button to press. */
export function pressBack(): boolean {
  const back = reachable("[data-back]").at(-1);
  back?.click();
  return back !== undefined;
}

/** A pad cannot open the browser's colour picker, so it steps through these. */
const INKS = [
  "#f3e7cf",
  "#e9b949",
  "#c98a55",
  "#a8432f",
  "#6b4160",
  "#4a3a63",
  "#2f4a73",
  "#8fc1e3",
  "#3f7a6b",
  "#7d8f4a",
  "#5a4634",
  "#1d1a24",
];
/** A slider with finer steps than this moves several at a time. */
const MOST_STOPS = 100;

function stepInput(input: HTMLInputElement, by: number): void {
  if (input.type === "color") {
    input.value = INKS.at((INKS.indexOf(input.value) + by) % INKS.length) as string;
    return;
  }
  const span = Number(input.max || 100) - Number(input.min || 0);
  if (input.step === "any") {
    input.valueAsNumber += (by * span) / MOST_STOPS;
    return;
  }
  const steps = input.type === "range" ? Math.ceil(span / Number(input.step || 1) / MOST_STOPS) : 1;
  if (by > 0) input.stepUp(steps);
  else input.stepDown(steps);
}

/** Returns whether the element is such a field and has changed. `wraps` takes a list from its end to its start. */
function stepField(element: Element, by: 1 | -1, wraps = false): boolean {
  if (!element.matches("select, input:is([type=range], [type=number], [type=color])")) return false;
  const field = element as HTMLInputElement | HTMLSelectElement;
  const before = field.value;
  if (field instanceof HTMLSelectElement) {
    const options = [...field.options].filter(({ disabled }) => !disabled);
    const next = options.findIndex(({ selected }) => selected) + by;
    const option = options[wraps ? next % options.length : next];
    if (option) option.selected = true;
  } else {
    stepInput(field, by);
  }
  if (field.value === before) return false;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
