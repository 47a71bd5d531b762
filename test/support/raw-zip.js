import { crc32, deflateRawSync } from "node:zlib";

const UTF8_NAMES = 0x800;

function packed(sizes, ...values) {
  const fields = sizes.map((size, index) => {
    const field = Buffer.alloc(size);
    field.writeUIntLE(values[index], 0, size);
    return field;
  });
  return Buffer.concat(fields);
}

/**
 * A zip that says just what it is told to, however wrong. An entry is [name, content, claims], where claims may
 * set `link`, `flags`, `method`, `size` and `checksum`.
 */
export function rawZip(entries) {
  const bodies = [];
  const records = [];
  let offset = 0;
  for (const [path, content, claims = {}] of entries) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const { link, flags = UTF8_NAMES, method = 8, size = bytes.length, checksum = crc32(bytes) } = claims;
    const data = method === 0 ? bytes : deflateRawSync(bytes, { level: 1 });
    const shared = packed(
      [2, 2, 2, 4, 4, 4, 4, 2, 2],
      20,
      flags,
      method,
      0,
      checksum,
      data.length,
      size,
      name.length,
      0,
    );
    const mode = (link ? 0o120777 : 0o100644) * 0x10000;
    records.push(
      packed([4, 2], 0x02014b50, 0x314),
      shared,
      packed([2, 2, 2, 4, 4], 0, 0, 0, mode, offset),
      name,
    );
    bodies.push(Buffer.concat([packed([4], 0x04034b50), shared, name, data]));
    offset += bodies.at(-1).length;
  }
  const directory = Buffer.concat(records);
  const count = entries.length;
  const end = packed([4, 4, 2, 2, 4, 4, 2], 0x06054b50, 0, count, count, directory.length, offset, 0);
  return Buffer.concat([...bodies, directory, end]);
}

export const link = (name, target) => [name, target, { link: true }];
