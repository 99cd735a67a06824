"""A referee for tabletop starship combat."""

from fullspread.builds import current_build

if build := current_build():
    __path__.insert(0, str(build / __name__))
