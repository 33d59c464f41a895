// The app's side of SCORM 1.2, in a package that a course system has opened.

/** The names are those of SCORM 1.2. SCORM 2004 has others. */
interface Api {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

const LONGEST_SUSPEND_DATA = 4096;
const LONGEST_RESPONSE = 255;

/** core/src/classroom/inbox.rs joins the parts of a code by this. */
const FURTHER_PART = "NC1X-";

function apiAbove(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const api = (frame as { API?: Api }).API;
      if (api) return api;
    } catch {
      // A frame of another origin shows nothing, but the one above it may.
    }
  }
  return undefined;
}

/** As HHHH:MM:SS. */
function timespan(seconds: number): string {
  const parts = [Math.min(9999, seconds / 3600), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** Some course systems answer with a boolean, where the standard has a text. */
const isTrue = (answer: unknown): boolean => String(answer) === "true";

export class Course {
  /** The hand-in code of the attempt as it last stood. */
  code: string | undefined;
  readonly #api: Api | undefined;
  readonly #openedAt = Date.now();
  /** The code of the finished attempt that the course system has as an interaction. */
  #handedIn: string | undefined;

  constructor() {
    const api = apiAbove(window) ?? apiAbove(top?.opener ?? opener);
    if (!api || !isTrue(api.LMSInitialize(""))) return;
    this.#api = api;
    this.code = api.LMSGetValue("cmi.suspend_data") || undefined;
    if (api.LMSGetValue("cmi.core.lesson_status") === "not attempted")
      api.LMSSetValue("cmi.core.lesson_status", "incomplete");
    // Without this a course system may begin the next visit afresh.
    api.LMSSetValue("cmi.core.exit", "suspend");
    addEventListener("pagehide", ({ persisted }) => {
      this.#commit(api, {});
      if (!persisted) api.LMSFinish("");
    });
  }

  get isConnected(): boolean {
    return this.#api !== undefined;
  }

  /** `mark` is from 0 to 100. Says whether the course system took it all. */
  report(code: string, seconds: number, isFinished: boolean, mark: number | undefined): boolean {
    const api = this.#api;
    this.code = code;
    if (!api) return false;
    const fits = code.length <= LONGEST_SUSPEND_DATA;
    const isNewlyFinished = isFinished && code !== this.#handedIn;
    const isTaken = this.#commit(api, {
      ...(fits && { "cmi.suspend_data": code }),
      ...(mark !== undefined && scoreOf(api, mark)),
      ...(isNewlyFinished && { ...interactionsOf(api, code, seconds), "cmi.core.lesson_status": "completed" }),
    });
    if (isTaken && isFinished) this.#handedIn = code;
    return isTaken && (fits || isFinished);
  }

  #commit(api: Api, values: Record<string, string>): boolean {
    const time = { "cmi.core.session_time": timespan((Date.now() - this.#openedAt) / 1000) };
    const answers = Object.entries({ ...values, ...time }).map(([name, value]) => api.LMSSetValue(name, value));
    return [...answers, api.LMSCommit("")].every(isTrue);
  }
}

/** A mark is never lowered. */
function scoreOf(api: Api, mark: number): Record<string, string> {
  const best = Math.max(Math.round(mark), Number(api.LMSGetValue("cmi.core.score.raw")) || 0);
  return { "cmi.core.score.min": "0", "cmi.core.score.max": "100", "cmi.core.score.raw": String(best) };
}

function interactionsOf(api: Api, code: string, seconds: number): Record<string, string> {
  const first = Number(api.LMSGetValue("cmi.interactions._count")) || 0;
  const parts = code.match(new RegExp(`.{1,${LONGEST_RESPONSE - FURTHER_PART.length}}`, "g")) ?? [];
  const fields = parts.flatMap((part, place) =>
    Object.entries({
      id: `hand-in-${first + place + 1}`,
      type: "fill-in",
      student_response: place === 0 ? part : FURTHER_PART + part,
      latency: timespan(seconds),
    }).map(([name, value]) => [`cmi.interactions.${first + place}.${name}`, value]),
  );
  return Object.fromEntries(fields);
}
