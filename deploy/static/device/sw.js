// The service worker: it keeps one whole build, and serves it with no network.

/** @type {{folder: string, sizes: Record<string, number>}} The build fills this in. */
const BUILD = { folder: "", sizes: {} };

/** @type {ServiceWorkerGlobalScope} */
// @ts-expect-error The types take `self` for any kind of worker.
const service = self;
const SCOPE = service.registration.scope;
const FOLDER = `${SCOPE}${BUILD.folder}/`;

service.addEventListener("install", (event) => event.waitUntil(download()));
service.addEventListener("activate", (event) => event.waitUntil(takeOver()));

service.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (!address.startsWith(SCOPE)) return;
  const top = `${FOLDER}top/${address.slice(SCOPE.length) || "index.html"}`;
  const kept = caches.match(address.startsWith(FOLDER) ? address : top, { cacheName: FOLDER });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

// A page that is just starting asks for this. An open tab still needs the files of its own build.
service.addEventListener("message", (event) => {
  const unlessInUse = async () => {
    const tabs = await service.clients.matchAll({ includeUncontrolled: true });
    if (tabs.filter(({ url }) => url.startsWith(SCOPE)).length <= 1) await service.skipWaiting();
  };
  event.waitUntil(unlessInUse());
});

/** If one file fails, the browser keeps the build that it has, and tries again on a later visit. */
async function download() {
  const cache = await caches.open(FOLDER);
  const channel = new BroadcastChannel(SCOPE);
  const total = Object.values(BUILD.sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  /** @param {string} name */
  const keep = async (name) => {
    const { ok, body, headers } = await fetch(FOLDER + name);
    if (!ok || !body) throw new Error(`${name} is missing.`);
    const counter = new TransformStream({
      transform(chunk, next) {
        loaded += chunk.length;
        channel.postMessage(loaded / total);
        next.enqueue(chunk);
      },
    });
    const content = await new Response(body.pipeThrough(counter)).blob();
    // A host may send its front page for a file that it lacks. It may also add to a real page.
    const isWhole = content.size === BUILD.sizes[name] || name.endsWith(".html");
    if (!isWhole) throw new Error(`${name} is not the build's.`);
    const type = { "Content-Type": headers.get("Content-Type") ?? "" };
    await cache.put(FOLDER + name, new Response(content, { headers: type }));
  };
  await Promise.all(Object.keys(BUILD.sizes).map(keep));
}

async function takeOver() {
  // A longer name belongs to a build in a subfolder.
  const isEarlier = (/** @type {string} */ name) =>
    name !== FOLDER && name.startsWith(SCOPE) && name.length === FOLDER.length;
  await Promise.all((await caches.keys()).filter(isEarlier).map((name) => caches.delete(name)));
  await service.clients.claim();
}
