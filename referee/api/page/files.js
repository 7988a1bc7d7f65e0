// The files that a director drops or chooses, folders and all.

const LOG = /\.(jsonl?|ndjson|txt|text|log|[ct]sv|tab|xls[xm]?|ods|numbers|docx|rtf|zip)$|^[^.]*$/i;
const CLUTTER = /(^|\/)(\.|~\$|__MACOSX|Icon\r)/;

/** Pairs of a path and a file, from a drop. A drop's entries are gone after the first `await`. */
export async function dropped({ items }) {
  const entries = [...items].filter(({ kind }) => kind === "file").map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  return (await Promise.all(entries.map(walk))).flat();
}

async function walk(entry) {
  if (entry instanceof File) return [[entry.name, entry]];
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise(entry.file.bind(entry))]];
  const reader = entry.createReader();
  const children = [];
  for (let more; (more = await new Promise(reader.readEntries.bind(reader))).length; ) children.push(...more);
  return (await Promise.all(children.map(walk))).flat();
}

export const chosen = (files) => files.map((file) => [file.webkitRelativePath || file.name, file]);

/**
 * Sorts them as `referee check` does a folder. Each is read at once, since a browser refuses
 * to send a file that has been edited since it was chosen.
 */
export async function sorted(pairs) {
  const found = { logs: [], events: [], others: [] };
  for (const [path, file] of pairs.filter(([path]) => !CLUTTER.test(path))) {
    const isLog = !path.includes("/") || LOG.test(file.name);
    const kind = /\.toml$/i.test(path) ? "events" : isLog ? "logs" : "others";
    const content = kind !== "others" && (await file.arrayBuffer().catch(() => null));
    found[content ? kind : "others"].push(new File(content ? [content] : [], path));
  }
  return found;
}

export const byName = (one, other) => one.name.localeCompare(other.name, "en", { numeric: true });
