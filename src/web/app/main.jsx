// Starts the app.
import { mount } from "../viewer/model.js";
import { addFiles, addText } from "./adding.js";
import { App } from "./app.js";
import "./causes.js";
import { takeDrops } from "./dropping.js";
import { Page } from "./screens/page.jsx";

const app = new App();
mount(() => <Page app={app} />);
app.start();
takeDrops(
  (files) => addFiles(app, files),
  (text) => app.attempt(() => addText(app, text)),
);
