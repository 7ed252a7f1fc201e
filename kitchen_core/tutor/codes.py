"""Progress as a short code that a person can copy by hand.

A code is Crockford's base 32 of: a format byte, a body, and three bytes of checksum. The body holds
the number of games; for each, a tag of its name, a length, and two bits for each line of its
ledger; then, by name, any marks that no ledger lists. A long body is deflated.
"""

import json
import re
import zlib
from base64 import b32decode, b32encode
from hashlib import sha256

from kitchen_core import registry
from kitchen_core.errors import BadInput
from kitchen_core.formats import stored
from kitchen_core.tutor.ledger import ledger
from kitchen_core.tutor.progress import Mark, Progress
from kitchen_core.tutor.words import WORDS

say = WORDS.under("code").say

VERSION = 1
MAX_LENGTH = 20_000
_MAX_BODY = 200_000
_MOST_SLOTS = 255 * 4
_DEFLATED = 0x80
_CHECKSUM = 3
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_STANDARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_LOOK_ALIKES = str.maketrans("OIL", "011")


def to_code(progress: Progress) -> str:
    ledgers = {spec.id: ledger(spec)[:_MOST_SLOTS] for spec in registry.games()}
    sections, unlisted = [], {}
    for game_id, marks in sorted(progress.games.items()):
        names = ledgers.get(game_id, [])
        if bits := sum(marks.get(name, 0) << 2 * slot for slot, name in enumerate(names)):
            length = -(-bits.bit_length() // 8)
            sections.append(_tag(game_id) + bytes([length]) + bits.to_bytes(length, "little"))
        if rest := {name: mark for name, mark in sorted(marks.items()) if name not in names}:
            unlisted[game_id] = rest
    named = json.dumps(unlisted, separators=(",", ":")).encode() if unlisted else b""
    body = bytes([len(sections)]) + b"".join(sections) + named
    deflated = bytes([VERSION | _DEFLATED]) + zlib.compress(body, 9, wbits=-15)
    content = min(bytes([VERSION]) + body, deflated, key=len)
    return "-".join(re.findall(".{1,4}", _spelled(content + _checksum(content))))


def from_code(code: str) -> Progress:
    """Case, spaces, dashes and look-alike letters do not matter. Any other slip is refused."""
    content = _checked(code)
    if content[0] & ~_DEFLATED > VERSION:
        raise BadInput(say("newer"))
    try:
        body = content[1:]
        if content[0] & _DEFLATED:
            body = zlib.decompressobj(wbits=-15).decompress(body, _MAX_BODY)
        return _unpacked(body)
    except (IndexError, ValueError, RecursionError, zlib.error):
        raise BadInput(say("mistyped")) from None


def _checked(code: str) -> bytes:
    letters = re.sub(r"[\s\-‐-―]", "", code).upper().translate(_LOOK_ALIKES)
    if not letters:
        raise BadInput(say("empty"))
    if len(letters) > MAX_LENGTH or not set(letters) <= set(_LETTERS):
        raise BadInput(say("foreign"))
    padded = letters.translate(str.maketrans(_LETTERS, _STANDARD)) + "=" * (-len(letters) % 8)
    try:
        raw = b32decode(padded)
    except ValueError:
        raise BadInput(say("mistyped")) from None
    content = raw[:-_CHECKSUM]
    # Spelling it out again also catches a slip in the last letter's spare bits.
    if not content or _spelled(content + _checksum(content)) != letters:
        raise BadInput(say("mistyped"))
    return content


def _unpacked(body: bytes) -> Progress:
    specs = {_tag(spec.id): spec for spec in registry.games()}
    progress, at = Progress(), 1
    for _ in range(body[0]):
        spec, start = specs.get(body[at : at + 2]), at + 3
        at = start + body[at + 2]
        if spec is not None:
            bits = int.from_bytes(body[start:at], "little")
            marks = {name: bits >> 2 * slot & 3 for slot, name in enumerate(ledger(spec))}
            progress.merge(Progress({spec.id: marks}))
    if named := body[at:]:
        shape = dict[str, dict[str, Mark]]
        progress.merge(Progress(stored.parsed(shape, json.loads(named), say("subject"))))
    return progress


def _spelled(raw: bytes) -> str:
    return b32encode(raw).decode().rstrip("=").translate(str.maketrans(_STANDARD, _LETTERS))


def _tag(game_id: str) -> bytes:
    return sha256(game_id.encode()).digest()[:2]


def _checksum(content: bytes) -> bytes:
    return sha256(content).digest()[:_CHECKSUM]
