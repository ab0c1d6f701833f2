// CodeMirror, set up for Python. Its modules are fetched from their registry, not kept here.

import { closeBrackets, closeBracketsKeymap } from "../editor/codemirror-autocomplete.js";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
} from "../editor/codemirror-commands.js";
import { python } from "../editor/codemirror-lang-python.js";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "../editor/codemirror-language.js";
import { EditorView, keymap, lineNumbers } from "../editor/codemirror-view.js";
import { tags } from "../editor/lezer-highlight.js";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--code-keyword)" },
  { tag: tags.string, color: "var(--code-string)" },
  { tag: tags.number, color: "var(--code-number)" },
  { tag: [tags.function(tags.variableName), tags.className], color: "var(--code-name)" },
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
]);

export function createEditor(parent, source, keys, changed) {
  const binding = (key, action) => ({
    key,
    run() {
      action();
      return true;
    },
  });
  const own = [binding("Shift-Enter", keys.run), binding("Mod-Enter", keys.check)];
  const view = new EditorView({
    parent,
    doc: source,
    extensions: [
      keymap.of([
        ...own,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      python(),
      indentUnit.of("    "),
      indentOnInput(),
      history(),
      lineNumbers(),
      bracketMatching(),
      closeBrackets(),
      syntaxHighlighting(colours),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Your code", tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && changed()),
    ],
  });
  return {
    source: () => view.state.doc.toString(),
    focus: () => view.focus(),
    close: () => view.destroy(),
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
  };
}
