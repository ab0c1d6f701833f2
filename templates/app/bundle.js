// Runs autograder/app/bundle.py under Pyodide. `drillbook site` starts this with Node.js.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const { pyodide, mounts, roots, env } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")));
const python = await loadPyodide({ env });
for (const [place, folder] of Object.entries(mounts)) python.mountNodeFS(place, folder);
python.runPython("import importlib; importlib.invalidate_caches()");
try {
  python.pyimport("autograder.app.bundle").write_bundle(python.toPy(roots));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
