/** Calls about the stack, a session and its data. */

import { body, http } from "./http";
import { once } from "./repeats";
import type { Profile, Request } from "./types";

const of = (session_id: string) => ({ path: { session_id } });

export const stack = () => body(http.GET("/stack"));

export const methods = () => body(http.GET("/methods"));

/** Best first. `missing` names what was asked for, where Stepstat lacks it. */
export const unfitMethods = (session_id: string) =>
  body(http.GET("/sessions/{session_id}/unfit-methods", { params: { path: { session_id } } }));

export async function searchMethods(q: string) {
  const params = { query: { q } };
  const [found, [missing]] = await Promise.all([
    body(http.GET("/methods", { params })),
    body(http.GET("/methods/missing", { params })),
  ]);
  return { found, missing };
}

export const sessions = (before?: string) =>
  body(http.GET("/sessions", { params: { query: { before, limit: 20 } } }));

export const create = () =>
  once(["create"], (query) => body(http.POST("/sessions", { params: { query } })));

export const session = (id: string) => body(http.GET("/sessions/{session_id}", { params: of(id) }));

export const rename = (id: string, title: string) =>
  body(http.POST("/sessions/{session_id}/title", { params: of(id), body: { title } }));

export const events = (id: string, after: number) =>
  body(http.GET("/sessions/{session_id}/events", { params: { ...of(id), query: { after } } }));

export const send = (id: string, request: Request) =>
  once(["send", id, request], (query) => {
    const params = { ...of(id), query };
    return body(http.POST("/sessions/{session_id}/messages", { params, body: request }));
  });

export const answer = (session_id: string, card_id: string, answer: string[]) =>
  body(
    http.POST("/sessions/{session_id}/cards/{card_id}/answer", {
      params: { path: { session_id, card_id } },
      body: { answer },
    }),
  );

export const rows = (
  id: string,
  query: { start: number; limit: number; first_column: number; table?: string },
) => body(http.GET("/sessions/{session_id}/data/rows", { params: { ...of(id), query } }));

/** Of the cohort or of one table, with the columns of every page. */
export async function profile(id: string, table?: string, start = 0): Promise<Profile> {
  const params = { ...of(id), query: { start, table } };
  const page = await body(http.GET("/sessions/{session_id}/profile", { params }));
  if (!page.next) return page;
  const rest = await profile(id, table, page.next);
  return {
    ...page,
    columns: [...page.columns, ...rest.columns],
    cleaning: [...page.cleaning, ...rest.cleaning],
  };
}
