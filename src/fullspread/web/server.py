"""Uvicorn, set up for a table."""

import logging
import signal
from types import FrameType

import uvicorn
from fastapi import FastAPI

from fullspread.web.access import MAX_MESSAGE


class Server(uvicorn.Server):
    """From the moment that it is made, Ctrl+C stops it in good order, however often pressed."""

    def __init__(self, app: FastAPI) -> None:
        config = uvicorn.Config(
            app,
            log_level="error",
            ws="websockets-sansio",
            ws_max_size=MAX_MESSAGE,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)
        signal.signal(signal.SIGINT, self.handle_exit)
        # Uvicorn reports each stalled request that it cuts off as an error, with a traceback.
        logging.getLogger("uvicorn.error").addFilter(lambda _: not self.should_exit)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True
