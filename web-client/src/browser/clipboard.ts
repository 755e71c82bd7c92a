/** Copies a field's text. Plain http at a LAN address has no `navigator.clipboard`, so there it selects and copies. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  if (!window.isSecureContext) return document.execCommand("copy");
  return navigator.clipboard.writeText(field.value).then(
    () => true,
    () => document.execCommand("copy"),
  );
}
