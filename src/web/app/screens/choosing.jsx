// The fields that choose games, and the line that says which are chosen.
import { useState } from "preact/hooks";
import { Field, onKeys } from "../../viewer/parts/controls.jsx";
import { gamesText, someGamesText } from "../../viewer/wording.js";
import { columnHelp } from "../column_help.js";
import { causeOf } from "../engine/jobs.js";
import { t } from "../messages.js";
import { Query } from "../query.js";

/** @import { ComponentChildren } from "preact" */
/** @import { FieldProps } from "../../viewer/parts/controls.jsx" */
/** @import { App } from "../app.js" */

/** @typedef {{text: string, note: string, take: (input: HTMLInputElement) => void}} Suggestion */

const MOST_SUGGESTIONS = 60;
const EXAMPLE = "year >= 2005 and winner = 'B'";
const summaryColumns = new Query();

/**
 * A field that offers completions while it has the focus. The arrow keys go through them.
 * @param {FieldProps & {find: (input: HTMLInputElement) => Suggestion[]}} props
 */
function SuggestingField({ id, find, change, ...field }) {
  const [isOpen, setOpen] = useState(false);
  const input = () => /** @type {HTMLInputElement} */ (document.getElementById(id));
  /** @param {number} offset */
  const step = (offset) => () => {
    const stops = [...document.querySelectorAll(`#${id}-box :is(input, button)`)];
    /** @type {HTMLElement | undefined} */ (
      stops[stops.findIndex((stop) => stop === document.activeElement) + offset]
    )?.focus();
  };
  const close = () => {
    input().focus();
    setOpen(false);
  };
  return (
    <div
      id={`${id}-box`}
      class="suggesting"
      onKeyDown={onKeys({ ArrowDown: step(1), ArrowUp: step(-1), Escape: close })}
    >
      <Field
        id={id}
        type="search"
        onFocus={() => setOpen(true)}
        change={(text) => {
          setOpen(true);
          change(text);
        }}
        {...field}
      />
      <div id={`${id}-suggestions`} class="suggestions" tabindex={-1} onMouseDown={(event) => event.preventDefault()}>
        {(isOpen ? find(input()) : []).slice(0, MOST_SUGGESTIONS).map(({ text, note, take }) => (
          <button
            tabindex={-1}
            onClick={() => {
              input().focus();
              take(input());
            }}
          >
            <span>{text}</span>
            <span class="faint">{note}</span>
          </button>
        ))}
      </div>
    </div>
  );
}

/** @param {{app: App}} props */
export function PlayerField({ app: { selection } }) {
  const { typedPlayer } = selection.state;
  const find = () => {
    const offered = selection.offeredPlayers.slice(0, MOST_SUGGESTIONS);
    if (selection.player && selection.player === typedPlayer) return [];
    return offered.map(({ name, games }) => ({
      text: name,
      note: gamesText(games),
      take: () => selection.choosePlayer(name),
    }));
  };
  return (
    <SuggestingField
      id="player"
      placeholder={t("choosePlayer")}
      aria-label={t("player")}
      text={typedPlayer}
      change={(text) => selection.choosePlayer(text)}
      find={find}
    />
  );
}

/** @param {{app: App}} props */
export function ConditionField({ app: { engine, selection } }) {
  /**
   * Columns are offered where a name may come: at the start, and after a word or sign that joins.
   * @param {HTMLInputElement} input
   * @returns {Suggestion[]}
   */
  const find = (input) => {
    const { columns = [] } = summaryColumns.from([engine.link], () => engine.columnsOf("summary")).value ?? {};
    const end = input.selectionStart ?? 0;
    const before = input.value.slice(0, end);
    const typed = /(?:^\s*|\b(?:and|or|not)\s+|\(\s*)([a-z_]*)$|[-+*/<>=]\s*([a-z_]+)$/i
      .exec(before)
      ?.slice(1)
      .join("")
      .toLowerCase();
    if (typed === undefined || before.split("'").length % 2 === 0) return [];
    return columns
      .filter(({ name, needsPlayer }) => name.includes(typed) && name !== typed && (!needsPlayer || selection.player))
      .map((column) => ({
        text: column.name,
        note: columnHelp("summary", column),
        take: () => {
          input.setRangeText(
            column.name.replace(/:.*|$/, (rest) => (rest ? ":" : " ")),
            end - typed.length,
            end,
            "end",
          );
          selection.typeCondition(input.value);
        },
      }));
  };
  return (
    <SuggestingField
      id="condition"
      spellcheck={false}
      placeholder={t("conditionHint")}
      aria-label={t("condition")}
      aria-describedby="condition-fault"
      text={selection.state.typedCondition}
      change={(text) => selection.typeCondition(text)}
      find={find}
    />
  );
}

/** @param {{app: App}} props */
export function ConditionFault({ app }) {
  const { fault } = app.selection.filtered;
  const cause = fault ? causeOf(fault).replace(/^--where: /, "") : "";
  const needsPlayer = cause.includes("--player");
  return (
    <pre id="condition-fault" class="fault" role="status">
      {cause !== "" &&
        t("conditionNotApplied", {
          cause: needsPlayer ? t("needsPlayer") : `${cause}\n${t("anExample", { condition: EXAMPLE })}`,
        })}
    </pre>
  );
}

/**
 * Says that a screen works on only some of the games, or that it works on more than was asked for.
 * @param {{app: App, games: number[], children?: ComponentChildren}} props
 */
export function Scope({ app: { selection }, games, children }) {
  const all = selection.list.entries.length;
  return (
    <>
      <p id="scope" class="faint">
        {children}{" "}
        {games.length < all
          ? t("someAreChosen", { games: someGamesText(games.length, all) })
          : t("allAreChosen", { n: all })}{" "}
        {games.length < all && (
          <button id="choose-all" class="plain" onClick={() => selection.clear()}>
            {t("chooseAll")}
          </button>
        )}
      </p>
      {selection.copies > 0 && !selection.state.dropsCopies && (
        <p id="copies" class="faint">
          {t("copiesCount", { n: selection.copies })}{" "}
          <button class="plain" onClick={() => selection.set({ dropsCopies: true })}>
            {t("dropCopies")}
          </button>
        </p>
      )}
      {Boolean(selection.filtered.fault) && (
        <p id="condition-reminder" class="fault" role="status">
          {t("conditionReminder", { condition: selection.state.condition })}
        </p>
      )}
    </>
  );
}

/** @param {{id: string, text: string, tip?: string, isOn: boolean, change: (isOn: boolean) => void}} props */
export function Checkbox({ id, text, tip, isOn, change }) {
  return (
    <label title={tip}>
      <input id={id} type="checkbox" checked={isOn} onChange={({ currentTarget }) => change(currentTarget.checked)} />{" "}
      {text}
    </label>
  );
}
