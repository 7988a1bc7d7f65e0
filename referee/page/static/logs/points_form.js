// The points: a field for each place, at each size of table.

import { games } from "../shell/catalogue.js";
import { h } from "../shell/dom.js";
import { field, input, range } from "../shell/widgets.js";
import { say } from "../shell/words.js";
import { faultNote, marked } from "./parts.js";
import { isBlank, numberOf, pointsField, written } from "./reading.js";
import { changeSetting } from "./record.js";
import { withoutEmpty } from "./settings.js";

/** @import { Faults, Settings, Typed } from "./types.js" */

/** The sizes of table that any of the games has. */
export const tableSizes = () =>
  range(
    Math.min(...games.map((game) => game.min_players)),
    Math.max(...games.map((game) => game.max_players)),
  );

/**
 * @param {Settings} settings
 * @param {Faults} faults
 */
export function pointsForm({ points = {} }, faults) {
  const sizes = [...new Set([...tableSizes().map(String), ...Object.keys(points)])];
  return [
    h("small", {}, say("points_about")),
    sizes.map((size) => table(size, points[size] ?? [], faults)),
    faultNote("points", faults.get("points")?.why),
  ];
}

/**
 * @param {string} size
 * @param {Typed[]} places
 * @param {Faults} faults
 */
function table(size, places, faults) {
  const fields = range(1, Math.max(Number(size), places.length)).map((place) => {
    const { name, label } = pointsField(size, place);
    const why = faults.get(name)?.why;
    const control = input(written(places[place - 1]), (text) => type(size, place, text), {
      ...marked(name, why),
      "aria-label": label,
      inputmode: "decimal",
      placeholder: places.length > 0 && place > places.length ? "0" : null,
    });
    const note = faultNote(name, why && `${say("place", { place })}: ${why}`);
    return { control: field(say("place_short", { place }), control), note };
  });
  const rise = firstRise(places, Number(size));
  return h(
    "fieldset",
    { key: size },
    h("legend", {}, say("table_of", { size })),
    h(
      "div",
      { class: "places" },
      fields.map(({ control }) => control),
    ),
    fields.map(({ note }) => note),
    rise > 0 && h("p", { class: "warning" }, say("points_rise", { place: rise, above: rise - 1 })),
  );
}

/**
 * @param {string} size
 * @param {number} place
 * @param {string} text
 */
function type(size, place, text) {
  /** @param {Settings["points"]} points */
  const change = (points = {}) => {
    const places = Array.from(points[size] ?? []);
    while (places.length < place) places.push("");
    places[place - 1] = text;
    while (places.length > 0 && isBlank(places.at(-1))) places.pop();
    return withoutEmpty({ ...points, [size]: places });
  };
  changeSetting("points", change, { key: size, typing: pointsField(size, place).name });
}

/**
 * @param {Typed[]} places
 * @param {number} size
 * @returns {number} the first place that gets more than the one above it, or 0
 */
function firstRise(places, size) {
  const points = range(0, size - 1).map((at) => numberOf(places[at] ?? 0));
  return points.findIndex((own, at) => own > points[at - 1]) + 1;
}
