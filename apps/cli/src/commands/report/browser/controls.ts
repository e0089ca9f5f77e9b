import { byId, element, formatCount } from "./dom.js";
import { applyFilters, FIELDS, type Filters, linkWith } from "./filters.js";
import type { Row } from "./rows.js";

const MAX_OPTIONS = 300;
const TILES: [label: string, name: string, value: string, tone: string][] = [
  ["refused", "result", "refused", "deny"],
  ["failed", "result", "failed", "failed"],
  ["made changes", "changed", "yes", "changed"],
  ["approved", "answer", "approved", "ask"],
  ["declined", "answer", "declined", "deny"],
];

/** Makes the form once, with the values that the log holds as its choices. */
export function setUpControls(rows: readonly Row[], onChange: () => void): void {
  const selects = Object.entries(FIELDS).map(([name, fieldOf]) => labelled(name, selectOf(name, rows.map(fieldOf))));
  const times = ["from", "to"].map((name) =>
    labelled(name, element("input", { name, type: "datetime-local", step: "1" })),
  );
  const order = element(
    "select",
    { name: "order" },
    new Option("oldest first", ""),
    new Option("newest first", "newest"),
  );
  byId("choices").append(...selects, ...times, labelled("order", order));

  const form = byId<HTMLFormElement>("filters");
  let isTyping = false;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("focusout", () => {
    isTyping = false;
  });
  form.addEventListener("input", ({ target }) => {
    const { name, value } = target as HTMLInputElement;
    // One search is one step in the browser's history, however many keys it took.
    history[isTyping ? "replaceState" : "pushState"](null, "", linkWith({ [name]: value }));
    isTyping = name === "search";
    onChange();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    byId("search").focus();
  });
}

export function showFilters(rows: readonly Row[], filters: Filters): void {
  for (const control of document.querySelectorAll<HTMLInputElement>("#filters [name]")) {
    const value = filters[control.name] ?? "";
    if (control.value !== value) control.value = value;
    // A filter that is on must be in sight, unless a tile shows it.
    const isHidden =
      value && control.name !== "search" && !TILES.some(([, name, own]) => name === control.name && own === value);
    if (isHidden) byId<HTMLDetailsElement>("more-filters").open = true;
  }
  // A tile counts within the other filters only, so that the tiles do not empty each other.
  const unset = { result: "", changed: "", answer: "" };
  const counted = applyFilters(rows, { ...filters, ...unset });
  const tiles = TILES.map(([label, name, value, tone]) => {
    const isChosen = filters[name] === value;
    const count = applyFilters(counted, { [name]: value }).length;
    const properties = {
      id: `tile-${label.split(" ")[0]}`,
      className: count > 0 ? tone : "",
      ariaCurrent: String(isChosen),
    };
    const href = linkWith({ ...unset, [name]: isChosen ? "" : value });
    return element("a", { ...properties, href }, element("b", {}, formatCount(count)), ` ${label}`);
  });
  const all = element(
    "a",
    { id: "tile-all", href: linkWith(unset) },
    element("b", {}, formatCount(counted.length)),
    " requests",
  );
  byId("tiles").replaceChildren(all, ...tiles);
}

function selectOf(name: string, values: (string | undefined)[]): HTMLSelectElement {
  const counts = new Map<string, number>();
  for (const value of values) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  const listed = name === "session" ? [...counts].reverse() : [...counts].sort((first, second) => second[1] - first[1]);
  const options = listed
    .slice(0, MAX_OPTIONS)
    .map(([value, count]) => new Option(`${value.slice(0, 40)} (${formatCount(count)})`, value));
  return element("select", { name }, new Option("any", ""), ...options);
}

function labelled(name: string, control: HTMLElement): HTMLElement {
  return element("label", {}, element("span", {}, name), control);
}
