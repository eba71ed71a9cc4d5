import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["src/web/*.js"], languageOptions: { globals: globals.node } },
  { files: ["src/web/app/**"], languageOptions: { globals: { ...globals.worker, PACKED_ENGINE: "readonly" } } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
