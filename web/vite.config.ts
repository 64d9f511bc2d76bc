import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { archive } from "./tools/archive.ts";
import { catalogue } from "./tools/catalogue.ts";
import { collection } from "./tools/collection.ts";
import { nodeNames } from "./tools/node-names.ts";
import { notices } from "./tools/notices.ts";
import { offline } from "./tools/offline.ts";
import { runtimes } from "./tools/runtimes.ts";

const fromRoot = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const core = fromRoot("build/wasm/core.wasm");

export default defineConfig({
  root: fromRoot("web/site"),
  base: "./",
  cacheDir: fromRoot("build/vite"),
  resolve: { alias: [{ find: /^core\.wasm/, replacement: core }] },
  build: {
    outDir: fromRoot("build/site"),
    emptyOutDir: true,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  worker: { plugins: () => [nodeNames()] },
  plugins: [
    catalogue(core),
    runtimes(fromRoot("build/wasm/sysroot.tar"), fromRoot("build/runtimes")),
    collection(process.env.SITE_COLLECTION ?? "", fromRoot("build/problems")),
    archive(fromRoot("")),
    notices(),
    offline(),
  ],
});
