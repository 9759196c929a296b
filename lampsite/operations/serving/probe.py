"""A container's health check: fails unless the site on this machine's PORT says that it is up."""

import os
import ssl
import sys
from http.client import HTTPConnection, HTTPException, HTTPSConnection


def main() -> None:
    address = f"127.0.0.1:{os.environ.get('PORT') or 8000}"
    connection = HTTPConnection(address)
    if os.environ.get("LAMPSITE_TLS_CERT"):  # It is for the public name, not for this address.
        connection = HTTPSConnection(address, context=ssl._create_unverified_context())
    try:
        connection.request("GET", "/healthz")
        reply = connection.getresponse()
    except (OSError, HTTPException) as error:
        sys.exit(f"Nothing answers at {address}: {error}")
    print(reply.read().decode())
    sys.exit(reply.status != 200)


if __name__ == "__main__":
    main()
