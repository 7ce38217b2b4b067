import { recall, remember } from "../session/storage";

/** Makes a button turn the lights on and off. Until it is pressed the system's choice holds. */
export function attachThemeSwitch(button: HTMLElement): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = (): boolean => (dataset.theme ? dataset.theme === "dark" : system.matches);
  const show = (): void => button.setAttribute("aria-pressed", String(isDark()));

  const chosen = recall("theme");
  if (chosen) dataset.theme = chosen;
  show();
  system.addEventListener("change", show);
  button.addEventListener("click", () => {
    dataset.theme = isDark() ? "light" : "dark";
    remember("theme", dataset.theme);
    show();
  });
}
