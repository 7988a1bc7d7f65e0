// Seats the next round, or one that is seated already. The tables are shown in a dialog, with the
// files that hold them.

import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { alertBox, button, download, field, input, select } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { directing } from "./directing.js";
import { drafted, draftField, draftForm } from "./drafts.js";
import { keepSeating, rememberBlank } from "./intake.js";
import { Errand, faultNote, fold, goToField, isInSight, marked, removable } from "./parts.js";
import { tableSizes } from "./points_form.js";
import { numberOf, whyNoCount } from "./reading.js";
import { addEntry, events, removeEntry, typeDraft } from "./record.js";
import { asFile, seat } from "./requests.js";
import { inForce } from "./settings.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Check } from "./check.js" */
/** @import { Parameters, Upload } from "./requests.js" */
/** @import { EventRecord, Seating, Wishes } from "./types.js" */

/**
 * With no wishes, the round is shown as it is seated. With no name, the referee chooses the round.
 * @typedef {{round: string, wishes?: Wishes}} Order
 */

/** @type {Wishes["mode"][]} */
const MODES = ["mixed", "by_rank", "final"];
const OUTPUTS = /** @type {const} */ (["xlsx", "csv", "html"]);

export class SeatingCard {
  #seating = new Errand();
  /** @type {{record: EventRecord, lacking: string} | undefined} Shown until something changes. */
  #tried;

  /** @param {Check} check */
  draw(check) {
    const { seating: wishes } = events.open.value;
    const tried = this.#tried?.record === events.open.value ? this.#tried : undefined;
    const isFinal = wishes.mode === "final";
    const seatNext = () => this.#seat(check, nextRound);
    const why = isFinal && (wishes.finalists || tried) ? whyNoCount(wishes.finalists) : "";
    const content = [
      wishFields(wishes, why),
      absentees(check),
      button(say(isFinal ? "seat_final" : "seat_round"), seatNext, { class: "primary" }),
      faultNote("finalists", why && `${say("finalists")}: ${why}`),
      tried?.lacking && alertBox(say(tried.lacking)),
      tried && this.#seating.draw(),
      this.#seatedRounds(check),
    ];
    const title = h("h2", {}, say("seating"));
    const opens =
      Boolean(check.settings.out) || events.open.value.files.some(({ seated }) => seated);
    return h("div", { class: "card seating" }, fold("seating", title, opens, content));
  }

  /**
   * A round that a person's own file seats is only shown, since the page does not rewrite that file.
   * @param {Check} check
   */
  #seatedRounds(check) {
    /** @type {(word: string, order: Order) => Child} */
    const offer = (word, order) => button(say(word), () => this.#seat(check, () => order));
    const kept = events.open.value.files.flatMap(({ seated }) => seated ?? []);
    const lines = kept.map(({ round, wishes }) =>
      h(
        "li",
        { key: round },
        h("span", {}, titleOf(round)),
        offer("show_seated", { round }),
        offer("seat_again", { round, wishes }),
      ),
    );
    if (lines.length > 0) return h("ul", { class: "entries rounds" }, lines);
    const isSeated = check.checked?.audit.standings.some(({ unplayed }) => unplayed.length > 0);
    return isSeated && offer("show_unplayed", { round: "" });
  }

  /**
   * @param {Check} check
   * @param {() => Order} orderNow
   */
  #seat(check, orderNow) {
    const order = orderNow();
    const { wishes } = order;
    // A name that is typed, and not yet added, is meant too.
    if (wishes && drafted("absent")) addAbsentee();
    const upload = check.usableUpload();
    if (!upload) return;
    const tried = { record: events.open.value, lacking: whatIsLacking(check) };
    this.#tried = tried;
    this.#seating.forget();
    if (tried.lacking) return;
    if (wishes?.mode === "final" && whyNoCount(wishes.finalists)) {
      goToField("finalists");
      return;
    }
    this.#seating.run(async (isWanted) => {
      const seating = await seat(upload, queryOf(order));
      if (!isWanted() || !isInSight()) return;
      // If the event has changed during the wait, these tables may be wrong for it.
      if (events.open.latest() === tried.record) showTables(seating, upload, order);
      else this.#seat(check, orderNow);
    });
  }
}

/** @returns {Order} */
function nextRound() {
  const { seating: wishes } = events.open.value;
  return { round: wishes.mode === "final" ? drafted("stage") : "", wishes };
}

/** @param {Check} check */
function absentees({ settings: { out = [] }, faults }) {
  const line = (/** @type {string} */ name) =>
    removable(name, () => removeEntry({ setting: "out", value: name }));
  const name = draftField("absent", { list: "logs-players" });
  const why = faults.get("out")?.why;
  return [
    draftForm(say("add_absent"), { absent: "" }, addAbsentee, name),
    why && h("p", { class: "fault", name: "out", tabindex: -1 }, why),
    out.length > 0 && h("ul", { class: "entries out" }, out.map(line)),
  ];
}

function addAbsentee() {
  const name = drafted("absent");
  if (inForce(events.open.value).out?.includes(name)) typeDraft("absent", "");
  else addEntry({ out: [name] }, ["absent"]);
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
 * @param {Order} order
 * @returns {Parameters} an empty one is not sent
 */
function queryOf({ round, wishes }) {
  if (!wishes) return { round, as_seated: true };
  const { size, mode, finalists } = wishes;
  const final = mode === "final" ? numberOf(finalists) : "";
  return { round, size, by_rank: mode === "by_rank", final };
}

/**
 * @param {Wishes} wishes
 * @param {string} why the number of finalists will not do
 */
function wishFields({ size, mode, finalists }, why) {
  /** @type {(name: keyof Wishes, typing?: string) => (value: string) => void} */
  const wish = (name, typing) => (value) =>
    events.open.edit(({ seating }) => Object.assign(seating, { [name]: value }), typing);
  const modes = MODES.map((id) => [id, say(`mode_${id}`)]);
  const usual = mode === "final" ? say("size_of_final") : say("usual_size", { ...directing() });
  const sizes = [["", usual], ...tableSizes().map((own) => [own, own])];
  const props = { ...marked("finalists", why), inputmode: "numeric" };
  return h(
    "div",
    { class: "columns" },
    field(say("mode"), select(modes, mode, wish("mode"), { name: "mode" })),
    field(say("largest_table"), select(sizes, size, wish("size"), { name: "size" })),
    mode === "final" && [
      field(say("finalists"), input(finalists, wish("finalists", "finalists"), props)),
      draftField("stage"),
    ],
  );
}

const isNumbered = (/** @type {string} */ round) => /^\d+$/.test(round);

/** @param {string} round */
const titleOf = (round) => (isNumbered(round) ? say("round_named", { round }) : round);

/** Browsers change the marks in a name that a file system may refuse. */
const stemOf = (/** @type {string} */ round) =>
  isNumbered(round) ? `round-${round}` : round.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");

/**
 * The same request always gets the same tables. So each file is made from the upload that the
 * tables were, which lacks the sheet that the first download keeps.
 * @param {Seating} seating
 * @param {Upload} upload
 * @param {Order} order
 */
function showTables({ tables, rematches, warnings }, upload, order) {
  const [{ round }] = tables;
  const { wishes } = order;
  const group = `seating ${Math.random()}`;
  /** @param {typeof OUTPUTS[number]} output */
  const fileOf = async (output) => {
    const blob = await asFile("seat", upload, output, queryOf(order));
    return { name: `${stemOf(round)}.${output}`, bytes: await blob.arrayBuffer() };
  };
  /** @param {typeof OUTPUTS[number]} output */
  const save = async (output) => {
    const file = await fileOf(output);
    if (wishes) {
      const sheet = output === "csv" ? file : await fileOf("csv");
      await keepSeating(sheet, { round, wishes }, group);
    }
    if (output !== "html") await rememberBlank(file.bytes, round, group);
    download(file.name, new Blob([file.bytes]));
  };
  const saving = new Errand();
  const savers = OUTPUTS.map((output) =>
    button(say(`seating_${output}`), () => saving.run(() => save(output))),
  );
  const lines = tables.map(({ table, players }) => {
    const name = players.length > 1 ? say("table_named", { table }) : say("bye_table");
    return h("li", {}, h("b", {}, name), ": ", players.join(", "));
  });
  const draw = () => [
    warnings.map((warning) => h("p", { class: "warning" }, warning)),
    h("div", { class: "tools" }, savers),
    saving.draw(),
    wishes && h("p", { class: "quiet" }, say("after_seating")),
    h("ul", { class: "seated" }, lines),
    h("p", {}, say("first_starts"), " ", say("rematches", { count: rematches })),
  ];
  openDialog({ title: titleOf(round), draw });
}
