// For all the JavaScript and TypeScript in web/ and src/. Paths are from the top of the repository.
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: { "no-shadow": "off", "@typescript-eslint/no-shadow": "error" },
  },
  // The test runner awaits each test itself.
  { files: ["web/test/**/*.ts"], rules: { "@typescript-eslint/no-floating-promises": "off" } },
  { files: ["web/page*.js"], languageOptions: { globals: globals.browser } },
  // A test hands functions to the browser, too.
  {
    files: ["web/test/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["src/**/*.{js,cjs}"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
    // These are called by the code that is put into a learner's program.
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^unstuck_" }] },
  },
);
