import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["site"] }, // it has its own rules
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["page.js"], languageOptions: { globals: globals.browser } },
  // A test hands functions to the browser, too.
  { files: ["test/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
