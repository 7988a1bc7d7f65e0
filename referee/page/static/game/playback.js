// Shows the bots' moves one at a time. They are all stored first, so skipping them loses nothing.

import { asFailure } from "../shell/api.js";
import { repaint } from "../shell/paint.js";
import { LastMove } from "./last_move.js";
import { look, told } from "./played.js";

/** @import { Drawn, Step } from "../types.js" */
/** @import { Played } from "./played.js" */

/** @typedef {{position: Drawn, steps: Step[]}} Frame The game as it stood after its last step. */

// A move stays long enough for a child to find it on the board, and to read about it.
const MOVE_MS = 800;
const LETTER_MS = 20;

export class Playback {
  /** @type {Frame | null} */
  frame = null;
  lastMove = new LastMove();

  /**
   * @param {Played} before
   * @param {Played} after
   */
  async show(before, after) {
    /** @type {Frame} */
    let frame = { position: before.position, steps: before.steps };
    this.frame = frame;
    for (const step of after.steps.slice(before.steps.length)) {
      const next = look(after.log.game, frame.position.state, [step.move]).catch(asFailure);
      await linger(frame);
      const position = await next;
      if (this.frame !== frame) return;
      if (position instanceof Error) return this.stop();
      frame = { position, steps: [...frame.steps, step] };
      this.frame = frame;
      repaint();
    }
    await linger(frame);
    if (this.frame === frame) this.stop();
  }

  stop() {
    this.frame = null;
    repaint();
  }
}

/** @param {Frame} frame */
function linger({ steps }) {
  const letters = steps.slice(-1).map(told).join("").length;
  return new Promise((resolve) => setTimeout(resolve, MOVE_MS + LETTER_MS * letters));
}
