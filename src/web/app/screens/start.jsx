// The first screen: the ways to add games, and what the browser keeps.
import { useState } from "preact/hooks";
import { language } from "../../viewer/language.js";
import { Heading } from "../../viewer/parts/controls.jsx";
import { gamesText, joined } from "../../viewer/wording.js";
import { addFiles, addSamples, addText } from "../adding.js";
import { t } from "../messages.js";
import { Faults } from "./faults.jsx";

/** @import { App } from "../app.js" */
/** @import { Shelf } from "../library.js" */

/**
 * A button that opens the browser's dialog for files, or for a folder.
 * @param {{app: App, id: "files" | "folder"}} props
 */
function Chooser({ app, id }) {
  /** @param {HTMLInputElement} input */
  const take = (input) => {
    addFiles(
      app,
      Array.from(input.files ?? [], (file) => [file.webkitRelativePath || file.name, file]),
    );
    input.value = "";
  };
  const kind = id === "files" ? { multiple: true } : { webkitdirectory: true };
  return (
    <>
      <button
        id={`choose-${id}`}
        class={id === "files" ? "primary" : ""}
        onClick={() => document.getElementById(id)?.click()}
      >
        {t(id === "files" ? "chooseFiles" : "chooseFolder")}
      </button>
      <input id={id} type="file" hidden {...kind} onChange={({ currentTarget }) => take(currentTarget)} />
    </>
  );
}

/**
 * A button that asks before it acts.
 * @param {{id?: string, text: string, question: string, act: () => void}} props
 */
function AskingButton({ id, text, question, act }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button id={id} aria-expanded={isAsking} onClick={() => setAsking(true)}>
        {text}
      </button>
      {isAsking && (
        <div class="question fault bar wraps">
          <span role="alert">{question}</span>
          <div class="bar">
            <button class="yes" onClick={act}>
              {t("yes")}
            </button>
            <button class="no" onClick={() => setAsking(false)}>
              {t("no")}
            </button>
          </div>
        </div>
      )}
    </>
  );
}

/** @param {{app: App, shelf: Shelf}} props */
function ShelfItem({ app, shelf: { addition, names, count } }) {
  const [first, ...others] = new Set(names.map((name) => name.replace(/\/.*/, "/")));
  const name = joined([first, others.length > 0 && t("otherNames", { n: others.length })], "space");
  const day = new Date(addition.at).toLocaleDateString(language() === "zh" ? "zh-CN" : "en-GB", {
    dateStyle: "medium",
  });
  return (
    <li class="bar wraps">
      <span>
        <bdi>{name}</bdi> <span class="faint">{joined([gamesText(count), day], "dot")}</span>
      </span>
      <AskingButton
        text={t("remove")}
        question={t("removeQuestion", { n: count })}
        act={() => app.remove(addition.id)}
      />
    </li>
  );
}

/** @param {{app: App}} props */
function Kept({ app }) {
  const { entries, shelves } = app.library.state;
  if (entries.length === 0 && !app.store.hasNotes) return null;
  return (
    <section id="kept" class="card stack">
      <h2 id="loaded-count">{t(app.store.state.fault ? "gamesLoaded" : "gamesKept", { n: entries.length })}</h2>
      <ul id="shelves" class="scroller">
        {shelves.toReversed().map((shelf) => (
          <ShelfItem key={shelf.addition.id} app={app} shelf={shelf} />
        ))}
      </ul>
      <div class="bar wraps packed">
        <button id="save-everything" onClick={() => app.saveEverything()}>
          {t("saveEverything")}
        </button>
        <AskingButton
          id="forget"
          text={t("forget")}
          question={t("forgetQuestion")}
          act={() => app.forgetEverything()}
        />
      </div>
    </section>
  );
}

/** @param {{app: App}} props */
export function StartScreen({ app }) {
  /** @param {SubmitEvent} event */
  const paste = (event) => {
    event.preventDefault();
    const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("pasted"));
    app.attempt(() => addText(app, field.value));
  };
  return (
    <>
      <Heading title={t("startTitle")} />
      <main id="start" aria-busy={app.state.isOpening}>
        <Faults app={app} />
        <section id="drop" class="card">
          <p class="lead">{t("dropHere")}</p>
          <div class="bar wraps centred">
            <Chooser app={app} id="files" />
            <Chooser app={app} id="folder" />
          </div>
          <p class="faint">{t("formats")}</p>
          <p id="privacy">{t(app.store.state.fault ? "sentNowhere" : "keptAndSentNowhere")}</p>
        </section>
        <Kept app={app} />
        <section class="card stack">
          <h2>{t("noGamesAtHand")}</h2>
          <p class="faint">{t("samplesHint")}</p>
          <div class="bar wraps centred">
            <button id="samples" class="primary" onClick={() => addSamples(app, (game) => ({ game }))}>
              {t("trySamples")}
            </button>
            <button id="empty-board" onClick={() => app.visit({ screen: "editor" })}>
              {t("emptyBoard")}
            </button>
          </div>
        </section>
        <form id="paste" class="card stack" onSubmit={paste}>
          <h2>
            <label for="pasted">{t("pasteHere")}</label>
          </h2>
          <div class="bar">
            <textarea
              id="pasted"
              rows={3}
              spellcheck={false}
              autocapitalize="off"
              required
              placeholder="(;SZ[9];B[ee];W[ce])"
            />
            <button>{t("open")}</button>
          </div>
        </form>
        <p id="credit" class="faint">
          {t("credit")}
        </p>
      </main>
    </>
  );
}
