// Runs before the game, in any browser however old, so it keeps to the language of 2009.
// Each check is the newest thing that the game needs of one browser.
try {
  // Chrome 111
  [].toSorted();
  if (!CSS.supports("color", "color-mix(in srgb, red, blue)")) throw new Error("No color-mix()");
  // Safari 16.4
  RegExp.call(null, "(?<=a)b");
  // Firefox 121
  if (!CSS.supports("selector(:has(a))")) throw new Error("No :has()");
} catch (_) {
  document.body.innerHTML =
    '<p role="alert">This browser is too old for Maai. ' +
    "Update it, or use Chrome or Edge 111, Firefox 121, Safari 16.4, or later.</p>";
  document.body.style.padding = "2em";
}
