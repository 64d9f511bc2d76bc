import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import type { Draft } from "../drafts";
import { fragment, route } from "../route";
import { say } from "../settings";
import { words } from "../words";
import { CopyButton } from "./parts";

const LONGEST_LINK = 100_000;

export function Share({ input, draft }: { input: string; draft?: Draft }) {
  const withProgram = useSignal(false);
  const id = useId();
  const address = fragment(
    route.value,
    input.slice(0, LONGEST_LINK),
    withProgram.value ? draft : undefined,
  );
  const link = new URL(address, location.href).href;
  return (
    <>
      <button class="small" popovertarget={id}>
        {say(words.share)}
      </button>
      <div class="card padded share" id={id} popover="auto">
        <h2>{say(words.link)}</h2>
        {link.length > LONGEST_LINK ? (
          <p>{say(words.linkTooLong)}</p>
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
        {draft && (
          <label>
            <input
              type="checkbox"
              checked={withProgram.value}
              onChange={() => (withProgram.value = !withProgram.value)}
            />
            {say(words.withProgram)}
          </label>
        )}
      </div>
    </>
  );
}
