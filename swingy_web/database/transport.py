"""A connection to MySQL goes by TLS, by plain TCP or by a socket, as its URL's options say.

The options are read here because the libraries misread them together: given `ssl_verify_cert`,
PyMySQL forgets the CA, and it takes the text "false" for true.
"""

import ssl
from typing import Any

import msgspec
from pymysql.constants import CR
from sqlalchemy import URL

from swingy_web.errors import SetupError

# These are OpenSSL's codes for a certificate that it refuses.
_OUT_OF_DATE = {9, 10}
_OTHER_NAME = {62, 64}


class _Options(msgspec.Struct, frozen=True):
    ssl_ca: str | None = None
    ssl_capath: str | None = None
    ssl_cert: str | None = None
    ssl_key: str | None = None
    ssl_key_password: str | None = None
    ssl_cipher: str | None = None
    ssl_verify_cert: bool | None = None
    ssl_verify_identity: bool | None = None
    ssl_check_hostname: bool | None = None
    ssl_disabled: bool = False

    @property
    def verifies(self) -> bool:
        asked = self.ssl_verify_cert or self.ssl_verify_identity or self.ssl_check_hostname
        return bool(self.ssl_ca or self.ssl_capath or asked)

    @property
    def requires_tls(self) -> bool:
        return self.verifies or bool(self.ssl_cert or self.ssl_cipher)


def arguments(url: URL) -> dict[str, Any]:
    """These go to PyMySQL, in place of the URL's own. Given a context, it insists on TLS."""
    options = _options(url)
    return {
        # With either of these, PyMySQL would put a context of its own in the place of this one.
        "ssl_verify_cert": None,
        "ssl_verify_identity": None,
        "ssl": _context(options) if options.requires_tls else None,
        "ssl_disabled": options.ssl_disabled
        or ("unix_socket" in url.query and not options.requires_tls),
    }


def trouble(url: URL, cause: BaseException) -> str | None:
    """This gives the reason and the remedy, if it was TLS or the socket that failed."""
    below = cause.__context__
    if isinstance(below, ssl.SSLCertVerificationError):
        if below.verify_code in _OTHER_NAME:
            return f'its certificate is not for {url.host}. Put a name that it is for in "host".'
        if below.verify_code in _OUT_OF_DATE:
            return f"{below.verify_message}. Renew it, or check this machine's clock."
        return (
            f"its certificate is not trusted ({below.verify_message}). "
            'Name the file of the CA that signed it in "ssl_ca".'
        )
    if isinstance(below, ssl.SSLError):
        return f"TLS failed ({below.reason}). Check the server's TLS settings."
    if cause.args[:1] == (CR.CR_SSL_CONNECTION_ERROR,):
        return 'it offers no TLS. Give it a certificate, or remove "ssl_ca" to send plain text.'
    if "unix_socket" in url.query and isinstance(below, OSError):
        return f'{below.strerror or below}. Check that the server is running, and "socket".'
    return None


def _options(url: URL) -> _Options:
    try:
        options = msgspec.convert(dict(url.query), _Options, strict=False)
    except msgspec.ValidationError as error:
        raise SetupError(f"SWINGY_DATABASE_URL has a wrong option: {error}. Correct it.") from None
    if options.ssl_disabled and options.requires_tls:
        raise SetupError(
            'SWINGY_DATABASE_URL has ssl_disabled beside "ssl_ca" or the like. Keep one.'
        )
    if options.ssl_verify_cert is False and options.verifies:
        raise SetupError(
            'SWINGY_DATABASE_URL has ssl_verify_cert=false beside "ssl_ca" or the like. Keep one.'
        )
    return options


def _context(options: _Options) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    waived = False in (options.ssl_check_hostname, options.ssl_verify_identity)
    context.check_hostname = options.verifies and not waived
    if not options.verifies:
        context.verify_mode = ssl.CERT_NONE
    elif options.ssl_ca or options.ssl_capath:
        _trust(context, options)
    else:
        context.load_default_certs()
    try:
        if options.ssl_cert:
            context.load_cert_chain(options.ssl_cert, options.ssl_key, options.ssl_key_password)
        if options.ssl_cipher:
            context.set_ciphers(options.ssl_cipher)
    except (OSError, ValueError) as error:
        raise SetupError(
            f"SWINGY_DATABASE_URL has a wrong ssl_cert, ssl_key or ssl_cipher: {error}. Correct it."
        ) from None
    return context


def _trust(context: ssl.SSLContext, options: _Options) -> None:
    try:
        context.load_verify_locations(options.ssl_ca, options.ssl_capath)
    except (ssl.SSLError, ValueError):
        raise SetupError(
            f'"ssl_ca" names {options.ssl_ca}, which holds no certificate in PEM form. '
            "Name the CA's file that has the line -----BEGIN CERTIFICATE-----."
        ) from None
    except OSError as error:
        raise SetupError(
            f'Cannot read {options.ssl_ca}: {error.strerror}. Check "ssl_ca".'
        ) from None
