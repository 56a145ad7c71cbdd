export { launchChromium, type OpenPage, openPage } from './chromium.js';
export { describeBrowser } from './describe-browser.js';
export { launchFirefox } from './firefox.js';
export { type Picture, readPicture } from './picture.js';
export { type ScriptOptions, type Site, serveFolder, serveScript } from './site.js';
export { saveWatchedFile } from './watched-file.js';
