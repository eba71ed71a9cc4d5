// English and Simplified Chinese.
import { inChinese } from "./causes.js";
import { redraw } from "./model.js";

/** @import { Sentence } from "./causes.js" */

/** @typedef {"en" | "zh"} Language */

/** @type {Language} */
let chosen = "en";

export function language() {
  return chosen;
}

/** @param {Language} wanted */
export function setLanguage(wanted) {
  chosen = wanted;
  document.documentElement.lang = wanted === "zh" ? "zh-Hans" : "en";
  redraw();
}

/**
 * Makes the function that gives a message in the user's language. In a message, `{name}` stands for that value, and
 * "one|many" is chosen by the value `n`.
 * @template {Record<string, string[]>} Messages each has its English and its Chinese
 * @param {Messages} messages
 * @returns {(id: keyof Messages, values?: Record<string, string | number>) => string}
 */
export function translator(messages) {
  return (id, values = {}) => {
    const forms = messages[id][chosen === "zh" ? 1 : 0].split("|");
    return forms[values.n === 1 ? 0 : forms.length - 1].replace(/\{(\w+)\}/g, (_, name) => {
      return name === "n" ? values.n.toLocaleString("en") : `${values[name]}`;
    });
  };
}

/** @param {Sentence} sentence one of the engine's */
export function sentenceText(sentence) {
  return chosen === "zh" ? inChinese(sentence) : sentence.text;
}

if (typeof navigator === "object" && navigator.language.startsWith("zh")) setLanguage("zh");
