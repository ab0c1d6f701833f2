// Reaches the app's Python: over HTTP for `drillbook app`, or in workers on a site.

import { post } from "../web/request.js";
import { showStatus } from "./dom.js";

const settings = document.querySelector("#site");
/** What `drillbook site` wrote into the page, or null. */
export const site = settings && JSON.parse(settings.textContent);
export const timeLimit = Number(document.body.dataset.seconds);

class PythonWorker {
  #pending = new Map();
  #count = 0;
  #failure = null;

  constructor() {
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }) => {
      const { resolve, reject } = this.#pending.get(data.number);
      this.#pending.delete(data.number);
      if (data.error) reject(Object.assign(new Error(data.error), { fatal: data.fatal }));
      else resolve(data.result);
    };
    this.worker.onerror = () => {
      this.#failure = new Error("Python could not be loaded. Check your connection, and reload.");
      for (const { reject } of this.#pending.values()) reject(this.#failure);
    };
  }

  ask(name, body) {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#pending.set(++this.#count, { resolve, reject });
      this.worker.postMessage({
        number: this.#count,
        name,
        body,
        site: { ...site, welcome: null },
      });
    });
  }

  /** End the worker. Whatever was asked of it gets this result, or this error. */
  end(outcome) {
    this.worker.terminate();
    for (const { resolve, reject } of this.#pending.values()) {
      if (outcome instanceof Error) reject(outcome);
      else resolve(outcome);
    }
  }
}

function inBrowser() {
  site.home = new URL(".", location.href).pathname;
  site.hasServiceWorker = Boolean(navigator.serviceWorker?.controller);
  let engine = new PythonWorker();
  let runner = null;
  showStatus("Starting Python…");
  // After a turn, so that the first page is asked for first. That call reports any failure.
  new Promise((resolve) => setTimeout(resolve))
    .then(() => engine.ask("warm-up"))
    .finally(() => showStatus(""))
    .then(() => navigator.serviceWorker?.register("service-worker.js"))
    .catch(() => {});

  function stop(cause = "ended") {
    runner?.end({ stopped: cause });
    runner = null;
  }
  return {
    call: (body) =>
      engine.ask("call", body).catch((error) => {
        if (error.fatal) {
          engine.end(new Error(error.message));
          engine = new PythonWorker();
        }
        throw error;
      }),
    async run(job) {
      runner ??= new PythonWorker();
      const timer = job.kind !== "prepare" && setTimeout(stop, timeLimit * 1000, "timeout");
      try {
        return await runner.ask("run", job);
      } catch (error) {
        stop();
        if (job.kind === "prepare") throw error;
        return { stopped: "ended" };
      } finally {
        clearTimeout(timer);
      }
    },
    stop,
    fetchEditor: async () => {},
  };
}

const backend = site
  ? inBrowser()
  : {
      call: (body) => post("call", body),
      run: (job) => post("run", job),
      stop: () => post("stop", {}),
      fetchEditor: () => post("editor", {}),
    };

export const { stop, fetchEditor } = backend;
export const call = (name, fields) => backend.call({ name, ...fields });
export const prepare = (id) => backend.run({ kind: "prepare", id });

/** Run the learner's code. The result has `html`, `verdict` or `error`. */
export async function run(job) {
  let outcome = await prepare(job.id);
  if (!outcome.stopped && !outcome.error) outcome = await backend.run(job);
  if (!outcome.stopped) return outcome;
  prepare(job.id).catch(() => {}); // so that the next run need not wait
  const error =
    outcome.stopped === "timeout"
      ? `Your code was stopped after ${timeLimit} seconds. Does a loop never end?`
      : "Your code was stopped before it finished.";
  return { error: `${error} This does not count as a try.` };
}
