// English and Simplified Chinese. The source has the English, which is also the key to the Chinese.
import { CHINESE } from "./chinese.js";
import { byId } from "./dom.js";

let isChinese = navigator.language.startsWith("zh");
const LANGUAGE_CHANGE = "sgftally-language";

/**
 * Gives a text in the user's language. `{name}` stands for that value, and "one|many" is chosen by the value `n`.
 * @param {string} english
 * @param {Record<string, string | number>} values
 */
export function t(english, values = {}) {
  const forms = ((isChinese && CHINESE.get(english)) || english).split("|");
  return forms[values.n === 1 ? 0 : forms.length - 1].replace(/\{(\w+)\}/g, (_, name) => {
    return name === "n" ? values.n.toLocaleString("en") : `${values[name]}`;
  });
}

/**
 * Translates a sentence that the engine has made from one of these texts, and leaves any other as it is.
 * @param {string} sentence
 * @param {string[]} texts
 */
export function translated(sentence, texts) {
  for (const text of isChinese ? texts : []) {
    const values = new RegExp(`^${text.replace(/\{(\w+)\}/g, "(?<$1>.*?)")}$`).exec(sentence);
    if (values) return t(text, { ...values.groups });
  }
  return sentence;
}

/**
 * The engine words its messages in English. For a reader of Chinese, the meaning of the code goes before that.
 * @param {{code: string, text: string}} message
 */
export function messageText({ code, text }) {
  const meaning = isChinese && CHINESE.get(`[${code}]`);
  return meaning ? `${meaning}（${text}）` : text;
}

/** @param {() => void} redraw */
export function onLanguageChange(redraw) {
  addEventListener(LANGUAGE_CHANGE, redraw);
}

/** Translates the page's fixed texts, now and at each use of the switch. Call it before any record is shown. */
export function startLanguages() {
  /** @type {Node[]} */
  const nodes = [];
  for (const element of document.body.querySelectorAll(":not(script, noscript)")) {
    nodes.push(...[...element.childNodes].filter((node) => node instanceof Text));
    nodes.push(
      ...["aria-label", "title", "placeholder", "alt"].flatMap((name) => element.getAttributeNode(name) ?? []),
    );
  }
  const texts = nodes.map((node) => ({ node, english: node.nodeValue ?? "" })).filter(({ english }) => english.trim());
  const toggle = byId("language", HTMLElement);
  const translate = () => {
    for (const { node, english } of texts) {
      // A long text is wrapped in the page's source, but its key is one line.
      const words = english.trim();
      node.nodeValue = english.replace(words, () => t(words.replace(/\s+/g, " ")));
    }
    document.documentElement.lang = isChinese ? "zh-Hans" : "en";
    [toggle.textContent, toggle.lang] = isChinese ? ["English", "en"] : ["中文", "zh-Hans"];
  };
  toggle.addEventListener("click", () => {
    isChinese = !isChinese;
    translate();
    dispatchEvent(new Event(LANGUAGE_CHANGE));
  });
  translate();
}
