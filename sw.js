// A service worker controls only its own folder, so this one stands here.
importScripts("www/pkg/offline.js");
