"""Studies that play no game, for workers to import."""

import os
import threading


class Numbers:
    """Its sum lists each number, with the process that had it and how nice that was."""

    def play(self, numbers):
        return [(number, os.getpid(), os.nice(0)) for number in numbers]


class Fatal:
    def play(self, numbers):
        os._exit(1)


class Endless:
    def play(self, numbers):
        if numbers.start:
            threading.Event().wait()
        return [os.getpid()]
