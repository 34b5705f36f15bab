// Offline play for a page that loads nothing later. It adds only this script.

import { goOffline } from "../game/offline.ts";

if (location.protocol !== "file:") goOffline(async () => {}, 0);
