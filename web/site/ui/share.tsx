import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { linkParts, LONGEST_LINK } from "../links";
import { fragment, route } from "../route";
import { say } from "../settings";
import type { Values } from "../sheet";
import { words } from "../words";
import { CopyButton } from "./parts";

function Link({ values: { program, ...rest } }: { values: Partial<Values> }) {
  const withProgram = useSignal(false);
  const parts = linkParts(withProgram.value ? { program, ...rest } : rest);
  const link = new URL(fragment({ ...route.value, linked: [] }), location.href).href + parts;
  return (
    <>
      <h2>{say(words.link)}</h2>
      {link.length > LONGEST_LINK ? (
        <p role="alert">{say(words.linkTooLong)}</p>
      ) : (
        <div class="row">
          <input
            type="text"
            readOnly
            aria-label={say(words.link)}
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <CopyButton text={link} />
        </div>
      )}
      {program && (
        <label>
          <input
            type="checkbox"
            checked={withProgram.value}
            onChange={() => (withProgram.value = !withProgram.value)}
          />
          {say(words.withProgram)}
        </label>
      )}
    </>
  );
}

export function Share({ values }: { values: Partial<Values> }) {
  const id = useId();
  // The values may be megabytes, so the link is made only while it is on show.
  const isOpen = useSignal(false);
  return (
    <>
      <button class="small sharing" popovertarget={id}>
        {say(words.share)}
      </button>
      <div
        class="card padded share"
        id={id}
        popover="auto"
        onToggle={({ newState }) => (isOpen.value = newState === "open")}
      >
        {isOpen.value && <Link values={values} />}
      </div>
    </>
  );
}
