// What the server tells this view about events, beside its words.

import { language } from "../shell/words.js";

/** @import { Directing } from "./types.js" */

export const directing = () =>
  /** @type {typeof language & {directing: Directing}} */ (language).directing;
