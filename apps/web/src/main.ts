import { routeAt } from "./app/pages";
import { showPage } from "./app/show-page";
import { SiteNotices } from "./app/site-notices";
import { attachThemeSwitch } from "./app/theme-switch";
import { followMe } from "./session/me";
import { watchAddress } from "./session/router";
import { recoverSeats } from "./session/stored-seats";

const main = document.getElementById("main") as HTMLElement;
const notices = new SiteNotices();
let shownPath = location.pathname;

attachThemeSwitch(document.getElementById("theme") as HTMLElement);
void recoverSeats();
followMe();
notices.viewed = routeAt(shownPath)?.id ?? "";
main.before(notices);
void showPage(main);

watchAddress(async (byHistory) => {
  // A jump within the page is not a new page, but a link pasted into the address bar is.
  if (byHistory && location.pathname === shownPath && !/^#(invite|seat|key)=/.test(location.hash)) return;
  shownPath = location.pathname;
  notices.viewed = routeAt(shownPath)?.id ?? "";
  if (!(await showPage(main))) return;
  // As after a full page load, a keyboard or a screen reader starts from the top of what is new.
  main.focus({ preventScroll: true });
  if (!byHistory) scrollTo(0, 0);
});
