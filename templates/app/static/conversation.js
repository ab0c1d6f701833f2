// Shows a quiz or an interview, and sends the learner's commands to its dialogue.

import { call, site } from "./backend.js";
import { CodeTask } from "./code.js";
import {
  fill,
  hideError,
  latestOnly,
  markScrollers,
  recall,
  remember,
  showStatus,
  speak,
} from "./dom.js";
import { keepInput, restoreInput } from "./inputs.js";

const FRAME = `
  <div class="bar"></div>
  <div class="card sheet">
    <div class="log" tabindex="-1"></div>
    <div class="reply">
      <form></form>
      <div class="feedback"></div>
      <div class="actions" role="group" aria-label="Other things to do"></div>
    </div>
  </div>`;
const hasKeyboard = matchMedia("(pointer: fine)").matches;

export class Conversation {
  #view = null;
  #busy = false;
  #code = null;
  #clock = null;
  #closed = false;

  constructor(root, view) {
    this.root = root;
    root.className = "conversation";
    root.innerHTML = FRAME;
    for (const name of ["bar", "log", "feedback", "actions"]) {
      this[name] = root.querySelector(`.${name}`);
    }
    this.form = root.querySelector("form");
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    this.form.oninput = () => this.#changed();
    this.form.onkeydown = (event) => this.#pressed(event);
    root.onclick = (event) => this.#clicked(event);
    this.#show(view);
  }

  close() {
    this.#closed = true;
    clearInterval(this.#clock);
    this.#code?.close();
  }

  /** Send the form's reply. Code is run first, and its outcome goes with it. */
  submit() {
    return this.#send(async () => {
      const text = this.#reply();
      return { command: "answer", text, outcome: await this.#code?.check(text) };
    });
  }

  #reply() {
    if (this.#code) return this.#code.source;
    const data = new FormData(this.form);
    if (this.#view.wanted === "rubric") return data.getAll("tick").join(", ") || "none";
    const isEmptySet = this.form.querySelector("[data-picks=several]") && !this.#picked.length;
    return isEmptySet ? "none" : (data.get("text") ?? "");
  }

  async #send(fields) {
    if (this.#busy) return;
    this.#busy = true;
    this.root.ariaBusy = "true";
    hideError();
    try {
      const { id, step } = this.#view;
      const view = await call("send", { id, step, ...(await fields()) });
      if (site && !recall("returning")) navigator.storage?.persist(); // so that it is not cleared
      remember("returning", "yes");
      if (view.formKey !== this.#view.formKey && !view.stale) remember(`typed:${id}`, null);
      if (this.#closed) return;
      if (view.stale) showStatus("This round went on in another tab. Here is where it stands.", 6);
      history.replaceState(null, "", `#/round/${id}`);
      this.#show(view);
    } finally {
      this.#busy = false;
      this.root.ariaBusy = null;
    }
  }

  #clicked(event) {
    const button = event.target.closest("button");
    // The second half of a double click would land on whatever the first half brought up.
    if (button && event.detail > 1) return event.preventDefault();
    const { command, confirm: question, letter } = button?.dataset ?? {};
    if (letter) this.#pick(letter);
    if (command && (!question || confirm(question))) this.#send(() => ({ command }));
  }

  #pressed(event) {
    const { key, target } = event;
    const modified = event.ctrlKey || event.metaKey;
    const isGroup = target.matches(".options:has(.chosen, :checked)");
    const submits = this.form.querySelector("button.primary");
    if (key === "Enter" && event.repeat) {
      if (!this.#code && target.tagName !== "TEXTAREA") event.preventDefault();
    } else if (key === "Enter" && !this.#code && submits && (modified || isGroup)) {
      event.preventDefault();
      this.form.requestSubmit();
    } else if (/^[a-z1-9]$/i.test(key) && !modified && !event.altKey && !event.repeat) {
      const option = `[data-letter="${key.toUpperCase()}"], [name=tick][value="${key}"]`;
      this.form.querySelector(option)?.click();
    }
  }

  /** The letters picked so far, in order. */
  get #picked() {
    return this.form.text.value.match(/[A-Z]/g) ?? [];
  }

  #pick(letter) {
    if (this.#busy) return;
    const isSingle = this.form.querySelector("[data-picks=one]");
    const others = this.#picked.filter((each) => each !== letter);
    const toggled = this.#picked.includes(letter) ? others : [...others, letter];
    this.form.text.value = isSingle ? letter : toggled.join(", ");
    this.#markPicks();
    if (isSingle) this.submit();
    else this.#changed();
  }

  #markPicks() {
    const picks = this.form.querySelector("[data-picks]")?.dataset.picks;
    for (const option of this.form.querySelectorAll("[data-letter]")) {
      const rank = this.#picked.indexOf(option.dataset.letter) + 1;
      option.classList.toggle("chosen", rank > 0);
      if (picks !== "one") option.ariaPressed = rank > 0;
      if (picks === "order") option.querySelector(".rank").textContent = rank || "";
    }
  }

  get #field() {
    return this.form.querySelector("[data-previews], textarea[name=text]");
  }

  #changed() {
    keepInput(this.form, `typed:${this.#view.id}`, this.#view.formKey);
    this.#preview();
  }

  #preview = latestOnly(async () => {
    const field = this.form.querySelector("[data-previews]");
    if (!field) return;
    const text = field.value;
    const html = await call("preview", { id: this.#view.id, text }).catch(() => "");
    if (field.isConnected && field.value === text)
      this.form.querySelector("output").innerHTML = html;
  });

  #show(view) {
    const before = this.#view;
    this.#view = view;
    const isNewScene = view.scene !== before?.scene;
    const isNewForm = isNewScene || view.formKey !== before.formKey;
    const hadFocus = this.root.contains(document.activeElement);
    this.root.classList.toggle("coding", view.wanted === "code");
    this.bar.innerHTML = view.bar;
    if (isNewScene) this.log.replaceChildren();
    const count = this.log.children.length;
    this.log.insertAdjacentHTML(
      "beforeend",
      view.log.slice(isNewScene ? 0 : before.log.length).join(""),
    );
    markScrollers(this.log);
    fill(this.feedback, view.feedback);
    this.actions.innerHTML = view.actions;
    if (isNewForm) this.#showForm(view);
    this.#runClock(view.secondsLeft);

    const added = [...this.log.children].slice(count);
    if (isNewForm || (hadFocus && !this.root.contains(document.activeElement))) this.#focus();
    if (!before) return;
    speak([...added, this.feedback].map((each) => each.textContent).join(" "));
    if (isNewScene) scrollTo(0, 0);
    else this.#reveal(view.feedback ? this.feedback : added[0]);
    if (!view.wanted) this.log.querySelector(".scorecard")?.scrollIntoView();
  }

  /** Scroll to the form, but never past the start of what is new. */
  #reveal(first) {
    if (!first) return;
    if (!this.#code) this.actions.scrollIntoView({ block: "nearest" });
    const { top, bottom } = first.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) first.scrollIntoView({ block: "nearest" });
  }

  #showForm(view) {
    this.#code?.close();
    fill(this.form, view.form);
    this.#code = view.code ? new CodeTask(this, view.code) : null;
    restoreInput(this.form, `typed:${view.id}`, view.formKey);
    this.#markPicks();
    if (this.#field?.value) this.#preview();
  }

  #focus() {
    // On a phone, a focused field would put the keyboard over the question.
    const field = hasKeyboard ? this.#field : this.#field && this.log;
    const target = field ?? this.form.querySelector(".options, .primary");
    if (this.#code) this.#code.focus(hasKeyboard);
    else target?.focus({ preventScroll: true });
  }

  /** Count down. At zero, hand in what is written; the dialogue decides that the time is up. */
  #runClock(seconds) {
    clearInterval(this.#clock);
    const face = this.bar.querySelector(".clock");
    if (!face) return;
    const end = Date.now() + 1000 * seconds;
    const showTime = () => {
      const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
      face.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      face.classList.toggle("short", left <= 120);
      return left;
    };
    showTime();
    this.#clock = setInterval(() => {
      if (showTime() || this.#busy) return;
      clearInterval(this.#clock);
      if (this.#code || this.form.text?.value.trim()) this.submit();
      else this.#send(() => ({ command: "time" }));
    }, 250);
  }
}
