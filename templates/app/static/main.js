// Shows the page that the address names. Python writes the HTML; this only puts it in place.

import { call, site } from "./backend.js";
import { Conversation } from "./conversation.js";
import { fill, hideError, markScrollers, recall, remember, showError, speak } from "./dom.js";
import { keepPageInput } from "./inputs.js";
import { attachPicture } from "./picture.js";
import { attachWidgets } from "./widgets.js";

const main = document.querySelector("main");
const LOADING = '<div class="column loading"><h1 class="soft">Loading…</h1></div>';
/** Milliseconds for which the page that was left stays in view, so that a quick change is smooth. */
const LINGER = 200;
let conversation = null;
let visits = 0;

const route = () => location.hash.replace(/^#\/?/, "");

const content = ({ html, conversation }) =>
  [html, conversation?.id, conversation?.step, conversation?.log, conversation?.form].join();

/** Stop the page that is shown from taking input, or from changing the address. */
function leave() {
  conversation?.close();
  conversation = null;
  main.inert = true;
}

function show(page) {
  leave();
  main.inert = false;
  if (page.route) history.replaceState(null, "", `#/${page.route}`);
  document.title = `${page.title} · drillbook`;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.dataset.section === page.section ? "page" : null;
  }
  fill(main, page.html);
  scrollTo(0, 0);
  if (visits > 1) {
    main.focus({ preventScroll: true });
    speak(page.title);
  }
  attachWidgets(main, visit);
  attachPicture(main, page.sources);
  keepPageInput(main, visits === 1);
  if (page.conversation)
    conversation = new Conversation(main.querySelector("[data-conversation]"), page.conversation);
}

/** Fetch and show the current page, unless it equals the one that is `alreadyShown`. */
async function visit(alreadyShown) {
  const number = ++visits;
  hideError();
  if (number > 1) leave();
  main.ariaBusy = alreadyShown ? null : "true";
  const showLoading = () => number > 1 && number === visits && fill(main, LOADING);
  const timer = setTimeout(showLoading, LINGER);
  const page = await call("page", { id: route() })
    .catch((error) => {
      if (number === visits && !alreadyShown) main.replaceChildren();
      throw error;
    })
    .finally(() => {
      clearTimeout(timer);
      if (number === visits) main.ariaBusy = null;
    });
  const isSame = alreadyShown && content(page) === content(alreadyShown);
  if (page.section === "home" && !isSame) remember("returning", "yes");
  if (number === visits && !isSame) show(page);
}

addEventListener("unhandledrejection", (event) => showError(event.reason));
addEventListener("toggle", (event) => markScrollers(event.target), true);
addEventListener("hashchange", () => visit());
// A link to the address that is shown changes nothing by itself.
addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href^='#']");
  if (link?.hash === (location.hash || "#/") && location.hash) visit();
});

// A site's first question is written into the page, so it can be read while Python starts.
const welcome = site && !route() && !recall("returning") ? site.welcome : undefined;
visit(welcome);
if (welcome) show(welcome);
