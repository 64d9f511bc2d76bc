// Small pieces that several views use.
import { useSignal } from "@preact/signals";
import type { Progress } from "../core/protocol";
import { say } from "../settings";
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

export function ProgressBar({ progress }: { progress: Progress }) {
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
