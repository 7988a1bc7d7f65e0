// Keeps the build for use with no network, starts the referee on this device, and opens the page.
// It must run in a browser that is too old for all that, so it uses no syntax later than 2019's.

const ROOT = new URL("..", import.meta.url).href;
const OWN = new URL(".", import.meta.url).href;

const status = /** @type {HTMLElement} */ (document.querySelector("#loading p"));
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("#loading progress"));
const words = wordsInUse();

/** @returns {Record<string, string>} */
function wordsInUse() {
  const byLanguage = JSON.parse(String(document.body.dataset.words));
  const wanted = [chosenLanguage(), ...navigator.languages.map((tag) => tag.split("-")[0])];
  const code = wanted.find((each) => each in byLanguage) || "en";
  document.documentElement.lang = code;
  return byLanguage[code];
}

function chosenLanguage() {
  try {
    return JSON.parse(localStorage["referee.v2.language"]);
  } catch {
    return "";
  }
}

/** The page opens only once all is kept, so whoever has seen it may leave the network. */
async function keepBuild() {
  const service = navigator.serviceWorker;
  const { active, installing, waiting } = await service.register(`${ROOT}sw.js`);
  if (active && waiting) {
    service.oncontrollerchange = () => window.location.reload();
    waiting.postMessage("take over");
  }
  if (active || !installing) return;
  status.textContent = words.downloading;
  const channel = new BroadcastChannel(ROOT);
  channel.onmessage = ({ data }) => {
    progress.value = data;
  };
  await new Promise((resolve) => {
    installing.onstatechange = () => /activated|redundant/.test(installing.state) && resolve(null);
  });
  channel.close();
}

async function start() {
  // With no service worker, as over plain HTTP or in a web view, the files come from the host.
  await keepBuild().catch(() => {});
  status.textContent = words.starting;
  progress.removeAttribute("value");
  const device = await import("./fetch.js");
  await device.fetch("/healthz");
  // The page takes the folder that its own files lie in for the server.
  window.fetch = (address, init) => device.fetch(String(address).replace(OWN, ROOT), init);
  await import(`${OWN}page/main.js`);
}

/** @param {boolean} isTooOld */
function giveUp(isTooOld) {
  status.textContent = isTooOld ? words.too_old : words.not_started;
  const again = document.createElement("button");
  again.textContent = words.again;
  again.onclick = () => window.location.reload();
  progress.replaceWith(isTooOld ? "" : again);
}

progress.setAttribute("aria-label", words.starting);
if ("DecompressionStream" in window && "WebAssembly" in window) {
  start().catch((error) => {
    const { cause = error } = error;
    console.error(cause.message);
    giveUp(cause.name === "CompileError");
  });
} else {
  giveUp(true);
}
