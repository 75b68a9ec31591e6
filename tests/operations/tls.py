"""A proxy on loopback that puts mutual TLS in front of a server, with certificates of its own."""

import asyncio
import ssl
import threading
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

NAME = "temporal.test"


def certificate(folder, name, issuer=None):
    """Writes `name`.pem and `name`.key. With no issuer, it is an authority."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
    issuer_name, issuer_key = issuer or (subject, key)
    signed = (
        x509.CertificateBuilder(issuer_name, subject, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(hours=1))
        .not_valid_after(now + timedelta(days=1))
        .add_extension(x509.BasicConstraints(ca=not issuer, path_length=None), critical=True)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(NAME)]), critical=False)
        .sign(issuer_key, hashes.SHA256())
    )
    pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    (folder / f"{name}.pem").write_bytes(signed.public_bytes(pem))
    (folder / f"{name}.key").write_bytes(key.private_bytes(pem, form, serialization.NoEncryption()))
    return subject, key


async def _pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()


@contextmanager
def behind_tls(folder, port):
    """Gives the environment that reaches `port` through the proxy."""
    authority = certificate(folder, "authority")
    for name in ("server", "client"):
        certificate(folder, name, authority)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=folder / "authority.pem")
    context.load_cert_chain(folder / "server.pem", folder / "server.key")
    context.verify_mode = ssl.CERT_REQUIRED
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    context.set_alpn_protocols(["h2"])

    async def relay(reader, writer):
        inner_reader, inner_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(_pipe(reader, inner_writer), _pipe(inner_reader, writer))

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        proxy = runner.run(asyncio.start_server(relay, "127.0.0.1", 0, ssl=context))
        loop = runner.get_loop()
        (thread := threading.Thread(target=loop.run_forever)).start()
        try:
            yield {
                "TEMPORAL_ADDRESS": f"127.0.0.1:{proxy.sockets[0].getsockname()[1]}",
                "TEMPORAL_TLS_SERVER_NAME": NAME,
                "TEMPORAL_TLS_SERVER_CA_CERT_PATH": str(folder / "authority.pem"),
                "TEMPORAL_TLS_CLIENT_CERT_PATH": str(folder / "client.pem"),
                "TEMPORAL_TLS_CLIENT_KEY_PATH": str(folder / "client.key"),
            }
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            proxy.close()
