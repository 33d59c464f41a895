// Autosave. Each piece of work has a slot of its own, so nothing ever overwrites another.

const PREFIX = "nextcue:";

interface Slot {
  /** The widget and the version that the work started from. Work resumes only where both match. */
  context: string;
  savedAt: number;
  /** False for an example that was only looked at, which is not worth listing. */
  edited: boolean;
  document: { page: string; title: string };
}

export type SaveStatus = "saved" | "full" | "forbidden";

/** Where storage is forbidden or full, this stands in until the page is closed. */
const inMemory = new Map<string, string>();

/** In a sandbox, merely naming a storage throws. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const readText = (id: string): string | undefined =>
  inMemory.get(id) ?? attempt(() => localStorage.getItem(id)) ?? undefined;

function read(id: string): Slot | undefined {
  const slot = attempt(() => JSON.parse(readText(id) ?? "") as Slot);
  return slot?.document ? slot : undefined;
}

function write(id: string, slot: Slot): SaveStatus {
  const text = JSON.stringify(slot);
  try {
    localStorage.setItem(id, text);
    inMemory.delete(id);
    return "saved";
  } catch (error) {
    inMemory.set(id, text);
    return (error as Error).name === "QuotaExceededError" ? "full" : "forbidden";
  }
}

function remove(id: string): void {
  inMemory.delete(id);
  attempt(() => localStorage.removeItem(id));
}

/** Newest first. */
function slots(): [string, Slot][] {
  const ids = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...inMemory.keys()]);
  const found = [...ids].filter((id) => id.startsWith(PREFIX)).map((id) => [id, read(id)]);
  return found
    .filter((entry): entry is [string, Slot] => entry[1] !== undefined)
    .sort((a, b) => b[1].savedAt - a[1].savedAt);
}

const newId = (): string => `${PREFIX}${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;

export class Store {
  readonly #place: string;
  #context = "";
  /** The slot of each piece of work in the undo history, by the number that the app gave it. */
  readonly #slots = new Map<number, string>();
  #shown: { work: number; slot: Slot } | undefined;
  /** Deleted in this visit, and so still able to come back. */
  readonly #deleted = new Map<string, Slot>();

  /** `place` tells this widget from others of the same origin. */
  constructor(place: string) {
    this.#place = place;
    addEventListener("storage", this.#onStorage);
  }

  close(): void {
    removeEventListener("storage", this.#onStorage);
  }

  /** The work to carry on with, as work 0: what this tab last showed in this context, or else the newest. */
  resume(start: string): string | undefined {
    this.#context = `${this.#place} ${start}`;
    // The numbers start again, so none of them may still point at the work of an earlier start.
    this.#slots.clear();
    const ofThisTab = attempt(() => sessionStorage.getItem(PREFIX + this.#context));
    const id =
      ofThisTab && read(ofThisTab) ? ofThisTab : slots().find(([, slot]) => slot.context === this.#context)?.[0];
    return id && this.open(id, 0);
  }

  open(id: string, work: number): string | undefined {
    const slot = read(id);
    if (!slot) return undefined;
    this.#slots.set(work, id);
    this.#point(id, work, slot);
    return JSON.stringify(slot.document);
  }

  /** Unlike `open`, this leaves the work where it is. */
  read(id: string): string | undefined {
    return JSON.stringify(read(id)?.document);
  }

  save(work: number, edited: boolean, document: string): SaveStatus {
    const known = this.#slots.get(work);
    const [id, before] = [known ?? newId(), known ? read(known) : undefined];
    // Work reopened elsewhere keeps its first context, so that its link still finds it.
    const slot = {
      context: before?.context ?? this.#context,
      savedAt: Date.now(),
      edited: edited || Boolean(before?.edited),
      document: JSON.parse(document),
    };
    if (!known)
      for (const [other, { context, edited }] of slots()) if (context === slot.context && !edited) remove(other);
    this.#slots.set(work, id);
    this.#point(id, work, slot);
    return write(id, slot);
  }

  /** A line for each piece of a page's work: its id, whether it is deleted, when it was saved, and its title. */
  list(page: string): string {
    const all = [...slots(), ...this.#deleted].filter(([, slot]) => slot.edited && slot.document.page === page);
    const when = (slot: Slot): string =>
      new Date(slot.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const line = ([id, slot]: [string, Slot]): string =>
      [id, this.#deleted.has(id), when(slot), slot.document.title].join("\t").replaceAll("\n", " ");
    return all
      .sort((a, b) => b[1].savedAt - a[1].savedAt)
      .map(line)
      .join("\n");
  }

  /** Deletes a piece of work, or brings it back. */
  toggleDeleted(id: string): void {
    const [deleted, slot] = [this.#deleted.get(id), read(id)];
    if (deleted) {
      write(id, deleted);
      this.#deleted.delete(id);
    } else if (slot) {
      this.#deleted.set(id, slot);
      remove(id);
    }
  }

  #point(id: string, work: number, slot: Slot): void {
    this.#shown = { work, slot };
    attempt(() => sessionStorage.setItem(PREFIX + this.#context, id));
  }

  /** When another tab writes to a slot of ours, the two part ways: ours moves to a new one. */
  readonly #onStorage = ({ key, newValue }: StorageEvent): void => {
    for (const [work, id] of this.#slots) {
      if (id !== key || newValue === null) continue;
      this.#slots.delete(work);
      if (work !== this.#shown?.work) continue;
      const copy = newId();
      this.#slots.set(work, copy);
      this.#point(copy, work, this.#shown.slot);
      write(copy, this.#shown.slot);
    }
  };
}
