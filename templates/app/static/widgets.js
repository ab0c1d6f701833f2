// The small forms and buttons outside a quiz: search, the exam date, export and import.

import { call } from "./backend.js";
import { fill, latestOnly, showError, showStatus } from "./dom.js";

const MAX_IMPORT_BYTES = 200 * 2 ** 20;

function attachSearch(form) {
  const search = latestOnly(async () => {
    const html = await call("search", { text: form.q.value, id: form.kind.value });
    if (!form.isConnected || form.closest("[inert]")) return;
    fill(form.nextElementSibling, html);
    history.replaceState(null, "", `#/library?${new URLSearchParams(new FormData(form))}`);
  });
  form.oninput = search;
  form.onsubmit = (event) => event.preventDefault();
}

async function download(name, id) {
  const file = await call(name, { id });
  const link = document.createElement("a");
  const bytes = Uint8Array.from(atob(file.base64), (character) => character.charCodeAt(0));
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function attachImport(button, refresh) {
  const input = button.nextElementSibling;
  button.onclick = () => input.click();
  async function importFile() {
    const [file] = input.files;
    if (file.size > MAX_IMPORT_BYTES) throw new Error(`${file.name} is over 200 MB.`);
    const text = await file.text();
    input.value = "";
    showStatus(await call("import", { id: file.name, text }), 8);
    await refresh();
  }
  input.onchange = () => importFile().catch(showError);
}

export function attachWidgets(main, refresh) {
  const each = (selector, attach) => main.querySelectorAll(selector).forEach(attach);
  each("[data-search]", attachSearch);
  each("[data-import]", (button) => attachImport(button, refresh));
  each("[data-download]", (button) => {
    button.onclick = () => download(button.dataset.download, button.dataset.id ?? "");
  });
  each("[data-route]", (form) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      location.hash = `#/${form.dataset.route}?${new URLSearchParams(new FormData(form))}`;
    };
  });
  each("[data-exam]", (form) => {
    form.onsubmit = async (event) => {
      event.preventDefault();
      await call("exam", { text: event.submitter?.name === "drop" ? "" : form.date.value });
      await refresh();
    };
  });
}
