// Run from the project's root: tests/node_modules/.bin/eslint templates/snippets site_src generator
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(new URL("tests/package.json", import.meta.url));
const { recommended } = require("@eslint/js").configs;
const globals = require("globals");

// The browser code's files share one scope, with the patterns and the currencies that Python adds.
const declared = readdirSync("templates/snippets", { recursive: true })
  .filter((name) => /\.(js|d\.ts)$/.test(name))
  .flatMap((name) => [...readFileSync(`templates/snippets/${name}`, "utf8").matchAll(/^(?:declare )?(?:function|var) (\w+)/gm)])
  .map((found) => [found[1], "writable"]);

export default [
  { ignores: ["templates/snippets/server/"] },
  recommended,
  { linterOptions: { reportUnusedDisableDirectives: "error" }, rules: { eqeqeq: "error" } },
  {
    // Tag Manager takes only ES5. With no other browser global, the code can run against stand-ins.
    files: ["templates/snippets/**/*.js"],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: "script",
      globals: { window: "readonly", document: "readonly", ...Object.fromEntries(declared) },
    },
    rules: {
      // What a file declares is used from other files.
      "no-unused-vars": ["error", { vars: "local", caughtErrors: "none" }],
      "no-unassigned-vars": "off",
      "no-eval": "error",
      "no-new-func": "error",
      "no-redeclare": ["error", { builtinGlobals: false }],
      "no-restricted-syntax": [
        "error",
        { selector: "BinaryExpression[operator=/</]", message: "WordPress takes it for a tag. Turn the comparison round." },
      ],
    },
  },
  {
    files: ["site_src/**/*.js", "generator/**/*.js"],
    languageOptions: { ecmaVersion: "latest", sourceType: "script", globals: globals.browser },
  },
];
