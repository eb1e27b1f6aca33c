// Zips a folder's files. A gzip stream is a header, the deflated data, its checksum and its length,
// which is all that a zip's entry needs.

const UTF8_NAMES = 0x800;
const DEFLATED = 8;
const YEAR_1980 = 0x21;

/** @param {number} size @param {number[]} values */
const numbers = (size, ...values) => values.flatMap((value) => Array.from({ length: size }, (_, index) => (value >>> (8 * index)) & 0xff));

/** @param {File[]} files */
export async function zip(files) {
  /** @type {BlobPart[]} */
  const parts = [];
  const directory = [];
  let offset = 0;
  for (const file of files) {
    const gzip = new Uint8Array(await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer());
    const data = gzip.subarray(10, -8);
    const name = new TextEncoder().encode(file.webkitRelativePath);
    const shared = [...numbers(2, 20, UTF8_NAMES, DEFLATED, 0, YEAR_1980), ...gzip.subarray(-8, -4),
      ...numbers(4, data.length, file.size), ...numbers(2, name.length, 0)];
    const header = new Uint8Array([...numbers(4, 0x04034b50), ...shared, ...name]);
    directory.push(...numbers(4, 0x02014b50), ...numbers(2, 20), ...shared, ...numbers(2, 0, 0, 0), ...numbers(4, 0, offset), ...name);
    parts.push(header, data);
    offset += header.length + data.length;
  }
  const end = [...numbers(4, 0x06054b50), ...numbers(2, 0, 0, files.length, files.length), ...numbers(4, directory.length, offset), ...numbers(2, 0)];
  return new Blob([...parts, new Uint8Array(directory), new Uint8Array(end)]);
}
