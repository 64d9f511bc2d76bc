import type { Plugin, Rollup } from "vite";

/** A module whose default export is worked out while the site is built. */
export function virtualModule(
  name: string,
  value: (context: Rollup.PluginContext) => Promise<unknown>,
): Plugin {
  const id = `virtual:${name}`;
  return {
    name,
    resolveId: (source) => (source === id ? `\0${id}` : null),
    async load(source) {
      return source === `\0${id}` ? `export default ${JSON.stringify(await value(this))}` : null;
    },
  };
}
