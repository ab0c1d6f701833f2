// Small helpers for the page.

/** Replace an element's content with HTML from drillbook's own templates. */
export function fill(element, html) {
  element.innerHTML = html;
  markScrollers(element);
}

/** Let the keyboard reach whatever is too wide and scrolls sideways. */
export function markScrollers(element) {
  for (const each of element.querySelectorAll(
    ".prose, .scrolls, pre, table, math[display=block]",
  )) {
    const overflows = each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight;
    if (overflows && getComputedStyle(each).overflowX !== "visible") each.tabIndex = 0;
  }
}

/** Have a screen reader say something. */
export function speak(text) {
  document.querySelector("#spoken").textContent = text;
}

let statusTimer;

/** Show a short message until the next one, or for some seconds. */
export function showStatus(text, seconds) {
  clearTimeout(statusTimer);
  document.querySelector("#status").textContent = text;
  if (seconds) statusTimer = setTimeout(() => showStatus(""), seconds * 1000);
}

export function showError(error) {
  const box = document.querySelector("#trouble");
  box.querySelector("span").textContent = error.message;
  box.querySelector("button").onclick = hideError;
  box.hidden = false;
}

export function hideError() {
  document.querySelector("#trouble").hidden = true;
}

/** Wrap an async function so that it runs once at a time, and again if it was called meanwhile. */
export function latestOnly(work) {
  let running = false;
  let calledAgain = false;
  return async () => {
    calledAgain = true;
    if (running) return;
    running = true;
    try {
      while (calledAgain) {
        calledAgain = false;
        await work();
      }
    } finally {
      running = false;
    }
  };
}

const storageKey = (name) => `drillbook:${new URL(".", location.href).pathname}:${name}`;

/** Read what `remember` stored. A browser may forbid storage, and then there is nothing. */
export function recall(name) {
  try {
    return localStorage.getItem(storageKey(name));
  } catch {
    return null;
  }
}

/** Store text at once, so that it outlasts a reload. Null forgets it. */
export function remember(name, text) {
  try {
    if (text === null) localStorage.removeItem(storageKey(name));
    else localStorage.setItem(storageKey(name), text);
  } catch {
    // It is only a spare copy.
  }
}
