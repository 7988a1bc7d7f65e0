// From what was typed to the settings that are sent. What is unclear is named, and never guessed.

import { numeral, say } from "../shell/words.js";
import { directing } from "./directing.js";
import { withoutEmpty } from "./settings.js";

/** @import { Faults, Settings, Typed } from "./types.js" */

/** A point or a comma is the decimal mark, in every language. */
const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/;
const MINUS_SIGNS = /^[\u2212\u2013]/;

/** @param {Typed | undefined} typed */
export const isBlank = (typed) => String(typed ?? "").trim() === "";

/** @param {Typed | undefined} typed */
export const written = (typed) => (typeof typed === "number" ? numeral(typed) : (typed ?? ""));

/**
 * @param {Typed} typed
 * @returns {number} NaN, unless it is one number
 */
export function numberOf(typed) {
  if (typeof typed === "number") return typed;
  const text = typed.trim().replace(MINUS_SIGNS, "-");
  return NUMBER.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}

/**
 * @param {Typed} typed
 * @returns {string} empty, if it will do
 */
export function whyNoNumber(typed) {
  const most = directing().largest_number;
  const number = numberOf(typed);
  if (Number.isNaN(number)) return say("no_number", { example: numeral(2.5) });
  return Math.abs(number) > most ? say("too_large", { most }) : "";
}

/**
 * @param {Typed} typed
 * @returns {string} empty, if it will do
 */
export function whyNoCount(typed) {
  const most = directing().largest_number;
  const number = numberOf(typed);
  const isCount = Number.isInteger(number) && number >= 1 && number <= most;
  return isCount ? "" : say("no_count", { most });
}

/** @type {(size: string, place: number) => {name: string, label: string}} */
export const pointsField = (size, place) => ({
  name: `points ${size} ${place}`,
  label: say("size_and_place", { size, place }),
});

/**
 * @param {Settings} typed
 * @returns {{event: Settings, faults: Faults}} the event is of no use while there is a fault
 */
export function readSettings(typed) {
  /** @type {Faults} */
  const faults = new Map();
  /** @type {(name: string, why: string, label?: string) => void} */
  const check = (name, why, label = say(`setting_${name}`)) => {
    if (why) faults.set(name, { label, why });
  };
  /** @type {(name: "bye" | "best", whyNot: (typed: Typed) => string) => number | undefined} */
  const optional = (name, whyNot) => {
    const value = typed[name] ?? "";
    if (isBlank(value)) return undefined;
    check(name, whyNot(value));
    return numberOf(value);
  };

  /** @type {Record<string, number[]>} */
  const points = {};
  for (const [size, places] of Object.entries(typed.points ?? {})) {
    places.forEach((value, at) => {
      const { name, label } = pointsField(size, at + 1);
      check(name, isBlank(value) ? say("gap") : whyNoNumber(value), label);
    });
    points[size] = places.map(numberOf);
  }
  const players = filled(typed.players ?? []);
  const twice = repeated(players);
  if (twice) check("players", say("listed_twice", { name: twice }));

  const event = withoutEmpty({
    ...typed,
    title: typed.title?.trim(),
    final: Array.isArray(typed.final) ? filled(typed.final) : typed.final?.trim(),
    bye: optional("bye", whyNoNumber),
    best: optional("best", whyNoCount),
    points: withoutEmpty(points),
    players,
  });
  return { event, faults };
}

/**
 * Names that are pasted from a spreadsheet may have tabs between their parts.
 * @param {string[]} lines
 */
const filled = (lines) => lines.map((line) => line.replaceAll("\t", " ").trim()).filter(Boolean);

/** @param {string[]} names */
function repeated(names) {
  const seen = new Set();
  for (const name of names) {
    if (seen.has(name.toLowerCase())) return name;
    seen.add(name.toLowerCase());
  }
  return undefined;
}
