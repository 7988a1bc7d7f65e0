// Plays a seeded game of each game with no server, and prints it as lines of JSON.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const seed = process.argv[2] ?? "picnic";

const pyodide = await loadPyodide();
// A browser would fetch a zip of this folder, and give it to pyodide.unpackArchive.
pyodide.mountNodeFS("/packages", fileURLToPath(new URL("site-packages", import.meta.url)));
const sys = pyodide.pyimport("sys");
sys.path.append("/packages");
const referee = pyodide.pyimport("referee");
const json = pyodide.pyimport("json");

/**
 * Values cross as JSON, so that null and None stand for each other.
 * @param {unknown} value
 */
const toPython = (value) => json.loads(JSON.stringify(value));
/** @param {unknown} value */
const fromPython = (value) => JSON.parse(json.dumps(value));

/** @param {unknown} value */
const print = (value) => console.log(JSON.stringify(fromPython(value)));

for (const game of fromPython(referee.catalogue())) {
  let position = referee.new.callKwargs(game.id, toPython(["Ana", "Ben"]), { seed });
  while (position.legal_moves.length > 0) {
    const [best] = fromPython(position.hint("greedy", seed));
    position = position.play(toPython(best.move));
    print(position.move);
  }
  print(position.scoring);

  try {
    position.play(toPython({ player: "Ana", type: "juggle" }));
  } catch (error) {
    if (!(error instanceof pyodide.ffi.PythonError && error.type === "Refusal")) throw error;
    print(sys.last_exc.problem);
  }
}
