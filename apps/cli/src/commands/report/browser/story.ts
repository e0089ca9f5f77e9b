// The data that the page was written with.
import type { Entry, Story, StorySession } from "../entry.js";

export const story = take<Story>("story")[0] as Story;

const sessions = new Map(story.sessions.map((session) => [session.id, session]));

export function takeEntries(): Entry[] {
  return take<Entry[]>("entries").flat();
}

export function sessionStory(id: string): StorySession | undefined {
  return sessions.get(id);
}

function take<Data>(name: string): Data[] {
  return Array.from(document.querySelectorAll(`script.${name}`), (block) => {
    block.remove();
    return JSON.parse(block.textContent) as Data;
  });
}
