// Where files come in, and the list of those that are here.

import { call } from "../shell/api.js";
import { games } from "../shell/catalogue.js";
import { h } from "../shell/dom.js";
import { button, chooser, download } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { openZip } from "./archive.js";
import { addLogs, replaceLog } from "./intake.js";
import { loadEvent } from "./loading.js";
import { Errand, Pager, removable } from "./parts.js";
import { chosen, sorted } from "./picking.js";
import { events } from "./record.js";
import { MEDIA_TYPES } from "./requests.js";

/** @import { Game } from "../types.js" */
/** @import { Picked } from "./picking.js" */
/** @import { EventRecord, KeptFile } from "./types.js" */

const FORMATS = "xlsx, ods, xls, CSV, TSV, TXT, JSON, event.toml, zip";
const ZIP = /^[^/]*\.zip$/i;

export class FilesCard {
  #downloading = new Errand();
  #opening = new Errand();
  #pager = new Pager();
  /** @type {EventRecord | undefined} The event as it was when files came in, and changed nothing. */
  #unchanged;

  /**
   * The logs are kept before the event file is sent to be read, so a failed request loses none.
   * @param {Picked[]} picked
   * @param {KeptFile} [replaced] the file that a chosen log is to stand in for
   */
  async add(picked, replaced) {
    const [{ path, file } = { path: "", file: null }, ...others] = picked;
    if (file && ZIP.test(path) && others.length === 0) return this.open(file);
    const opened = events.open;
    const before = opened.latest();
    const found = await sorted(picked);
    const { logs, event } = found;
    const group = `files ${Math.random()}`;
    const adding = replaced && logs[0] ? replaceLog(replaced, logs[0]) : addLogs(found, group);
    if (!(await adding) || events.open !== opened) return;
    if (event) await loadEvent(event, group);
    const isOnlySettings = event && logs.length === 0;
    this.#unchanged = isOnlySettings ? undefined : before;
  }

  /** @param {File} zip a saved event */
  async open(zip) {
    const title = () => say("not_loaded", { name: zip.name });
    await this.#opening.run((isWanted) => openZip(zip, isWanted), title);
  }

  draw() {
    const { files, unread } = events.open.value;
    const add = (/** @type {File[]} */ picked) => this.add(chosen(picked));
    const choosers = [
      chooser(say("choose_files"), add, { name: "files", multiple: true }),
      chooser(say("choose_folder"), add, { name: "folder", webkitdirectory: true }),
    ];
    /** @param {KeptFile[]} shown */
    const list = (shown) =>
      h(
        "ul",
        { class: "entries files" },
        shown.map((file) => this.#row(file)),
      );
    return h(
      "div",
      { class: "card" },
      h("h2", {}, say("files")),
      h(
        "div",
        { class: "drop" },
        h("b", {}, say("drop")),
        h("small", {}, FORMATS),
        h("div", { class: "tools" }, choosers),
      ),
      this.#opening.draw(),
      this.#unchanged === events.open.value &&
        h("p", { class: "warning", role: "status" }, say("nothing_new")),
      files.length > 0 && this.#pager.draw(files, ({ name }) => name, list),
      unread.length > 0 &&
        h("p", { class: "quiet unread" }, say("not_read", { files: unread.join(", ") })),
      games.map((game) => this.#template(game)),
      this.#downloading.draw(),
    );
  }

  /** @param {KeptFile} file */
  #row(file) {
    const remove = () =>
      events.open.edit((draft) => {
        draft.files = draft.files.filter(({ blob }) => blob !== file.blob);
      });
    const replace = chooser(say("replace"), (picked) => this.add(chosen(picked), file));
    const row = removable(file.name, remove, replace);
    return { ...row, props: { key: file.name } };
  }

  /** @param {Game} game */
  #template({ id, name }) {
    const save = async () => {
      /** @type {{body: Blob}} */
      const { body } = await call(`/v1/games/${id}/template`, { type: MEDIA_TYPES.xlsx });
      download(`${id}.xlsx`, body);
    };
    const label = say("template", { game: name });
    return button(label, () => this.#downloading.run(save), { class: "plain" });
  }
}
