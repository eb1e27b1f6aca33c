// Steps through a game by keys, buttons and a slider.
import { box, button, make } from "./page.js";

/** @type {(event: KeyboardEvent) => void} */
let onKey = () => {};
addEventListener("keydown", (event) => onKey(event));

/** @param {number} last @param {number} paceMillis @param {(step: number) => void} draw */
export function stepper(last, paceMillis, draw) {
  const slider = make("input", { type: "range", max: last, value: 0, ariaLabel: "Move" });
  let timer = 0;
  const at = () => slider.valueAsNumber;

  /** @param {number} step */
  function go(step, goesOn = false) {
    clearTimeout(timer);
    slider.value = `${step}`;
    timer = goesOn && at() < last ? setTimeout(() => slider.isConnected && go(at() + 1, true), paceMillis) : 0;
    play.textContent = timer ? "Stop" : "Play";
    draw(at());
  }

  const [first, back, on, end] = [() => go(0), () => go(at() - 1), () => go(at() + 1), () => go(last)];
  const toggle = () => (timer ? go(at()) : go(at() === last ? 0 : at(), true));
  const play = button("Play", toggle);
  /** @type {Record<string, () => void>} */
  const keys = { Home: first, ArrowLeft: back, h: back, ArrowRight: on, l: on, End: end, p: toggle };
  onKey = (event) => {
    if (slider.isConnected && Object.hasOwn(keys, event.key) && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      keys[event.key]();
    }
  };
  slider.oninput = () => go(at());
  go(0);
  return box("", slider, box("buttons", button("Start", first), button("← Back", back), play, button("Next →", on), button("End", end)));
}
