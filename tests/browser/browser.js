// Starts the system's Chromium, with nothing of its own going to the network.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const APP = new URL("../../build/dist/sgftally.html", import.meta.url).href;

/** The first of these programs that is on PATH. */
export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

export function chromiumSettings() {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
  if (!executablePath) throw new Error("There is no Chromium on PATH; set CHROMIUM to its path");
  return {
    executablePath,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  };
}

export const launch = () => chromium.launch(chromiumSettings());

/** Runs in a page. Gives the controls in it that are too small for a finger. */
export function smallTargets() {
  const controls = [
    ...document.querySelectorAll("button, select, summary, label:has(input), input:not([type=checkbox]), tbody tr"),
  ];
  const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.5;
  return controls
    .filter((one) => one.checkVisibility() && isSmall(one.getBoundingClientRect()))
    .map((one) => one.id || one.textContent);
}
