// The switch between light and dark. Until it is used, the page follows the system.

import { button } from "./dom.js";
import { say } from "./words.js";

const THEME_KEY = "judge-theme";

export function themeSwitch() {
  const { dataset } = document.documentElement;
  withStorage((storage) => (dataset.theme = storage.getItem(THEME_KEY) ?? ""));
  const flip = () => {
    const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    const theme = isDark ? "light" : "dark";
    dataset.theme = theme;
    withStorage((storage) => storage.setItem(THEME_KEY, theme));
  };
  return button(say("theme"), flip, { id: "theme" });
}

/** @param {(storage: Storage) => void} action */
function withStorage(action) {
  try {
    action(sessionStorage);
  } catch {
    // Where storage is refused, the choice lasts until the page is reloaded.
  }
}
