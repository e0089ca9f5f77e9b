export type Child = Node | string | false | undefined;

/** Makes an element. Strings only ever become text nodes, so nothing from the log is read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return holding(Object.assign(document.createElement(tag), properties), children);
}

/** Takes a list, which may be longer than a call's arguments can be. */
export function holding<Parent extends HTMLElement>(parent: Parent, children: readonly Child[]): Parent {
  for (const child of children) if (child) parent.append(child);
  return parent;
}

export function byId<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function badge(tone: string, text: string): HTMLElement {
  return element("span", { className: `badge ${tone}` }, text);
}

export function formatCount(count: number, noun = ""): string {
  return `${count.toLocaleString("en")}${noun && ` ${plural(count, noun)}`}`;
}

export function plural(count: number, noun: string): string {
  return count === 1 ? noun : `${noun}s`;
}

export function formatTime(time: number): string {
  return new Date(time).toISOString().slice(0, 19).replace("T", " ");
}
