/** Something a user gave us is wrong. The message is one line, and is shown to them as it is. */
export class BadInput extends Error {
  override name = "BadInput";
}
