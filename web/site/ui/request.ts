import { useEffect, useState } from "preact/hooks";
import { Core } from "../core/client";
import type { Requests } from "../core/protocol";
import { type Trouble, troubleFrom } from "../trouble";

/** For everything but judging, so that one can play while a program is judged. */
export const viewCore = new Core();

interface Answer<Reply> {
  /** The latest, which stays while the next is worked out. */
  reply?: Reply;
  trouble?: Trouble;
  key?: string;
}

/** Loads again whenever `subject` changes. */
export function useLoaded<Reply>(load: () => Promise<Reply>, subject: unknown) {
  const [answer, setAnswer] = useState<Answer<Reply>>({});
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([subject, attempt]);
  useEffect(() => {
    let isWanted = true;
    load().then(
      (reply) => isWanted && setAnswer({ reply, key }),
      (error: unknown) =>
        isWanted && setAnswer(({ reply }) => ({ reply, trouble: troubleFrom(error), key })),
    );
    return () => (isWanted = false);
  }, [key]);
  return { ...answer, isPending: answer.key !== key, retry: () => setAttempt(attempt + 1) };
}

/** One view at a time may use it. */
export function useRequest<Kind extends keyof Requests>(kind: Kind, details: Requests[Kind][0]) {
  return useLoaded(() => viewCore.request(kind, details), [kind, details]);
}
