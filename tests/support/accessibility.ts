import { AxeBuilder } from "@axe-core/playwright";

/** What axe finds wrong with the page as it stands, each with the first element at fault. */
export async function violationsOf(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
}

/** How many pixels the page is wider than its window. */
export function overflowOf(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}
