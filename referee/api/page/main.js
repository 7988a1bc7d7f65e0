// Loads the catalogue, and shows the view that the address names.

import { call } from "./api.js";
import { alertBox, complain, fill } from "./dom.js";
import { LogsView } from "./logs.js";
import { PadView } from "./pad.js";
import { PlayView } from "./play.js";

const main = document.querySelector("main");

async function start() {
  const get = async (path) => (await call(path, { incidental: true })).body;
  const games = await Promise.all((await get("/v1/games")).games.map(({ id }) => get(`/v1/games/${id}`)));
  const views = new Map([
    ["#play", new PlayView(games, false)],
    ["#table", new PlayView(games, true)],
    ["#pad", new PadView(games)],
    ["#logs", new LogsView(games)],
  ]);
  window.onhashchange = () => {
    const hash = views.has(location.hash) ? location.hash : "#play";
    for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === hash ? "page" : null;
    fill(main, views.get(hash).node);
    views.get(hash).open();
  };
  window.onhashchange();
}

function load() {
  start().catch((error) => {
    const alert = alertBox();
    complain(alert, error, load);
    fill(main, alert);
  });
}

load();
