"""Encryption of everything that a run hands to Temporal."""

import os
import secrets
import zlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from filelock import FileLock
from temporalio.api.common.v1 import Payload
from temporalio.api.failure.v1 import Failure
from temporalio.contrib.pydantic import PydanticPayloadConverter
from temporalio.converter import (
    DataConverter,
    DefaultFailureConverter,
    DefaultFailureConverterWithEncodedAttributes,
    PayloadCodec,
    PayloadConverter,
)
from temporalio.exceptions import ApplicationError

from domain.errors import InputError
from runtime.labels import LABEL, LabelConverter
from runtime.settings import Settings
from workflows.self_correct import REJECTED

VARIABLE = "BULLETPROOF_ENCRYPTION_KEY"
ENCODING = b"binary/bulletproof-zlib-aes-gcm-1"
NONCE_BYTES = 12
KEY_FILE = "encryption.key"
CURRENT_DETAILS = b"temporal.api.sdk.v1.WorkflowMetadata"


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
    """The first key encrypts, unless `encrypts` is off, and any of them decrypts.

    `for_web_ui` leaves labels and a run's current details readable.
    """

    def __init__(
        self, keys: Sequence[str], encrypts: bool = True, for_web_ui: bool = False
    ) -> None:
        self.keys = {key.id: key for key in map(Key, keys)}
        self.encrypts, self._for_web_ui = encrypts, for_web_ui

    async def encode(self, payloads: Sequence[Payload]) -> list[Payload]:
        return [self._sealed(payload) if self._seals(payload) else payload for payload in payloads]

    async def decode(self, payloads: Sequence[Payload]) -> list[Payload]:
        """Plain payloads pass: runs from before the key was set, and signals from the Web UI."""
        return [self._opened(payload) if key_id_of(payload) else payload for payload in payloads]

    def _seals(self, payload: Payload) -> bool:
        shown = LABEL in payload.metadata or payload.metadata.get("messageType") == CURRENT_DETAILS
        return self.encrypts and not (shown and self._for_web_ui)

    def _sealed(self, payload: Payload) -> Payload:
        key, nonce = next(iter(self.keys.values())), os.urandom(NONCE_BYTES)
        sealed = key.cipher.encrypt(nonce, zlib.compress(payload.SerializeToString()), ENCODING)
        metadata = {"encoding": ENCODING, "key-id": key.id.encode()}
        return Payload(metadata=metadata, data=nonce + sealed)

    def _opened(self, payload: Payload) -> Payload:
        from cryptography.exceptions import InvalidTag

        if (key := self.keys.get(key_id_of(payload))) is None:
            _refuse(payload, f"{VARIABLE} holds another, or is not set")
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


class _SealedFailures(DefaultFailureConverterWithEncodedAttributes):
    """An error's message could quote the resume. A rejected draft's holds only rule names."""

    def to_failure(
        self, exception: BaseException, payload_converter: PayloadConverter, failure: Failure
    ) -> None:
        if isinstance(exception, ApplicationError) and exception.type == REJECTED:
            DefaultFailureConverter().to_failure(exception, payload_converter, failure)
            failure.stack_trace = ""
        else:
            super().to_failure(exception, payload_converter, failure)


def encryption_for(settings: Settings) -> Encryption | None:
    """The embedded server has no accounts, so there the home's own key stands in for a set one."""
    given = settings.encryption_key
    keys = [key.strip() for key in given.get_secret_value().split(",")] if given else []
    by_default = settings.encrypt and not settings.address and not given
    path = settings.home / KEY_FILE
    if path.exists() or by_default:
        keys.append(_stored_key(path))
    return Encryption(keys, by_default or bool(given), for_web_ui=by_default) if keys else None


def _stored_key(path: Path) -> str:
    """Made on first use, in a file that only its owner has ever been able to open."""
    private = partial(os.open, mode=0o600)
    try:
        with FileLock(path.with_suffix(".lock")), open(path, "a+b", opener=private) as file:
            if not file.tell():
                file.write(secrets.token_hex(32).encode())
                file.flush()
                os.fsync(file.fileno())
        return path.read_bytes().decode("latin-1").strip()
    except OSError as error:
        cause = f"Cannot keep the encryption key in {path}: {error.strerror}."
        raise InputError(cause, "Check that the disk has room and is writable.") from None


def data_converter(encryption: Encryption | None) -> DataConverter:
    if encryption is None:
        return DataConverter(payload_converter_class=_WithoutKey)
    return DataConverter(
        payload_converter_class=LabelConverter,
        payload_codec=encryption,
        failure_converter_class=_SealedFailures if encryption.encrypts else DefaultFailureConverter,
    )


def key_ids(converter: DataConverter) -> tuple[str, ...]:
    """The first is that of the key that encrypts: empty, for a process that only decrypts."""
    if not isinstance(codec := converter.payload_codec, Encryption):
        return ()
    return tuple(codec.keys) if codec.encrypts else ("", *codec.keys)


def key_id_of(payload: Payload) -> str:
    """Empty for a plain payload."""
    encrypted = payload.metadata.get("encoding") == ENCODING
    return payload.metadata.get("key-id", b"?").decode(errors="replace") if encrypted else ""


def _refuse(payload: Payload, problem: str) -> NoReturn:
    cause = f"A run is encrypted with key {key_id_of(payload)}, and {problem}."
    raise InputError(cause, "Set the key that the run was started with.")
