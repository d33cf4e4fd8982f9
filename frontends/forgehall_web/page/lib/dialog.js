/** Modal dialogs. The browser keeps the focus inside one, closes it on Escape, and gives the focus back. */

import { all, h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * Open a dialog in place of any that is open.
 * @param {string} title
 * @param {import("./dom.js").Child} content
 * @param {string} [kind] a class for the dialog
 */
export function openDialog(title, content, kind = "") {
  closeDialog();
  const close = h("button.tool", { "aria-label": "Close", onclick: closeDialog }, icon("close"));
  const dialog = /** @type {HTMLDialogElement} */ (
    h(
      "dialog",
      { class: kind, "aria-labelledby": "dialog-title" },
      h("div.dialog-head", {}, h("h2", { id: "dialog-title" }, title), close),
      h("div.dialog-body", { tabindex: 0 }, content),
    )
  );
  dialog.onclick = (event) => {
    if (event.target === dialog) closeDialog();
  };
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {unknown} [kind] close only a dialog of this class */
export function closeDialog(kind) {
  for (const dialog of all(typeof kind === "string" ? `dialog.${kind}` : "dialog")) {
    /** @type {HTMLDialogElement} */ (dialog).close();
    dialog.remove();
  }
}

/**
 * Ask before doing something that is hard to take back.
 * @param {{title: string, text: string, yes: string, kind?: string}} question
 * @param {() => void} action
 */
export function confirmFirst({ title, text, yes, kind = "" }, action) {
  const agree = () => {
    closeDialog();
    action();
  };
  const buttons = h(
    "div.buttons",
    {},
    h("button.button", { onclick: closeDialog, autofocus: true }, "Go back"),
    h("button.button.primary", { onclick: agree, "data-confirm": true }, yes),
  );
  openDialog(title, [h("p", {}, text), buttons], kind);
}
