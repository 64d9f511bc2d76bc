import { Refusal } from "./core/client";
import type { Text } from "./core/protocol";
import { DownloadFailure, NotFound } from "./programs/downloads";
import { words } from "./words";

export interface Trouble {
  text: Text;
  canRetry: boolean;
}

export function troubleFrom(error: unknown): Trouble {
  if (error instanceof Refusal) return { text: error.text, canRetry: false };
  if (error instanceof NotFound) return { text: words.notFound, canRetry: true };
  const text =
    error instanceof DownloadFailure ? words.downloadFailed : words.broken(String(error));
  return { text, canRetry: true };
}
