// Walks through a trace beside its source: see src/report/trace_view.cpp. Without this script the
// two lists can still be read.

/**
 * Scrolls the item's list alone, and not the page.
 * @param {Element | undefined} item
 */
function mark(item) {
  const list = item?.parentElement;
  if (!(item instanceof HTMLElement) || !list) return;
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  item.setAttribute("aria-current", "step");
  const above = item.offsetTop - list.scrollTop;
  if (above < 0 || above + item.offsetHeight > list.clientHeight) {
    list.scrollTop = item.offsetTop - list.clientHeight / 2;
  }
}

/** @param {Element} trace */
function makeSteppable(trace) {
  const controls = trace.querySelector("p");
  const slider = trace.querySelector("input");
  const position = trace.querySelector("output");
  // A report on several programs holds this script once for each.
  if (!controls?.hidden || !slider || !position) return;
  const lines = trace.querySelectorAll(".trace-source li");
  const steps = [...trace.querySelectorAll(".trace-steps li")];

  /** @param {number} number from 1 */
  const show = (number) => {
    slider.value = String(number);
    const step = steps[slider.valueAsNumber - 1];
    position.value = `${slider.value} / ${steps.length}`;
    mark(step);
    mark(lines[Number(step.getAttribute("data-line")) - 1]);
  };

  const [back, next] = trace.querySelectorAll("button");
  back.addEventListener("click", () => show(slider.valueAsNumber - 1));
  next.addEventListener("click", () => show(slider.valueAsNumber + 1));
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  steps.forEach((step, index) => step.addEventListener("click", () => show(index + 1)));
  trace.addEventListener("keydown", (event) => {
    if (!(event instanceof KeyboardEvent)) return;
    event.stopPropagation(); // the page's player listens for the same keys
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    show(slider.valueAsNumber + by);
  });
  controls.hidden = false;
  show(1);
}

document.querySelectorAll(".trace").forEach(makeSteppable);
