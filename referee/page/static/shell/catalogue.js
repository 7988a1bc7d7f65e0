// All that the server says once for each language: the page's words, the games and their pictures.

import { call } from "./api.js";
import { h } from "./dom.js";
import { migrate } from "./migration.js";
import { TabChoice } from "./store.js";
import { language } from "./words.js";

/** @import { Game, PageWords } from "../types.js" */
/** @import { VNode } from "./dom.js" */

/** @type {Game[]} */
export const games = [];
/** @type {VNode[]} */
let pictureSheets = [];

const preferred = new TabChoice("language", "");
migrate("v1.language", (/** @type {string} */ code) => preferred.set(code));

/** @param {string | undefined} id */
export const gameOf = (id) => games.find((game) => game.id === id) ?? games[0];

/**
 * Changes all the words at once, or none of them.
 * @param {string} [chosen] by default, the last one chosen, or else the browser's
 */
export async function loadLanguage(chosen) {
  const lang = chosen ?? (await likeliestLanguage());
  /** @type {<T>(path: string, type?: string) => Promise<T>} */
  const get = async (path, type) => (await call(path, { query: { lang }, type })).body;
  /** @type {[PageWords, {games: {id: string}[]}]} */
  const [words, list] = await Promise.all([get("/page/words.json"), get("/v1/games")]);
  const paths = list.games.map(({ id }) => `/v1/games/${id}`);
  /** @type {[Game[], Blob[]]} */
  const [described, sheets] = await Promise.all([
    Promise.all(paths.map((path) => get(path))),
    Promise.all(paths.map((path) => get(`${path}/pieces`, "image/svg+xml"))),
  ]);
  pictureSheets = (await Promise.all(sheets.map((sheet) => sheet.text()))).map(parseSvg);
  games.splice(0, games.length, ...described);
  Object.assign(language, words, { code: lang });
  if (chosen) preferred.set(chosen);
}

async function likeliestLanguage() {
  /** @type {{body: PageWords}} */
  const { body } = await call("/page/words.json");
  const wanted = [preferred.value, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((code) => body.languages.includes(code)) ?? body.languages[0];
}

/** The symbols that each `picture` uses. */
export const symbols = () => h("div", { class: "unseen", "aria-hidden": true }, pictureSheets);

/**
 * @param {Game} game
 * @param {string | number} piece
 */
export const picture = (game, piece) =>
  h("svg", { class: "picture", "aria-hidden": true }, h("use", { href: `#${game.id}-${piece}` }));

/** @param {string} text */
export const parseSvg = (text) =>
  described(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);

/**
 * @param {Element} element
 * @returns {VNode}
 */
function described(element) {
  const props = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const children = [...element.childNodes].map((child) =>
    child instanceof Element ? described(child) : child.textContent,
  );
  return h(element.localName, props, ...children);
}
