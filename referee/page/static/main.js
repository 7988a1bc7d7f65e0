// The frame around the views: it shows the one that the address names, in the chosen language.

import { GameView } from "./game/view.js";
import { LogsView } from "./logs/view.js";
import { PadView } from "./pad/view.js";
import { stopWaiting, traffic } from "./shell/api.js";
import { areBlobsSaved, storeRefusedBlobs } from "./shell/blobs.js";
import { loadLanguage, symbols } from "./shell/catalogue.js";
import { closeDialogs, drawDialogs, raiseDialogs } from "./shell/dialogs.js";
import { h, patch } from "./shell/dom.js";
import { guardTaps, topLayer } from "./shell/guard.js";
import { paintWith, repaint } from "./shell/paint.js";
import { catchUp, isAllSaved } from "./shell/store.js";
import { Task } from "./shell/waiting.js";
import { button, complaint, select } from "./shell/widgets.js";
import { wirePanel } from "./shell/wire.js";
import { capital, language, say } from "./shell/words.js";

/** @import { Child } from "./shell/dom.js" */

/**
 * @typedef {object} View
 * @property {() => void} sync asks the referee for whatever its record now needs
 * @property {() => Child} draw the page scrolls to its top when the `key` of `main`'s child changes
 */

/** @type {Record<string, View>} */
const views = {
  play: new GameView("play"),
  table: new GameView("table"),
  pad: new PadView(),
  logs: new LogsView(),
};
const ICON = new URL("icon.svg", import.meta.url).href;
const speaking = new Task();
/** The language in the menu, while its words are on their way. */
let wantedLanguage = "";

const viewName = () => Object.keys(views).find((name) => `#${name}` === location.hash) ?? "play";

function drawPage() {
  catchUp();
  if (!language.code) return patch(document.body, [complaint(speaking)]);
  const name = viewName();
  views[name].sync();
  const isSaved = isAllSaved() && areBlobsSaved();
  const screen = document.querySelector("main > *");
  document.documentElement.lang = language.code;
  patch(document.body, [
    header(name),
    waitingSign(),
    complaint(speaking),
    !isSaved && h("p", { class: "warning unsaved", role: "alert" }, say("not_saved")),
    h("main", { key: name }, views[name].draw()),
    footer(),
    symbols(),
    drawDialogs(),
  ]);
  if (screen !== document.querySelector("main > *")) scrollTo(0, 0);
  raiseDialogs();
  scrollClearOfBanner();
}

/** Tells the browser how much of the top a game's prompt covers, so that no focus stays under it. */
function scrollClearOfBanner() {
  const banner = document.querySelector(".turn");
  const covered =
    banner && getComputedStyle(banner).position === "sticky" ? banner.clientHeight : 0;
  document.documentElement.style.setProperty("--covered", `${covered}px`);
}

/** @param {string} current */
function header(current) {
  const links = Object.keys(views).map((name) =>
    h("a", { href: `#${name}`, "aria-current": name === current ? "page" : null }, say(name)),
  );
  const icon = h("img", { src: ICON, alt: "", width: 28, height: 28 });
  return h(
    "header",
    {},
    h("h1", {}, icon, " Referee"),
    h("nav", { "aria-label": say("views") }, links),
    languageMenu(),
  );
}

function languageMenu() {
  const ownName = (/** @type {string} */ code) =>
    capital(new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code);
  const choices = language.languages.map((code) => [code, ownName(code)]);
  const shown = speaking.isBusy ? wantedLanguage : language.code;
  return h(
    "div",
    { class: "language" },
    h("span", { "aria-hidden": true }, shown.toUpperCase()),
    select(choices, shown, speak, { id: "language", "aria-label": say("language") }),
  );
}

/** @param {string} code */
function speak(code) {
  wantedLanguage = code;
  speaking.run(async () => {
    // Another may be chosen while this one loads.
    while (language.code !== wantedLanguage) await loadLanguage(wantedLanguage);
  });
}

function waitingSign() {
  const giveUp = traffic.long.size > 0 && button(say("cancel"), stopWaiting, { class: "plain" });
  return h("div", { id: "busy", role: "status" }, traffic.slow.size > 0 && say("busy"), giveUp);
}

function footer() {
  const about = h("p", {}, say("footer"), " ", h("a", { href: "./docs" }, "API"));
  return h("footer", {}, wirePanel(), about);
}

/** A tab that the browser has frozen may miss what the others write. */
function hasFallenBehind() {
  const isBehind = catchUp();
  if (isBehind) repaint();
  return isBehind;
}

addEventListener("hashchange", () => {
  closeDialogs();
  repaint();
});
for (const event of ["storage", "focus", "visibilitychange"]) addEventListener(event, repaint);
addEventListener("resize", scrollClearOfBanner);
addEventListener("focus", () => storeRefusedBlobs().then(repaint));
addEventListener("online", () => {
  /** @type {HTMLElement | null} */ (topLayer().querySelector(".retry"))?.click();
});
document.body.replaceChildren();
guardTaps(hasFallenBehind);
paintWith(drawPage);
speaking.run(() => loadLanguage());
