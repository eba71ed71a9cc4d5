// Keeps the board, the chart, the tables and the address at one position.
import { Board } from "./board.js";
import { Chart } from "./chart.js";
import { byId, counted, html, onClick, setText } from "./dom.js";
import { branchesAt, chainsAt, colorName, csvOf, readGame, readIndex, rowsOf } from "./game.js";
import { Table } from "./tables.js";

/** @import { Entry, Row } from "./game.js" */

const { games, means } = readIndex();
const slider = byId("slider", HTMLInputElement);
const variationMenu = byId("variation", HTMLSelectElement);
const board = new Board();
const chart = new Chart("chart", (move) => go({ move }));
const moveTable = new Table("moves", (move) => go({ move }));
const gameList = new Table("games", (index) => {
  goToGame(index);
  scrollTo(0, 0);
});

let at = { game: -1, variation: 0, move: 0 };
let game = readGame(0);
/** @type {Row[]} */
let rows = [];
let addressTimer = 0;

/**
 * @param {number} number
 * @param {number} count
 */
function within(number, count) {
  return Math.min(Math.max(Math.trunc(number) || 0, 0), count - 1);
}

/** @param {Partial<typeof at>} change */
function go(change) {
  const before = at;
  at = { ...at, ...change };
  at.game = within(at.game, games.length);
  if (at.game !== before.game) showGame(games[at.game]);
  at.variation = within(at.variation, game.lines.length);
  if (at.game !== before.game || at.variation !== before.variation) showVariation();
  at.move = within(at.move, rows.length);
  showMove(rows[at.move]);
  showAddress();
}

/** @param {number} index */
function goToGame(index) {
  if (index >= 0 && index < games.length) go({ game: index, variation: 0, move: Infinity });
}

/**
 * @param {string[]} parts
 * @param {string} separator
 */
function joined(parts, separator) {
  return parts.filter(Boolean).join(separator);
}

/**
 * A button keeps the focus this way, which it would lose if it were really disabled.
 * @param {Record<string, boolean>} buttons
 */
function dim(buttons) {
  for (const [id, isDim] of Object.entries(buttons)) byId(id, HTMLElement).setAttribute("aria-disabled", `${isDim}`);
}

/** @param {Entry} entry */
function showGame(entry) {
  game = readGame(at.game);
  const source = joined([entry.file, entry.game > 1 ? `game ${entry.game}` : ""], ", ");
  const players = entry.black || entry.white ? `${entry.black || "Black"} – ${entry.white || "White"}` : "";
  document.title = players || source;
  setText("title", players || source);
  setText("details", joined([entry.event, entry.date, entry.result, players && source], " · "));
  setText("black-name", joined(["Black", joined([entry.black, entry.blackRank], " ")], ": "));
  setText("white-name", joined(["White", joined([entry.white, entry.whiteRank], " ")], ": "));
  board.setGame(game);

  byId("comment", HTMLElement).hidden = !game.lines.some((line) => line.rows.some((row) => row[7]));
  byId("variations", HTMLElement).hidden = game.lines.length === 1;
  variationMenu.replaceChildren();
  game.lines.forEach(({ first }, number) => {
    variationMenu.add(new Option(number === 0 ? "Main line" : `Variation ${number}, from move ${Math.max(first, 1)}`));
  });
  if (games.length === 1) return;
  setText("all-games", `Game ${at.game + 1} of ${games.length}`);
  dim({ "previous-game": at.game === 0, "next-game": at.game === games.length - 1 });
  gameList.setCurrent(at.game);
}

function showVariation() {
  rows = rowsOf(game, at.variation);
  variationMenu.selectedIndex = at.variation;
  slider.max = `${rows.length - 1}`;
  chart.setSamples(rows);
  moveTable.fill(
    ["Move", "Played", "Black", "White", "Captured"],
    rows.map((row, move) => [move, row.color ? `${row.color} ${row.name}` : "start", row.black, row.white, row.captured]),
  );
}

/** @param {Row} row */
function showMove(row) {
  const played = `Move ${at.move}: ${colorName(row.color)} ${row.point ? row.name : "passes"}`;
  const caption = at.move === 0 ? "Start" : joined([played, row.captured ? `taking ${row.captured}` : ""], ", ");
  setText("caption", caption);
  setText("black-total", row.black);
  setText("white-total", row.white);
  setText("comment", row.comment);
  slider.value = `${at.move}`;
  slider.setAttribute("aria-valuetext", caption);
  const isLast = at.move === rows.length - 1;
  dim({ first: at.move === 0, previous: at.move === 0, next: isLast, last: isLast });
  board.show(chainsAt(rows, at.move), row);
  chart.setCursor(at.move);
  moveTable.setCurrent(at.move);

  const buttons = branchesAt(game, rows, at.move).map(({ variation, next: [color, name] }) => {
    const button = html("button", { title: `Variation ${variation}` }, [`${color} ${name}`]);
    button.addEventListener("click", () => go({ variation, move: at.move + 1 }));
    return button;
  });
  byId("branches", HTMLElement).replaceChildren(buttons.length > 0 ? "Other next moves:" : "", ...buttons);
}

/** Browsers refuse a flood of changes to the address, so it waits for a pause. */
function showAddress() {
  const hash = `#game=${at.game + 1}&variation=${at.variation}&move=${at.move}`;
  byId("link", HTMLAnchorElement).href = hash;
  clearTimeout(addressTimer);
  if (addressTimer === 0) history.replaceState(null, "", hash);
  addressTimer = setTimeout(() => {
    history.replaceState(null, "", hash);
    addressTimer = 0;
  }, 120);
}

function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  go({
    game: Number(wanted.get("game")) - 1,
    variation: Number(wanted.get("variation")),
    move: Number(wanted.get("move") ?? Infinity),
  });
}

function download() {
  const entry = games[at.game];
  const href = URL.createObjectURL(new Blob([csvOf(game, entry, rows)], { type: "text/csv" }));
  html("a", { href, download: `${entry.file.replace(/^.*\//, "")}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const steps = event.shiftKey ? 10 : 1;
  const move = { ArrowLeft: at.move - steps, ArrowRight: at.move + steps, Home: 0, End: Infinity }[event.key];
  if (move === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go({ move });
}

function showCollection() {
  for (const id of ["collection", "game-nav"]) byId(id, HTMLElement).hidden = false;
  gameList.fill(
    ["No.", "File", "Game", "Black", "White", "Date", "Result", "Moves", "Black's total", "White's total"],
    games.map((entry, index) => {
      const { file, black, white, date, result, moves, blackTotal, whiteTotal } = entry;
      return [index + 1, file, entry.game, black, white, date, result, moves, blackTotal, whiteTotal];
    }),
    true,
  );
  const meanChart = new Chart("mean", showMean, true);
  meanChart.setSamples(means.map(([black, white]) => ({ black, white })));
  /** @param {number} move */
  function showMean(move) {
    const [black, white, count] = means[move];
    setText("mean-caption", `After move ${move}, over the ${counted(count, "game")} of that length or more`);
    setText("black-mean", black.toFixed(1));
    setText("white-mean", white.toFixed(1));
    meanChart.setCursor(move);
  }
  showMean(means.filter(([, , count]) => 2 * count > games.length).length - 1);
}

onClick("first", () => go({ move: 0 }));
onClick("previous", () => go({ move: at.move - 1 }));
onClick("next", () => go({ move: at.move + 1 }));
onClick("last", () => go({ move: Infinity }));
onClick("previous-game", () => goToGame(at.game - 1));
onClick("next-game", () => goToGame(at.game + 1));
onClick("all-games", () => byId("collection", HTMLElement).scrollIntoView());
onClick("download", download);
slider.addEventListener("input", () => go({ move: slider.valueAsNumber }));
variationMenu.addEventListener("change", () => {
  const variation = variationMenu.selectedIndex;
  go({ variation, move: variation === 0 ? at.move : Math.max(game.lines[variation].first, 1) });
});
addEventListener("keydown", onKey);
addEventListener("hashchange", followAddress);
if (games.length > 1) showCollection();
followAddress();
