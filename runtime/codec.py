"""Opt-in encryption of everything that a run hands to Temporal."""

import dataclasses
import os
import zlib
from collections.abc import Sequence
from typing import Any, NoReturn

from pydantic import SecretStr
from temporalio.api.common.v1 import Payload
from temporalio.contrib.pydantic import PydanticPayloadConverter, pydantic_data_converter
from temporalio.converter import (
    DataConverter,
    DefaultFailureConverterWithEncodedAttributes,
    PayloadCodec,
)

from domain.errors import InputError

VARIABLE = "BULLETPROOF_ENCRYPTION_KEY"
ENCODING = b"binary/bulletproof-zlib-aes-gcm-1"
NONCE_BYTES = 12


class Key:
    """Its id is derived apart from the cipher's key, and is safe to show."""

    def __init__(self, secret: str) -> None:
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM
        from cryptography.hazmat.primitives.hashes import SHA256
        from cryptography.hazmat.primitives.kdf.hkdf import HKDF

        derived = HKDF(SHA256(), length=36, salt=None, info=ENCODING).derive(secret.encode())
        self.id = derived[32:].hex()
        self.cipher = AESGCM(derived[:32])


class Encryption(PayloadCodec):
    """The first key encrypts, and any of them decrypts."""

    def __init__(self, secrets: Sequence[str]) -> None:
        self.keys = {key.id: key for key in map(Key, secrets)}

    async def encode(self, payloads: Sequence[Payload]) -> list[Payload]:
        return [self._sealed(payload) for payload in payloads]

    async def decode(self, payloads: Sequence[Payload]) -> list[Payload]:
        """Plain payloads pass: runs from before the key was set, and signals from the Web UI."""
        return [self._opened(payload) if key_id_of(payload) else payload for payload in payloads]

    def _sealed(self, payload: Payload) -> Payload:
        key, nonce = next(iter(self.keys.values())), os.urandom(NONCE_BYTES)
        sealed = key.cipher.encrypt(nonce, zlib.compress(payload.SerializeToString()), ENCODING)
        metadata = {"encoding": ENCODING, "key-id": key.id.encode()}
        return Payload(metadata=metadata, data=nonce + sealed)

    def _opened(self, payload: Payload) -> Payload:
        from cryptography.exceptions import InvalidTag

        if (key := self.keys.get(key_id_of(payload))) is None:
            _refuse(payload, f"{VARIABLE} holds another")
        nonce, sealed = payload.data[:NONCE_BYTES], payload.data[NONCE_BYTES:]
        try:
            return Payload.FromString(zlib.decompress(key.cipher.decrypt(nonce, sealed, ENCODING)))
        except (InvalidTag, ValueError):
            cause = "A run's encrypted data was damaged or altered on the server."
            raise InputError(cause, "`cancel` the run and start it again.") from None


class _WithoutKey(PydanticPayloadConverter):
    """Names the missing key. A codec could too, but any codec slows every workflow task."""

    def from_payloads(
        self, payloads: Sequence[Payload], type_hints: list[type] | None = None
    ) -> list[Any]:
        for payload in filter(key_id_of, payloads):
            _refuse(payload, f"{VARIABLE} is not set")
        return super().from_payloads(payloads, type_hints)


def data_converter(keys: SecretStr | None) -> DataConverter:
    if keys is None:
        return DataConverter(payload_converter_class=_WithoutKey)
    return dataclasses.replace(
        pydantic_data_converter,
        payload_codec=Encryption([key.strip() for key in keys.get_secret_value().split(",")]),
        # An unforeseen error's message could quote the resume.
        failure_converter_class=DefaultFailureConverterWithEncodedAttributes,
    )


def key_ids(converter: DataConverter) -> tuple[str, ...]:
    codec = converter.payload_codec
    return tuple(codec.keys) if isinstance(codec, Encryption) else ()


def key_id_of(payload: Payload) -> str:
    """Empty for a plain payload."""
    encrypted = payload.metadata.get("encoding") == ENCODING
    return payload.metadata.get("key-id", b"?").decode(errors="replace") if encrypted else ""


def _refuse(payload: Payload, problem: str) -> NoReturn:
    cause = f"A run is encrypted with key {key_id_of(payload)}, and {problem}."
    raise InputError(cause, "Set the key that the run was started with.")
