// Seats the next round, or one that is seated already, and shows the rounds that the page keeps.

import { putBlob } from "../shell/blobs.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { repaint } from "../shell/paint.js";
import { alertBox, button, field, input, select } from "../shell/widgets.js";
import { language, say } from "../shell/words.js";
import { directing } from "./directing.js";
import { drafted, draftField, draftForm } from "./drafts.js";
import { Errand, faultNote, fold, goToField, isInSight, marked, removable } from "./parts.js";
import { tableSizes } from "./points_form.js";
import { numberOf, whyNoCount } from "./reading.js";
import { addEntry, events, removeEntry, typeDraft } from "./record.js";
import { asFile, seat } from "./requests.js";
import { roundCard, roundDownloads, tableList } from "./round_card.js";
import { keepRound, tablesOf, withBlankSheet } from "./rounds.js";
import { inForce } from "./settings.js";
import { titleOf } from "./sheets.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Check } from "./check.js" */
/** @import { Parameters } from "./requests.js" */
/** @import { EventRecord, Seating, Wishes } from "./types.js" */

/**
 * With no name, the referee chooses the round.
 * @typedef {object} Order
 * @property {string} round
 * @property {Wishes} [wishes] without them, the round is only shown
 * @property {boolean} [asSeated] whether its tables are to stay as they are
 * @property {boolean} [isKept] whether it was asked for at a round that the page keeps
 */

/** @type {Wishes["mode"][]} */
const MODES = ["mixed", "by_rank", "final"];

export class SeatingCard {
  #seating = new Errand();
  /** @type {{record: EventRecord, order: Order, lacking: string} | undefined} */
  #tried;
  /** @type {{blob: string, code: string, warnings: string[]} | undefined} Of the last seating. */
  #told;
  /** @type {Map<string, Errand>} The downloads of each round. */
  #saving = new Map();

  /** @param {Check} check */
  draw(check) {
    return [this.#rounds(check), this.#form(check)];
  }

  /** @param {Check} check */
  #form(check) {
    const { seating: wishes } = events.open.value;
    const isFinal = wishes.mode === "final";
    const seatNext = () => this.#seat(check, nextRound);
    const why =
      isFinal && (wishes.finalists || this.#lastTry()) ? whyNoCount(wishes.finalists) : "";
    const content = [
      wishFields(wishes, why),
      absentees(check),
      button(say(isFinal ? "seat_final" : "seat_round"), seatNext, { class: "primary" }),
      faultNote("finalists", why && `${say("finalists")}: ${why}`),
      this.#failure((order) => !order.isKept),
      this.#ownSeating(check),
    ];
    const title = h("h2", {}, say("seating"));
    const opens =
      Boolean(check.settings.out) || events.open.value.files.some(({ seated }) => seated);
    return h("div", { class: "card seating" }, fold("seating", title, opens, content));
  }

  /** It is shown until something changes. */
  #lastTry() {
    return this.#tried?.record === events.open.value ? this.#tried : undefined;
  }

  /** @param {(order: Order) => boolean} wasAskedHere */
  #failure(wasAskedHere) {
    const tried = this.#lastTry();
    if (!tried || !wasAskedHere(tried.order)) return null;
    return tried.lacking ? alertBox(say(tried.lacking)) : this.#seating.draw();
  }

  /** @param {Check} check */
  #rounds(check) {
    const kept = events.open.value.files
      .flatMap(({ seated, ...file }) => (seated ? { ...file, seated } : []))
      .sort((one, other) => (one.seated.turn ?? 0) - (other.seated.turn ?? 0));
    return kept.map((file) => {
      const { round, wishes, tables } = file.seated;
      const saving = this.#saving.get(round) ?? new Errand();
      this.#saving.set(round, saving);
      /** @type {(word: string, asSeated: boolean) => Child} */
      const offer = (word, asSeated) =>
        button(say(word), () =>
          this.#seat(check, () => ({ round, wishes, asSeated, isKept: true })),
        );
      const told = this.#told;
      return roundCard(file, check, {
        isLatest: file === kept.at(-1),
        warnings: told?.blob === file.blob && told.code === language.code ? told.warnings : [],
        tools: [
          !tables && offer("type_scores", true),
          roundDownloads(round, check, saving),
          offer("seat_again", false),
        ],
        failure: [
          saving.draw(),
          this.#failure((order) => Boolean(order.isKept) && order.round === round),
        ],
      });
    });
  }

  /**
   * A round that a person's own file seats is only shown, since the page does not rewrite that file.
   * @param {Check} check
   */
  #ownSeating(check) {
    if (events.open.value.files.some(({ seated }) => seated)) return null;
    const isSeated = check.checked?.audit.standings.some(({ unplayed }) => unplayed.length > 0);
    const show = () => this.#seat(check, () => ({ round: "", asSeated: true }));
    return isSeated && button(say("show_unplayed"), show);
  }

  /**
   * @param {Check} check
   * @param {() => Order} orderNow
   */
  #seat(check, orderNow) {
    const order = orderNow();
    const { wishes, asSeated } = order;
    // A name that is typed, and not yet added, is meant too.
    if (!asSeated && drafted("absent")) addAbsentee();
    const upload = check.usableUpload();
    if (!upload) return;
    const tried = { record: events.open.value, order, lacking: whatIsLacking(check) };
    this.#tried = tried;
    this.#seating.forget();
    if (tried.lacking) return;
    if (wishes?.mode === "final" && whyNoCount(wishes.finalists)) {
      goToField("finalists");
      return;
    }
    this.#seating.run(async (isWanted) => {
      const sent = order.isKept ? withBlankSheet(upload, order.round) : upload;
      // The same request always gets the same tables.
      const seating = await seat(sent, queryOf(order));
      const sheet = wishes && (await asFile("seat", sent, "csv", queryOf(order)));
      const blob = sheet && (await putBlob(await sheet.arrayBuffer()));
      if (!isWanted() || !isInSight()) return;
      // If the event has changed during the wait, these tables may be wrong for it.
      if (events.open.latest() !== tried.record) this.#seat(check, orderNow);
      else if (!wishes || !blob) showTables(seating, check);
      else if (await keepRound(seating, blob, wishes)) {
        this.#told = { blob, code: language.code, warnings: seating.warnings };
        goToRound(seating.tables[0].round);
      }
    });
  }
}

/** Once it is drawn. The focus goes to its title, so a second Enter seats no further round. */
function goToRound(/** @type {string} */ round) {
  repaint();
  queueMicrotask(() => {
    const card = document.querySelector(`.logs [data-round="${CSS.escape(round)}"]`);
    card?.scrollIntoView();
    card?.querySelector("summary")?.focus({ preventScroll: true });
  });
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
function queryOf({ round, wishes, asSeated }) {
  if (asSeated || !wishes) return { round, as_seated: true };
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

/**
 * @param {Seating} seating
 * @param {Check} check
 */
function showTables(seating, check) {
  const [{ round }] = seating.tables;
  const saving = new Errand();
  const draw = () => [
    seating.warnings.map((warning) => h("p", { class: "warning" }, warning)),
    h("div", { class: "tools" }, roundDownloads(round, check, saving)),
    saving.draw(),
    tableList(tablesOf(seating)),
    h("p", {}, say("first_starts"), " ", say("rematches", { count: seating.rematches })),
  ];
  openDialog({ title: titleOf(round), draw });
}
