// The list of games, and the mean totals of the games that it shows.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { movesOf, totalAt } from "../game.js";
import { COLUMNS } from "../game_list.js";
import { t } from "../messages.js";
import { gamesText, someGamesText } from "../wording.js";
import { Chart } from "./chart.jsx";
import { Field, Heading, Totals } from "./controls.jsx";
import { LongList } from "./long_list.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Entry } from "../game.js" */
/** @import { Viewer } from "../viewer.js" */

/** The means of more games than this wait for a pause in the typing. */
const MOST_AT_ONCE = 2000;
const PAUSE_MS = 300;

/**
 * The mean totals at each move, over the games that are at least that long.
 * @param {Entry[]} entries
 */
function meansOf(entries) {
  /** @type {{black: number, white: number, games: number}[]} */
  const sums = [];
  for (const entry of entries) {
    for (let move = 0, last = movesOf(entry); move <= last; move++) {
      const sum = (sums[move] ??= { black: 0, white: 0, games: 0 });
      sum.black += totalAt(entry, move, 0);
      sum.white += totalAt(entry, move, 1);
      sum.games++;
    }
  }
  return sums.map(({ black, white, games }) => ({ black: black / games, white: white / games, games }));
}

/** @param {{entries: Entry[], chosen: number[]}} props */
function MeanCard({ entries, chosen }) {
  const [paused, setPaused] = useState(/** @type {number[]} */ ([]));
  useLayoutEffect(() => {
    const timer = setTimeout(() => setPaused(chosen), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [chosen]);
  const games = chosen.length < MOST_AT_ONCE ? chosen : paused;
  const means = useMemo(() => meansOf(games.map((game) => entries[game])), [games]);
  const [picked, setPicked] = useState({ means, move: -1 });
  if (means.length === 0) return null;
  // At first it shows the last move that most games reach.
  const move =
    picked.means === means && picked.move >= 0
      ? picked.move
      : means.findLastIndex((mean) => 2 * mean.games > games.length);
  const mean = means[move];
  return (
    <section id="mean-card" class="card">
      <h2>{t("meanTotals")}</h2>
      <p id="mean-caption" class="faint">
        {t("meanCaption", { move, games: gamesText(mean.games) })}
      </p>
      <Totals id="mean" totals={[mean.black.toFixed(1), mean.white.toFixed(1)]} />
      {means.length > 1 && (
        <Chart
          id="mean"
          label={t("meanChart")}
          samples={means}
          move={move}
          pick={(move) => setPicked({ means, move })}
          picksOnHover
        />
      )}
    </section>
  );
}

/**
 * @param {Entry} entry
 * @param {number} index
 * @param {number} tabindex
 */
function cellsOf(entry, index, tabindex) {
  return COLUMNS.map(({ key, value }) => {
    const text = `${value(entry, index)}`;
    if (key === "number") {
      return (
        <td class={key}>
          {entry.warnings > 0 && (
            <span class="flag" title={t("warnings", { n: entry.warnings })}>
              !
            </span>
          )}
          <button class="plain" tabindex={tabindex} aria-label={t("openGame", { game: text })}>
            {text}
          </button>
        </td>
      );
    }
    // The file's cell runs from right to left, so that a long path loses its start; the path itself must not.
    return (
      <td class={key} title={text} data-unit={key === "moves" ? t("movesUnit", { n: movesOf(entry) }) : ""}>
        {key === "file" ? <bdi dir="ltr">{text}</bdi> : text || undefined}
      </td>
    );
  });
}

/**
 * The app adds to it: `above` the list, further `filters`, what is `wrong` with those, and `children` under the list.
 * @param {{viewer: Viewer, above?: ComponentChildren, filters?: ComponentChildren, wrong?: ComponentChildren,
 *   children?: ComponentChildren}} props
 */
export function ListScreen({ viewer, above, filters, wrong, children }) {
  const { entries, chosen, order, state } = viewer.list;
  const head = (
    <thead>
      <tr>
        {COLUMNS.map(({ key, name }) => (
          <th
            class={key}
            scope="col"
            aria-sort={state.sort === key ? "ascending" : state.sort === `-${key}` ? "descending" : "none"}
          >
            <button onClick={() => viewer.setListing({ sort: state.sort === key ? `-${key}` : key })}>{t(name)}</button>
          </th>
        ))}
      </tr>
    </thead>
  );
  return (
    <>
      <Heading title={gamesText(entries.length)} />
      <main id="collection">
        {above}
        <section class="card" aria-label={t("listOfGames")}>
          <div id="filters" class="bar wraps">
            <Field
              id="filter"
              type="search"
              placeholder={t("filterHint")}
              aria-label={t("filter")}
              text={state.filter}
              change={(filter) => viewer.setListing({ filter })}
            />
            {filters}
            <span id="game-count" class="faint" role="status">
              {order.length < entries.length && someGamesText(order.length, entries.length)}
            </span>
          </div>
          {wrong}
          <LongList
            id="games"
            items={order}
            head={head}
            cellsOf={(game, tabindex) => cellsOf(entries[game], game, tabindex)}
            open={(rank) => viewer.visit({ game: order[rank] })}
            first={viewer.state.cameFrom === "game" ? order.indexOf(viewer.state.number) : -1}
          />
          {order.length === 0 && (
            <p id="no-games" class="faint">
              {t("noGameMatches")}
            </p>
          )}
        </section>
        {children}
        <MeanCard entries={entries} chosen={chosen} />
      </main>
    </>
  );
}
