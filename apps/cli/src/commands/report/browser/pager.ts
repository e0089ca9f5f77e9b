import { byId, element, formatCount } from "./dom.js";
import { type Filters, linkWith } from "./filters.js";

const PAGE_SIZE = 100;

/** Draws the pagers, and returns one page of items, since a browser could not hold 100,000. `wanted` must be on it. */
export function paged<Item>(items: readonly Item[], filters: Filters, wanted?: Item): Item[] {
  const pages = Math.max(1, Math.ceil(items.length / PAGE_SIZE));
  const named = Math.min(Math.max(Math.trunc(Number(filters.page)) || 1, 1), pages);
  const page = wanted ? Math.floor(items.indexOf(wanted) / PAGE_SIZE) + 1 : named;
  for (const id of ["pages", "pages-below"]) drawPager(id, page, pages);
  return items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
}

function drawPager(id: string, page: number, pages: number): void {
  const link = (text: string, to: number): HTMLElement =>
    to < 1 || to > pages || to === page
      ? element("span", {}, text)
      : element("a", { id: `${id}-${text.toLowerCase()}`, href: linkWith({ page: String(to) }) }, text);
  const place = element("b", {}, `Page ${formatCount(page)} of ${formatCount(pages)}`);
  const links = [link("First", 1), link("Previous", page - 1), place, link("Next", page + 1), link("Last", pages)];
  byId(id).replaceChildren(...(pages > 1 ? links : []));
}
