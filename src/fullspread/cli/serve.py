"""`serve`."""

import re
import socket
import sys
from contextlib import closing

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
@click.option("--lan", is_flag=True, help="Let other devices on the network connect.")
@click.option("--url", metavar="ADDRESS", help="Where players reach it, behind a tunnel or proxy.")
@click.option("--no-browser", is_flag=True, help="Only print the link.")
def serve(port: int, lan: bool, url: str | None, no_browser: bool) -> None:
    """Start the game, and open it in the browser."""
    import threading
    import webbrowser

    from fullspread.library.files import data_folder
    from fullspread.table.store import StorageError, Store, sole_use
    from fullspread.web.app import create_app, warm_up
    from fullspread.web.server import Server

    given = [_origin(url)] if url else []
    hold = click.get_current_context().with_resource
    try:
        hold(sole_use(data_folder()))
        listener = _listen("" if lan else "127.0.0.1", port)
        port = listener.getsockname()[1]
        own = f"http://127.0.0.1:{port}"
        others = given + [f"http://{host}:{port}" for host in (lan_addresses() if lan else [])]
        store = hold(closing(Store(data_folder())))
        app = create_app(store, [*others, own][0])
    except StorageError as error:
        fail(f"{error} The games in {data_folder()} have been left as they are.")
    query = f"/?token={app.state.house.premises.token}"
    server = Server(app)
    # Captains think and the disk commits in threads, and neither they nor the loop should wait.
    sys.setswitchinterval(0.0001)
    print(f"Fullspread is ready. The GM's link: {own}{query}")
    for address in others:
        print(f"From another device: {address}{query}")
    if lan and not others:
        print("This machine has no network address, so no other device can join.")
    print(f"Games are saved in {store.path}. Press Ctrl+C to stop.", flush=True)
    threading.Thread(target=warm_up, daemon=True).start()
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[own + query], daemon=True).start()
    server.run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=1024)
    except OSError as error:
        reason = str(error.strerror).partition(" (while")[0]
        fail(f"Cannot listen on port {port}: {reason}. Choose another with --port.")
    # Accepted sockets inherit this. Without it each reply waits some 40 ms on the browser's ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _origin(url: str) -> str:
    found = re.fullmatch(
        r"(https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?)/?", url.strip().lower()
    )
    if found is None:
        fail("--url takes an address with no path, such as https://table.example.org.")
    return found[1]


def lan_addresses() -> list[str]:
    """Likeliest first: home routers use 192.168, while VPNs and containers mostly use the rest."""
    import ifaddr

    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
