// Writes the service worker, with the list of this build's files.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { type Plugin, transformWithOxc } from "vite";

export function offline(): Plugin {
  return {
    name: "offline",
    enforce: "post",
    async generateBundle(_, bundle) {
      const files = Object.keys(bundle).filter((name) => !/^runtimes\/|\.tar\.gz$/.test(name));
      const version = createHash("sha256").update(files.sort().join()).digest("hex").slice(0, 16);
      const text = await readFile(new URL("../site/service-worker.ts", import.meta.url), "utf8");
      const { code } = await transformWithOxc(text, "service-worker.ts");
      const source = `const BUILD = ${JSON.stringify({ files, version })};\n${code}`;
      this.emitFile({ type: "asset", fileName: "service-worker.js", source });
    },
  };
}
