import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["src/**/*.jsx"],
    languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
    // This version does not see a component's use in JSX. tsc does, and reports one that is unused.
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^[A-Z][a-z]" }] },
  },
  { files: ["src/web/*.js"], languageOptions: { globals: globals.node } },
  { files: ["src/web/app/**"], languageOptions: { globals: { ...globals.worker, PACKED_ENGINE: "readonly" } } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
