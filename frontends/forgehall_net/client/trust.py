"""Which certificates a client trusts."""

import ssl
from pathlib import Path

from forgehall import ForgehallError


def client_tls(authority: Path | None) -> ssl.SSLContext:
    """Trust the certificates in the file `authority`, or else the system's."""
    try:
        context = ssl.create_default_context(cafile=authority)
    except OSError as error:
        raise ForgehallError(f"{authority} cannot be read as a certificate.", "Give --ca a PEM file.") from error
    if authority:
        # From Python 3.13, strict checks refuse an authority with no key usage, which `openssl req -x509` makes.
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    elif not _has_authorities(context):
        import certifi  # Python from python.org comes with none on macOS.

        context.load_verify_locations(certifi.where())
    return context


def _has_authorities(context: ssl.SSLContext) -> bool:
    folder = ssl.get_default_verify_paths().capath  # A folder's certificates are read only when they are needed.
    return bool(context.get_ca_certs() or (folder and any(Path(folder).glob("*"))))
