// Small pieces that several views use.
import { useSignal } from "@preact/signals";
import type { Progress, Text } from "../core/protocol";
import { say } from "../settings";
import type { Field } from "../sheet";
import type { Trouble } from "../trouble";
import { words } from "../words";

export const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function CopyButton({ text }: { text: string }) {
  const label = useSignal(words.copy);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      label.value = words.copied;
    } catch {
      label.value = words.notCopied;
    }
    setTimeout(() => (label.value = words.copy), 2000);
  }
  return (
    <button class="small" aria-live="polite" onClick={() => void copy()}>
      {say(label.value)}
    </button>
  );
}

export function BringBack<T>({ field }: { field: Field<T> }) {
  if (!field.hasEarlier) return null;
  return (
    <button type="button" class="small bring-back" onClick={() => field.bringBack()}>
      {say(words.bringBack)}
    </button>
  );
}

interface TextProps {
  id: string;
  label: Text;
  hint?: Text;
  rows: number;
  field: Field<string>;
}

export function TextBox({ id, label, hint, rows, field }: TextProps) {
  return (
    <label>
      {say(label)}
      <textarea
        {...{ id, rows }}
        spellcheck={false}
        placeholder={hint && say(hint)}
        value={field.value}
        onInput={({ currentTarget }) => field.type(currentTarget.value)}
      />
    </label>
  );
}

const WORKING: Progress = { stage: words.working, done: 0, total: 0 };

export function ProgressBar({
  progress = WORKING,
  onStop,
}: {
  progress?: Progress;
  onStop?: () => void;
}) {
  const { stage, done, total, isBytes } = progress;
  const label = capitalised(say(stage));
  const count = isBytes
    ? `${megabytes(done)} / ${megabytes(total)} MB`
    : [done, total].filter(Boolean).join(" / ");
  return (
    <div class="progress">
      <div class="row">
        <span role="status">{label}…</span>
        <span class="faint count">{done > 0 && count}</span>
        {onStop && (
          <button class="small" id="stop" onClick={onStop}>
            {say(words.stop)}
          </button>
        )}
      </div>
      <div
        class={total > 0 ? "meter" : "meter unknown"}
        role="progressbar"
        aria-label={label}
        aria-valuenow={total > 0 ? Math.round((100 * done) / total) : undefined}
      >
        <div style={total > 0 ? { width: `${(100 * done) / total}%` } : {}} />
      </div>
    </div>
  );
}

export function TroubleNote({ trouble, onRetry }: { trouble: Trouble; onRetry?: () => void }) {
  return (
    <div class="note trouble" role="alert">
      <p>{capitalised(say(trouble.text).trim())}</p>
      {trouble.canRetry && onRetry && <button onClick={onRetry}>{say(words.retry)}</button>}
    </div>
  );
}
