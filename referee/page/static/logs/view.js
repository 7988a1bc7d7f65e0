// Checking logs: an event's files and settings in; its questions, standings and verdicts out.

import { sweepBlobs } from "../shell/blobs.js";
import { h } from "../shell/dom.js";
import { showShelf } from "../shell/shelf_dialog.js";
import { alertBox, button, chooser, download, heading, undoAndRedo } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { zipped } from "./archive.js";
import { Check } from "./check.js";
import { EventCard } from "./event_card.js";
import { FilesCard } from "./files_card.js";
import { loading, unloadedWarning } from "./loading.js";
import { downloadName } from "./naming.js";
import { Errand, goToField, titledComplaint } from "./parts.js";
import { dropped } from "./picking.js";
import { QuestionsCard } from "./questions_card.js";
import { events } from "./record.js";
import { asFile } from "./requests.js";
import { SeatingCard } from "./seating_card.js";
import { guideCard, standingsCard } from "./standings_card.js";
import { suggestions } from "./suggestions.js";
import { VerdictsCard } from "./verdicts_card.js";

/** @import { EventRecord, Faults } from "./types.js" */

const OUTPUTS = /** @type {const} */ (["csv", "xlsx", "html"]);

export class LogsView {
  #screen = new EventScreen();

  constructor() {
    sweepBlobs(keptTexts());
  }

  sync() {
    if (this.#screen.id !== events.openId) {
      this.#screen = new EventScreen();
      loading.forget();
    }
    this.#screen.sync();
  }

  draw() {
    return this.#screen.draw();
  }
}

/** It is made anew for each event, so that nothing of the last one shows. */
class EventScreen {
  id = events.openId;
  #check = new Check();
  #files = new FilesCard();
  #event = new EventCard();
  #seating = new SeatingCard();
  #questions = new QuestionsCard();
  #verdicts = new VerdictsCard();
  #downloading = new Errand();
  #saving = new Errand();

  sync() {
    this.#check.sync();
    this.#questions.sync(this.#check);
  }

  draw() {
    const check = this.#check;
    const ondragover = (/** @type {DragEvent} */ event) => {
      if (hasFiles(event)) event.preventDefault();
    };
    const ondrop = async (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      await this.#files.add(await dropped(event.dataTransfer));
    };
    return h(
      "section",
      { key: this.id, class: "logs", "data-checking": check.query.isWaiting, ondragover, ondrop },
      this.#toolbar(),
      h("div", { class: "inputs" }, this.#files.draw(), this.#event.draw(check)),
      h("div", { class: "outputs" }, this.#seating.draw(check), this.#results(), guideCard()),
      suggestions(check),
    );
  }

  #toolbar() {
    const toResults = () =>
      document.querySelector(".logs :is(.round[open], .results)")?.scrollIntoView();
    const save = async () => {
      const record = events.open.latest();
      if (this.#check.usableUpload()) download(downloadName("event", "zip"), await zipped(record));
    };
    return h(
      "div",
      { class: "toolbar" },
      heading(say("logs")),
      button(say("to_results"), toResults, {
        class: "plain jump",
        "aria-disabled": events.open.value.files.length === 0,
      }),
      h(
        "div",
        { class: "tools" },
        undoAndRedo(events.open),
        button(say("new_event"), () => events.turnToBlank(), {
          "aria-disabled": !events.open.changed,
        }),
        button(say("your_events"), () => showShelf(say("your_events"), events, describe)),
        button(say("save_zip"), () => this.#saving.run(save), {
          "aria-disabled": !events.open.changed,
        }),
        chooser(say("open_zip"), ([zip]) => this.#files.open(zip), { name: "zip", accept: ".zip" }),
      ),
      this.#saving.draw(),
    );
  }

  #results() {
    const { checked, faults, query, upload } = this.#check;
    const isTooMuch = query.failure?.problem?.code === "content_too_large";
    return h(
      "div",
      { class: "results" },
      // The downloads come first, so that an answer that arrives cannot move them.
      upload.files.length > 0 && this.#downloads(),
      unloadedWarning(),
      faults.size > 0 ? faultList(faults) : titledComplaint(isTooMuch && say("too_much"), query),
      h(
        "div",
        { class: "checked" },
        this.#questions.drawOpen(this.#check),
        checked?.audit.standings.map(standingsCard),
        this.#questions.drawAnswered(),
        checked && this.#verdicts.draw(checked),
      ),
    );
  }

  #downloads() {
    const { query } = this.#check;
    const buttons = OUTPUTS.map((output) => {
      // A second try, too, takes the event as it is by then.
      const save = async () => {
        const upload = this.#check.usableUpload();
        if (upload)
          download(downloadName("standings", output), await asFile("audit", upload, output));
      };
      return button(say(`download_${output}`), () => this.#downloading.run(save));
    });
    const status = h("small", { role: "status" }, query.isWaiting && say("checking"));
    return h(
      "div",
      { class: "card" },
      h("div", { class: "titled" }, h("h2", {}, say("results")), status),
      h("div", { class: "tools" }, buttons),
      this.#downloading.draw(),
    );
  }
}

/** @param {EventRecord} event */
const describe = ({ settings, files }) => ({
  name: settings.title?.trim() || files[0]?.name || say("untitled"),
  about: say("file_count", { count: files.length }),
});

function* keptTexts() {
  for (const { document } of events.all()) yield* document.reachable();
}

/** Text may be dragged too, as from one field to another. */
const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");

/** @param {Faults} faults */
function faultList(faults) {
  const lines = [...faults].map(([name, { label, why }]) =>
    h(
      "p",
      {},
      button(label, () => goToField(name), { class: "plain" }),
      " ",
      why,
    ),
  );
  return alertBox(h("p", {}, h("b", {}, say("mend_first"))), lines);
}
