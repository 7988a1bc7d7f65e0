// boardgame.io's own server, with a game whose one move counts to itself.

process.env.NODE_ENV = "production";
const { Server } = require("boardgame.io/server");

const moves = {
  lay: ({ G }, table) => void (G.table = table),
  count: ({ G }) => void G.count++,
};
const game = { name: "trivial", setup: () => ({ count: 0 }), moves, disableUndo: true };
const server = Server({ games: [game], origins: [] });
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]));
