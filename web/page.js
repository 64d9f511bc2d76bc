// The player. It knows no puzzle: src/explain/page_data.cpp hands it every frame ready-made.

/**
 * @typedef {object} Frame
 * @property {string} caption
 * @property {string} ink a CSS class
 * @property {number} call the index in `View.calls` of the call that the frame is about
 * @property {number[]} figures indices in `View.figures`, from back to front
 *
 * @typedef {object} Call
 * @property {number} depth
 * @property {string} choice
 * @property {string} result
 * @property {string} ink
 *
 * @typedef {object} View
 * @property {[number, number, number, number]} box left, top, width and height
 * @property {string[]} figures SVG elements
 * @property {Frame[]} frames
 * @property {Call[]} calls a tree, parents before children; empty unless the view is a search
 */

const STEP_MS = 1200;
const SEARCH_STEP_MS = 600;
// A drawing is scaled to the page within these bounds; below them it scrolls instead.
const SMALLEST_SCALE = 0.65;
const LARGEST_SCALE = 1.4;
const THEME_KEY = "unstuck-theme";

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${type.name} named ${id}`);
}

/** A search as nested lists that grow as it runs. */
class Tree {
  #pane = element("tree", HTMLElement);
  /** @type {HTMLLIElement[]} */
  #items = [];

  /** @param {Call[]} calls */
  load(calls) {
    const lists = [document.createElement("ul")];
    this.#pane.replaceChildren(lists[0]);
    this.#pane.hidden = calls.length === 0;
    this.#items = calls.map((call) => {
      const item = lists[call.depth].appendChild(document.createElement("li"));
      const line = item.appendChild(document.createElement("div"));
      const result = document.createElement("span");
      result.textContent = call.result;
      result.className = call.ink;
      line.append(call.choice, call.result ? ". " : "", result);
      line.classList.toggle("faint", call.ink === "faint");
      lists[call.depth + 1] = item.appendChild(document.createElement("ul"));
      return item;
    });
  }

  /**
   * @param {number} current
   * @param {number} newest the last call made so far
   */
  show(current, newest) {
    this.#items.forEach((item, index) => {
      item.hidden = index > newest;
      item.children[0].ariaCurrent = index === current ? "step" : null;
    });
    const line = this.#pane.querySelector("[aria-current]");
    if (!line) return;
    // Not scrollIntoView, which would move the whole page too.
    const offset = line.getBoundingClientRect().top - this.#pane.getBoundingClientRect().top;
    this.#pane.scrollTop += offset - this.#pane.clientHeight / 2;
  }
}

class Player {
  #views;
  #viewIndex = 0;
  /** Where each view was left. */
  #steps;
  /** @type {number | undefined} */
  #timer;
  #tree = new Tree();
  #stage = element("stage", SVGSVGElement);
  #scrub = element("scrub", HTMLInputElement);
  #play = element("play", HTMLButtonElement);
  #tabs = [...element("tabs", HTMLElement).children];

  /** @param {View[]} views */
  constructor(views) {
    this.#views = views;
    this.#steps = views.map(() => 0);
    this.#tabs.forEach((tab, index) => tab.addEventListener("click", () => this.open(index)));
    this.#scrub.addEventListener("input", () => this.seek(this.#scrub.valueAsNumber));
    this.open(0);
  }

  get #view() {
    return this.#views[this.#viewIndex];
  }

  get #step() {
    return this.#steps[this.#viewIndex];
  }

  get #lastStep() {
    return this.#view.frames.length - 1;
  }

  /** @param {number} index */
  open(index) {
    this.#viewIndex = index;
    this.#tabs.forEach((tab, other) => (tab.ariaPressed = String(other === index)));
    const width = this.#view.box[2];
    this.#stage.setAttribute("viewBox", this.#view.box.join(" "));
    this.#stage.style.minWidth = `${width * SMALLEST_SCALE}px`;
    this.#stage.style.maxWidth = `${width * LARGEST_SCALE}px`;
    this.#scrub.max = String(this.#lastStep);
    this.#tree.load(this.#view.calls);
    this.seek(this.#step);
    const pane = this.#stage.parentElement;
    if (pane) pane.scrollLeft = (pane.scrollWidth - pane.clientWidth) / 2;
  }

  openNext() {
    this.open((this.#viewIndex + 1) % this.#views.length);
  }

  /** @param {number} step */
  seek(step) {
    this.#pause();
    this.#show(step);
  }

  /** @param {number} steps */
  move(steps) {
    this.seek(this.#step + steps);
  }

  togglePlaying() {
    if (this.#timer !== undefined) {
      this.#pause();
      return;
    }
    if (this.#step === this.#lastStep) this.#show(0);
    const delay = this.#view.calls.length > 0 ? SEARCH_STEP_MS : STEP_MS;
    this.#timer = window.setInterval(() => this.#show(this.#step + 1), delay);
    this.#play.textContent = this.#play.dataset.pause ?? "";
  }

  #pause() {
    window.clearInterval(this.#timer);
    this.#timer = undefined;
    this.#play.textContent = this.#play.dataset.play ?? "";
  }

  /** @param {number} step */
  #show(step) {
    this.#steps[this.#viewIndex] = Math.max(0, Math.min(step, this.#lastStep));
    if (this.#step === this.#lastStep) this.#pause();
    const { frames, figures } = this.#view;
    const frame = frames[this.#step];
    this.#stage.innerHTML = frame.figures.map((index) => figures[index]).join("");
    const caption = element("caption", HTMLElement);
    caption.textContent = frame.caption;
    caption.className = frame.ink;
    this.#scrub.valueAsNumber = this.#step;
    element("counter", HTMLElement).textContent = `${this.#step} / ${this.#lastStep}`;
    const calls = frames.slice(0, this.#step + 1).map((earlier) => earlier.call);
    this.#tree.show(frame.call, Math.max(...calls));
  }
}

function toggleTheme() {
  const { dataset } = document.documentElement;
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? preferred) === "dark" ? "light" : "dark";
  storage()?.setItem(THEME_KEY, dataset.theme);
}

/** A sandboxed frame, or a browser that blocks cookies, has none. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

function controlsAreInSight() {
  const { top, bottom } = element("controls", HTMLElement).getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

const savedTheme = storage()?.getItem(THEME_KEY);
if (savedTheme) document.documentElement.dataset.theme ??= savedTheme;

const player = new Player(JSON.parse(element("views", HTMLScriptElement).text));

/** @type {{button?: string, code?: string, run: () => void}[]} */
const actions = [
  { button: "first", code: "Home", run: () => player.seek(0) },
  { button: "back", code: "ArrowLeft", run: () => player.move(-1) },
  { button: "play", code: "Space", run: () => player.togglePlaying() },
  { button: "next", code: "ArrowRight", run: () => player.move(1) },
  { button: "last", code: "End", run: () => player.seek(Infinity) },
  { code: "KeyV", run: () => player.openNext() },
  { button: "theme", run: toggleTheme },
];

for (const { button, run } of actions) {
  if (button) element(button, HTMLButtonElement).addEventListener("click", run);
}

// A click leaves no focus on its button, so that Space goes on meaning "play".
element("player", HTMLElement).addEventListener("click", (event) => {
  if (event.detail > 0 && event.target instanceof Element) event.target.closest("button")?.blur();
});

// By `code`, so that the keys work under a Korean layout too.
document.addEventListener("keydown", (event) => {
  const action = actions.find(({ code }) => code === event.code);
  if (!action || event.altKey || event.ctrlKey || event.metaKey || !controlsAreInSight()) return;
  if (event.code === "Space" && event.target instanceof HTMLButtonElement) return;
  event.preventDefault();
  action.run();
});
