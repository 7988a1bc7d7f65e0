// Every setting in force, and the event file that holds them.

import { h } from "../shell/dom.js";
import { button, chooser, download } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { labelOf } from "./describing.js";
import { EntriesForm } from "./entries_form.js";
import { byeAndBest, final, order, roster, titleAndGame } from "./event_form.js";
import { loadEvent, loading } from "./intake.js";
import { fold } from "./parts.js";
import { pointsForm } from "./points_form.js";
import { eventFile } from "./toml.js";

/** @import { Check } from "./check.js" */

export class EventCard {
  #entries = new EntriesForm();

  /** @param {Check} check */
  draw(check) {
    const { settings, faults } = check;
    const hasAny = (/** @type {string[]} */ ...names) => names.some((name) => name in settings);
    const save = () => check.withUpload(({ event }) => download("event.toml", eventFile(event)));
    const load = async (/** @type {File[]} */ [file]) => {
      const bytes = await file.arrayBuffer();
      await loadEvent({ name: file.name, bytes });
    };
    const players = check.upload.event.players?.length;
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
      fold(
        "players",
        [labelOf("players"), players ? ` (${players})` : null],
        hasAny("players"),
        roster(settings, faults),
      ),
      fold(
        "points",
        labelOf("points"),
        hasAny("points", "bye", "best"),
        pointsForm(settings, faults),
        byeAndBest(settings, faults),
      ),
      fold(
        "ranking",
        say("ranking"),
        hasAny("order", "final"),
        order(settings, faults),
        final(settings, faults),
      ),
      this.#entries.draw(settings, faults),
    );
  }
}
