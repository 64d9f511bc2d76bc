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

  useLayoutEffect(() => {
    if (hadKeyboard.current) (layer.current?.children[current] as SVGElement | undefined)?.focus();
  }, [field, current]);

  function onKeyDown(event: KeyboardEvent) {
    const direction = DIRECTIONS[event.key];
    const chooses = event.key === "Enter" || event.key === " ";
    hadKeyboard.current = !!direction || chooses;
    if (hadKeyboard.current) event.preventDefault();
    if (chooses) onChoose(spots[current]);
    if (direction)
      setWanted(
        neighbour(
          spots.map(({ box }) => box),
          current,
          direction,
        ),
      );
  }

  useLayoutEffect(() => {
    const release = () => (hadKeyboard.current = false);
    addEventListener("pointerdown", release);
    return () => removeEventListener("pointerdown", release);
  }, []);

  const [, , width] = field.box;
  return (
    <div class="field" id="field">
      <style>{THEMED}</style>
      <svg
        class="figures"
        role="group"
        aria-label={say(words.board)}
        viewBox={field.box.join(" ")}
        style={{ minWidth: `${0.6 * width}px`, maxWidth: `${1.5 * width}px` }}
      >
        <g dangerouslySetInnerHTML={{ __html: say(field.figures) }} />
        <g ref={layer} onKeyDown={onKeyDown}>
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
              onClick={() => onChoose(choice)}
            />
          ))}
        </g>
      </svg>
    </div>
  );
}
