"""The page's msgpack reader and writer, against the reference library."""

from random import Random

import msgpack
import pytest

SIZES = (0, 1, 15, 16, 31, 32, 255, 256, 65535, 65536)
INTEGERS = [
    sign * 2**bits + step for bits in (0, 5, 7, 8, 15, 16, 31, 32, 53, 62) for sign in (1, -1) for step in (-1, 0, 1)
]
EDGES = [
    None,
    True,
    False,
    *INTEGERS,
    2**64 - 1,
    -(2**63),
    0.5,
    -1e-300,
    "Æmber \U0001f511",
    "\ufeffa",
    {"__proto__": {"a": 1}},
]
SIZED = [each for size in SIZES for each in ("x" * size, b"x" * size, [0] * size, {f"k{n}": 0 for n in range(size)})]
AGAIN = """async texts => {
    const { pack, unpack } = await import("./net/msgpack.js");
    return texts.map(text => {
        try {
            const bytes = pack(unpack(Uint8Array.from(text.match(/../g) ?? [], pair => parseInt(pair, 16))));
            return Array.from(bytes, byte => byte.toString(16).padStart(2, "0")).join("");
        } catch (error) {
            return error.name;
        }
    });
}"""


@pytest.fixture
def again(host, page):
    page.goto(host.url)
    return lambda packed: page.evaluate(AGAIN, [each.hex() for each in packed])


def nested(chance, depth):
    kind = chance.randrange(3) if depth else 0
    if kind == 0:
        return chance.choice(EDGES)
    items = [nested(chance, depth - 1) for _ in range(chance.randrange(5))]
    return items if kind == 1 else {f"key {place}": item for place, item in enumerate(items)}


def test_what_the_reference_writes_is_read_and_written_again_byte_for_byte(again):
    chance = Random(0)
    packed = [msgpack.packb(each) for each in (*EDGES, *SIZED, *(nested(chance, 4) for _ in range(200)))]
    assert again(packed) == [each.hex() for each in packed]
    assert again([msgpack.packb(1.5, use_single_float=True)]) == [msgpack.packb(1.5).hex()]


def test_values_are_what_the_reference_means(host, page):
    values = [None, True, -33, 70000, 2**40, 0.25, "Æ", [1, [2]], {"a": {"b": -1}}]
    page.goto(host.url)
    read = page.evaluate(
        "bytes => import('./net/msgpack.js').then(m => m.unpack(Uint8Array.from(bytes)))", list(msgpack.packb(values))
    )
    assert read == values


def test_damaged_data_is_refused(again):
    whole = msgpack.packb({"a": [1.5, "text", b"bytes", 2**40]})
    damaged = [whole[:cut] for cut in range(len(whole))] + [
        whole + b"\0",
        b"\xc1",
        b"\x91" * 99 + b"\0",
        b"\xdd\xff\xff\xff\xff",
    ]
    assert set(again(damaged)) == {"RangeError"}
