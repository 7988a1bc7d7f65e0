export function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** A labelled row of pieces, with empty spaces up to its size. */
export function row(label: string, pieces: (string | number)[], size = pieces.length) {
  const spaces = Array.from({ length: size }, (_, at) => element("span", `${pieces[at] ?? ""}`));
  return element("p", `${label}: `, ...spaces);
}
