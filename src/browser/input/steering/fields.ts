// What left and right do to a field that holds a value. A pad cannot open the browser's own pickers.

/** What a pad steps a colour field through. */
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
export function stepField(element: Element, by: 1 | -1, wraps = false): boolean {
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
