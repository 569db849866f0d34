import { hasToken, keepToken, tokenRefusal } from "../data/api.js";
import { forgetAll } from "../data/store.js";
import { html, nothing } from "../libraries.js";
import { sentence } from "../ui/format.js";
import { heading } from "../ui/parts.js";

export function signOut() {
  keepToken("");
  forgetAll();
}

/** @param {SubmitEvent} event */
function submit(event) {
  event.preventDefault();
  keepToken(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("token")).trim());
  forgetAll();
}

export const tokenPage = () =>
  html`<form class="card narrow form" @submit=${submit}>
    ${heading("Assay needs a token", "Ask whoever runs it for one. It is kept until you close this tab.")}
    ${hasToken()
      ? html`<p class="bad" role="alert">That token was refused. ${sentence(tokenRefusal() ?? "")}</p>`
      : nothing}
    <label class="field">
      <span>Token</span>
      <input
        name="token"
        type="password"
        required
        pattern="[ -~]+"
        title="A token is ASCII text"
        autocomplete="off"
        autofocus
      />
    </label>
    <button class="primary">Continue</button>
  </form>`;
