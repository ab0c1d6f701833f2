// Runs the app's Python on a site. One worker answers the page, and another runs learners' code.

import { loadPyodide } from "../python/pyodide.js";
import { StorageError, StoredFolder } from "./storage.js";

const address = (name) => new URL(`../python/${name}`, import.meta.url).href;

const WASM = "application/wasm";
const openCache = (site) => self.caches?.open(`${site.home} ${site.version}`).catch(() => null);

/** Fetch and decompress a large file. Both forms are cached, so neither step is done twice. */
async function download(name, site, type = "application/octet-stream") {
  const cache = await openCache(site);
  const cached = async (key, make) => {
    const kept = await cache?.match(key);
    if (kept) return kept;
    const response = await make();
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    cache?.put(key, response.clone()).catch(() => {});
    return response;
  };
  const response = await cached(address(`${name}.plain`), async () => {
    const packed = await cached(address(name), () => fetch(address(name)));
    const plain = packed.body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(plain, { headers: { "Content-Type": type } });
  });
  return response.arrayBuffer().catch(async (error) => {
    await cache?.delete(address(name)); // a host may have sent an error page in its place
    throw error;
  });
}

/** Get Python's WebAssembly. If the service worker serves it, the browser keeps it compiled. */
async function wasmResponse(site) {
  const kept = address("wasm.bin.plain");
  if (site.hasServiceWorker && (await (await openCache(site))?.match(kept))) {
    const response = await fetch(kept).catch(() => null);
    if (response?.headers.get("Content-Type") === WASM) return response;
  }
  const bytes = await download("wasm.bin", site, WASM);
  return new Response(bytes, { headers: { "Content-Type": WASM } });
}

/** Write out an archive from bundle.py: a line of JSON with names and sizes, then the contents. */
function unpack(FS, archive) {
  let place = archive.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, place)))) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, archive.subarray(place, place + size), { canOwn: true });
    place += size;
  }
}

async function start(site) {
  const [wasm, script, stdlib, files] = await Promise.all([
    wasmResponse(site),
    ...["script.bin", "stdlib.bin", "files.bin"].map((name) => download(name, site)),
  ]);
  const blob = new Blob([script], { type: "text/javascript" });
  const { default: createPyodideModule } = await import(URL.createObjectURL(blob));
  // Pyodide fetches these two by itself, and knows nothing of their compression.
  const unpacked = {
    [address("pyodide.asm.wasm")]: wasm,
    [address("python_stdlib.zip")]: new Response(stdlib),
  };
  const realFetch = self.fetch;
  self.fetch = async (url, options) => unpacked[url] ?? realFetch(url, options);
  const python = await loadPyodide({ indexURL: address(""), env: site.env, createPyodideModule });
  self.fetch = realFetch;
  python.setStdin({ error: true });
  unpack(python.FS, new Uint8Array(files));
  python.runPython("import importlib; importlib.invalidate_caches()");
  const { answer } = python.pyimport("autograder.app.in_browser");
  const folder = new StoredFolder(python.FS, site.env.DRILLBOOK_HOME, `drillbook ${site.home}`);
  return { answer, folder };
}

let started;
let queue = Promise.resolve();

async function reply({ name, body, site }) {
  started ??= start(site).catch((error) => {
    throw new Error(`Python could not be loaded (${error.message}). Check your connection.`);
  });
  const { answer, folder } = await started;
  const ask = () => JSON.parse(answer(name, JSON.stringify(body ?? null)));
  return name === "call" ? folder.change(ask, () => answer("reopen", "")) : ask();
}

addEventListener("message", ({ data }) => {
  queue = queue
    .then(() => reply(data))
    .catch((error) => ({ error: error.message, fatal: !(error instanceof StorageError) }))
    .then((outcome) => postMessage({ number: data.number, ...outcome }));
});
