// The Web Worker: it starts Python, and passes each request to `bridge.py`.

// @ts-expect-error The build adds this file.
import createPyodideModule from "./pyodide/pyodide.asm.js";
// @ts-expect-error The build adds this file.
import { loadPyodide } from "./pyodide/pyodide.js";

const PACKAGES = "/packages";

/** @param {unknown} error */
function fail(error) {
  const { name, message } = /** @type {Error} */ (error);
  postMessage({ name, message });
}

// Pyodide only logs that a browser cannot compile it, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
/** @type {(source: Promise<Response>, imports?: WebAssembly.Imports) => Promise<unknown>} */
const watched = (source, imports) => {
  const instantiated = instantiate(source, imports);
  instantiated.catch(fail);
  return instantiated;
};
Object.assign(WebAssembly, { instantiateStreaming: watched });

async function start() {
  const indexURL = new URL("pyodide/", import.meta.url).href;
  const [pyodide, pack] = await Promise.all([
    loadPyodide({ indexURL, createPyodideModule, env: { PYTHONPATH: PACKAGES } }),
    download(),
  ]);
  performance.mark("pyodide");
  for (const [name, content] of filesIn(pack)) {
    const path = `${PACKAGES}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content, { canOwn: true });
  }
  pyodide.pyimport("importlib").invalidate_caches();
  return pyodide.pyimport("bridge").answer;
}

async function download() {
  const { body } = await fetch(new URL("packages.bin", import.meta.url));
  const unzipped = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unzipped.arrayBuffer());
}

/**
 * @param {Uint8Array} pack as `modules.py` writes it
 * @returns {Iterable<[string, Uint8Array]>}
 */
function* filesIn(pack) {
  let at = pack.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  for (const [name, size] of Object.entries(sizes)) {
    yield [name, pack.subarray(at, at + size)];
    at += size;
  }
}

const started = start();

self.onmessage = async ({ data }) => {
  try {
    const answer = (await started)(data);
    postMessage(answer.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false }));
    answer.destroy();
  } catch (error) {
    fail(error);
  }
};
