// Plays for a second at several tables, each holding one of our states, and prints moves a second.

const { io } = require("socket.io-client");

const [port, tables, sample] = process.argv.slice(2);
const table = JSON.parse(require("fs").readFileSync(sample)).state;
const MOVES_A_MATCH = 150; // as long as our games: its server keeps each match's log

async function sit(socket, match) {
  const ask = (answer, ...message) => new Promise((resolve) => socket.once(answer, resolve).emit(...message));
  let turn = 0;
  const move = (type, ...args) =>
    ask("update", "update", { type: "MAKE_MOVE", payload: { type, args, playerID: "0" } }, turn++, match, "0");
  await ask("sync", "sync", match, "0", undefined, 2);
  await move("lay", table);
  return () => move("count");
}

async function main() {
  const connect = () => io(`http://127.0.0.1:${port}/trivial`, { transports: ["websocket"], forceNew: true });
  const sockets = Array.from({ length: tables }, connect);
  const fresh = (socket) => sit(socket, crypto.randomUUID());
  const seats = await Promise.all(sockets.map(fresh));
  const began = performance.now();
  let moves = 0;
  const play = async (move, at) => {
    for (let made = 1; performance.now() - began < 1000; made++, moves++) {
      await move();
      if (made % MOVES_A_MATCH === 0) move = await fresh(sockets[at]);
    }
  };
  await Promise.all(seats.map(play));
  console.log((1000 * moves) / (performance.now() - began));
  process.exit();
}

setTimeout(() => process.exit(1), 30_000);
main();
