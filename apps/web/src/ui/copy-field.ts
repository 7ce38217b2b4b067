/** Copies a field's text, and says what came of it. If the browser refuses, the text is left selected. */
export async function copyField(
  field: HTMLInputElement | HTMLTextAreaElement,
): Promise<{ copied: boolean; words: string }> {
  field.select();
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // A plain-HTTP address has no clipboard API. The older command copies the selection.
    copied = document.execCommand("copy");
  }
  return { copied, words: copied ? "Copied." : "It is selected: copy it with your keyboard or a long press." };
}
