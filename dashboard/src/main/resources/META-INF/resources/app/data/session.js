import { ApiError, call, hasToken } from "./api.js";
import { redraw } from "./redraw.js";
import { load, refreshAll } from "./store.js";

/** @import { Me } from "#api" */

/** @returns {Me | undefined} absent where the API asks for no token */
export const me = () => (hasToken() ? load("me", { every: 60_000 }).value : undefined);

/** Why this person can't change runs, if they can't. The API is what enforces it. */
export const whyReadOnly = () =>
  me()?.role === "viewer" ? "Your role is viewer. Starting or changing a run takes the role runner." : undefined;

/** After this, the same request is taken to ask for a new run. */
const KEY_KEPT_MS = 3_600_000;

/**
 * A request keeps its key until it succeeds, over a reload too. So one whose answer was lost can be made again.
 * @param {string} route
 * @param {string | object} body
 */
async function postOnce(route, body) {
  const request = `assay.unanswered ${route} ${JSON.stringify(body)}`;
  const kept = JSON.parse(sessionStorage.getItem(request) ?? "{}");
  const key = Date.now() - kept.at < KEY_KEPT_MS ? kept.key : crypto.getRandomValues(new Uint32Array(4)).join("-");
  sessionStorage.setItem(request, JSON.stringify({ key, at: Date.now() }));
  const result = await call(route, body, key);
  sessionStorage.removeItem(request);
  return result;
}

/** A change that a button asks for: whether it is under way, and why it last failed. */
export class Action {
  busy = false;
  /** @type {ApiError | undefined} */
  error;

  /**
   * @param {string} route
   * @param {string | object} body
   * @param {() => Promise<boolean>} [agreed] asks first
   * @returns {Promise<any>} undefined if it failed, or was not agreed to
   */
  async post(route, body, agreed = async () => true) {
    Object.assign(this, { busy: true, error: undefined });
    redraw();
    try {
      return (await agreed()) ? await postOnce(route, body) : undefined;
    } catch (failure) {
      this.error = failure instanceof ApiError ? failure : new ApiError(500, String(failure));
      return undefined;
    } finally {
      this.busy = false;
      refreshAll();
    }
  }
}
