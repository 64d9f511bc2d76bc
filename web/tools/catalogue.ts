// Asks the core for what never changes now, so that the first screen need not wait for it.
import { readFile } from "node:fs/promises";
import { startCore } from "../site/core/module.ts";
import { virtualModule } from "./virtual.ts";

export function catalogue(corePath: string) {
  return ["catalogue", "allowances"].map((kind) =>
    virtualModule(kind, async () => {
      const serve = await startCore(await WebAssembly.compile(await readFile(corePath)));
      const outcome = await serve({ kind } as object);
      if ("refusal" in outcome) throw new Error(outcome.refusal.en);
      return outcome.reply;
    }),
  );
}
