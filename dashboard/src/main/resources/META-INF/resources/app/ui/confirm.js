/** Asks before something that costs money or can't be undone. Every confirmation goes through here. */
import { html, render } from "../libraries.js";

/** Its buttons are off for longer than a double click takes, so what opened it can't also answer it. */
const UNARMED_MS = 600;

/**
 * Leaving the page or pressing Esc is a no.
 * @param {{ title: string, body: unknown, yes: string, no: string, kind?: "primary" | "danger" }} question
 * @returns {Promise<boolean>}
 */
export function confirmed({ title, body, yes, no, kind = "primary" }) {
  const dialog = Object.assign(document.createElement("dialog"), { className: "question", ariaLabel: title });
  const dismiss = () => dialog.close();
  /** @param {boolean} armed */
  const draw = (armed) =>
    render(
      html`<h2>${title}</h2>
        ${body}
        <div class="tools">
          <button ?disabled=${!armed} @click=${dismiss}>${no}</button>
          <button class=${kind} ?disabled=${!armed} @click=${() => dialog.close("yes")}>${yes}</button>
        </div>`,
      dialog,
    );
  draw(false);
  setTimeout(() => draw(true), UNARMED_MS);
  document.body.append(dialog);
  dialog.showModal();
  addEventListener("hashchange", dismiss);
  return new Promise((answer) =>
    dialog.addEventListener("close", () => {
      removeEventListener("hashchange", dismiss);
      dialog.remove();
      answer(dialog.returnValue === "yes");
    }),
  );
}
