// Redraws a picture as its sliders move.

import { call, run } from "./backend.js";
import { fill, latestOnly, speak } from "./dom.js";

/** `sources` holds the learner's code that passed, by exercise. */
export function attachPicture(main, sources) {
  const form = main.querySelector("[data-picture]");
  if (!form) return;
  const sliders = [...form.querySelectorAll("[type=range]")];
  const own = form.querySelector("[type=checkbox]");
  const id = form.dataset.picture;

  function showValues() {
    const values = JSON.parse(form.querySelector("figure").dataset.values);
    for (const slider of sliders) {
      slider.ariaValueText = values[slider.name];
      form.querySelector(`[data-value="${slider.name}"]`).textContent = values[slider.name];
    }
  }

  async function drawn(positions) {
    if (!own?.checked) return call("draw", { id, positions });
    const outcome = await run({ kind: "draw", id, positions, sources });
    if (!outcome.error) return outcome.html;
    own.checked = false;
    throw new Error(outcome.error);
  }

  form.oninput = latestOnly(async () => {
    const positions = Object.fromEntries(sliders.map((each) => [each.name, each.valueAsNumber]));
    fill(form.querySelector(".drawn"), await drawn(positions));
    showValues();
    speak(form.querySelector("figcaption").textContent);
  });
  form.onsubmit = (event) => event.preventDefault();
  showValues();
}
