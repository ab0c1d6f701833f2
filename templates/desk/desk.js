// Sends the marker's key presses to the server in order, and shows what comes back.

import { post } from "../web/request.js";

const $ = (id) => document.getElementById(id);
const MOVES = new Set(["open", "go", "next", "earlier", "later", "find", "overview"]);
// Keys pressed during a longer wait would mark an answer that nobody has seen.
const PATIENCE_MS = 700;
const UNSAVED = `drillbook-unsaved-${$("top").dataset.storageKey}`;

sessionStorage.marker ??= crypto.getRandomValues(new Uint32Array(2)).join("");

const unsaved = JSON.parse(localStorage.getItem(UNSAVED));
let isStored = Boolean(unsaved);
let at = unsaved?.at ?? Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
// Commands, and keys whose meaning depends on the page that they will meet.
let waiting = unsaved?.waiting ?? [{ do: "open" }];
let sentAt = null;
let refusedAt = -Infinity;
let failed = false;
let insist = null;
let lastChange = null; // the answer that was marked last, for "Same as last"
let lastLeft = null;
const undos = [];
const shown = {};

function send(command) {
  const isStalled = sentAt !== null && performance.now() - sentAt > PATIENCE_MS;
  const isBlind = failed || (isStalled && waiting.some(isMove));
  if (isBlind && !["comment", "score"].includes(command.do)) return;
  // An Enter that was already on its way must not hide a refusal.
  if (command.key === "Enter" && performance.now() - refusedAt < PATIENCE_MS) return;
  waiting.push(command);
  if (failed) storeUnsaved();
  else work();
}

function isMove(entry) {
  return MOVES.has(entry.do ?? keyed(entry.key)?.dataset.do);
}

async function work() {
  if (sentAt !== null) return;
  failed = false;
  document.body.classList.add("busy");
  while (waiting.length && !failed) {
    const command = resolved(waiting[0]);
    sentAt = performance.now();
    try {
      const names = $("names").ariaPressed === "true";
      const full = { ...at, ...command, marker: sessionStorage.marker };
      const reply = command && (await post("command", { command: full, names }));
      const entry = waiting.shift();
      if (reply) accept(reply, command, entry);
    } catch (error) {
      fail(error, command);
    }
  }
  if (isStored && !failed) storeUnsaved();
  sentAt = null;
  document.body.classList.remove("busy");
}

/** Turn what was pressed into a command, now that all earlier ones have been answered. */
function resolved(entry) {
  if (entry.undo) return undos.at(-1);
  const command = entry.key ? commandOf(keyed(entry.key)) : entry;
  return command?.do === "repeat" ? { do: "set", mark: lastLeft.seen_mark } : command;
}

function commandOf(element) {
  if (!element?.dataset.do) return null;
  const { do: action, value, question, answer = "" } = element.dataset;
  return question ? { do: action, question, answer } : { do: action, value };
}

function accept(reply, command, entry) {
  const isChange = !MOVES.has(command.do);
  if (entry.undo) undos.pop();
  else if (reply.undo) undos.push(reply.undo);
  if (reply.refused) waiting = [];
  if (reply.at.answer !== at.answer) {
    lastLeft = lastChange ?? lastLeft;
    scrollTo(0, 0);
  }
  at = reply.at;
  if (isChange && !reply.refused && at.seen_mark?.basis !== "none") lastChange = at;
  if (isChange) $("saved").textContent = reply.refused ? "" : "Saved";
  history.replaceState(null, "", at.answer ? `#${placeQuery()}` : "#");
  report(reply);
  draw(reply.parts);
}

function placeQuery() {
  return new URLSearchParams({ question: at.question, answer: at.answer });
}

/** Stop, and keep this answer's unsaved changes, in the browser too in case the page is closed. */
function fail(error, command) {
  const firstMove = waiting.findIndex(isMove);
  if (firstMove >= 0) waiting.length = firstMove;
  failed = waiting.length > 0;
  if (failed) {
    waiting[0] = command;
    storeUnsaved();
    $("saved").textContent = "";
    closeDialogs();
  }
  showTrouble(`${failed ? "Not saved. " : ""}${error.message}`);
}

function storeUnsaved() {
  isStored = waiting.length > 0;
  if (isStored) localStorage.setItem(UNSAVED, JSON.stringify({ at, waiting }));
  else localStorage.removeItem(UNSAVED);
}

function showTrouble(text) {
  $("trouble").hidden = !text;
  $("trouble-text").textContent = text;
  $("retry").hidden = !failed;
  $("insist").hidden = failed || !insist;
  $("dismiss").textContent = failed ? "Discard my change" : "Dismiss";
}

function report({ notice, refused, insist: command }) {
  insist = command;
  const inForm = refused && !insist && document.querySelector("dialog[open] [data-problem]");
  if (inForm) {
    inForm.textContent = notice;
    inForm.hidden = false;
    return;
  }
  document.querySelector("dialog[open].sent")?.close();
  showTrouble(refused ? notice : "");
  if (refused) refusedAt = performance.now();
  if (notice && !refused) {
    $("toast").textContent = notice;
    $("toast").animate({ opacity: [1, 1, 0], offset: [0, 0.9, 1] }, 3000);
  }
}

function draw(parts) {
  const focused = document.activeElement.id;
  for (const [id, html] of Object.entries(parts)) {
    const isBeingEdited = id === "rubric-rows" && $("editor").open;
    if (shown[id] !== html && !isBeingEdited) $(id).innerHTML = html;
    shown[id] = html;
  }
  $("overview").hidden = Boolean(at.answer);
  $("marking").hidden = !at.answer;
  $("undo").disabled = !undos.length;
  $("repeat").disabled = !lastLeft || lastLeft.question !== at.question;
  if (!$("comment").dataset.typed && !waiting.some((entry) => entry.do === "comment")) {
    $("comment").value = at.seen_mark?.words ?? "";
  }
  if (focused) $(focused)?.focus({ preventScroll: true });
}

function closeDialogs() {
  document.querySelector("dialog[open]")?.close();
}

function openDialog(dialog) {
  if (dialog.id === "editor") $("rubric-rows").innerHTML = shown["rubric-rows"];
  dialog.dataset.seenRubric = JSON.stringify(at.seen_rubric ?? {});
  dialog.classList.remove("sent");
  dialog.querySelector("[data-problem]")?.toggleAttribute("hidden", true);
  dialog.showModal();
  dialog.querySelector("input:focus")?.select();
}

// What buttons with data-page do. None of them changes a mark by itself.
const pageActions = {
  undo: () => send({ undo: true }),
  retry: work,
  insist: () => send(insist),
  close: closeDialogs,
  dismiss() {
    waiting = [];
    failed = false;
    storeUnsaved();
    showTrouble("");
  },
  names(button) {
    button.ariaPressed = String(button.ariaPressed !== "true");
    send({ do: "go" });
  },
  async notebook(button) {
    try {
      $("cells").innerHTML = await post("notebook", { ...at, member: button.dataset.value });
      $("notebook").showModal();
      $("cells").focus();
      $("cells").querySelector(".here")?.scrollIntoView({ block: "center" });
    } catch (error) {
      showTrouble(error.message);
    }
  },
  addPoint() {
    const template = $("rubric-rows").querySelector("template");
    template.before(template.content.cloneNode(true));
    template.previousElementSibling.querySelector("input").focus();
  },
  removePoint: (button) => button.closest(".point-row").remove(),
};

/** The element that a key presses, in the open dialog or else on the page. */
function keyed(key) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const all = [...scope.querySelectorAll("[data-key]")];
  return all.find((e) => e.dataset.key === key && !e.disabled && e.getClientRects().length);
}

document.addEventListener("click", (event) => {
  const element = event.target.closest("[data-do], [data-page], [data-dialog], summary");
  if (!element) return;
  if (event.detail) element.blur(); // after a mouse's click, Enter still means "next"
  if (element.dataset.do) send(commandOf(element));
  else if (element.dataset.dialog) openDialog($(element.dataset.dialog));
  else pageActions[element.dataset.page]?.(element);
});

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.isComposing) return;
  if (target === $("comment") || target === $("score")) {
    if (event.key === "Escape" || (event.key === "Enter" && !event.shiftKey)) {
      event.preventDefault();
      target.blur();
    }
    return;
  }
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !/[[\]]/.test(key);
  const inDialog = document.querySelector("dialog[open]");
  // A dialog's field keeps the focus for a moment after the dialog has closed.
  const controls = key === "Enter" ? "input, button, summary, a" : "input";
  const isNative = target.matches(controls) && !target.closest("dialog:not([open])");
  if (isNative || (event.repeat && !key.startsWith("Arrow"))) return;
  if (!inDialog && key === (isShortcut ? "z" : "u")) {
    event.preventDefault();
    pageActions.undo();
  } else if (failed && key === "Enter") {
    work();
  } else if (!isShortcut) {
    pressKey(key, event, inDialog);
  }
});

function pressKey(key, event, inDialog) {
  const element = keyed(key);
  if (element) event.preventDefault();
  if (element?.matches("input, textarea")) element.focus();
  else if (element && !element.dataset.do) element.click();
  else if (element || (!inDialog && at.seen_mark && waiting.length && key.length === 1))
    send({ key });
}

for (const field of [$("comment"), $("score")]) {
  field.addEventListener("input", () => {
    field.dataset.typed = "yes";
  });
  field.addEventListener("blur", () => {
    if (!field.dataset.typed) return;
    delete field.dataset.typed;
    send({ do: field.id, value: field.value });
    if (field.id === "score") field.value = "";
  });
}

function onSubmit(form, commandFrom) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    form.closest("dialog").classList.add("sent");
    send(commandFrom(form));
  });
}

onSubmit($("find-form"), (form) => ({ do: "find", value: form.elements.student.value }));
onSubmit($("rubric-form"), (form) => {
  const points = [...form.querySelectorAll(".point-row")].map((row) => {
    const [text, value] = row.querySelectorAll("input");
    return { id: row.dataset.id, text: text.value, value: value.value };
  });
  return {
    do: "rubric",
    form: { points, from_full: form.elements.from_full.checked },
    seen_rubric: JSON.parse($("editor").dataset.seenRubric),
  };
});

addEventListener("beforeunload", (event) => {
  const isSaving = !failed && waiting.some((entry) => !isMove(entry));
  if (isSaving || document.querySelector("[data-typed]")) event.preventDefault();
});

work();
