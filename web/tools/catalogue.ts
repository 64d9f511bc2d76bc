// Asks the core for its puzzles now, so that the first screen need not wait for it.
import { readFile } from "node:fs/promises";
import { startCore } from "../site/core/module.ts";
import { virtualModule } from "./virtual.ts";

export function catalogue(corePath: string) {
  return virtualModule("catalogue", async () => {
    const serve = await startCore(await WebAssembly.compile(await readFile(corePath)));
    const outcome = await serve({ kind: "catalogue" });
    if ("refusal" in outcome) throw new Error(outcome.refusal.en);
    return outcome.reply;
  });
}
