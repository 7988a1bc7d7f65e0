// Small helpers. Text only ever enters the page as text nodes.

export function el(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name in node) node[name] = value;
    else node.setAttribute(name, value);
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export const button = (label, onclick, properties = {}) =>
  el("button", { type: "button", onclick, ...properties }, label);

export const field = (label, ...controls) =>
  el("label", { class: "field" }, el("span", {}, label), ...controls);

export function select(choices, chosen, properties = {}) {
  const options = choices.map(([value, label]) => el("option", { value, selected: value === chosen }, label));
  return el("select", properties, options);
}

export const words = (id) => id.replaceAll("_", " ");

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

export function table(titles, rows, properties = {}) {
  const row = (tag, cells) => el("tr", {}, cells.map((cell) => el(tag, {}, cell)));
  return el("table", properties, el("thead", {}, row("th", titles)), el("tbody", {}, rows.map((cells) => row("td", cells))));
}

/** Shows why something failed: each of a refusal's faults, or else its message. */
export function complain(place, error, retry) {
  const details = error.problem?.errors?.map((fault) => fault.detail) ?? [error.message];
  const rule = error.problem?.rule;
  fill(
    place,
    details.map((detail) => el("p", {}, detail, rule && el("small", {}, ` Rule: ${rule}.`))),
    retry && button("Try again", retry),
  );
}

export const alertBox = () => el("div", { class: "alert", role: "alert" });

export function download(name, value) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(value)], { type: "application/json" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** What survives a reload. A browser may refuse storage, and the page then works without. */
export function stored(name) {
  const key = `referee.v1.${name}`;
  return {
    get() {
      try {
        return JSON.parse(localStorage.getItem(key));
      } catch {
        return null;
      }
    },
    set(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // The game goes on in memory.
      }
    },
  };
}
