import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  { ignores: ["eslint.config.js"] },
  js.configs.recommended,
  ...typescript.configs.recommendedTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: { eqeqeq: "error", "@typescript-eslint/no-shadow": "error" },
  },
  // The test runner awaits each test itself.
  { files: ["test/*.ts"], rules: { "@typescript-eslint/no-floating-promises": "off" } },
];
