// An event's settings: a form for the main ones, and the TOML file that holds them all.

import { el, field, range, select } from "./dom.js";
import { numeral, say } from "./words.js";

const KEYS = ["points", "wins", "total_score", "share", "margin", "buchholz", "mean_place", "places", "mean_points", "head_to_head"];
const isTable = (value) => typeof value === "object" && !Array.isArray(value);

function literal(value) {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  return isTable(value) ? `{ ${pairs(value).join(", ")} }` : JSON.stringify(value);
}

const pairs = (table) => Object.entries(table).map(([key, value]) => `${/^\w+$/.test(key) ? key : literal(key)} = ${literal(value)}`);

export function eventFile(settings) {
  const entries = Object.entries(settings).filter(([, value]) => value !== "" && value?.length !== 0 && value !== undefined);
  const tables = entries.filter(([, value]) => isTable(value) && Object.keys(value).length);
  const lines = [
    ...pairs(Object.fromEntries(entries.filter(([, value]) => !isTable(value)))),
    ...tables.flatMap(([name, table]) => ["", `[${name}]`, ...pairs(table)]),
  ];
  return new File([lines.map((line) => `${line}\n`).join("")], "event.toml");
}

/** What is no number is sent as it was typed, so that the referee names it. */
function number(text) {
  const value = Number(hasDecimalComma() ? text.replace(",", ".") : text);
  return Number.isFinite(value) ? value : text;
}

const hasDecimalComma = () => numeral(0.5).includes(",");
const written = (value) => (typeof value === "number" ? numeral(value) : value);

/** With a decimal comma, `2,5; 1` and `2,5 1` are two numbers, while `5,3,1` is still three. */
function numbers(text) {
  const items = text.split(/,?[;\s]+/);
  const isFraction = (item) => hasDecimalComma() && items.length > 1 && /^-?\d+,\d+$/.test(item);
  return items.flatMap((item) => (isFraction(item) ? item : item.split(","))).filter(Boolean).map(number);
}

function writtenList(values = []) {
  const items = values.map(written);
  return items.join(items.some((item) => item.includes(",")) ? "; " : ", ");
}

/** A final's stages have semicolons between them, since `round 5, table 1` is one stage. */
function stages(text) {
  const names = text.split(";").map((name) => name.trim()).filter(Boolean);
  return names.length === 1 ? names[0] : names;
}

/** Changes `settings` in place, and then calls `onChange`. */
export function eventForm(games, settings, onChange) {
  const input = (key, value, write) =>
    el("input", { name: key, value: value ?? "", "data-key": key, onchange: ({ target }) => onChange(write(target.value.trim())) });
  const text = (key) => field(say(`event_${key}`), input(key, settings[key], (typed) => (settings[key] = typed)));
  const menu = (key, choices, value, write) => select(choices, value, { name: key, "data-key": key, onchange: ({ target }) => onChange(write(target.value)) });

  const points = (size) =>
    field(
      say("event_size", { size }),
      input(`points ${size}`, writtenList(settings.points?.[size]), (typed) => {
        settings.points = { ...settings.points, [size]: numbers(typed) };
        if (!typed) delete settings.points[size];
      }),
    );
  const sizes = range(Math.min(...games.map((it) => it.min_players)), Math.max(...games.map((it) => it.max_players)));

  const order = settings.order?.length ? settings.order : KEYS.slice(0, 3);
  const keys = [["", "\u2013"], ...KEYS.map((key) => [key, say(`key_${key}`)])];
  const rank = (at) =>
    field(say(at ? "event_then" : "event_order"), menu(`order ${at}`, keys, order[at], (key) => (settings.order = [...new Set(order.toSpliced(at, 1, key))].filter(Boolean))));

  const game = menu("game", [["", say("as_files_say")], ...games.map(({ id, name }) => [id, name])], settings.game, (id) => (settings.game = id));
  const final = input("final", [settings.final ?? []].flat().join("; "), (typed) => (settings.final = stages(typed)));
  const bye = input("bye", written(settings.bye), (typed) => (settings.bye = typed && number(typed)));
  return [
    el("div", { class: "grid pairs" }, text("title"), field(say("game"), game), field(say("event_final"), final), field(say("event_bye"), bye)),
    el("fieldset", {}, el("legend", {}, say("event_points")), el("div", { class: "grid" }, sizes.map(points)), el("small", {}, say("event_points_about"))),
    el("div", { class: "grid" }, range(0, Math.max(order.length, 3)).map(rank)),
  ];
}
