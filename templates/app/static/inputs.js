// Keeps what has been entered in a form, so that it outlasts a reload.

import { recall, remember } from "./dom.js";

const fieldsOf = (form) => [...form.querySelectorAll(":is(input, textarea, select)[name]")];
const stateName = (field) => (field.matches("[type=checkbox], [type=radio]") ? "checked" : "value");
const stateOf = (form) => fieldsOf(form).map((field) => field[stateName(field)]);

/** Store the form's fields under a name. `key` says which form this is. */
export function keepInput(form, name, key) {
  remember(name, JSON.stringify({ key, state: stateOf(form) }));
}

/** Fill the form in again, if what is stored under the name is its own. Say whether it was. */
export function restoreInput(form, name, key) {
  const kept = JSON.parse(recall(name));
  const fields = fieldsOf(form);
  if (kept?.key !== key || kept.state.length !== fields.length) return false;
  for (const [place, field] of fields.entries()) field[stateName(field)] = kept.state[place];
  return true;
}

/** Keep the forms of a page until they are sent, or another page is shown. */
export function keepPageInput(main, isReload) {
  const address = location.hash;
  for (const [place, form] of main.querySelectorAll("form").entries()) {
    const name = `form:${place}`;
    if (!isReload) remember(name, null);
    else if (restoreInput(form, name, address)) form.dispatchEvent(new Event("input"));
    form.addEventListener("input", () => keepInput(form, name, location.hash));
    form.addEventListener("submit", () => remember(name, null));
  }
}
