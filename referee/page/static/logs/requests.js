// Sends an event, with the bytes of its files, to the referee.

import { call } from "../shell/api.js";
import { bytesOf } from "./sheets.js";
import { eventFile } from "./toml.js";

/** @import { Request } from "../shell/api.js" */
/** @import { Audit, KeptFile, Seating, Settings } from "./types.js" */

/**
 * @typedef {{files: KeptFile[], event: Settings}} Upload
 * @typedef {NonNullable<Request["query"]>} Parameters
 */

export const MEDIA_TYPES = {
  csv: "text/csv",
  xlsx: "application/vnd.openxmlformats",
  html: "text/html",
};

/** @type {(upload: Upload, query?: Parameters) => Promise<Audit>} */
export const audit = (upload, query) => send("/v1/audit", upload, { query });

/** @type {(upload: Upload, query: Parameters) => Promise<Seating>} */
export const seat = (upload, query) => send("/v1/seat", upload, { query });

/**
 * @param {"audit" | "seat"} route
 * @param {Upload} upload
 * @param {keyof typeof MEDIA_TYPES} output
 * @param {Parameters} [query]
 * @returns {Promise<Blob>}
 */
export const asFile = (route, upload, output, query) =>
  send(`/v1/${route}`, upload, { query: { ...query, output }, type: MEDIA_TYPES[output] });

/**
 * An audit of the event file alone.
 * @param {File} file
 * @returns {Promise<Audit>}
 */
export async function auditOfSettings(file) {
  const { body } = await call("/v1/audit", { form: [["event", file]], query: { settings: true } });
  return body;
}

/**
 * @template T
 * @param {string} path
 * @param {Upload} upload
 * @param {Request} request
 * @returns {Promise<T>}
 */
async function send(path, { files, event }, request) {
  const parts = await Promise.all(files.map(part));
  const { body } = await call(path, { ...request, form: [...parts, ["event", eventFile(event)]] });
  return body;
}

/**
 * @param {KeptFile} file
 * @returns {Promise<[string, File]>}
 */
const part = async (file) => ["file", new File([await bytesOf(file)], file.name)];
