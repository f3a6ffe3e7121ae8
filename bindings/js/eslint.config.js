import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "generated", "wasm"] },
  js.configs.recommended,
  ts.configs.strict,
  // `tsc` knows which globals there are.
  { rules: { "no-undef": "off" } },
  {
    files: ["src/**/*.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
);
