// Seats the next round. The tables are shown in a dialog, with the files that hold them.

import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { alertBox, button, download, field, input, select } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { directing } from "./directing.js";
import { drafted, draftField, draftForm } from "./drafts.js";
import { Errand, faultNote, fold, goToField, isInSight, marked, removable } from "./parts.js";
import { tableSizes } from "./points_form.js";
import { numberOf, whyNoCount } from "./reading.js";
import { record } from "./record.js";
import { asFile, seat } from "./requests.js";

/** @import { Check } from "./check.js" */
/** @import { Parameters, Upload } from "./requests.js" */
/** @import { EventRecord, Seating, Wishes } from "./types.js" */

/** @type {Wishes["mode"][]} */
const MODES = ["mixed", "by_rank", "final"];
const OUTPUTS = /** @type {const} */ (["xlsx", "csv", "html"]);

export class SeatingCard {
  #seating = new Errand();
  /** @type {{record: EventRecord, lacking: string} | undefined} Shown until something changes. */
  #tried;

  /** @param {Check} check */
  draw(check) {
    const { seating: wishes } = record.value;
    const tried = this.#tried?.record === record.value ? this.#tried : undefined;
    const seatNext = () => this.#seatNext(check);
    const hasCount = wishes.mode === "final" && (wishes.finalists || tried);
    const why = hasCount ? whyNoCount(wishes.finalists) : "";
    const content = [
      wishFields(wishes, why),
      this.#absentees(wishes),
      button(say(wishes.mode === "final" ? "seat_final" : "seat_round"), seatNext, {
        class: "primary",
      }),
      faultNote("finalists", why && `${say("finalists")}: ${why}`),
      tried?.lacking && alertBox(say(tried.lacking)),
      tried && this.#seating.draw(),
    ];
    const title = h("h2", {}, say("seating"));
    const opens = wishes.without.length > 0;
    return h("div", { class: "card seating" }, fold("seating", title, opens, content));
  }

  /** @param {Wishes} wishes */
  #absentees({ without }) {
    const add = () =>
      record.edit(({ seating, drafts }) => {
        seating.without = absentNow(seating);
        delete drafts.absent;
      });
    const line = (/** @type {string} */ name) =>
      removable(name, () =>
        record.edit(({ seating }) => {
          seating.without = seating.without.filter((other) => other !== name);
        }),
      );
    const name = draftField("absent", { list: "logs-players" });
    return [
      draftForm(say("add_absent"), { absent: "" }, add, name),
      without.length > 0 && h("ul", { class: "entries" }, without.map(line)),
    ];
  }

  /** @param {Check} check */
  #seatNext(check) {
    const upload = check.usableUpload();
    if (!upload) return;
    const tried = { record: record.value, lacking: whatIsLacking(check) };
    const { seating: wishes } = tried.record;
    this.#tried = tried;
    this.#seating.forget();
    if (tried.lacking) return;
    if (wishes.mode === "final" && whyNoCount(wishes.finalists)) {
      goToField("finalists");
      return;
    }
    const query = queryOf(wishes);
    this.#seating.run(async (isWanted) => {
      const seating = await seat(upload, query);
      if (!isWanted() || !isInSight()) return;
      // If the event has changed during the wait, these tables may be wrong for it.
      if (record.latest() === tried.record) showTables(seating, upload, query);
      else this.#seatNext(check);
    });
  }
}

/**
 * @param {Check} check
 * @returns {string} the word that says why no round can be seated, or nothing
 */
function whatIsLacking({ upload: { files, event }, checked, query }) {
  if (files.length === 0 && !event.players) return "lacks_players";
  const filesMayNameGame = query.isWaiting || checked?.audit.standings.length === 1;
  return event.game || (files.length > 0 && filesMayNameGame) ? "" : "lacks_game";
}

/**
 * A name that is typed, and not yet added, is meant too.
 * @param {Wishes} wishes
 */
const absentNow = ({ without }) => [...new Set([...without, drafted("absent")])].filter(Boolean);

/**
 * @param {Wishes} wishes
 * @returns {Parameters} an empty one is not sent
 */
const queryOf = (wishes) => ({
  size: wishes.size,
  by_rank: wishes.mode === "by_rank",
  final: wishes.mode === "final" ? numberOf(wishes.finalists) : "",
  without: absentNow(wishes)
    .map((name) => JSON.stringify(name))
    .join(","),
});

/**
 * @param {Wishes} wishes
 * @param {string} why the number of finalists will not do
 */
function wishFields({ size, mode, finalists }, why) {
  /** @type {(name: keyof Wishes, typing?: string) => (value: string) => void} */
  const wish = (name, typing) => (value) =>
    record.edit(({ seating }) => Object.assign(seating, { [name]: value }), typing);
  const modes = MODES.map((id) => [id, say(`mode_${id}`)]);
  const usual = mode === "final" ? say("size_of_final") : say("usual_size", { ...directing() });
  const sizes = [["", usual], ...tableSizes().map((own) => [own, own])];
  const props = { ...marked("finalists", why), inputmode: "numeric" };
  return h(
    "div",
    { class: "columns" },
    field(say("mode"), select(modes, mode, wish("mode"), { name: "mode" })),
    field(say("largest_table"), select(sizes, size, wish("size"), { name: "size" })),
    mode === "final" &&
      field(say("finalists"), input(finalists, wish("finalists", "finalists"), props)),
  );
}

/**
 * The same request always gets the same tables, so the files hold what is shown.
 * @param {Seating} seating
 * @param {Upload} upload
 * @param {Parameters} query
 */
function showTables({ tables, rematches, warnings }, upload, query) {
  const [{ round }] = tables;
  const isNumbered = /^\d+$/.test(round);
  const stem = isNumbered ? `round-${round}` : round.toLowerCase();
  const saving = new Errand();
  const savers = OUTPUTS.map((output) => {
    const save = async () =>
      download(`${stem}.${output}`, await asFile("seat", upload, output, query));
    return button(say(`seating_${output}`), () => saving.run(save));
  });
  const lines = tables.map(({ table, players }) => {
    const name = players.length > 1 ? say("table_named", { table }) : say("bye_table");
    return h("li", {}, h("b", {}, name), ": ", players.join(", "));
  });
  const draw = () => [
    warnings.map((warning) => h("p", { class: "warning" }, warning)),
    h("div", { class: "tools" }, savers),
    saving.draw(),
    h("p", { class: "quiet" }, say("after_seating")),
    h("ul", { class: "seated" }, lines),
    h("p", {}, say("first_starts"), " ", say("rematches", { count: rematches })),
  ];
  openDialog({ title: isNumbered ? say("round_named", { round }) : round, draw });
}
