import { ApiError, call, hasToken } from "./api.js";
import { redraw } from "./redraw.js";
import { load, refreshAll } from "./store.js";

/** @import { Me } from "#api" */

/** @returns {Me | undefined} absent where the API asks for no token */
export const me = () => (hasToken() ? load("me", { every: 60_000 }).value : undefined);

/** Why this person can't change runs, if they can't. The API is what enforces it. */
export const whyReadOnly = () =>
  me()?.role === "viewer" ? "Your role is viewer. Starting or changing a run takes the role runner." : undefined;

/** A change that a button asks for: whether it is under way, and why it last failed. */
export class Action {
  busy = false;
  /** @type {ApiError | undefined} */
  error;

  /**
   * @param {string} route
   * @param {string | object} body
   * @returns {Promise<any>} undefined if it failed
   */
  async post(route, body) {
    Object.assign(this, { busy: true, error: undefined });
    redraw();
    try {
      return await call(route, body);
    } catch (failure) {
      this.error = failure instanceof ApiError ? failure : new ApiError(500, String(failure));
      return undefined;
    } finally {
      this.busy = false;
      refreshAll();
    }
  }
}
