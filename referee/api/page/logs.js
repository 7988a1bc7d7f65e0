// Checking logs: a list of files and an event's settings in, verdicts and standings out.

import { call } from "./api.js";
import { alertBox, button, chooser, complaint, download, el, fill, redraw, stored } from "./dom.js";
import { eventFile, eventForm } from "./event.js";
import { byName, chosen, dropped, sorted } from "./files.js";
import { standingsCard, verdictCard } from "./reports.js";
import { stepThrough } from "./stepper.js";
import { say } from "./words.js";

const XLSX = "application/vnd.openxmlformats";
const DOWNLOADS = { csv: ["standings.csv", "text/csv"], xlsx: ["standings.xlsx", XLSX], html: ["standings.html", "text/html"] };

export class LogsView {
  node = el("section");
  #store = stored("event");
  #settings = this.#store.get() ?? {};
  #files = new Map(); // by path
  #unread = [];
  #asked = 0;
  #intake = el("div", { class: "card" });
  #form = el("div", { class: "fields" });
  #event = el("details", { class: "card" });
  #alert = alertBox();
  #results = el("div");

  constructor(games) {
    this.games = games;
    this.node.ondragover = (event) => event.preventDefault();
    this.node.ondrop = (event) => {
      event.preventDefault();
      this.#guarded(async () => this.#add(await dropped(event.dataTransfer)));
    };
    fill(this.node, el("div", { class: "halves" }, this.#intake, this.#event), this.#alert, this.#results);
  }

  open() {
    const save = button(say("save_event"), () => download("event.toml", eventFile(this.#settings)));
    const load = chooser(say("load_event"), (files) => this.#guarded(() => this.#loadEvent(files[0]).then(() => this.#check())), { accept: ".toml" });
    const reset = button(say("reset_event"), () => confirm(say("reset_event_ask")) && this.#check((this.#settings = {})));
    this.#event.open = matchMedia("(min-width: 56rem)").matches;
    fill(this.#event, el("summary", {}, el("h2", {}, say("event"))), this.#form, el("div", { class: "tools" }, save, load, reset));
    this.#check();
  }

  #guarded(work) {
    return work().catch((error) => fill(this.#alert, complaint(error, () => this.#guarded(work))));
  }

  async #add(pairs, replaced) {
    const { logs, events, others } = await sorted(pairs);
    if (logs.length) this.#files.delete(replaced);
    for (const file of logs) this.#files.set(file.name, file);
    this.#unread = others.map(({ name }) => name);
    this.#drawIntake();
    if (events.length) await this.#loadEvent(events[0]);
    await this.#check();
  }

  async #loadEvent(file) {
    this.#settings = (await call("/v1/audit", { form: [["event", file]], query: { settings: true } })).body.event;
  }

  #audit(more) {
    const files = [...this.#files.values()].sort(byName).map((file) => ["file", file]);
    return call("/v1/audit", { form: [...files, ["event", eventFile(this.#settings)]], ...more });
  }

  async #check() {
    const asked = ++this.#asked;
    this.#store.set(this.#settings);
    this.#drawIntake();
    // Later, so that a Tab out of a changed field has moved the focus before the form is redrawn.
    setTimeout(() => redraw(this.#form, eventForm(this.games, this.#settings, () => this.#check())));
    fill(this.#alert);
    fill(this.#results, this.#files.size > 0 && el("p", { class: "quiet" }, say("checking")));
    if (!this.#files.size) return;
    const { body, error } = await this.#audit({ query: { moves: true, repair: true } }).catch((error) => ({ error }));
    if (asked !== this.#asked) return; // a later check is on its way
    fill(this.#alert, error && complaint(error, () => this.#check()));
    fill(this.#results, body && this.#answer(body));
  }

  #drawIntake() {
    const add = (replaced) => (files) => this.#guarded(() => this.#add(chosen(files), replaced));
    const row = ({ name }) =>
      el("li", {}, el("span", {}, name), chooser(say("replace"), add(name)), button(say("remove_file"), () => this.#check(this.#files.delete(name)), { "aria-label": say("remove", { name }) }));
    const template = ({ id, name }) =>
      button(say("template", { game: name }), () => this.#guarded(async () => download(`${id}.xlsx`, (await call(`/v1/games/${id}/template`, { type: XLSX })).body)), { class: "plain" });
    const choosers = [chooser(say("choose_files"), add(), { multiple: true, name: "files" }), chooser(say("choose_folder"), add(), { webkitdirectory: true, name: "folder" })];
    fill(
      this.#intake,
      el("h2", {}, say("logs")),
      el("div", { class: "drop" }, el("b", {}, say("drop")), el("small", {}, "JSON, TXT, CSV, TSV, xlsx, ods, xls, event.toml"), el("div", { class: "tools" }, choosers)),
      this.#files.size > 0 && el("ul", { class: "files" }, [...this.#files.values()].sort(byName).map(row)),
      this.#unread.length > 0 && el("p", { class: "quiet" }, say("not_read", { files: this.#unread.join(", ") })),
      this.games.map(template),
    );
  }

  #answer({ reports, standings }) {
    const gameOf = (it) => this.games.find(({ id }) => id === it.game);
    const saver = ([output, [name, type]]) =>
      button(say(`download_${output}`), () => this.#guarded(async () => download(name, (await this.#audit({ query: { output }, type })).body)));
    const verdicts = reports.map((report) => verdictCard(gameOf(report), report, () => this.#guarded(() => stepThrough(gameOf(report), report))));
    return el(
      "div",
      { class: "halves" },
      el("div", {}, standings.map((it) => standingsCard(gameOf(it), it, reports)), standings.length > 0 && el("div", { class: "card tools" }, Object.entries(DOWNLOADS).map(saver))),
      el("div", { class: "card" }, el("h2", {}, say("verdicts")), verdicts),
    );
  }
}
