"""`serve`."""

import os
import socket
from contextlib import suppress

import click

from fullspread.cli.output import fail

PORT = 8701


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=PORT,
    show_default=True,
    help="0 takes any free port.",
)
@click.option("--lan", is_flag=True, help="Let other devices connect.")
@click.option("--no-browser", is_flag=True, help="Only print the link.")
def serve(port: int, lan: bool, no_browser: bool) -> None:
    """Start the game, and open it in the browser."""
    import threading
    import webbrowser

    import uvicorn

    from fullspread.table.store import StorageError, Store, data_folder
    from fullspread.web.app import create_app

    try:
        listener = socket.create_server(("" if lan else "127.0.0.1", port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        fail(f"Cannot listen on port {port}: {reason}. Choose another with --port.")
    # Accepted sockets inherit this. Without it each reply waits some 40 ms on the browser's ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    try:
        store = Store(data_folder())
        token = store.host_token()
    except StorageError as error:
        fail(str(error))
    port = listener.getsockname()[1]
    links = [f"http://{host}:{port}/?token={token}" for host in ["127.0.0.1", *_addresses(lan)]]
    server = uvicorn.Server(uvicorn.Config(create_app(store, token), log_level="warning"))
    print(f"Fullspread is ready. The GM's link: {links[0]}")
    for link in links[1:]:
        print(f"From another device: {link}")
    print(f"Games are saved in {store.path}. Press Ctrl+C to stop.", flush=True)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[links[0]], daemon=True).start()
    with suppress(KeyboardInterrupt):  # uvicorn raises it again once it has shut down
        server.run([listener])
    store.close()


def _addresses(lan: bool) -> list[str]:
    import ifaddr

    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips] if lan else []
    return [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
