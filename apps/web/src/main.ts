import { watchAddress } from "./session/router";
import { showPage } from "./app/show-page";
import { attachThemeSwitch } from "./app/theme-switch";

const main = document.getElementById("main") as HTMLElement;
let shownPath = location.pathname;

attachThemeSwitch(document.getElementById("theme") as HTMLElement);
void showPage(main);

watchAddress(async (byHistory) => {
  // A jump within the page is not a new page, but an invite pasted into the address bar is.
  if (byHistory && location.pathname === shownPath && !/^#(invite|seat)=/.test(location.hash)) return;
  shownPath = location.pathname;
  if (!(await showPage(main))) return;
  // As after a full page load, a keyboard or a screen reader starts from the top of what is new.
  main.focus({ preventScroll: true });
  if (!byHistory) scrollTo(0, 0);
});
