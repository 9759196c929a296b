/**
 * The file is named after the site and its title, as in "morning-puzzles-record.json".
 * @type {(title: string, extension: string, type: string, content: BlobPart) => void}
 */
export function download(title, extension, type, content) {
  const words = `${document.body.dataset.site} ${title}`
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const href = URL.createObjectURL(new Blob([content], { type }));
  const name = `${words?.join("-")}.${extension}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
