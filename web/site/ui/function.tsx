// Where a visitor poses a function problem: its statement, a reference, and the constraints.
import { pastedText, plainText } from "../plain-text";
import { route, sheetAt } from "../route";
import { say } from "../settings";
import type { Sheet } from "../sheet";
import { words } from "../words";
import { HelperEditor, More } from "./own";
import { BringBack, TextBox, TroubleNote } from "./parts";
import { useRequest } from "./request";

/** Shows what was read from the statement, until the visitor corrects or confirms it. */
function Constraints({ sheet: { statement, constraints } }: { sheet: Sheet }) {
  const details = { statement: plainText(statement.value), constraints: constraints.value };
  const { reply, trouble, retry } = useRequest("constraints", details);
  const isOwn = !constraints.isBlank;
  const shown = isOwn ? constraints.value : trouble || !reply ? "" : say(reply);
  return (
    <section class="card padded stack" id="constraints">
      <h2>{say(words.constraints)}</h2>
      <p class="faint">{say(isOwn ? words.constraintsOwn : words.constraintsRead)}</p>
      <textarea
        rows={8}
        wrap="off"
        spellcheck={false}
        aria-label={say(words.constraints)}
        value={shown}
        onInput={({ currentTarget }) => constraints.type(currentTarget.value)}
      />
      {trouble && <TroubleNote trouble={trouble} onRetry={retry} />}
      <div class="row start">
        <button
          class="small"
          id="confirm"
          disabled={!shown}
          onClick={() => constraints.replace(isOwn ? "" : shown)}
        >
          {say(isOwn ? words.readAgain : words.confirm)}
        </button>
        <BringBack field={constraints} />
      </div>
    </section>
  );
}

function keepPowers(event: ClipboardEvent) {
  const text = pastedText(event.clipboardData?.getData("text/html") ?? "");
  if (!text || !(event.target instanceof HTMLTextAreaElement)) return;
  event.preventDefault();
  const box = event.target;
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input"));
}

export function FunctionForm() {
  const sheet = sheetAt(route.value);
  const hasMore = [sheet.second, sheet.validator].some(({ isBlank }) => !isBlank);
  return (
    <div class="own stack">
      <section class="card padded stack" onPaste={keepPowers}>
        <TextBox
          id="statement"
          label={words.statement}
          hint={words.statementHint}
          rows={7}
          field={sheet.statement}
        />
        <BringBack field={sheet.statement} />
      </section>
      <HelperEditor role="reference" hint={words.acceptedHint} />
      {sheet.statement.value.trim() && <Constraints sheet={sheet} />}
      <More heading={words.functionMore} startsOpen={hasMore}>
        <HelperEditor role="second" />
        <HelperEditor role="validator" hint={words.validHint} />
      </More>
    </div>
  );
}
