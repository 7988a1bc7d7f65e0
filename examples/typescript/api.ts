import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

// To need no server, run `../../deploy/static/build device` in this folder, uncomment the next
// line, and run `npm start` again. The first click then takes a few seconds, to start Python.
// import { fetch } from "./device/referee.js";

export const referee = createClient<paths>({ baseUrl: "http://127.0.0.1:8000", fetch });

export type Schemas = components["schemas"];

/** The body of an answer. A refusal is thrown, in the referee's own words. */
export async function ask<T>(request: Promise<{ data?: T; error?: Schemas["Problem"] }>) {
  const { data, error } = await request;
  if (!data) throw new Error(error?.detail);
  return data;
}
