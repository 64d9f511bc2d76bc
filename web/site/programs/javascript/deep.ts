// A call stack on the heap, for the generators that rewrite.ts makes of recursive functions.
import { Halted, MOST_CALL_DEPTH } from "../runner";

type Frame = Generator<Call, unknown, unknown>;
type Call = { frame: Frame } | { frame?: undefined; value: unknown };

export function heapStack() {
  let pending: { frame?: Frame } | undefined;

  function drive(first: Frame): unknown {
    if (pending) {
      pending.frame = first;
      pending = undefined;
      return undefined;
    }
    const frames = [first];
    let value: unknown;
    let failed = false;
    for (let frame; (frame = frames.at(-1));) {
      if (frames.length > MOST_CALL_DEPTH) throw new Halted({ ending: "endless_recursion" });
      try {
        const step: IteratorResult<Call, unknown> = failed ? frame.throw(value) : frame.next(value);
        failed = false;
        if (step.done) frames.pop();
        else if (step.value.frame) frames.push(step.value.frame);
        value = step.done ? step.value : "value" in step.value ? step.value.value : undefined;
      } catch (error) {
        frames.pop();
        [value, failed] = [error, true];
      }
    }
    if (failed) throw value;
    return value;
  }

  const call =
    (callee: (...values: unknown[]) => unknown) =>
    (...values: unknown[]): Call => {
      const request: { frame?: Frame } = (pending = {});
      const value = callee(...values);
      pending = undefined;
      // Without a frame, the name meant some other function.
      return request.frame ? { frame: request.frame } : { value };
    };

  return { __drive: drive, __call: call, __value: (value: unknown) => value };
}
