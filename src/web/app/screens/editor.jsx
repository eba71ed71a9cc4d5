// Board: a position to put together, with both totals and how they add up.
import { Board } from "../../viewer/parts/board.jsx";
import { Heading, Switch, Totals } from "../../viewer/parts/controls.jsx";
import { litChain } from "../../viewer/parts/marks.jsx";
import { copyText, download } from "../../viewer/sharing.js";
import { chainText, colorName, sumText } from "../../viewer/wording.js";
import { t } from "../messages.js";
import { resized, sgfOf } from "../position.js";

/** @import { Game } from "../../viewer/game.js" */
/** @import { App } from "../app.js" */
/** @import { Workbench } from "../workbench.js" */

const MOST_LINES = 52;

/** @param {{editor: Workbench, game: Game}} props */
function EditorBoard({ editor, game }) {
  const { position, chains, tool, hovered } = editor.state;
  const lit = chains.find(({ stones }) => stones.has(hovered));
  const actions = {
    hover: (/** @type {string} */ point) => point !== hovered && editor.set({ hovered: point }),
    pick: (/** @type {string} */ point) => point && editor.change((now) => editor.edited(now, point, tool)),
  };
  const hint =
    { play: t("turnHint", { color: colorName(position.turn) }), ".": t("eraseHint") }[tool] ?? t("placeHint");
  return (
    <Board
      id="editor-board"
      grid={game}
      frame={game.frames[0]}
      chains={chains}
      last={position.last}
      marks="liberties"
      look={lit && "has-lit"}
      actions={actions}
      line={{ id: "editor-hint", text: lit ? chainText(game, lit) : "", hint }}
    >
      {lit && litChain(lit, true)}
    </Board>
  );
}

/**
 * A square board stays square when its width is changed.
 * @param {{editor: Workbench, side: "width" | "height"}} props
 */
function SizeField({ editor, side }) {
  const lines = editor.state.position[side];
  /** @param {HTMLInputElement} field */
  const resize = (field) => {
    const wanted = field.valueAsNumber;
    if (!field.reportValidity()) return;
    editor.change((now) => {
      if (side === "height") return resized(now, now.width, wanted);
      return resized(now, wanted, now.width === now.height ? wanted : now.height);
    });
  };
  // Its value is set only when the board's size changes, so that drawing does not undo what is being typed.
  /** @param {HTMLInputElement | null} field */
  const follow = (field) => {
    if (field && field.dataset.lines !== `${lines}`) field.value = field.dataset.lines = `${lines}`;
  };
  return (
    <input
      id={`editor-${side}`}
      ref={follow}
      type="number"
      min={1}
      max={MOST_LINES}
      required
      aria-label={t(side === "width" ? "boardColumns" : "boardRows")}
      onChange={({ currentTarget }) => resize(currentTarget)}
    />
  );
}

/** @param {{app: App, game: Game}} props */
function Tools({ app, game }) {
  const { editor, engine, search } = app;
  const { position, earlier, tool, coords } = editor.state;
  const write = (/** @type {string[]} */ ...words) => engine.file(words, { text: sgfOf(position) });
  /** @param {string} format */
  const copy = async (format) => {
    const losesSize = format === "judge" && (position.width !== 19 || position.height !== 19);
    copyText(await (await write("convert", `--to=${format}`)).text(), t(losesSize ? "copiedWithoutSize" : "copied"));
  };
  const saveFigure = async () => download(await write("show", "--format=svg", `--coords=${coords}`), "position.svg");
  const searchIt = () => {
    search.take(position, true);
    app.visit({ screen: "search" });
  };
  return (
    <section class="card stack" aria-label={t("tools")}>
      <Switch
        id="editor-tool"
        label={t("whatClickDoes")}
        value={tool}
        choose={(chosen) => editor.set({ tool: chosen })}
        fills
        choices={[
          ["X", t("black")],
          ["O", t("white")],
          [".", t("erase")],
          ["play", t("play")],
        ]}
      />
      <Totals id="total" totals={[game.frames[0].black, game.frames[0].white]} />
      <div class="bar wraps packed">
        <button id="editor-back" aria-disabled={earlier.length === 0} onClick={() => editor.undo()}>
          {t("undo")}
        </button>
        <button id="editor-clear" onClick={() => editor.clear()}>
          {t("clear")}
        </button>
        <span>
          <SizeField editor={editor} side="width" /> × <SizeField editor={editor} side="height" />
        </span>
        <Switch
          id="editor-coords"
          label={t("pointNames")}
          value={coords}
          choose={(chosen) => editor.chooseCoords(chosen)}
          choices={[
            ["go", "Q16"],
            ["judge", "(3,15)", t("judgeCoordsTip")],
          ]}
        />
      </div>
      <div class="bar wraps packed">
        <span>{t("copyAs")}</span>
        {Object.entries({ judge: t("judgeInput"), sgf: "SGF", diagram: t("diagram") }).map(([format, name]) => (
          <button id={`copy-${format}`} onClick={() => app.attempt(() => copy(format))}>
            {name}
          </button>
        ))}
      </div>
      <div class="bar wraps packed">
        <button id="editor-figure" onClick={() => app.attempt(saveFigure)}>
          {t("saveAFigure")}
        </button>
        <button id="editor-search" onClick={searchIt}>
          {t("searchPosition")}
        </button>
      </div>
    </section>
  );
}

/** @param {{app: App}} props */
export function EditorScreen({ app }) {
  const { editor } = app;
  const { game, position, changes } = editor.state;
  editor.follow();
  return (
    <>
      <Heading title={t("editorTitle")} />
      <main id="editor" class="workbench" aria-busy={!game || changes > 0}>
        <section class="stack" aria-label={t("position")}>
          {game && <EditorBoard editor={editor} game={game} />}
        </section>
        {game && (
          <div class="stack">
            <Tools app={app} game={game} />
            <section class="card">
              <h2>{t("howTotalsAddUp")}</h2>
              <pre id="editor-sum" class="sum">
                {position.signs.size > 0 ? sumText(game) : t("noStoneYet")}
              </pre>
            </section>
          </div>
        )}
      </main>
    </>
  );
}
