// Every setting in force, and the event file that holds them.

import { h } from "../shell/dom.js";
import { button, chooser, download } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { labelOf } from "./describing.js";
import { EntriesForm } from "./entries_form.js";
import { byeAndBest, final, order, roster, titleAndGame } from "./event_form.js";
import { loadEvent, loading } from "./loading.js";
import { settingsFold } from "./parts.js";
import { pointsForm } from "./points_form.js";
import { entriesOf } from "./settings.js";
import { eventFile } from "./toml.js";

/** @import { Check } from "./check.js" */

export class EventCard {
  #entries = new EntriesForm();

  /** @param {Check} check */
  draw(check) {
    const { settings, faults } = check;
    const entries = entriesOf(check.upload.event);
    const entriesIn = (/** @type {string[]} */ ...names) =>
      entries.filter(({ setting }) => names.includes(setting));
    const save = () => {
      const upload = check.usableUpload();
      if (upload) download("event.toml", eventFile(upload.event));
    };
    const load = async (/** @type {File[]} */ [file]) => {
      const bytes = await file.arrayBuffer();
      await loadEvent({ name: file.name, bytes });
    };
    return h(
      "div",
      { class: "card event" },
      h("h2", {}, say("event")),
      // These stand above the fields, so that nothing that is typed can move them.
      h(
        "div",
        { class: "tools" },
        button(say("save_event"), save),
        chooser(say("load_event"), load, { name: "event", accept: ".toml" }),
      ),
      loading.draw(),
      titleAndGame(settings, faults),
      settingsFold("players", labelOf("players"), entriesIn("players"), roster(settings, faults)),
      settingsFold(
        "points",
        labelOf("points"),
        entriesIn("points", "bye", "best"),
        pointsForm(settings, faults),
        byeAndBest(settings, faults),
      ),
      settingsFold(
        "ranking",
        say("ranking"),
        entriesIn("order", "final"),
        order(settings, faults),
        final(settings, faults),
      ),
      this.#entries.draw(settings, faults),
    );
  }
}
