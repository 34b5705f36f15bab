// Offline play for a page that has no app of its own. It adds only this script.

import { goOffline } from "./page.ts";

if (location.protocol !== "file:") goOffline();
