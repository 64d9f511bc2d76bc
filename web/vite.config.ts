import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { catalogue } from "./tools/catalogue.ts";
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
  plugins: [catalogue(core), runtimes(fromRoot("build/runtimes")), notices(), offline()],
});
