// The list of key moments, and its filters.
import { useLayoutEffect, useRef } from "preact/hooks";
import { recordedLineOf } from "../game.js";
import { t } from "../messages.js";
import { keyOf } from "../moments.js";
import { Pebble, Switch, onKeys, scrollWithin } from "./controls.jsx";

/** @import { GameView } from "../game_view.js" */

/** @type {[kind: string, name: Parameters<typeof t>[0]][]} */
const KINDS = [
  ["", "allKinds"],
  ["mistake", "mistakes"],
  ["missed", "hadWayOut"],
  ["chance", "missedChances"],
  ["race", "races"],
  ["captured", "captured"],
  ["escaped", "escaped"],
  ["dead", "deadAtEnd"],
];

/** @param {{view: GameView, lacksAdvice: boolean}} props the second says how the command line gives it */
export function MomentList({ view, lacksAdvice }) {
  const { moments, shownMoments: shown } = view;
  const { game, variation, moment: chosen, momentColor, momentKind } = view.state;
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  const scrolledTo = useRef(chosen);
  useLayoutEffect(() => {
    const button = /** @type {HTMLElement | null} */ (list.current?.querySelector("[aria-current] button"));
    if (!list.current || !button || scrolledTo.current === chosen) return;
    scrolledTo.current = chosen;
    if (list.current.contains(document.activeElement)) button.focus({ preventScroll: true });
    scrollWithin(list.current, button);
    // A moment that was chosen on the review's chart leaves that in sight.
    if (!document.activeElement?.closest("#review-card")) button.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  if (moments.length === 0) return null;

  const isOffered = (/** @type {string} */ kind) =>
    ["", momentKind].includes(kind) || moments.some(({ kinds }) => kinds.includes(kind));
  // The whole list is one stop for Tab.
  const stop = shown.find((moment) => keyOf(moment) === chosen) ?? shown[0];
  const listing = [game.entry.file, game.entry.game, recordedLineOf(game, variation), momentColor, momentKind].join();
  return (
    <section id="moments-card" class="card answer">
      <div class="bar">
        <h2>
          {t("keyMoments")} <span class="faint">{t("largestFirst")}</span>
        </h2>
        <div class="bar">
          <button
            id="previous-moment"
            aria-label={t("previousMoment")}
            aria-keyshortcuts="P"
            onClick={() => view.stepMoment(-1)}
          >
            ↑
          </button>
          <button
            id="next-moment"
            aria-label={t("nextMoment")}
            aria-keyshortcuts="N"
            onClick={() => view.stepMoment(1)}
          >
            ↓
          </button>
        </div>
      </div>
      <ol
        id="moments"
        key={listing}
        ref={list}
        class="scroller"
        onKeyDown={onKeys({ ArrowUp: () => view.stepMoment(-1), ArrowDown: () => view.stepMoment(1) })}
      >
        {shown.map((moment) => (
          <li key={keyOf(moment)} class={moment.kinds[0]} aria-current={keyOf(moment) === chosen || undefined}>
            <button tabindex={moment === stop ? 0 : -1} onClick={() => view.openMoment(moment)}>
              <Pebble color={moment.color || "B"} />
              <span>
                <b>{t(moment.frame.move === 0 ? "start" : "moveNumber", { move: moment.frame.move })}</b>
                {t("colon") + moment.text}
              </span>
            </button>
          </li>
        ))}
      </ol>
      {shown.length === 0 && (
        <p id="no-moments" class="faint">
          {t("noSuchMoment")}
        </p>
      )}
      <div class="bar wraps">
        <Switch
          id="moment-color"
          label={t("whoseStones")}
          value={momentColor}
          choose={(color) => view.set({ momentColor: color, moment: "" })}
          choices={[
            ["", t("both")],
            ["B", t("blacks")],
            ["W", t("whites")],
          ]}
        />
        <select
          id="moment-kind"
          aria-label={t("kindOfMoment")}
          value={momentKind}
          onChange={({ currentTarget }) => view.set({ momentKind: currentTarget.value, moment: "" })}
        >
          {KINDS.filter(([kind]) => isOffered(kind)).map(([kind, name]) => (
            <option key={kind} value={kind}>
              {t(name)}
            </option>
          ))}
        </select>
      </div>
      {lacksAdvice && !game.problem && (
        <p id="no-advice" class="faint">
          {t("noAdvice")} <code>sgftally review game.sgf -o review.html</code>
        </p>
      )}
    </section>
  );
}
