// Loads the words and the catalogue in the chosen language, and shows the view that the address names.

import { call } from "./api.js";
import { alertBox, complaint, el, fill, stored } from "./dom.js";
import { LogsView } from "./logs.js";
import { PadView } from "./pad.js";
import { loadPictures } from "./pictures.js";
import { PlayView } from "./play.js";
import { capital, language, say } from "./words.js";

const main = document.querySelector("main");
const menu = document.getElementById("language");
const chosen = stored("language");
const games = [];
const views = new Map([
  ["#play", new PlayView(games, false)],
  ["#table", new PlayView(games, true)],
  ["#pad", new PadView(games)],
  ["#logs", new LogsView(games)],
]);

const get = async (path) => (await call(path)).body;

async function speak() {
  language.code = null;
  const { languages } = await get("/page/words.json");
  const wanted = [chosen.get(), ...navigator.languages.map((tag) => tag.split("-")[0])];
  language.code = wanted.find((code) => languages.includes(code)) ?? languages[0];
  const [{ words }, list] = await Promise.all([get("/page/words.json"), get("/v1/games")]);
  games.splice(0, games.length, ...(await Promise.all(list.games.map(({ id }) => get(`/v1/games/${id}`)))));
  await loadPictures(games);

  language.words = words;
  document.documentElement.lang = language.code;
  for (const node of document.querySelectorAll("[data-words]")) node.textContent = say(node.dataset.words);
  for (const node of document.querySelectorAll("[data-label]")) node.setAttribute("aria-label", say(node.dataset.label));
  const ownName = (code) => capital(new Intl.DisplayNames(code, { type: "language" }).of(code));
  fill(menu, languages.map((code) => el("option", { value: code, lang: code, selected: code === language.code }, ownName(code))));
  window.onhashchange = showView;
  showView();
}

function showView() {
  const hash = views.has(location.hash) ? location.hash : "#play";
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === hash ? "page" : null;
  fill(main, views.get(hash).node);
  views.get(hash).open();
}

let loading = Promise.resolve();

/** One load at a time, so that the last language chosen is the one shown. */
function load() {
  loading = loading.then(speak).catch((error) => fill(main, alertBox(complaint(error, load))));
}

menu.onchange = () => load(chosen.set(menu.value));
load();
