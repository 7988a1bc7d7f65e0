// Lists a shelf's documents, to open or delete.

import { ask, openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { button } from "./widgets.js";
import { language, say } from "./words.js";

/** @import { Shelf } from "./shelf.js" */
/** @import { Undoable } from "./undoable.js" */

/** @type {Intl.DateTimeFormatOptions} */
const WHEN = { dateStyle: "medium", timeStyle: "short" };

/**
 * @template T
 * @param {string} title
 * @param {Shelf<T>} shelf
 * @param {(value: T) => {name: string, about: string}} describe
 * @param {() => void} [onOpen]
 */
export function showShelf(title, shelf, describe, onOpen) {
  /** @param {{id: string, document: Undoable<T>}} shelved */
  const row = ({ id, document }) => {
    const { name, about } = describe(document.value);
    const when = new Date(document.changed).toLocaleString(language.code, WHEN);
    const open = () => {
      shelf.turnTo(id);
      close();
      onOpen?.();
    };
    const erase = async () => {
      const question = h("p", {}, say("delete_about", { name, when }));
      if (await ask(say("delete"), question, { yes: say("delete") })) document.erase();
    };
    const label = [name, h("small", {}, `${about} · ${when}`)];
    return h(
      "li",
      { key: id },
      button(label, open, { "aria-current": id === shelf.openId }),
      button(say("delete"), erase, { "aria-label": `${say("delete")}: ${name}, ${when}` }),
    );
  };
  const draw = () => [
    h("ul", { class: "shelf" }, shelf.all().map(row)),
    h("p", { class: "quiet" }, say("shelf_about")),
  ];
  const close = openDialog({ title, draw });
}
