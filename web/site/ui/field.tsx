// The core's drawing, with a button over each place that can be chosen.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import pageStyle from "../../page.css?raw";
import type { Box, Choice, Playfield } from "../core/protocol";
import { say } from "../settings";
import { words } from "../words";

/** The rules by which the core's own pages make a figure follow the theme. */
const THEMED = pageStyle
  .match(/^:is\(#player, \.lesson\) .*/gm)
  ?.join("\n")
  .replaceAll("#player, .lesson", "#field");

const DIRECTIONS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The nearest box in a direction, with a liking for those straight ahead. */
function neighbour(boxes: Box[], from: number, [right, down]: [number, number]): number {
  const costs = boxes.map(([x, y]) => {
    const [dx, dy] = [x - boxes[from][0], y - boxes[from][1]];
    const ahead = dx * right + dy * down;
    return ahead > 0 ? ahead + 3 * Math.abs(dx * down + dy * right) : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : from;
}

export function Field({
  field,
  onChoose,
}: {
  field: Playfield;
  onChoose: (choice: Choice) => void;
}) {
  const spots = field.choices.filter((choice): choice is Choice & { box: Box } => !!choice.box);
  const layer = useRef<SVGGElement>(null);
  const hadKeyboard = useRef(false);
  const [wanted, setWanted] = useState(0);
  // One stop for Tab, however many places there are.
  const current = Math.min(wanted, spots.length - 1);

  const focus = () => (layer.current?.children[current] as SVGElement | undefined)?.focus();

  useLayoutEffect(() => {
    if (hadKeyboard.current) focus();
  }, [field, current]);

  // The arrows work wherever the focus is, but for the boxes that use them too.
  function onKeyDown(event: KeyboardEvent) {
    const target = event.target as Element;
    const isOnBoard = !!layer.current?.contains(target);
    const direction = target.closest("input, textarea, select") ? undefined : DIRECTIONS[event.key];
    const chooses = isOnBoard && (event.key === "Enter" || event.key === " ");
    const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
    hadKeyboard.current = spots.length > 0 && isPlain && (!!direction || chooses);
    if (!hadKeyboard.current) return;
    event.preventDefault();
    const boxes = spots.map(({ box }) => box);
    if (!direction) onChoose(spots[current]);
    else if (isOnBoard) setWanted(neighbour(boxes, current, direction));
    else focus();
  }

  useLayoutEffect(() => {
    const release = () => (hadKeyboard.current = false);
    const listening = new AbortController();
    addEventListener("pointerdown", release, listening);
    addEventListener("keydown", onKeyDown, listening);
    return () => listening.abort();
  });

  const [, , width] = field.box;
  return (
    <div class="field" id="field">
      <style>{THEMED}</style>
      <svg
        class="figures"
        role="group"
        aria-label={say(words.board)}
        viewBox={field.box.join(" ")}
        style={{ minWidth: `${0.4 * width}px`, maxWidth: `${1.5 * width}px` }}
      >
        <g dangerouslySetInnerHTML={{ __html: say(field.figures) }} />
        <g ref={layer}>
          {spots.map((choice, index) => (
            <rect
              class="spot"
              role="button"
              tabindex={index === current ? 0 : -1}
              aria-label={say(choice.label)}
              {...{
                x: choice.box[0],
                y: choice.box[1],
                width: choice.box[2],
                height: choice.box[3],
              }}
              rx={7}
              onFocus={() => setWanted(index)}
              onClick={({ detail: clicks }) => clicks > 1 || onChoose(choice)}
            />
          ))}
        </g>
      </svg>
    </div>
  );
}
