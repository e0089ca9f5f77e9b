import { countFiles } from "./changed-files.js";
import { byId, element, formatCount, holding, plural } from "./dom.js";
import { applyFilters, FIELDS, type Filters, linkWith, timeOf } from "./filters.js";
import type { Row } from "./rows.js";

interface Tile {
  id: string;
  count: number;
  label: string;
  href: string;
  tone?: string;
  isChosen?: boolean;
}

const TILES: [label: string, name: string, value: string, tone: string][] = [
  ["refused", "result", "refused", "deny"],
  ["failed", "result", "failed", "failed"],
  ["unknown", "result", "unknown", "unknown"],
  ["approved", "answer", "approved", "allow"],
  ["declined", "answer", "declined", "deny"],
];
const ORDERS = { "": "latest session first", oldest: "oldest first", newest: "newest first" };

/** Makes the form once, with the values that the log holds as its choices. */
export function setUpControls(rows: readonly Row[], onChange: () => void): void {
  const selects = Object.entries(FIELDS).map(([name, fieldOf]) => labelled(name, selectOf(name, rows.map(fieldOf))));
  const times = ["from", "to"].map((name) =>
    labelled(name, element("input", { name, placeholder: "2026-03-01 or 2026-03-01 14:00", autocomplete: "off" })),
  );
  const order = element(
    "select",
    { name: "order" },
    ...Object.entries(ORDERS).map(([value, text]) => new Option(text, value)),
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
    isTyping = target instanceof HTMLInputElement;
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
  for (const name of ["from", "to"] as const) {
    const isInvalid = Boolean(filters[name]) && timeOf(filters[name], name) === undefined;
    document.querySelector(`[name=${name}]`)?.setAttribute("aria-invalid", String(isInvalid));
  }
  // A tile counts within the other filters only, so that the tiles do not empty each other.
  const unset = { result: "", answer: "", view: "" };
  const counted = applyFilters(rows, { ...filters, ...unset });
  const tiles = TILES.map(([label, name, value, tone]) => {
    const isChosen = filters[name] === value;
    const count = applyFilters(counted, { [name]: value }).length;
    return tile({
      id: label,
      count,
      label,
      tone,
      isChosen,
      href: linkWith({ ...unset, [name]: isChosen ? "" : value }),
    });
  });
  const all = tile({
    id: "all",
    count: counted.length,
    label: plural(counted.length, "request"),
    href: linkWith(unset),
  });
  const count = countFiles(counted, filters);
  const isChosen = filters.view === "files";
  const href = linkWith({ ...unset, view: isChosen ? "" : "files" });
  const files = tile({
    id: "files",
    count,
    label: `${plural(count, "file")} changed`,
    tone: "changed",
    isChosen,
    href,
  });
  byId("tiles").replaceChildren(all, files, ...tiles);
}

function tile({ id, count, label, href, tone = "", isChosen = false }: Tile): HTMLElement {
  const properties = { id: `tile-${id}`, className: count > 0 ? tone : "", ariaCurrent: String(isChosen), href };
  return element("a", properties, element("b", {}, formatCount(count)), ` ${label}`);
}

function selectOf(name: string, values: (string | undefined)[]): HTMLSelectElement {
  const counts = new Map<string, number>();
  for (const value of values) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  const listed = name === "session" ? [...counts].reverse() : [...counts].sort((first, second) => second[1] - first[1]);
  const options = listed.map(([value, count]) => new Option(`${value} (${formatCount(count)})`, value));
  return holding(element("select", { name }, new Option("any", "")), options);
}

function labelled(name: string, control: HTMLElement): HTMLElement {
  return element("label", {}, element("span", {}, name), control);
}
