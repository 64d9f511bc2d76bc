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

/** Asks again whenever the details change. One view at a time may use it. */
export function useRequest<Kind extends keyof Requests>(kind: Kind, details: Requests[Kind][0]) {
  const [answer, setAnswer] = useState<Answer<Requests[Kind][1]>>({});
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([kind, details, attempt]);
  useEffect(() => {
    viewCore.request(kind, details).then(
      (reply) => setAnswer({ reply, key }),
      (error: unknown) => setAnswer(({ reply }) => ({ reply, trouble: troubleFrom(error), key })),
    );
  }, [key]);
  return { ...answer, isPending: answer.key !== key, retry: () => setAttempt(attempt + 1) };
}
