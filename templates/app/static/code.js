// A coding task: its editor, its draft, and running the code.

import { call, fetchEditor, prepare, run, stop } from "./backend.js";
import { fill, recall, remember, speak } from "./dom.js";

const SAVE_DELAY = 500;

export class CodeTask {
  #running = false;
  #timer = null;
  #editor;

  constructor(conversation, { item, name, draft, start }) {
    Object.assign(this, { conversation, item, name });
    this.box = conversation.form.querySelector(".editor");
    this.#editor = this.#plainEditor(recall(`draft:${name}`) ?? draft ?? start);
    this.#button("run").onclick = () => this.run();
    this.#button("stop").onclick = () => stop();
    this.#button("reset").onclick = () => {
      if (confirm("Replace your code with the empty functions?")) this.#editor.replace(start);
    };
    prepare(item).catch(() => {}); // Run and Check report a failure
    this.#useFullEditor();
  }

  get source() {
    return this.#editor.source();
  }

  focus(inEditor) {
    if (inEditor) this.#editor.focus();
    else this.conversation.log.focus({ preventScroll: true });
  }

  close() {
    if (this.#timer) this.#save();
    if (this.#running) stop();
    this.#editor.close?.();
  }

  async run() {
    if (this.#running) return;
    const { html, error } = await this.#execute("run", this.source);
    const { feedback } = this.conversation;
    fill(feedback, html ?? '<div class="note warning"></div>');
    if (error) feedback.firstChild.textContent = error;
    speak(feedback.textContent);
    feedback.scrollIntoView({ block: "nearest" });
  }

  async check(source) {
    if (this.#running) await stop();
    await this.#save();
    return this.#execute("check", source);
  }

  async #execute(kind, source) {
    this.#running = true;
    const offerStop = setTimeout(() => {
      this.#button("stop")?.removeAttribute("hidden");
      fill(this.conversation.feedback, '<div class="note quiet">Running…</div>');
    }, 400);
    try {
      return await run({ kind, id: this.item, source });
    } finally {
      this.#running = false;
      clearTimeout(offerStop);
      this.#button("stop")?.setAttribute("hidden", "");
    }
  }

  #button(name) {
    return this.conversation.form.querySelector(`[data-code=${name}]`);
  }

  /** Keep a copy in the browser at once, until the draft has been saved beside the progress. */
  #changed() {
    remember(`draft:${this.name}`, this.source);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#save(), SAVE_DELAY);
  }

  async #save() {
    clearTimeout(this.#timer);
    this.#timer = null;
    const text = this.source;
    await call("draft", { id: this.name, text });
    if (this.source === text) remember(`draft:${this.name}`, null);
  }

  get #keys() {
    // A slip of the hand must not hand an interview's code in, so there the button has no key.
    const hasKey = this.conversation.form.querySelector(".primary kbd");
    return { run: () => this.run(), check: () => hasKey && this.conversation.submit() };
  }

  #plainEditor(source) {
    const area = document.createElement("textarea");
    Object.assign(area, { value: source, ariaLabel: "Your code", spellcheck: false, rows: 18 });
    area.oninput = () => this.#changed();
    area.onkeydown = (event) => {
      if (event.key !== "Enter" || !(event.shiftKey || event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#keys[event.shiftKey ? "run" : "check"]();
    };
    this.box.replaceChildren(area);
    return {
      source: () => area.value,
      focus: () => area.focus({ preventScroll: true }),
      replace: (text) => {
        area.value = text;
        this.#changed();
      },
    };
  }

  async #useFullEditor() {
    try {
      await fetchEditor();
      const { createEditor } = await import("./editor.js");
      if (!this.box.isConnected) return;
      const hadFocus = this.box.contains(document.activeElement);
      const { source } = this;
      this.box.replaceChildren();
      this.#editor = createEditor(this.box, source, this.#keys, () => this.#changed());
      if (hadFocus) this.#editor.focus();
    } catch (error) {
      const notice = document.createElement("p");
      notice.className = "notice warn small";
      notice.textContent = `A plain text box stands in for the editor. ${error.message}`;
      this.box.append(notice);
    }
  }
}
