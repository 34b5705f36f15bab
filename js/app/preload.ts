// Starts the app's download before the page's larger files have arrived. A preload
// link would do the same, but it is an error in a page that is opened from disk.

import { startLanguage } from "./language.ts";
import { startDownload } from "./modules.ts";

startLanguage();
startDownload("app");
