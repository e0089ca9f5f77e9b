import type { Save, StoreState } from "../model/records.js";
import type { Settings } from "../model/settings.js";
import type { Location } from "./location.js";
import { Objects } from "./objects.js";
import { notePlace, placeToday } from "./places.js";
import { Records, SHELVES } from "./records.js";
import { emptyState, readState } from "./state.js";

/** The store as one call sees it. A reader holds no lock, and what it changes here stays in its memory. */
export class View<Content extends Objects = Objects> {
  readonly settings: Settings;
  readonly location: Location;
  readonly objects: Content;
  readonly records: Records;
  readonly state: StoreState;
  deadline: number;

  static forReading(settings: Settings, location: Location): View {
    return new View(settings, location, new Objects(location.folder), Date.now() + settings.timeLimitMs);
  }

  protected constructor(settings: Settings, location: Location, objects: Content, deadline: number) {
    this.settings = settings;
    this.location = location;
    this.objects = objects;
    this.deadline = deadline;
    this.state = readState(location.folder) ?? rebuiltState(location);
    this.state.keepDays = settings.keepDays;
    for (const place of [location.project, location.root]) notePlace(this.state.places, place);
    this.state.project = placeToday(this.state.places, this.state.project);
    if (this.state.project.path === location.project.path) this.state.project = location.project;
    this.records = new Records(location.folder, this.state.places);
  }
}

/** A save is looked at again as it was made, whichever of the project's folders the caller is in. */
export function viewFor(store: View, { root, exclude }: Save): View {
  return { ...store, settings: { ...store.settings, root: root.path, exclude } };
}

/** If only the state file was lost, the counters go on from the records. */
function rebuiltState({ folder, project }: Location): StoreState {
  const [state, records] = [emptyState(project), new Records(folder, {})];
  const [lastId = 0] = records.stepIds();
  state.lastStep = lastId;
  for (const record of [...records.steps(), ...SHELVES.flatMap((shelf) => records.saves(shelf))]) {
    state.clock = Math.max(state.clock, "closed" in record ? record.closed : record.opened);
    state.lastStep = Math.max(state.lastStep, record.id);
    state.lastTurn = Math.max(state.lastTurn, record.turn?.number ?? 0);
    for (const { path, identity } of [record.root, record.project]) if (identity) state.places[identity] ??= path;
    state.prunedAt = 0;
  }
  return state;
}
