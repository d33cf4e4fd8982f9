/** Reads and writes msgpack, without extension types. A whole number past 2^53 is read as a BigInt. */

const MOST_NESTING = 64;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/**
 * @param {unknown} value
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function pack(value) {
  const writer = new Writer();
  writer.write(value);
  return writer.bytes.slice(0, writer.length);
}

/**
 * @param {Uint8Array} bytes
 * @returns {any}
 */
export function unpack(bytes) {
  const reader = new Reader(bytes);
  const value = reader.read(0);
  if (reader.place !== bytes.length) throw new RangeError("msgpack: bytes follow the value");
  return value;
}

/**
 * Read the first of several values.
 * @param {Uint8Array} bytes
 * @returns {any}
 */
export function unpackFirst(bytes) {
  return new Reader(bytes).read(0);
}

class Writer {
  bytes = new Uint8Array(256);
  length = 0;

  /** @param {unknown} value */
  write(value) {
    if (value === null || value === undefined) this.#append([0xc0]);
    else if (typeof value === "boolean") this.#append([value ? 0xc3 : 0xc2]);
    else if (typeof value === "bigint" || Number.isSafeInteger(value))
      this.#integer(BigInt(/** @type {bigint} */ (value)));
    else if (typeof value === "number") this.#float(value);
    else if (typeof value === "string") this.#text(encoder.encode(value));
    else if (value instanceof Uint8Array) this.#binary(value);
    else if (Array.isArray(value)) this.#collection(0x90, 0xdc, value.length, value);
    else if (typeof value === "object")
      this.#collection(0x80, 0xde, Object.keys(value).length, Object.entries(value).flat());
    else throw new TypeError(`msgpack: cannot write a ${typeof value}`);
  }

  /** @param {bigint} value */
  #integer(value) {
    if (value >= -32n && value < 128n) return this.#append([Number(value) & 0xff]);
    const fits = value < 0n ? BigInt.asIntN : BigInt.asUintN;
    const step = [8, 16, 32, 64].findIndex((bits) => fits(bits, value) === value);
    if (step < 0) throw new RangeError("msgpack: the number needs more than 64 bits");
    return this.#head((value < 0n ? 0xd0 : 0xcc) + step, 2 ** step, value);
  }

  /** @param {number} value */
  #float(value) {
    const view = new DataView(new ArrayBuffer(8));
    view.setFloat64(0, value);
    this.#head(0xcb, 8, view.getBigUint64(0));
  }

  /** @param {Uint8Array} bytes */
  #text(bytes) {
    if (bytes.length < 32) this.#append([0xa0 + bytes.length]);
    else this.#size(0xd9, [1, 2, 4], bytes.length);
    this.#append(bytes);
  }

  /** @param {Uint8Array} bytes */
  #binary(bytes) {
    this.#size(0xc4, [1, 2, 4], bytes.length);
    this.#append(bytes);
  }

  /**
   * @param {number} shortTag
   * @param {number} longTag
   * @param {number} size
   * @param {unknown[]} items
   */
  #collection(shortTag, longTag, size, items) {
    if (size < 16) this.#append([shortTag + size]);
    else this.#size(longTag, [2, 4], size);
    for (const item of items) this.write(item);
  }

  /**
   * Write a size in the first of `widths` that holds it. Their tags count up from `firstTag`.
   * @param {number} firstTag
   * @param {number[]} widths
   * @param {number} size
   */
  #size(firstTag, widths, size) {
    const step = widths.findIndex((width) => size < 256 ** width);
    this.#head(firstTag + step, widths[step], BigInt(size));
  }

  /**
   * @param {number} tag
   * @param {number} width
   * @param {bigint} value
   */
  #head(tag, width, value) {
    const view = new DataView(new ArrayBuffer(8));
    view.setBigUint64(0, BigInt.asUintN(64, value));
    this.#append([tag, ...new Uint8Array(view.buffer, 8 - width)]);
  }

  /** @param {ArrayLike<number>} bytes */
  #append(bytes) {
    if (this.length + bytes.length > this.bytes.length) {
      const larger = new Uint8Array(2 * (this.length + bytes.length));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }
}

class Reader {
  place = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /**
   * @param {number} depth
   * @returns {unknown}
   */
  read(depth) {
    if (depth > MOST_NESTING) throw new RangeError("msgpack: nested too deep");
    const tag = this.bytes[this.#take(1)];
    if (tag < 0x80) return tag;
    if (tag < 0x90) return this.#map(tag - 0x80, depth);
    if (tag < 0xa0) return this.#list(tag - 0x90, depth);
    if (tag < 0xc0) return this.#shortText(tag - 0xa0);
    if (tag >= 0xe0) return tag - 0x100;
    switch (tag) {
      case 0xc0:
        return null;
      case 0xc2:
        return false;
      case 0xc3:
        return true;
      case 0xc4:
      case 0xc5:
      case 0xc6:
        return this.#slice(this.#size(2 ** (tag - 0xc4))).slice();
      case 0xca:
        return this.view.getFloat32(this.#take(4));
      case 0xcb:
        return this.view.getFloat64(this.#take(8));
      case 0xcc:
      case 0xcd:
      case 0xce:
        return this.#size(2 ** (tag - 0xcc));
      case 0xcf:
        return narrowed(this.view.getBigUint64(this.#take(8)));
      case 0xd0:
        return this.view.getInt8(this.#take(1));
      case 0xd1:
        return this.view.getInt16(this.#take(2));
      case 0xd2:
        return this.view.getInt32(this.#take(4));
      case 0xd3:
        return narrowed(this.view.getBigInt64(this.#take(8)));
      case 0xd9:
      case 0xda:
      case 0xdb:
        return decoder.decode(this.#slice(this.#size(2 ** (tag - 0xd9))));
      case 0xdc:
      case 0xdd:
        return this.#list(this.#size(2 ** (tag - 0xdb)), depth);
      case 0xde:
      case 0xdf:
        return this.#map(this.#size(2 ** (tag - 0xdd)), depth);
      default:
        throw new RangeError(`msgpack: unknown tag ${tag}`);
    }
  }

  /**
   * @param {number} size
   * @param {number} depth
   */
  #list(size, depth) {
    const items = [];
    while (items.length < size) items.push(this.read(depth + 1));
    return items;
  }

  /**
   * @param {number} size
   * @param {number} depth
   */
  #map(size, depth) {
    /** @type {Facts} */
    const map = {};
    for (let left = size; left > 0; left--) {
      const key = String(this.read(depth + 1));
      const value = this.read(depth + 1);
      if (key !== "__proto__") map[key] = value;
      else Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
    }
    return map;
  }

  /**
   * An update has thousands of short ASCII strings, and a call of the decoder costs far more than reading one.
   * @param {number} length
   */
  #shortText(length) {
    const start = this.#take(length);
    let text = "";
    for (let place = start; place < this.place; place++) {
      if (this.bytes[place] > 0x7f) return decoder.decode(this.bytes.subarray(start, this.place));
      text += String.fromCharCode(this.bytes[place]);
    }
    return text;
  }

  /** @param {number} width */
  #size(width) {
    return this.#slice(width).reduce((sum, byte) => sum * 256 + byte, 0);
  }

  /** @param {number} length */
  #slice(length) {
    const start = this.#take(length);
    return this.bytes.subarray(start, start + length);
  }

  /** @param {number} length */
  #take(length) {
    if (this.place + length > this.bytes.length) throw new RangeError("msgpack: the data is cut off");
    this.place += length;
    return this.place - length;
  }
}

/** @param {bigint} value */
function narrowed(value) {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}
