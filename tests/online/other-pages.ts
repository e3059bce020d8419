// The same steps as pages.ts, for pages that Puppeteer drives: Firefox, and a Chromium that may be hidden.
const buttonNamed = (name) => `::-p-xpath(//button[normalize-space()="${name}"])`;

export const shows = (page, name) => page.waitForSelector(buttonNamed(name), { timeout: 120_000 });

export async function press(page, name) {
  await (await shows(page, name)).click();
}

/** The bytes that a button downloads. */
export async function downloadOf(page, name) {
  await page.evaluate(() => {
    URL.createObjectURL = (blob) => {
      window.downloaded = blob;
      return "";
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await press(page, name);
  return Uint8Array.from(
    await page.evaluate(async () => [...new Uint8Array(await window.downloaded.arrayBuffer())]),
  );
}
