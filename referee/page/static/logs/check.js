// Keeps an audit up with the record, and knows what in the settings stands in its way.

import { Query } from "../shell/waiting.js";
import { say } from "../shell/words.js";
import { labelOf } from "./describing.js";
import { goToField } from "./parts.js";
import { readSettings } from "./reading.js";
import { events } from "./record.js";
import { audit } from "./requests.js";
import { inForce } from "./settings.js";

/** @import { Upload } from "./requests.js" */
/** @import { Audit, Faults, GivenAnswer, Settings } from "./types.js" */

/** @typedef {{audit: Audit, upload: Upload, answers: GivenAnswer[]}} Checked */

const TYPING_MS = 250;
const SETTING_POINTER = /^\/event\/([^/]+)/;

export class Check {
  /** @type {Query<Checked | undefined>} */
  query = new Query();
  /** @type {Settings} Those in force, as they were typed. */
  settings = {};
  /** @type {Upload} */
  upload = { files: [], event: {} };
  /** @type {Faults} The page's own findings, and then the referee's. */
  faults = new Map();
  /** Whether each field holds something that can be sent. */
  #isReadable = true;

  sync() {
    const { files, answers } = events.open.value;
    this.settings = inForce(events.open.value);
    const { event, faults } = readSettings(this.settings);
    const upload = { files, event };
    this.upload = upload;
    this.#isReadable = faults.size === 0;
    if (this.#isReadable) {
      const isTyping = document.activeElement?.matches("input, textarea");
      this.query.want(upload, () => auditOf(upload, answers), isTyping ? TYPING_MS : 0);
      this.faults = this.#refused();
    } else {
      // The last audit is kept for when the field is mended.
      const { value } = this.query;
      this.query.want(null, async () => value);
      this.faults = faults;
    }
  }

  /** The last audit, unless it would pass for the result of settings that are not in force. */
  get checked() {
    const isShown = this.faults.size === 0 && this.upload.files.length > 0;
    return isShown ? this.query.value : undefined;
  }

  /**
   * The event as it is now. If a field prevents its use, this goes to that field.
   * @returns {Upload | undefined}
   */
  usableUpload() {
    this.sync();
    const [faulty] = this.faults.keys();
    // The referee's findings are about the last audit, and may have been mended since.
    const isOutdated = this.#isReadable && this.query.isWaiting;
    if (!faulty || isOutdated) return this.upload;
    goToField(faulty);
    return undefined;
  }

  /**
   * The referee's own sentences are about the event file, so the form has its own.
   * @returns {Faults}
   */
  #refused() {
    /** @type {Faults} */
    const faults = new Map();
    for (const { pointer } of this.query.failure?.problem?.errors ?? []) {
      const setting = SETTING_POINTER.exec(pointer)?.[1];
      if (!setting) continue;
      const why = say(`refused_${setting}`) || say("refused");
      faults.set(setting, { label: labelOf(setting), why });
    }
    return faults;
  }
}

/**
 * With no files, the settings are still sent, so that a wrong one is named at once.
 * @param {Upload} upload
 * @param {GivenAnswer[]} answers
 * @returns {Promise<Checked | undefined>}
 */
async function auditOf(upload, answers) {
  const hasFiles = upload.files.length > 0;
  if (!hasFiles && Object.keys(upload.event).length === 0) return undefined;
  const found = await audit(upload, { repair: true, shown: true });
  return hasFiles ? { audit: found, upload, answers } : undefined;
}
