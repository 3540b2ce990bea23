/** How long the browser gets to start a download before its data is let go. */
const GRACE = 60_000;

/** Hands the browser a file to save. */
export function download(name: string, content: string | Uint8Array, type: string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), GRACE);
}

/** The stroke of a download icon. */
export const DOWNLOAD_ICON = "M12 3v12m-5-5 5 5 5-5M4 20h16";
