"""A seeded game's secret: its seed and the real face-down supplies, tied to one state.

The text is `v1.` and then, in URL-safe base64 without padding, 8 bytes of checksum and the JSON
`[fingerprint of the state, seed, the counts in each supply]`. Nothing is encrypted or signed: the
checksum finds damage, and keeping the secret from the players is the host's job.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import sha256
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from referee.core import messages as say
from referee.core.chance import Hidden
from referee.core.game import AnyGame
from referee.core.model import State
from referee.core.refusal import Refusal

MAX_SEED = 256
MAX_SECRET = 4096
_PREFIX = "v1."
_CHECKSUM = 8
_decode = msgspec.json.Decoder(
    tuple[str, Annotated[str, Meta(max_length=MAX_SEED)], list[list[Annotated[int, Meta(ge=0)]]]]
).decode


class Secret(Struct, frozen=True):
    seed: str
    hidden: Hidden


def seal(state: State, secret: Secret | None) -> str | None:
    if secret is None:
        return None
    counts = [list(bag.values()) for bag in secret.hidden]
    return _armoured(msgspec.json.encode((state.fingerprint(), secret.seed, counts)))


def unseal(game: AnyGame, state: State, text: str | None) -> Secret | None:
    """The secret that goes with this state; None if its dealer uses none."""
    dealer = state.options.dealer
    if dealer != "seeded":
        if text:
            raise Refusal("wrong_secret", say.SECRET_UNUSED(dealer=dealer))
        return None
    if not text:
        raise Refusal("wrong_secret", say.SECRET_MISSING())
    fingerprint, seed, counts = opened(text)
    if fingerprint != state.fingerprint():
        raise Refusal("wrong_secret", say.SECRET_STALE())
    # Anyone can compute a checksum, so the supplies are checked against the state too.
    face_down = state.face_down()
    if (
        any(len(supply) != len(face_down) for supply in counts)
        or list(map(sum, counts)) != list(game.dealing.supply_sizes(state))
        or list(map(sum, zip(*counts, strict=True))) != list(face_down.values())
    ):
        raise Refusal("wrong_secret", say.SECRET_DAMAGED())
    return Secret(seed, tuple([dict(zip(face_down, supply, strict=True)) for supply in counts]))


def opened(text: str) -> tuple[str, str, list[list[int]]]:
    """The fingerprint, seed and counts in a secret, not yet checked against any state."""
    try:
        return _decode(_payload(text))
    except (ValueError, msgspec.DecodeError):
        raise Refusal("wrong_secret", say.SECRET_DAMAGED()) from None


def _armoured(payload: bytes) -> str:
    checksum = sha256(payload).digest()[:_CHECKSUM]
    return _PREFIX + urlsafe_b64encode(checksum + payload).decode().rstrip("=")


def _payload(text: str) -> bytes:
    payload = urlsafe_b64decode(text[len(_PREFIX) : MAX_SECRET] + "==")[_CHECKSUM:]
    if _armoured(payload) != text:
        raise ValueError("not as it was sealed")
    return payload
