// The small parts that all screens share.
import { useLayoutEffect, useRef } from "preact/hooks";
import { language } from "../language.js";
import { t } from "../messages.js";
import { notice } from "../notice.js";
import { colorName } from "../wording.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Language } from "../language.js" */

/**
 * @typedef {{id: string, text: string, change: (text: string) => void, type?: "search", size?: number,
 *   placeholder?: string, spellcheck?: boolean, "aria-label"?: string, onFocus?: () => void}} FieldProps
 */

/**
 * Makes a handler that runs the action for a key, instead of the key's default and any outer handler.
 * @param {Record<string, () => void>} actions
 * @returns {(event: KeyboardEvent) => void}
 */
export function onKeys(actions) {
  return (event) => {
    if (!Object.hasOwn(actions, event.key) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    actions[event.key]();
  };
}

/**
 * Brings an item of a list that scrolls into sight, without moving the page.
 * @param {Element} scroller
 * @param {Element} item
 */
export function scrollWithin(scroller, item) {
  const outer = scroller.getBoundingClientRect();
  const { top, bottom, height } = item.getBoundingClientRect();
  scroller.scrollTop += Math.min(Math.max(0, bottom + height - outer.bottom), top - 1.5 * height - outer.top);
}

/** @param {{title: string, details?: string, tip?: string, children?: ComponentChildren}} props */
export function Heading({ title, details, tip, children }) {
  useLayoutEffect(() => void (document.title = title), [title]);
  return (
    <header>
      <div id="heading">
        <h1 id="title" tabindex={-1}>
          {title}
        </h1>
        <p id="details" class="faint" title={tip}>
          {details}
        </p>
      </div>
      {children}
    </header>
  );
}

/**
 * A group of buttons of which exactly one is pressed.
 * @param {{id: string, label: string, value: string, choose: (value: string) => void, fills?: boolean, tip?: string,
 *   choices: [value: string, text: string, tip?: string][]}} props
 */
export function Switch({ id, label, value, choose, fills, tip, choices }) {
  return (
    <div id={id} class={fills ? "switch fills" : "switch"} role="group" aria-label={label} title={tip}>
      {choices.map(([own, text, ownTip]) => (
        <button id={`${id}-${own}`} value={own} title={ownTip} aria-pressed={own === value} onClick={() => choose(own)}>
          {text}
        </button>
      ))}
    </div>
  );
}

/**
 * A text field. It is silent about the letters from which an input method is still composing a word.
 * @param {FieldProps} props
 */
export function Field({ text, change, ...attributes }) {
  const input = useRef(/** @type {HTMLInputElement} */ (/** @type {unknown} */ (null)));
  useLayoutEffect(() => {
    if (input.current.value !== text) input.current.value = text;
  }, [text]);
  useLayoutEffect(() => {
    const field = input.current;
    const tell = (/** @type {Event} */ event) => {
      if (!(event instanceof InputEvent && event.isComposing)) change(field.value);
    };
    const events = ["input", "compositionend"];
    for (const name of events) field.addEventListener(name, tell);
    return () => events.forEach((name) => field.removeEventListener(name, tell));
  });
  /** @type {object} */
  const others = attributes;
  return <input ref={input} autocomplete="off" autocapitalize="off" {...others} />;
}

/** @param {{color: string, isNamed?: boolean}} props */
export function Pebble({ color, isNamed }) {
  return isNamed ? (
    <i class={`pebble ${color}`} role="img" aria-label={colorName(color)} />
  ) : (
    <i class={`pebble ${color}`} />
  );
}

/**
 * Both sides' liberty totals. The ids of the figures end with `id`.
 * @param {{id: string, totals: (number | string)[], names?: string[]}} props
 */
export function Totals({ id, totals, names = [t("black"), t("white")] }) {
  return (
    <>
      <div class="totals">
        {["black", "white"].map((side, index) => (
          <p class={side}>
            <span class="figure">
              <b id={`${side}-${id}`}>{totals[index]}</b>
              <small id={`${side}-unit`}>{t("libertiesUnit", { n: totals[index] })}</small>
            </span>
            <span id={`${side}-name`}>{names[index]}</span>
          </p>
        ))}
      </div>
      <p id="meaning" class="faint">
        {t("totalMeaning")}
      </p>
    </>
  );
}

/** @param {{choose: (language: Language) => void}} props */
export function LanguageButton({ choose }) {
  const isChinese = language() === "zh";
  return (
    <button id="language" lang={isChinese ? "en" : "zh-Hans"} onClick={() => choose(isChinese ? "en" : "zh")}>
      {isChinese ? "English" : "中文"}
    </button>
  );
}

export function Notice() {
  const { text, count } = notice.state;
  return (
    <p id="notice" role="status">
      {text !== "" && <span key={count}>{text}</span>}
    </p>
  );
}
