import js from "@eslint/js";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  // The type checker knows every name, across files too.
  {
    rules: {
      "no-undef": "off",
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", { property: "innerHTML", message: "Names are text." }],
    },
  },
  // A browser loads no module from a folder, so the pages' scripts are classic ones.
  { files: ["src/main/site/**"], languageOptions: { sourceType: "script" } },
];
