"""Checks data against a JSON Schema, with the library that this platform has."""

import sys

from referee.wire.validators.base import Misfit, Validator

if sys.platform == "emscripten":
    from referee.wire.validators.portable import PortableValidator as DefaultValidator
else:
    from referee.wire.validators.native import NativeValidator as DefaultValidator

__all__ = ["DefaultValidator", "Misfit", "Validator"]
